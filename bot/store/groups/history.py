"""What a group has studied, and how its members have done."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, and_, case, func, select
from sqlalchemy.orm import Session

from bot.store.groups.tables import Homework, Member, Seat, Study, Taker, Vote
from bot.store.learners import Answer, Learner, Progress


class Standing(NamedTuple):
    name: str
    points: int


class Tally(NamedTuple):
    lesson_id: str
    question_id: str
    right: int
    answered: int


def standings(session: Session, *studies: ColumnElement[bool]) -> list[Standing]:
    """Those still in the group who scored in such studies, the best first."""
    points = func.sum(Seat.points)
    query = (
        select(Learner.name, points)
        .select_from(Study)
        .join(Seat)
        .join(Learner)
        .join(Member, and_(Member.group_id == Study.group_id, Member.learner_id == Learner.id))
        .where(Member.present, Seat.points > 0, *studies)
        .group_by(Learner.id)
        .order_by(points.desc(), Learner.id)
    )
    return [Standing(name, int(total)) for name, total in session.execute(query)]


def hardest(session: Session, *studies: ColumnElement[bool]) -> list[Tally]:
    """The questions that someone got wrong in such studies, the hardest first."""
    query = (
        select(
            Vote.lesson_id,
            Vote.question_id,
            func.count(case((Vote.right.is_(True), 1))),
            func.count(),
        )
        .join(Study)
        .where(Vote.right.is_not(None), *studies)
        .group_by(Vote.lesson_id, Vote.question_id)
    )
    return by_difficulty([Tally(*row) for row in session.execute(query)])


def by_difficulty(tallies: list[Tally]) -> list[Tally]:
    missed = (tally for tally in tallies if tally.right < tally.answered)
    return sorted(missed, key=lambda tally: (tally.right / tally.answered, -tally.answered, tally))


def latest_studies(session: Session, group_id: int) -> dict[str, Study]:
    """The last session on each lesson, the most recent last."""
    begun = Study.group_id == group_id, Study.began_at.is_not(None)
    latest = select(func.max(Study.id)).where(*begun).group_by(Study.lesson_id)
    rows = session.scalars(select(Study).where(Study.id.in_(latest)).order_by(Study.id))
    return {study.lesson_id: study for study in rows if study.lesson_id}


def covered_lessons(session: Session, group_id: int, due_by: datetime | None) -> set[str]:
    """Those studied to the end or set as homework, which must be due by then if a time is given."""
    studied = select(Study.lesson_id).where(Study.group_id == group_id, Study.finished)
    assigned = select(Homework.lesson_id).where(Homework.group_id == group_id)
    if due_by:
        assigned = assigned.where(Homework.due_at <= due_by)
    return set(filter(None, session.scalars(studied.union(assigned))))


def questions_answered(session: Session, group_id: int, lesson_id: str) -> dict[int, int]:
    """How many of a lesson's questions each member has answered with the group."""
    query = (
        select(Vote.learner_id, func.count(Vote.question_id.distinct()))
        .join(Study)
        .where(Study.group_id == group_id, Study.lesson_id == lesson_id, Vote.right.is_not(None))
        .group_by(Vote.learner_id)
    )
    return dict(session.execute(query).all())


def answered_since(
    session: Session, people: Collection[int], lesson_id: str, question_id: str, since: datetime
) -> set[int]:
    query = select(Answer.learner_id).where(
        Answer.learner_id.in_(people),
        Answer.lesson_id == lesson_id,
        Answer.question_id == question_id,
        Answer.at >= since,
    )
    return set(session.scalars(query))


def homework_counts(session: Session, homework: Homework) -> tuple[int, int]:
    """How many have finished, and how many have started."""
    its = and_(Progress.learner_id == Taker.learner_id, Progress.lesson_id == homework.lesson_id)
    done = and_(Progress.passed_at.is_not(None), Progress.quiz_done_at.is_not(None))
    query = select(func.count(case((done, 1))), func.count()).select_from(Taker)
    query = query.outerjoin(Progress, its).where(Taker.homework_id == homework.id)
    finished, started = session.execute(query).one()
    return finished, started
