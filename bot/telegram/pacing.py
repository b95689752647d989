"""How soon the next post or edit may go: in a private chat, in a group and over all chats."""

import asyncio
import time
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Rates:
    private_burst: int = 20
    private_gap: float = 1.0

    group_calls: int = 20
    group_window: float = 60.0
    group_reserve: int = 6  # calls that only posts may use
    edit_gap: float = 3.0

    overall_calls: int = 30
    overall_window: float = 1.05  # calls do not all take equally long to arrive
    overall_reserve: int = 10  # calls that background replies may not use


class Window:
    """The times of the calls made in the last so many seconds."""

    def __init__(self, seconds: float, times: Iterable[float] = ()) -> None:
        self._seconds = seconds
        self.times = deque(times)

    def delay(self, most: int, now: float) -> float:
        """How long until one more call makes no more than `most`."""
        while self.times and self.times[0] + self._seconds <= now:
            self.times.popleft()
        return self.times[-most] + self._seconds - now if len(self.times) >= most else 0


class Pace:
    """No limit at all."""

    def delay(self, now: float, edit: bool) -> float:
        return 0

    def spend(self, now: float, edit: bool) -> None:
        pass

    def recovery(self, now: float) -> float:
        """How long until a new pace would do as well as this one."""
        return 0


class PrivatePace(Pace):
    """A token bucket."""

    def __init__(self, rates: Rates) -> None:
        self._rates = rates
        self._full_at = 0.0

    def delay(self, now: float, edit: bool) -> float:
        return self.recovery(now) - (self._rates.private_burst - 1) * self._rates.private_gap

    def spend(self, now: float, edit: bool) -> None:
        self._full_at = max(self._full_at, now) + self._rates.private_gap

    def recovery(self, now: float) -> float:
        return self._full_at - now


class GroupPace(Pace):
    """A strict window, in which edits slow down as it fills and never take the last calls."""

    def __init__(self, rates: Rates, earlier: Iterable[float] = ()) -> None:
        self._rates = rates
        self._last_edit = float("-inf")
        self.window = Window(rates.group_window, earlier)

    def delay(self, now: float, edit: bool) -> float:
        rates = self._rates
        if not edit:
            return self.window.delay(rates.group_calls, now)
        room = self.window.delay(rates.group_calls - rates.group_reserve, now)
        gap = rates.edit_gap * (1 + 2 * len(self.window.times) / rates.group_calls)
        return max(room, self._last_edit + gap - now)

    def spend(self, now: float, edit: bool) -> None:
        self.window.times.append(now)
        if edit:
            self._last_edit = now

    def recovery(self, now: float) -> float:
        return self.window.delay(1, now)


class Turnstile:
    """The limit over all chats. While live replies queue, it is too full for background ones."""

    def __init__(self, rates: Rates) -> None:
        self._rates = rates
        self._window = Window(rates.overall_window)
        self._lines = {False: asyncio.Lock(), True: asyncio.Lock()}

    async def admit(self, background: bool) -> None:
        most = self._rates.overall_calls - background * self._rates.overall_reserve
        async with self._lines[background]:
            while True:
                delay = self._window.delay(most, time.monotonic())
                if not delay:
                    break
                await asyncio.sleep(delay)
            self._window.times.append(time.monotonic())
