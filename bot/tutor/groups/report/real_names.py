"""A member's real name, given in private and shown only in one group's report."""

from sqlalchemy import select

from bot.store.groups import Group, GroupRecords, Member
from bot.tutor.buttons import link
from bot.tutor.events import Message
from bot.tutor.groups.turn import GroupTurn
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.replies import Button, DeepLink
from bot.tutor.routes import Routes

routes: Routes[LearnerTurn] = Routes()

_LONGEST_NAME = 80


def name_link(turn: GroupTurn) -> Button:
    return Button(turn.label("group-real-name"), DeepLink(f"name_{turn.group.token}"))


def linked_group(turn: LearnerTurn, token: str) -> Group | None:
    """Says so if there is none."""
    group = turn.records.session.scalar(select(Group).where(Group.token == token))
    if group is None:
        turn.show(turn.words("group-link-dead"), turn.way_on())
    return group


def _memberships(turn: LearnerTurn) -> list[Member]:
    query = select(Member).where(Member.learner_id == turn.learner.id)
    return list(turn.records.session.scalars(query))


@routes.deep_link("name")
@routes.tap("realname")
def ask(turn: LearnerTurn, token: str) -> None:
    if not (group := linked_group(turn, token)):
        return
    asked = GroupRecords.of(turn.records.session).member(group.id, turn.learner.id)
    for member in _memberships(turn):
        member.naming = member is asked
    turn.place.prompt = "realname"
    remove = link(turn.label("report-no-name"), "noname", group.id) if asked.real_name else None
    turn.show(turn.words("report-name-ask", group=group.title), remove, turn.way_on())


@routes.prompt("realname")
def keep(turn: LearnerTurn, message: Message) -> None:
    typed = message.content.text.plain.strip()
    if not 0 < len(typed) <= _LONGEST_NAME or "\n" in typed:
        turn.place.prompt = "realname"
        turn.show(turn.words("report-name-unfit", most=_LONGEST_NAME), turn.way_on())
        return
    name = " ".join(typed.split())
    for member in _memberships(turn):
        if member.naming:
            member.real_name = name
    turn.show(turn.words("report-name-kept", name=name), turn.way_on())


@routes.tap("noname")
def remove(turn: LearnerTurn, group_id: str) -> None:
    for member in _memberships(turn):
        if member.group_id == int(group_id):
            member.real_name = None
    turn.redraw(turn.words("report-name-removed"), turn.way_on())
