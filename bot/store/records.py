"""Learners and their progress within one transaction, loaded in bulk and written at its end."""

from collections.abc import Collection
from datetime import datetime
from functools import cache

from sqlalchemy import Select, and_, bindparam, delete, select
from sqlalchemy.orm import Session

from bot.store.learners import Answer, Learner, Progress


@cache
def _with_progress() -> Select[Learner, Progress]:
    in_lesson = and_(Progress.learner_id == Learner.id, Progress.lesson_id == Learner.lesson_id)
    query = select(Learner, Progress).outerjoin(Progress, in_lesson)
    return query.where(Learner.id.in_(bindparam("ids", expanding=True)))


class Records:
    def __init__(self, session: Session, now: datetime) -> None:
        self.session = session
        self._now = now
        self._learners: dict[int, Learner | None] = {}
        self._progress: dict[tuple[int, str], Progress] = {}

    def preload(self, learner_ids: Collection[int]) -> None:
        """Fetch these learners, each with the progress of the lesson they are in."""
        if not learner_ids:
            return
        self._learners |= dict.fromkeys(learner_ids)
        for learner, progress in self.session.execute(_with_progress(), {"ids": [*learner_ids]}):
            self._learners[learner.id] = learner
            if progress:
                self._progress[learner.id, progress.lesson_id] = progress

    @property
    def loaded_ids(self) -> Collection[int]:
        return self._learners.keys()

    def learner(self, learner_id: int) -> Learner | None:
        if learner_id not in self._learners:
            self.preload([learner_id])
        return self._learners[learner_id]

    def enrol(self, learner_id: int, name: str, language: str) -> Learner:
        """The learner with this id, who is created if new."""
        learner = self.learner(learner_id)
        if learner is None:
            learner = self._learners[learner_id] = Learner(
                id=learner_id,
                language=language,
                joined_at=self._now,
                reachable=False,
                lesson_id=None,
                place="{}",
                answer_count=0,
            )
            self.session.add(learner)
        learner.name, learner.seen_at = name, self._now
        return learner

    def progress(self, learner_id: int, lesson_id: str) -> Progress:
        """The learner's progress in a lesson, which is created if there is none."""
        key = learner_id, lesson_id
        if key not in self._progress:
            with self.session.no_autoflush:
                progress = self.session.get(Progress, key)
            if progress is None:
                progress = self._add_progress(learner_id, lesson_id)
            self._progress[key] = progress
        return self._progress[key]

    def progress_of(self, learner_ids: Collection[int], lesson_id: str) -> dict[int, Progress]:
        """`progress` for many learners, in one query."""
        theirs = Progress.learner_id.in_(learner_ids), Progress.lesson_id == lesson_id
        found = {p.learner_id: p for p in self.session.scalars(select(Progress).where(*theirs))}
        for learner_id in learner_ids:
            progress = found.get(learner_id) or self._add_progress(learner_id, lesson_id)
            found[learner_id] = self._progress[learner_id, lesson_id] = progress
        return found

    def _add_progress(self, learner_id: int, lesson_id: str) -> Progress:
        progress = Progress(learner_id=learner_id, lesson_id=lesson_id, hints_used=0)
        self.session.add(progress)
        return progress

    def all_progress(self, learner_id: int) -> dict[str, Progress]:
        rows = self.session.scalars(select(Progress).where(Progress.learner_id == learner_id))
        return {progress.lesson_id: progress for progress in rows}

    def add_answer(
        self,
        learner: Learner,
        lesson_id: str,
        question_id: str,
        *,
        right: bool,
        setting: str,
        retry: bool = False,
    ) -> None:
        learner.answer_count += 1
        self.session.add(
            Answer(
                learner_id=learner.id,
                number=learner.answer_count,
                lesson_id=lesson_id,
                question_id=question_id,
                right=right,
                setting=setting,
                retry=retry,
                at=self._now,
            )
        )

    def erase(self, learner_id: int) -> None:
        """Delete a learner and, by cascade, every row that they own."""
        self.session.execute(delete(Learner).where(Learner.id == learner_id))
        self._learners[learner_id] = None
        for key in [key for key in self._progress if key[0] == learner_id]:
            self.session.expunge(self._progress.pop(key))
