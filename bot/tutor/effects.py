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
