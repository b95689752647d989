"""The language switch."""

from bot.tutor.private import resuming, welcome
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.routes import Routes

routes: Routes[LearnerTurn] = Routes()


@routes.tap("lang")
def switch_language(turn: LearnerTurn, language: str) -> None:
    turn.learner.language = language
    turn.toast("toast-language")
    resuming.mend_place(turn)
    if turn.place.activity:
        resuming.resume(turn)
    else:
        welcome.greet(turn)
