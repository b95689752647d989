"""Following a group to its new chat id."""

from datetime import datetime

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from bot.store.groups.records import GroupRecords
from bot.store.groups.tables import Group, GroupChat, Homework, Member, Study


def move(records: GroupRecords, group: Group, chat_id: int, now: datetime) -> bool:
    """False if the group is already known by this id."""
    twin = records.group_in(chat_id)
    if twin is group:
        return False
    if twin:
        for study in records.live_studies(twin.id):
            study.ended_at = now
        _absorb(records.session, group, twin)
    else:
        records.session.add(GroupChat(chat_id=chat_id, group_id=group.id))
    group.chat_id, group.present = chat_id, True
    records.reload()
    return True


def _absorb(session: Session, group: Group, twin: Group) -> None:
    """The new chat may speak before the move is reported, and is then taken for a new group."""
    session.flush()
    members = select(Member.learner_id).where(Member.group_id == group.id)
    lessons = select(Homework.lesson_id).where(Homework.group_id == group.id)
    for statement in (
        update(GroupChat).where(GroupChat.group_id == twin.id),
        update(Study).where(Study.group_id == twin.id),
        update(Member).where(Member.group_id == twin.id, Member.learner_id.not_in(members)),
        update(Homework).where(Homework.group_id == twin.id, Homework.lesson_id.not_in(lessons)),
    ):
        session.connection().execute(statement.values(group_id=group.id))
    session.execute(delete(Group).where(Group.id == twin.id))
