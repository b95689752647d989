"""A lesson's own quiz."""

from bot.tutor.events import Message
from bot.tutor.private import checkpoint
from bot.tutor.private.choosing import if_lesson_exists, named_lesson
from bot.tutor.private.news import LastAnswerGiven, LessonFinished, QuizLeft
from bot.tutor.private.place import Item, Summing
from bot.tutor.private.quiz import new_round
from bot.tutor.private.resuming import resume
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.routes import Routes

routes: Routes[LearnerTurn] = Routes()


@routes.command("quiz")
def jump_to_quiz(turn: LearnerTurn, message: Message) -> None:
    name = message.content.text.plain
    if level := checkpoint.level_named(turn, name):
        checkpoint.open_checkpoint(turn, level.id)
    elif lesson_id := named_lesson(turn, name, "quiz"):
        open_quiz(turn, lesson_id)


@routes.tap("quiz")
@if_lesson_exists
def open_quiz(turn: LearnerTurn, lesson_id: str) -> None:
    turn.enter(lesson_id)
    questions = turn.lesson(lesson_id).questions
    items = [Item(lesson_id=lesson_id, question_id=question.id) for question in questions]
    turn.go(new_round(turn, "lesson", lesson_id, items))


@routes.on(LastAnswerGiven)
def record_quiz(turn: LearnerTurn, news: LastAnswerGiven) -> None:
    if news.quiz.setting != "lesson" or news.quiz.topic not in turn.course:
        return
    progress = turn.progress(news.quiz.topic)
    if not progress.quiz_done_at:
        progress.quiz_done_at = turn.now
        if progress.finished:
            turn.announce(LessonFinished(news.quiz.topic))


@routes.on(QuizLeft)
def sum_up(turn: LearnerTurn, news: QuizLeft) -> None:
    quiz = news.quiz
    if quiz.setting == "lesson":
        turn.place.activity = Summing(lesson_id=quiz.topic, score=(quiz.right, quiz.answered))
        resume(turn)
