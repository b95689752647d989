"""Routes a group's events to the features."""

from bot.locales import language_of
from bot.store.groups import Group, GroupRecords, moving
from bot.tutor.batch import Batch
from bot.tutor.events import Departure, Event, Message, Migration, Presence, Signal, Tap, Trouble
from bot.tutor.groups import admins, basics, leaderboard, settings, weekly
from bot.tutor.groups.admins import AdminChecked
from bot.tutor.groups.homework import assigning, notice
from bot.tutor.groups.report import asking
from bot.tutor.groups.study import code_round, controls, flow, lobby, taking_part, upsets
from bot.tutor.groups.turn import Addressed, Arrived, GroupTurn, Moved, Removed
from bot.tutor.routes import Routes

_FEATURES = (
    admins,
    asking,
    assigning,
    basics,
    code_round,
    controls,
    flow,
    leaderboard,
    lobby,
    notice,
    settings,
    taking_part,
    upsets,
    weekly,
)
_routes: Routes[GroupTurn] = Routes()


class GroupConversation:
    def __init__(self) -> None:
        self.routes: Routes[GroupTurn] = Routes(_routes, *(feature.routes for feature in _FEATURES))

    def handle(self, batch: Batch, event: Event) -> None:
        if group := _group(batch, event):
            _answer(GroupTurn(batch, self.routes, event, group))


def _group(batch: Batch, event: Event) -> Group | None:
    groups = GroupRecords.of(batch.records.session)
    group = groups.group_in(event.chat.id)
    if isinstance(event, Message | Tap) or (isinstance(event, Presence) and event.present):
        language = language_of(event.sender.locale if event.sender else None)
        group = group or groups.add_group(event.chat.id, event.chat.title, language)
        group.title = event.chat.title or group.title
    return group


def _answer(turn: GroupTurn) -> None:
    match event := turn.event:
        case Message():
            _hear(turn, event)
        case Tap(action=action) if action and action.name in turn.routes.taps:
            turn.routes.taps[action.name](turn, *action.args)
        case Tap():
            turn.toast("group-toast-unknown-button")
        case Signal():
            turn.announce(turn.routes.read(event))
        case Presence() if event.chat.id == turn.group.chat_id:
            turn.group.present = event.present
            turn.announce(Arrived() if event.present else Removed())
        case Departure():
            turn.announce(event)
        case Migration() if moving.move(turn.groups, turn.group, event.new_id, turn.now):
            turn.announce(Moved())
        case Trouble():
            turn.reply(turn.words("trouble-waiting" if event.waiting else "trouble-apology"))


def _hear(turn: GroupTurn, message: Message) -> None:
    """A command that we do not know may be meant for another bot."""
    if not turn.group.present:  # we were only muted, and Telegram does not say when that ends
        turn.group.present = True
        weekly.schedule(turn)
    if message.edited and message.command != "run":
        return
    if turn.batch.is_flooded(turn.chat.id) and message.command != "stop":
        return
    if not message.command:
        turn.announce(Addressed(message))
    elif handler := turn.routes.commands.get(message.command):
        handler(turn, message)


@_routes.on(AdminChecked)
def _replay(turn: GroupTurn, checked: AdminChecked) -> None:
    again = GroupTurn(turn.batch, turn.routes, checked.event, turn.group, vouched=True)
    if checked.is_admin:
        _answer(again)
    elif isinstance(checked.event, Message):
        again.reply(turn.words(checked.refusal))
