"""`/report`, in the group."""

from bot.tutor.events import Chat, Message
from bot.tutor.groups.admins import for_admins
from bot.tutor.groups.report.real_names import name_link
from bot.tutor.groups.report.sending import ReportAllowed
from bot.tutor.groups.turn import GroupTurn
from bot.tutor.replies import Button, DeepLink
from bot.tutor.routes import Routes

routes: Routes[GroupTurn] = Routes()


@routes.command("report")
@for_admins
def ask_for_report(turn: GroupTurn, message: Message) -> None:
    admin = None if message.sender.mask else turn.records.learner(message.sender.id)
    if admin and admin.reachable:
        allowed = ReportAllowed(group_id=turn.group.id)
        turn.set_timer(f"report:{turn.group.id}:{admin.id}", turn.now, allowed, chat=Chat(admin.id))
        turn.reply(turn.words("report-sent"), name_link(turn))
    else:
        fetch = Button(turn.label("report-fetch"), DeepLink(f"report_{turn.group.token}"))
        turn.reply(turn.words("report-fetch"), fetch, name_link(turn))
