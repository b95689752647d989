"""Study groups."""

from bot.tutor.batch import Batch
from bot.tutor.events import Event
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.routes import Routes
from bot.tutor.turn import Turn

member_routes: Routes[LearnerTurn] = Routes()


class GroupConversation:
    def __init__(self) -> None:
        self.routes: Routes[Turn] = Routes()

    def handle(self, batch: Batch, event: Event) -> None:
        pass
