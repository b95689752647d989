"""What the events of one transaction share."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from bot.course import Course
from bot.store.records import Records
from bot.tutor.effects import Effects
from bot.tutor.events import Signal
from bot.tutor.replies import Reply


@dataclass(frozen=True)
class Policy:
    runs_per_minute: int = 60
    waiting_jobs: int = 512
    waiting_jobs_each: int = 10
    unsent_replies_each: int = 30  # a chat that is owed more than this is flooding
    code_bytes: int = 64 * 1024


@dataclass(frozen=True)
class Load:
    """The work that earlier batches left unfinished."""

    unsent_replies: Mapping[int, int]  # by chat id
    waiting_jobs: Counter[int | None]  # by person id


@dataclass
class Batch:
    records: Records
    course: Course
    policy: Policy
    load: Load
    now: datetime
    effects: Effects = field(default_factory=Effects)
    # Done in order once every event has been handled, each key once however often it was set.
    afterwards: dict[str, Callable[[], None]] = field(default_factory=dict)
    _replies_made: Counter[int] = field(default_factory=Counter)

    def send(self, reply: Reply) -> None:
        self.effects.replies.append(reply)
        self._replies_made[reply.chat.id] += 1

    def start(self, job: Signal) -> None:
        self.effects.jobs.append(job)
        self.load.waiting_jobs[job.sender.id if job.sender else None] += 1

    def unsent(self, chat_id: int) -> int:
        return self.load.unsent_replies.get(chat_id, 0) + self._replies_made[chat_id]

    def is_flooded(self, chat_id: int) -> bool:
        return self.unsent(chat_id) >= self.policy.unsent_replies_each
