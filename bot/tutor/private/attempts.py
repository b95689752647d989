"""Recording a verdict and telling the learner."""

from bot.store.learners import Submission
from bot.tutor.buttons import Row, link
from bot.tutor.private import grading_job
from bot.tutor.private.exercise import help_button, open_exercise_of
from bot.tutor.private.grading_job import Graded
from bot.tutor.private.news import Attempted, LessonFinished
from bot.tutor.private.problems import report_button
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.routes import Routes

routes: Routes[LearnerTurn] = Routes(grading_job.routes)


@routes.on(Graded)
def deliver_verdict(turn: LearnerTurn, graded: Graded) -> None:
    verdict, progress = graded.verdict, turn.progress(graded.lesson_id)
    submission = Submission(
        learner_id=turn.learner.id,
        lesson_id=graded.lesson_id,
        source=verdict.source,
        passed=verdict.passed,
        cause=verdict.cause,
        tap_built=graded.tap_built,
        solution_seen=graded.solution_seen,
        at=turn.now,
    )
    turn.records.session.add(submission)
    first_pass = verdict.passed and not progress.passed_at
    if first_pass:
        progress.passed_at = turn.now
    turn.show(verdict.message, *_ways_on(turn, graded), report_button(turn, graded.lesson_id))
    turn.announce(Attempted(submission))
    if first_pass and progress.finished:
        turn.announce(LessonFinished(graded.lesson_id))


def _ways_on(turn: LearnerTurn, graded: Graded) -> list[Row]:
    solving = open_exercise_of(turn)
    if not solving or solving.lesson_id != graded.lesson_id:
        return [turn.way_on()]
    if graded.verdict.passed:
        onward = turn.label("to-quiz" if solving.quiz_follows else "next")
        return [
            turn.button(onward, "leave", primary=True),
            turn.button(turn.label("compare"), "reveal"),
        ]
    return [
        link(turn.label("back-to-lines"), "resume") if graded.tap_built else None,
        [help_button(turn, graded.lesson_id), turn.button(turn.label("later"), "leave")],
    ]
