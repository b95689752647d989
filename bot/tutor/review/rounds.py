"""`/review`: a few of the due questions at a time."""

import asyncio
from contextlib import suppress

from bot.course import LessonError
from bot.course.scripts import draw_values
from bot.locales import Language
from bot.sandbox import NoSandboxError, RunnerDownError
from bot.text import Text, paragraphs
from bot.tutor.buttons import link
from bot.tutor.events import Message
from bot.tutor.notes import Note
from bot.tutor.private.news import QuizLeft
from bot.tutor.private.place import Item, Quizzing
from bot.tutor.private.quiz import new_round
from bot.tutor.private.resuming import end_aside, resume, start_aside
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.review.history import History
from bot.tutor.review.waiting import next_step, still_taught, todays_cards
from bot.tutor.routes import Routes
from bot.tutor.tools import Tools

routes: Routes[LearnerTurn] = Routes()

_ROUND = 5
_LONGEST_ROUND = 7  # rather than leave one or two questions for a round of their own
_DRAWING_SECONDS = 3


class VaryRound(Note):
    language: Language
    quiz: Quizzing
    step: int


class RoundVaried(Note):
    quiz: Quizzing
    step: int


@routes.command("review")
@routes.tap("review")
def review(turn: LearnerTurn, _message: Message | None = None) -> None:
    current = turn.place.activity
    if isinstance(current, Quizzing) and current.setting == "review" and current.items:
        resume(turn)
        return
    history = History(turn)
    cards = todays_cards(turn, history)
    if not cards:
        turn.show(_outlook(turn, history), next_step(turn, due=0))
        return
    chosen = cards if len(cards) <= _LONGEST_ROUND else cards[:_ROUND]
    items = [Item(lesson_id=card.lesson_id, question_id=card.question_id) for card in chosen]
    _begin(turn, new_round(turn, "review", "", items))


def _begin(turn: LearnerTurn, quiz: Quizzing) -> None:
    questions = (turn.lesson(item.lesson_id).question(item.question_id) for item in quiz.items)
    if not turn.is_held_up() and any(question and question.template for question in questions):
        turn.start(VaryRound(language=turn.words.language, quiz=quiz, step=turn.place.step))
    else:
        start_aside(turn, quiz)


@routes.job(VaryRound)
async def vary(job: VaryRound, tools: Tools) -> Note:
    """A question whose values cannot be drawn in time is asked as the lesson has it."""

    async def draw(item: Item) -> None:
        lesson = tools.course.lesson(item.lesson_id, job.language)
        question = lesson.question(item.question_id)
        if question and question.template:
            with suppress(LessonError, NoSandboxError, RunnerDownError, TimeoutError):
                async with asyncio.timeout(_DRAWING_SECONDS):
                    item.values = await draw_values(
                        tools.runner, lesson, question.id, job.quiz.seed
                    )

    await asyncio.gather(*(draw(i) for i in job.quiz.items if i.lesson_id in tools.course))
    return RoundVaried(quiz=job.quiz, step=job.step)


@routes.on(RoundVaried)
def begin_unless_moved_on(turn: LearnerTurn, varied: RoundVaried) -> None:
    if turn.place.step == varied.step and not turn.place.prompt:
        start_aside(turn, varied.quiz)


@routes.on(QuizLeft)
def show_result(turn: LearnerTurn, news: QuizLeft) -> None:
    quiz = news.quiz
    if quiz.setting != "review":
        return
    end_aside(turn)
    history = History(turn)
    left = len(todays_cards(turn, history))
    text = paragraphs(
        turn.words("review-result", right=quiz.right, count=quiz.answered),
        turn.words("review-left", count=left) if left else _outlook(turn, history),
    )
    again = link(turn.label("review-more"), "review", primary=True) if left else None
    turn.show(text, again, next_step(turn, due=0))


def _outlook(turn: LearnerTurn, history: History) -> Text:
    """Why there is nothing to ask now."""
    soonest = next(still_taught(turn, sorted(history.cards(), key=lambda card: card.due_on)), None)
    if soonest is None:
        return turn.words("review-nothing-met")
    days = (soonest.due_on - history.today).days
    return turn.words("review-next", days=days) if days > 0 else turn.words("review-enough")
