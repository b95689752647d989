"""What a group's admins may see: its own study sessions and homework, and nothing else."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, SQLColumnExpression, and_, func, select
from sqlalchemy.orm import Session

from bot.store.groups.history import Tally, by_difficulty
from bot.store.groups.tables import Homework, Member, Pass, Seat, Study, Taker, Vote
from bot.store.learners import Answer, Learner, Progress, Submission


@dataclass
class LessonResult:
    answers: dict[str, bool] = field(default_factory=dict)  # the first to each question
    passed: Pass | None = None  # the first time
    took_homework: bool = False
    finished_at: datetime | None = None  # the homework


@dataclass
class MemberResult:
    name: str
    real_name: str | None
    attended: int = 0
    points: int = 0
    lessons: defaultdict[str, LessonResult] = field(
        default_factory=lambda: defaultdict(LessonResult)
    )


class Results:
    def __init__(self, session: Session, group_id: int) -> None:
        self._session = session
        self._held = Study.group_id == group_id, Study.began_at.is_not(None)
        self._assigned = Homework.group_id == group_id
        people = select(Learner.id, Learner.name, Member.real_name).join(Member)
        rows = session.execute(people.where(Member.group_id == group_id))
        self.members = {id_: MemberResult(name, real_name) for id_, name, real_name in rows}
        self.studies = session.scalar(select(func.count(Study.id)).where(*self._held)) or 0
        homework = session.scalars(select(Homework).where(self._assigned))
        self.due = {row.lesson_id: row.due_at for row in homework}
        self._read_seats()
        self._read_homework()
        for *_, learner_id, lesson_id, question_id, right in sorted(self._answers()):
            self.members[learner_id].lessons[lesson_id].answers.setdefault(question_id, right)

    @property
    def lesson_ids(self) -> set[str]:
        return set(self.due).union(*(member.lessons for member in self.members.values()))

    def in_lesson(self, lesson_id: str) -> list[LessonResult]:
        return [m.lessons[lesson_id] for m in self.members.values() if lesson_id in m.lessons]

    def hardest(self) -> list[Tally]:
        given: defaultdict[tuple[str, str], list[bool]] = defaultdict(list)
        for member in self.members.values():
            for lesson_id, result in member.lessons.items():
                for question_id, right in result.answers.items():
                    given[lesson_id, question_id].append(right)
        return by_difficulty([Tally(*key, sum(marks), len(marks)) for key, marks in given.items()])

    def _read_seats(self) -> None:
        query = select(Seat.learner_id, Seat.points, Seat.passed, Study.lesson_id).join(Study)
        for row in self._session.execute(query.where(*self._held).order_by(Study.id)):
            member = self.members[row.learner_id]
            member.attended += 1
            member.points += row.points
            if row.lesson_id:
                result = member.lessons[row.lesson_id]
                result.passed = result.passed or (Pass(row.passed) if row.passed else None)

    def _read_homework(self) -> None:
        progress = select(Progress).join_from(Homework, Taker).join(Progress, _taken(Progress))
        for row in self._session.scalars(progress.where(self._assigned)):
            result = self.members[row.learner_id].lessons[row.lesson_id]
            result.took_homework = True
            if row.passed_at and row.quiz_done_at:
                result.finished_at = max(row.passed_at, row.quiz_done_at)
        first_passes = (
            select(func.min(Submission.id))
            .join_from(Homework, Taker)
            .join(Submission, _taken(Submission))
            .where(self._assigned, Submission.passed)
            .group_by(Submission.learner_id, Submission.lesson_id)
        )
        for done in self._session.scalars(
            select(Submission).where(Submission.id.in_(first_passes))
        ):
            self.members[done.learner_id].lessons[done.lesson_id].passed = Pass.of(done)

    def _answers(self) -> Iterator[tuple[datetime, int, int, str, str, bool]]:
        """Each starts with its time and a number, to be sorted by."""
        votes = select(Study.opened_at, Study.id, *_answer_in(Vote)).join_from(Study, Vote)
        own = select(Answer.at, Answer.number, *_answer_in(Answer)).join_from(Homework, Taker)
        own = own.join(Answer, _taken(Answer)).where(self._assigned, Answer.setting == "lesson")
        for query in (votes.where(*self._held, Vote.right.is_not(None)), own):
            yield from map(tuple, self._session.execute(query))


def _taken(table: type[Progress | Submission | Answer]) -> ColumnElement[bool]:
    return and_(table.learner_id == Taker.learner_id, table.lesson_id == Homework.lesson_id)


def _answer_in(table: type[Vote | Answer]) -> tuple[SQLColumnExpression[Any], ...]:
    return table.learner_id, table.lesson_id, table.question_id, table.right
