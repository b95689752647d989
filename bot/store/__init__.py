"""What Fidan remembers. Importing the package registers every table on `Base.metadata`."""

from bot.store import learners, queues
from bot.store.base import Base

__all__ = ["Base", "learners", "queues"]
