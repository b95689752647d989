"""Groups, their study sessions and their homework."""

from bot.store.groups.records import GroupRecords
from bot.store.groups.tables import (
    Group,
    Homework,
    Member,
    Pass,
    Phase,
    Seat,
    Study,
    Taker,
    Vote,
)

__all__ = [
    "Group",
    "GroupRecords",
    "Homework",
    "Member",
    "Pass",
    "Phase",
    "Seat",
    "Study",
    "Taker",
    "Vote",
]
