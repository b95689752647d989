"""What Fidan remembers. Importing the package registers every table on `Base.metadata`."""

from bot.store import groups, learners, queues, reports, review
from bot.store.base import Base

__all__ = ["Base", "groups", "learners", "queues", "reports", "review"]
