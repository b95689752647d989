"""The "report a problem" button."""

from bot.store.reports import ProblemReport
from bot.tutor.buttons import link
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.replies import Button
from bot.tutor.routes import Routes

routes: Routes[LearnerTurn] = Routes()


def report_button(turn: LearnerTurn, lesson_id: str, question_id: str = "") -> Button:
    return link(turn.label("report"), "flag", lesson_id, question_id)


@routes.tap("flag")
def report(turn: LearnerTurn, lesson_id: str, question_id: str) -> None:
    turn.records.session.merge(
        ProblemReport(
            learner_id=turn.learner.id,
            lesson_id=lesson_id,
            question_id=question_id,
            language=turn.words.language,
            at=turn.now,
        )
    )
    turn.toast("toast-reported")
