"""The job that looks a question up, and its answer."""

import asyncio

from bot.course import Course
from bot.course.glossary import Term
from bot.locales import Language, Words
from bot.markdown import render
from bot.text import Text, bold, italic, lines, paragraphs
from bot.tutor.buttons import link
from bot.tutor.index.excerpt import excerpt
from bot.tutor.index.ranking import Finding, Hit
from bot.tutor.notes import Note
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.routes import Routes
from bot.tutor.search.situation import reminder
from bot.tutor.tools import Tools

routes: Routes[LearnerTurn] = Routes()


class LookUp(Note):
    language: Language
    question: str


class LookedUp(Note):
    answer: Text
    hits: tuple[Hit, ...]


@routes.job(LookUp)
async def look_up(job: LookUp, tools: Tools) -> Note:
    index = await tools.library.index()
    finding = await asyncio.to_thread(index.find, job.question)
    return LookedUp(answer=_answer(finding, tools.course, Words(job.language)), hits=finding.hits)


def _answer(finding: Finding, course: Course, words: Words) -> Text:
    if finding.term:
        return _definition(finding.term, words.language)
    if not finding.sure:
        return words("search-unsure" if finding.hits else "search-nothing")
    hit = finding.hits[0]
    lesson = course.lesson(hit.lesson_id, words.language)
    section = next((s for s in lesson.sections if s.id == hit.section_id), lesson.sections[0])
    heading = lines("🔎 " + italic(lesson.title), bold(section.title))
    return paragraphs(heading, excerpt(section.body, finding.words))


def _definition(term: Term, language: Language) -> Text:
    wording = term.wording(language)
    name = wording.names[0]
    heading = "🔎 " + bold(name)
    english = term.wording("en").names[0]  # the name that code and error messages use
    if english != name:
        heading += f" ({english})"
    return lines(heading, render(wording.definition))


@routes.on(LookedUp)
def show_answer(turn: LearnerTurn, news: LookedUp) -> None:
    hits = [hit for hit in news.hits if hit.lesson_id in turn.course]
    sections = [
        link(f"📖 {turn.title(hit.lesson_id)}", "peek", hit.lesson_id, hit.section_id)
        for hit in hits
    ]
    card = link(turn.label("whole-lesson"), "card", hits[0].lesson_id) if hits else None
    turn.show(paragraphs(news.answer, reminder(turn)), *sections, [card, turn.way_on()])
