"""`/progress`: mastery, the streak, what is due and one next step."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence

from bot.course import Course
from bot.locales import Language, Words
from bot.text import Text, lines, paragraphs
from bot.tutor.buttons import keyboard
from bot.tutor.events import Message
from bot.tutor.notes import Note
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.replies import Keyboard, ShowPicture
from bot.tutor.review.chart import draw_mastery
from bot.tutor.review.history import History
from bot.tutor.review.mastery import LOOK_AHEAD, mastery_of, weakest
from bot.tutor.review.memory import recall
from bot.tutor.review.waiting import next_step, todays_cards
from bot.tutor.routes import Routes
from bot.tutor.tools import Tools

routes: Routes[LearnerTurn] = Routes()


class DrawProgress(Note):
    language: Language
    recalls: dict[str, dict[str, float]]  # by lesson, then question
    passed: set[str]


class ProgressDrawn(Note):
    png: bytes
    weakest: list[str]


@routes.command("progress")
def ask_for_progress(turn: LearnerTurn, _message: Message) -> None:
    if turn.is_held_up():
        text, buttons = _report(turn, weak=())
        turn.show(text, *buttons)
        return
    history = History(turn)
    day = history.today + LOOK_AHEAD
    recalls: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for card in history.cards():
        recalls[card.lesson_id][card.question_id] = recall(card, day)
    progress = turn.records.all_progress(turn.learner.id)
    passed = {lesson_id for lesson_id in progress if progress[lesson_id].passed_at}
    turn.start(DrawProgress(language=turn.words.language, recalls=recalls, passed=passed))


@routes.job(DrawProgress)
async def draw(job: DrawProgress, tools: Tools) -> Note:
    return await asyncio.to_thread(_draw, job, tools.course)


def _draw(job: DrawProgress, course: Course) -> ProgressDrawn:
    masteries = {
        id_: mastery_of(
            course.lesson(id_, job.language), job.recalls.get(id_, {}), passed=id_ in job.passed
        )
        for id_ in course.ids
        if id_ in job.recalls or id_ in job.passed
    }
    png = draw_mastery(course, masteries, Words(job.language))
    return ProgressDrawn(png=png, weakest=weakest(masteries))


@routes.on(ProgressDrawn)
def show_progress(turn: LearnerTurn, drawn: ProgressDrawn) -> None:
    turn.batch.send(ShowPicture(turn.chat, drawn.png, *_report(turn, drawn.weakest)))


def _report(turn: LearnerTurn, weak: Sequence[str]) -> tuple[Text, Keyboard]:
    words, course, history = turn.words, turn.course, History(turn)
    progress = turn.records.all_progress(turn.learner.id)
    finished = sum(id_ in course and progress[id_].finished for id_ in progress)
    due = len(todays_cards(turn, history))
    titles = [f"• {turn.title(id_)}" for id_ in weak if id_ in course]
    streak = "progress-streak-at-stake" if history.days_away == 1 else "progress-streak"
    text = paragraphs(
        lines(
            words("progress-finished", finished=finished, count=len(course.ids)),
            words(streak, days=history.streak),
            words("progress-due", count=due),
        ),
        lines(words("progress-weakest"), *titles) if titles else None,
    )
    return text, keyboard(next_step(turn, due))
