"""Groups within one transaction. What a burst of votes needs is loaded once."""

import secrets
from collections.abc import Collection
from functools import cache

from sqlalchemy import Select, bindparam, select
from sqlalchemy.orm import Session

from bot.store.groups.tables import Group, GroupChat, Member, Seat, Study, Vote


def new_token() -> str:
    return secrets.token_hex(12)


@cache
def _live_seats() -> Select[Seat, Study, Group]:
    query = select(Seat, Study, Group).join_from(Seat, Study).join(Group)
    theirs = Seat.learner_id.in_(bindparam("ids", expanding=True))
    return query.where(theirs, Study.ended_at.is_(None))


class GroupRecords:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._groups: dict[int, Group | None] = {}
        self._members: dict[int, dict[int, Member]] = {}
        self._studies: dict[int, list[Study]] = {}
        self._seats: dict[int, dict[int, Seat]] = {}
        self._votes: dict[tuple[int, int], dict[int, Vote]] = {}
        self._seated: dict[int, list[tuple[Seat, Study, Group]]] = {}

    @classmethod
    def of(cls, session: Session) -> "GroupRecords":
        records: GroupRecords = session.info.setdefault(cls, cls(session))
        return records

    def group_in(self, chat_id: int) -> Group | None:
        if chat_id not in self._groups:
            query = select(Group).join(GroupChat).where(GroupChat.chat_id == chat_id)
            self._groups[chat_id] = self.session.scalar(query)
        return self._groups[chat_id]

    def add_group(self, chat_id: int, title: str, language: str) -> Group:
        group = self._groups[chat_id] = Group(
            chat_id=chat_id,
            token=new_token(),
            title=title,
            present=True,
            language=language,
            speed_points=False,
        )
        self.session.add(group)
        self.session.flush()
        self.session.add(GroupChat(chat_id=chat_id, group_id=group.id))
        return group

    def members(self, group_id: int) -> dict[int, Member]:
        if group_id not in self._members:
            rows = self.session.scalars(select(Member).where(Member.group_id == group_id))
            self._members[group_id] = {member.learner_id: member for member in rows}
        return self._members[group_id]

    def member(self, group_id: int, learner_id: int) -> Member:
        """The member, who is created if new."""
        members = self.members(group_id)
        if learner_id not in members:
            member = Member(group_id=group_id, learner_id=learner_id, present=True, naming=False)
            members[learner_id] = member
            self.session.add(member)
        return members[learner_id]

    def live_studies(self, group_id: int) -> list[Study]:
        if group_id not in self._studies:
            query = select(Study).where(Study.group_id == group_id, Study.ended_at.is_(None))
            self._studies[group_id] = list(self.session.scalars(query))
        return [study for study in self._studies[group_id] if not study.ended_at]

    def add_study(self, study: Study) -> None:
        self.session.add(study)
        self.session.flush()
        self._studies.pop(study.group_id, None)

    def seats(self, study: Study) -> dict[int, Seat]:
        if study.id not in self._seats:
            rows = self.session.scalars(select(Seat).where(Seat.study_id == study.id))
            self._seats[study.id] = {seat.learner_id: seat for seat in rows}
        return self._seats[study.id]

    def seat(self, study: Study, learner_id: int) -> Seat:
        """The member's seat, which is created if new."""
        seats = self.seats(study)
        if learner_id not in seats:
            seat = Seat(study_id=study.id, learner_id=learner_id, hosts=False, missed=0, points=0)
            seats[learner_id] = seat
            self.session.add(seat)
            self._seated.pop(learner_id, None)
        return seats[learner_id]

    def live_seats(
        self, learner_id: int, along_with: Collection[int] = ()
    ) -> list[tuple[Seat, Study, Group]]:
        """A learner's seats in any group. The same query serves the learners `along_with`."""
        if learner_id not in self._seated:
            ids = {learner_id, *along_with}
            self._seated |= {each: [] for each in ids}
            for seat, study, group in self.session.execute(_live_seats(), {"ids": [*ids]}):
                self._seated[seat.learner_id].append((seat, study, group))
        return [found for found in self._seated[learner_id] if not found[1].ended_at]

    def votes(self, study: Study) -> dict[int, Vote]:
        """Those on the current question."""
        key = study.id, study.position
        if key not in self._votes:
            query = select(Vote).where(Vote.study_id == study.id, Vote.position == study.position)
            self._votes[key] = {vote.learner_id: vote for vote in self.session.scalars(query)}
        return self._votes[key]

    def drop_votes(self, study: Study) -> None:
        self.session.flush()
        votes = self.votes(study)
        while votes:
            self.session.delete(votes.popitem()[1])
        self.session.flush()

    def reload(self) -> None:
        """For after rows have been moved or deleted by a statement."""
        for loaded in (self._groups, self._members, self._studies, self._seats, self._votes):
            loaded.clear()
        self._seated.clear()
