"""Everything that handling events leaves to be done, committed together with their changes."""

from dataclasses import dataclass, field
from datetime import datetime

from bot.tutor.events import Signal, Tap
from bot.tutor.replies import Reply


@dataclass(frozen=True, slots=True)
class Alarm:
    at: datetime
    signal: Signal
    background: bool = False


@dataclass
class Effects:
    replies: list[Reply] = field(default_factory=list)
    jobs: list[Signal] = field(default_factory=list)
    alarms: dict[str, Alarm | None] = field(default_factory=dict)  # by key; None cancels
    toasts: dict[Tap, str] = field(default_factory=dict)

    def drop_pending(self, person_id: int) -> None:
        """Take back the jobs and timers that this batch has asked for on someone's behalf."""

        def is_theirs(signal: Signal) -> bool:
            return signal.sender is not None and signal.sender.id == person_id

        self.jobs = [job for job in self.jobs if not is_theirs(job)]
        self.alarms |= {k: None for k, a in self.alarms.items() if a and is_theirs(a.signal)}
