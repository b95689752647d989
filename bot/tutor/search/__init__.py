"""search"""

from bot.tutor.private.exercise import open_exercise_of
from bot.tutor.private.news import Asked
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.routes import Routes

routes: Routes[LearnerTurn] = Routes()


@routes.on(Asked)
def nudge(turn: LearnerTurn, _asked: Asked) -> None:
    key = "chatter-in-exercise" if open_exercise_of(turn) else "chatter"
    turn.show(turn.words(key), turn.way_on())
