"""Asking a round of questions, for a lesson, a checkpoint or a review."""

from contextlib import suppress

from bot.course import LessonError
from bot.course.questions import AmbiguousAnswerError, Judgement, Question, fill
from bot.text import Text
from bot.tutor.private import question_view
from bot.tutor.private.news import LastAnswerGiven, QuizLeft
from bot.tutor.private.place import Item, Quizzing, Setting
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.routes import Routes

routes: Routes[LearnerTurn] = Routes()


def new_round(turn: LearnerTurn, setting: Setting, topic: str, items: list[Item]) -> Quizzing:
    seed = turn.learner.id + turn.learner.answer_count
    return Quizzing(setting=setting, topic=topic, items=items, seed=seed)


def _find(turn: LearnerTurn, item: Item) -> Question | None:
    if item.lesson_id not in turn.course:
        return None
    question = turn.lesson(item.lesson_id).question(item.question_id)
    if question and question.template and item.values:
        with suppress(LessonError):  # the template has been edited since the values were drawn
            return fill(question, item.values)
    return question


def _current(turn: LearnerTurn) -> tuple[Quizzing, Question]:
    quiz = turn.doing(Quizzing)
    question = _find(turn, quiz.items[0])
    assert question is not None
    return quiz, question


@routes.on(Quizzing)
def ask(turn: LearnerTurn, quiz: Quizzing) -> None:
    while quiz.items:
        if question := _find(turn, quiz.items[0]):
            quiz.asked = True
            turn.show(*question_view.asking(turn, quiz, question))
            return
        del quiz.items[0]  # no longer in the course
        if not quiz.items:
            turn.announce(LastAnswerGiven(quiz))
    turn.announce(QuizLeft(quiz))


@routes.tap("onward")
def ask_next(turn: LearnerTurn) -> None:
    turn.go(turn.doing(Quizzing))


@routes.tap("pick")
def pick(turn: LearnerTurn, index: str, was_ticked: str) -> None:
    quiz, question = _current(turn)
    # A quick reader may tap before the keyboard is redrawn; that counts if it still makes sense.
    options = question_view.board(quiz, question).options
    if not any(o.index == int(index) and o.ticked == bool(int(was_ticked)) for o in options):
        turn.toast("toast-repeated")
        return
    _pick(turn, quiz, question, int(index))


def _pick(turn: LearnerTurn, quiz: Quizzing, question: Question, index: int) -> None:
    quiz.picks = question.pick(quiz.picks, index)
    if question.is_complete(quiz.picks):
        _conclude(turn, quiz, question, question.judge(quiz.picks))
    else:
        turn.redraw(*question_view.asking(turn, quiz, question))


@routes.tap("unpick")
def undo(turn: LearnerTurn, count: str) -> None:
    quiz, question = _current(turn)
    if int(count) != len(quiz.picks):
        turn.toast("toast-repeated")
        return
    quiz.picks = quiz.picks[:-1]
    turn.redraw(*question_view.asking(turn, quiz, question))


@routes.tap("check")
def check(turn: LearnerTurn) -> None:
    quiz, question = _current(turn)
    if quiz.picks:
        _conclude(turn, quiz, question, question.judge(quiz.picks))
    else:
        turn.toast("toast-pick-first")


@routes.tap("pass")
def give_up(turn: LearnerTurn) -> None:
    _conclude(turn, *_current(turn), Judgement(right=False, given=Text()))


def question_on_screen(turn: LearnerTurn) -> Question | None:
    activity = turn.place.activity
    return _current(turn)[1] if isinstance(activity, Quizzing) and activity.asked else None


def take_typed(turn: LearnerTurn, text: Text) -> bool:
    """Whether this text was meant for the question on screen, and has been dealt with."""
    if not question_on_screen(turn):
        return False
    quiz, question = _current(turn)
    board = question_view.board(quiz, question)
    if (index := question_view.option_lettered(board, text.plain)) is not None:
        _pick(turn, quiz, question, index)
        return True
    try:
        judgement = question.judge_typed(text.plain)
    except AmbiguousAnswerError as error:
        turn.show(turn.words("quiz-ambiguous", readings=" / ".join(error.readings)), turn.way_on())
        return True
    if judgement:
        _conclude(turn, quiz, question, judgement)
    return judgement is not None


def _conclude(turn: LearnerTurn, quiz: Quizzing, question: Question, judgement: Judgement) -> None:
    heading = question_view.heading(turn, quiz)
    item = quiz.items.pop(0)
    turn.records.add_answer(
        turn.learner,
        item.lesson_id,
        item.question_id,
        right=judgement.right,
        setting=quiz.setting,
        retry=item.retry,
    )
    if not item.retry:
        quiz.answered += 1
        quiz.right += judgement.right
        if not judgement.right:
            quiz.items.append(item.model_copy(update={"retry": True}))
    quiz.asked, quiz.picks, quiz.seed = False, (), quiz.seed + 1
    turn.next_step()
    turn.place.edition = turn.edition()
    turn.toast("toast-right" if judgement.right else "toast-wrong")
    turn.redraw(*question_view.explaining(turn, heading, item, question, judgement))
    if not quiz.items:
        turn.announce(LastAnswerGiven(quiz))
