"""How well and how fast search answers: `python -m benchmarks.search [QUERIES.tsv]`.

A line of the file is a language, a query and the acceptable lessons' ids with commas between
them (none for an off-topic query), separated by tabs.
"""

import asyncio
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from bot.course import Course
from bot.locales import LANGUAGES
from bot.recovery import looks_like_code
from bot.text import Text
from bot.tutor.index.library import Library
from bot.tutor.index.ranking import Finding, Index
from bot.tutor.search.small_talk import small_talk

QUERIES = Path(__file__).with_name("search_queries.tsv")


@dataclass(frozen=True)
class Query:
    language: str
    text: str
    acceptable: frozenset[str]


@dataclass(frozen=True)
class Outcome:
    query: Query
    finding: Finding
    seconds: float

    @property
    def lessons(self) -> list[str]:
        return [hit.lesson_id for hit in self.finding.hits]

    def is_right(self, within: int) -> bool:
        return not self.query.acceptable.isdisjoint(self.lessons[:within])


def read_queries(path: Path, course: Course) -> list[Query]:
    queries = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        language, text, ids, *_ = *line.split("\t"), "", ""
        acceptable = frozenset(ids.replace(",", " ").split())
        if language not in LANGUAGES or not text:
            sys.exit(f"{path}:{number}: give a language, a tab and a query")
        if unknown := acceptable.difference(course.ids):
            sys.exit(f"{path}:{number}: no such lesson: {', '.join(sorted(unknown))}")
        queries.append(Query(language, text, acceptable))
    return queries


def ask(index: Index, query: Query) -> Outcome:
    """As in a chat, what is taken for code or small talk never reaches the index."""
    started = time.perf_counter()
    diverted = looks_like_code(Text(query.text)) or small_talk(query.text)
    finding = Finding() if diverted else index.find(query.text)
    return Outcome(query, finding, time.perf_counter() - started)


def show_rate(name: str, results: list[bool]) -> None:
    if results:
        print(f"{name}: {sum(results)}/{len(results)} = {sum(results) / len(results):.1%}")


def report(outcomes: list[Outcome]) -> None:
    on_topic = [o for o in outcomes if o.query.acceptable]
    off_topic = [o for o in outcomes if not o.query.acceptable]
    show_rate("top 1", [o.is_right(1) for o in on_topic])
    show_rate("top 3", [o.is_right(3) for o in on_topic])
    for language in LANGUAGES:
        ours = [o for o in on_topic if o.query.language == language]
        show_rate(f"top 3, {language}", [o.is_right(3) for o in ours])
    show_rate("on topic, given a passage", [o.finding.sure for o in on_topic])
    show_rate("off topic, rejected (no passage)", [not o.finding.sure for o in off_topic])
    show_rate("off topic, no lesson offered either", [not o.lessons for o in off_topic])
    milliseconds = [1000 * o.seconds for o in outcomes]
    print(f"time: median {median(milliseconds):.1f} ms, worst {max(milliseconds):.1f} ms")
    for o in outcomes:
        if not o.is_right(3) if o.query.acceptable else o.finding.sure:
            wanted = ", ".join(sorted(o.query.acceptable)) or "nothing"
            print(
                f"miss: {o.query.text!r}: wanted {wanted}; got {', '.join(o.lessons) or 'nothing'}"
            )


def main() -> None:
    course = Course.open()
    queries = read_queries(Path(sys.argv[1]) if sys.argv[1:] else QUERIES, course)
    course.parse_all()  # as the bot does after starting
    started = time.perf_counter()
    index = asyncio.run(Library(course).index())
    print(f"index of {len(course.ids)} lessons: built in {time.perf_counter() - started:.1f} s")
    report([ask(index, query) for query in queries])


if __name__ == "__main__":
    main()
