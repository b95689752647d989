"""How the course is doing, over all learners."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Row, case, func, select
from sqlalchemy.orm import Session

from bot.store.learners import Answer, Learner, Progress, Submission
from bot.store.reports import ProblemReport

QUIET_FOR = timedelta(days=7)  # then a learner in mid-lesson counts as having dropped out
_LONGEST_LIST = 15
_FEWEST_ANSWERS = 3


@dataclass(frozen=True)
class Statistics:
    learners: int
    active: int
    reports: list[Row[str, str, str, int, datetime]]  # lesson, question, language, count, latest
    drop_outs: list[Row[str, str | None, int]]  # lesson, step, learners
    hardest: list[Row[str, str, int, float]]  # lesson, question, first tries, share right
    mistakes: list[Row[str, str, int]]  # lesson, cause, learners


def gather(session: Session, now: datetime) -> Statistics:
    count = func.count()
    quiet = Learner.seen_at < now - QUIET_FOR
    item = ProblemReport.lesson_id, ProblemReport.question_id, ProblemReport.language
    reports = select(*item, count, func.max(ProblemReport.at)).group_by(*item)

    step = case(
        (Progress.quiz_done_at.is_not(None), "exercise"),
        (Progress.passed_at.is_not(None), "quiz"),
        (Learner.place.contains('"activity":{"kind":"solving"'), "exercise"),
        (Learner.place.contains('"activity":{"kind":"quizzing","setting":"lesson"'), "quiz"),
        else_="section " + Progress.section_id,
    ).label("step")
    drop_outs = (
        select(Progress.lesson_id, step, count)
        .join(
            Learner, (Learner.id == Progress.learner_id) & (Learner.lesson_id == Progress.lesson_id)
        )
        .where(quiet, Progress.passed_at.is_(None) | Progress.quiz_done_at.is_(None))
        .group_by(Progress.lesson_id, "step")
    )

    share_right = func.avg(case((Answer.right, 1.0), else_=0.0))
    hardest = (
        select(Answer.lesson_id, Answer.question_id, count, share_right)
        .where(~Answer.retry)
        .group_by(Answer.lesson_id, Answer.question_id)
        .having(count >= _FEWEST_ANSWERS)
    )

    people = func.count(Submission.learner_id.distinct())
    mistakes = (
        select(Submission.lesson_id, Submission.cause, people)
        .where(~Submission.passed)
        .group_by(Submission.lesson_id, Submission.cause)
    )
    return Statistics(
        learners=session.scalar(select(count).select_from(Learner)) or 0,
        active=session.scalar(select(count).where(~quiet)) or 0,
        reports=list(session.execute(reports.order_by(count.desc()))),
        drop_outs=list(session.execute(drop_outs.order_by(count.desc()).limit(_LONGEST_LIST))),
        hardest=list(session.execute(hardest.order_by(share_right).limit(_LONGEST_LIST))),
        mistakes=list(session.execute(mistakes.order_by(people.desc()).limit(_LONGEST_LIST))),
    )
