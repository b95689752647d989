"""The greeting, `/help`, `/run`, and the commands that belong in a private chat."""

from bot.tutor import playground
from bot.tutor.buttons import link
from bot.tutor.events import Departure, Message
from bot.tutor.groups.report.real_names import name_link
from bot.tutor.groups.turn import Arrived, GroupTurn
from bot.tutor.playground import RunCode, code_to_run
from bot.tutor.replies import Button, DeepLink
from bot.tutor.routes import Routes
from bot.tutor.sent_code import SentCode

routes: Routes[GroupTurn] = Routes(playground.routes)


@routes.command("start")
@routes.on(Arrived)
def greet(turn: GroupTurn, _cause: Message | Arrived) -> None:
    turn.show(
        turn.words("group-greeting"),
        link(turn.label("group-study"), "study", primary=True),
        link(turn.label("group-settings"), "settings"),
    )


@routes.command("help")
def show_help(turn: GroupTurn, _message: Message) -> None:
    turn.show(turn.words("group-help"), name_link(turn))


@routes.command("lessons")
@routes.command("exercise")
@routes.command("quiz")
@routes.command("hint")
@routes.command("solution")
@routes.command("review")
@routes.command("progress")
@routes.command("export")
@routes.command("forget")
def point_to_private_chat(turn: GroupTurn, message: Message) -> None:
    turn.reply(
        turn.words("group-private-command", command=f"/{message.command}"),
        Button(turn.label("group-private"), DeepLink("")),
    )


@routes.command("run")
def run(turn: GroupTurn, message: Message) -> None:
    if not (content := code_to_run(message)):
        turn.reply(turn.words("group-run-how"))
        return
    studied = (
        s.lesson_id for s in turn.groups.live_studies(turn.group.id) if s.topic == turn.chat.topic
    )
    lesson_id = next((id_ for id_ in studied if id_ in turn.course), None)
    code, language = SentCode.of(content), turn.words.language
    turn.start_run(
        RunCode(language=language, lesson_id=lesson_id, code=code, message_id=message.id)
    )


@routes.on(Departure)
def note_departure(turn: GroupTurn, departure: Departure) -> None:
    if member := turn.groups.members(turn.group.id).get(departure.sender.id):
        member.present = False
