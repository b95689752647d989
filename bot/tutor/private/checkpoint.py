"""The mixed quiz at the end of a level."""

from random import Random

from bot.course import Level
from bot.tutor.buttons import link
from bot.tutor.naming import slug
from bot.tutor.private.choosing import next_lesson
from bot.tutor.private.news import QuizLeft
from bot.tutor.private.place import Item
from bot.tutor.private.quiz import new_round
from bot.tutor.private.resuming import end_aside, start_aside
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.routes import Routes

routes: Routes[LearnerTurn] = Routes()

_QUESTIONS = 12


def level_named(turn: LearnerTurn, name: str) -> Level | None:
    wanted, language = slug(name), turn.words.language
    if not wanted or wanted in turn.course:
        return None
    levels = turn.course.levels
    return next((lv for lv in levels if wanted in (lv.id, slug(lv.title(language)))), None)


def _level(turn: LearnerTurn, level_id: str) -> Level | None:
    return next((level for level in turn.course.levels if level.id == level_id), None)


@routes.tap("mixed")
def open_checkpoint(turn: LearnerTurn, level_id: str) -> None:
    level = _level(turn, level_id)
    if level is None:
        turn.show(turn.words("lesson-gone"), link(turn.label("lessons"), "map"))
        return
    quiz = new_round(turn, "checkpoint", level.id, [])
    random = Random(quiz.seed)
    for lesson_id in random.sample(level.lesson_ids, min(_QUESTIONS, len(level.lesson_ids))):
        question = random.choice(turn.lesson(lesson_id).questions)
        quiz.items.append(Item(lesson_id=lesson_id, question_id=question.id))
    start_aside(turn, quiz)


@routes.on(QuizLeft)
def show_result(turn: LearnerTurn, news: QuizLeft) -> None:
    quiz = news.quiz
    if quiz.setting != "checkpoint":
        return
    end_aside(turn)
    level = _level(turn, quiz.topic)
    following = next_lesson(turn, after=level.lesson_ids[-1] if level else None)
    turn.show(
        turn.words("checkpoint-result", right=quiz.right, count=quiz.answered),
        link(turn.label("next-lesson", title=turn.title(following)), "read", following)
        if following
        else None,
        turn.way_on(),
    )
