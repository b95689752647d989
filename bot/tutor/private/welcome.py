"""`/start` and `/help`."""

from bot.tutor.buttons import link
from bot.tutor.events import Message
from bot.tutor.private import reading, resuming
from bot.tutor.private.choosing import current_lesson, named_lesson
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.replies import Button
from bot.tutor.routes import Routes

routes: Routes[LearnerTurn] = Routes()

_GROUP_COMMANDS = ("study", "stop", "assign", "leaderboard", "report")


@routes.command("start")
def start(turn: LearnerTurn, message: Message) -> None:
    name = message.content.text.plain.strip()
    prefix, _, rest = name.partition("_")
    if rest and prefix in turn.routes.deep_links:
        turn.routes.deep_links[prefix](turn, rest)
    elif name:
        if lesson_id := named_lesson(turn, name, "read"):
            reading.open_lesson(turn, lesson_id)
    elif turn.place.activity:
        turn.show(turn.words("welcome-back"), _lessons_and_language(turn))
        resuming.resume(turn)
    else:
        greet(turn)


def greet(turn: LearnerTurn) -> None:
    lesson_id = current_lesson(turn)
    turn.redraw(
        turn.words("welcome", count=len(turn.course.ids)),
        link(turn.label("begin", title=turn.title(lesson_id)), "read", lesson_id, primary=True),
        _lessons_and_language(turn),
    )


def _lessons_and_language(turn: LearnerTurn) -> list[Button]:
    return [link(turn.label("lessons"), "map"), turn.language_button()]


@routes.command("help")
def show_help(turn: LearnerTurn, _message: Message) -> None:
    turn.show(turn.words("help"), turn.way_on())


def unknown_command(turn: LearnerTurn, message: Message) -> None:
    key = "command-for-groups" if message.command in _GROUP_COMMANDS else "command-unknown"
    turn.show(turn.words(key), turn.way_on())
