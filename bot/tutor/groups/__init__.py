"""Study groups: sessions, homework, scores and reports."""

from bot.tutor.groups.conversation import GroupConversation
from bot.tutor.groups.homework import taking
from bot.tutor.groups.report import real_names, sending
from bot.tutor.groups.study import solving
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.routes import Routes

__all__ = ["GroupConversation", "member_routes"]

# What a member does for a group in their private chat.
member_routes: Routes[LearnerTurn] = Routes(
    real_names.routes, sending.routes, solving.routes, taking.routes
)
