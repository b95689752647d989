"""Choose the program among a message's code blocks, inline code, words and pasted output."""

import re
from dataclasses import dataclass

from bot.recovery.kinds import CODE, Kind, kind_of
from bot.recovery.margins import dedented
from bot.recovery.prompts import without_prompts
from bot.recovery.reading import Reading, best
from bot.recovery.scan import masked, statements
from bot.recovery.typography import plain_characters
from bot.recovery.words import trim_words

_LANGUAGE_WORD = re.compile(r"(?i)\A\s*(?:i?python[\d.]*|py3?|pycon)(?: *\n| *\Z| +(?=[\w#@]))")
_FENCE = re.compile(r"`{3,}+")
_TRACEBACK = re.compile(r'(?m)^ *(?:Traceback \(most|File ".*", line \d)')
_ECHOED_VALUE = re.compile(r"(?:array|dict_\w+|np\.(?:float|int|str_)\d*|[A-Z]\w+)\(|[^(]*$")
_BACKBONE = re.compile(r"(?i)(?:def|class|import|from|for|while|if|return)\b|print *\(")


@dataclass(frozen=True, slots=True)
class Section:
    text: str
    fenced: bool


def block(opening: str, body: str) -> Section:
    """Some apps take a fence's whole opening line as the language, even when it is code."""
    if re.fullmatch(r"\s*+(?:\w[\w+#.-]*+)?\s*", opening):
        return Section(_LANGUAGE_WORD.sub("", body), fenced=True)
    return Section(_LANGUAGE_WORD.sub("", f"{opening}\n{body}"), fenced=True)


def fenced_sections(source: str) -> list[Section]:
    """Cut at fences that are still there as characters. The last need not be closed."""
    fences = list(_FENCE.finditer(masked(source))) if "```" in source else []
    starts = [0] + [fence.end() for fence in fences]
    ends = [fence.start() for fence in fences] + [len(source)]
    sections = []
    for index, (start, end) in enumerate(zip(starts, ends, strict=True)):
        opening, newline, body = source[start:end].partition("\n")
        if index % 2 == 0:
            sections.append(Section(source[start:end], fenced=False))
        else:
            sections.append(block(opening, body) if newline else block("", opening))
    return sections


def programs(sections: list[Section]) -> list[Reading]:
    """Every section that holds code, joined in order; then without the doubtful ones."""
    sections = [section for section in sections if section.text.strip()]
    if len(sections) < 2:
        return [Reading("".join(section.text for section in sections))]
    blocks = [section for section in sections if section.fenced]
    cleaned = {section: _cleaned(section) for section in sections}
    code = [section for section in sections if _holds_code(cleaned[section], section.fenced)]
    choices = (
        code or blocks,
        [s for s in code if any(_BACKBONE.match(line.code) for line in statements(cleaned[s]))],
        [section for section in code if section.fenced],
    )
    return [
        Reading("\n".join(cleaned[section] for section in choice), choice != blocks)
        if len(choice) > 1
        else Reading(choice[0].text, choice != blocks)
        for choice in choices
        if choice
    ] or [Reading("\n".join(section.text for section in sections))]


def _cleaned(section: Section) -> str:
    """Sections differ in their prompts and words, so each is cleaned before they are joined."""
    repairs = (plain_characters, without_prompts)
    source = trim_words(best([(0, Reading(section.text))], repairs)[0].source).strip("\n")
    # A section that starts inside a function goes on from the one before it.
    flat = dedented(source)[0].source
    return flat if re.match(r"(?:def|import|from) ", flat) and "self" not in flat else source


def _holds_code(source: str, fenced: bool) -> bool:
    if _TRACEBACK.search(source):
        return False
    kinds = [(kind_of(line.code), line.code) for line in statements(source)]
    if not fenced:
        return any(kind is Kind.STATEMENT for kind, _ in kinds) and kinds[0][0] in CODE
    return any(
        kind is Kind.STATEMENT or (kind is Kind.EXPRESSION and not _ECHOED_VALUE.match(code))
        for kind, code in kinds
    )
