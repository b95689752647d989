"""review"""

from bot.tutor.private.turn import LearnerTurn
from bot.tutor.routes import Routes

routes: Routes[LearnerTurn] = Routes()
