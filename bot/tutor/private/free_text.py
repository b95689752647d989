"""Messages that are no command: an answer, code, a question, or something we cannot read."""

from datetime import timedelta

from bot.recovery import looks_like_code, may_continue
from bot.tutor.events import Content, Message
from bot.tutor.notes import Note
from bot.tutor.playground import RunCode, code_to_run
from bot.tutor.private import quiz
from bot.tutor.private.exercise import open_exercise_of
from bot.tutor.private.grading_job import Grade
from bot.tutor.private.news import Asked
from bot.tutor.private.place import HeldCode
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.routes import Routes
from bot.tutor.sent_code import SentCode

routes: Routes[LearnerTurn] = Routes()

_NEXT_PART_WITHIN = timedelta(seconds=1.5)


class NoMoreParts(Note):
    pass


def read(turn: LearnerTurn, message: Message) -> None:
    content = message.content
    if content.media:
        key = "media-picture" if content.media == "picture" else "media-other"
        turn.show(turn.words(key), turn.way_on())
    elif turn.place.held and not content.document:
        _hold(turn, turn.place.held, content)
    elif not content.document and quiz.take_typed(turn, content.text):
        pass
    elif _is_code(content) and not (open_exercise_of(turn) and _is_fragment(content)):
        _take_code(turn, content, graded=True)
    else:
        turn.announce(Asked(content.text.plain))


def reread(turn: LearnerTurn, message: Message) -> None:
    """Edited code is graded or run again. No other edit changes what was done."""
    if message.command == "run":
        run(turn, message)
    elif not message.command and _is_code(message.content):
        solving = open_exercise_of(turn)
        is_attempt = solving is not None and message.id > solving.opened_after
        _submit(turn, SentCode.of(message.content), graded=is_attempt)


def _is_code(content: Content) -> bool:
    return bool(content.document) or (not content.media and looks_like_code(content.text))


def _is_fragment(content: Content) -> bool:
    """`np.unique` or `axis=0` is a question about the exercise rather than an attempt at it."""
    plain = content.text.plain.strip()
    return not content.document and "\n" not in plain and "(" not in plain


@routes.command("run")
def run(turn: LearnerTurn, message: Message) -> None:
    if content := code_to_run(message):
        _take_code(turn, content, graded=False)
    else:
        turn.place.prompt = "run"
        turn.show(turn.words("code-ask"), turn.way_on())


@routes.prompt("run")
def run_awaited(turn: LearnerTurn, message: Message) -> None:
    if _is_code(message.content):
        _take_code(turn, message.content, graded=False)
    else:
        read(turn, message)


def _take_code(turn: LearnerTurn, content: Content, *, graded: bool) -> None:
    if not content.document and may_continue(content.text):
        finish_held(turn)
        _hold(turn, HeldCode(parts=[], graded=graded), content)
    else:
        _submit(turn, SentCode.of(content), graded=graded)


def _hold(turn: LearnerTurn, held: HeldCode, content: Content) -> None:
    turn.place.held = held
    if not held.too_long:
        held.parts.append(content.text)
        size = sum(len(part.plain.encode()) for part in held.parts)
        held.too_long = size > turn.batch.policy.code_bytes
    if may_continue(content.text):
        turn.set_timer(_timer_key(turn), turn.now + _NEXT_PART_WITHIN, NoMoreParts())
    else:
        finish_held(turn)


@routes.on(NoMoreParts)
def finish_held(turn: LearnerTurn, _news: NoMoreParts | None = None) -> None:
    held, turn.place.held = turn.place.held, None
    if held is None:
        return
    turn.cancel_timer(_timer_key(turn))
    if held.too_long:
        kilobytes = turn.batch.policy.code_bytes // 1024
        turn.show(turn.words("code-too-long", kilobytes=kilobytes), turn.way_on())
    else:
        _submit(turn, SentCode(tuple(held.parts)), graded=held.graded)


def _timer_key(turn: LearnerTurn) -> str:
    return f"parts:{turn.learner.id}"


def _submit(turn: LearnerTurn, code: SentCode, *, graded: bool) -> None:
    if graded and (solving := open_exercise_of(turn)):
        turn.start_run(Grade.of(turn, solving.lesson_id, code, tap_built=False))
        return
    lesson_id = turn.learner.lesson_id
    lesson_id = lesson_id if lesson_id and lesson_id in turn.course else None
    turn.start_run(RunCode(language=turn.words.language, lesson_id=lesson_id, code=code))
