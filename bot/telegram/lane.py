"""One chat's waiting parcels, and which of them goes next."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.engine.outbox import Letter
from bot.telegram.pacing import Pace, Turnstile
from bot.telegram.parcel import Parcel


class Lane:
    def __init__(self, settle: Callable[[Letter], None], turnstile: Turnstile | None) -> None:
        self._settle = settle
        self._turnstile = turnstile
        self._parcels: OrderedDict[int, Parcel] = OrderedDict()
        self._replaceable: dict[object, Parcel] = {}  # the waiting edit of each target
        self._wait: asyncio.Timeout | None = None

    @property
    def parcels(self) -> list[Parcel]:
        return list(self._parcels.values())

    def add(self, parcel: Parcel) -> None:
        # After a new message takes over a screen, earlier edits are for the old one, and stay.
        earlier = self._replaceable.pop(parcel.target, None)
        if parcel.is_edit:
            if earlier:
                self.settle(earlier)
            self._replaceable[parcel.target] = parcel
        self._parcels[parcel.letter.id] = parcel
        if self._wait and not self._wait.expired():
            self._wait.reschedule(0)

    def settle(self, parcel: Parcel) -> None:
        if self.remove(parcel):
            self._settle(parcel.letter)

    def remove(self, parcel: Parcel) -> bool:
        """False if a later edit has replaced it meanwhile."""
        if self._replaceable.get(parcel.target) is parcel:
            del self._replaceable[parcel.target]
        return self._parcels.pop(parcel.letter.id, None) is not None

    async def next(self, pace: Pace) -> Parcel | None:
        """Wait until a parcel may go. None: the lane is empty and its pace can be forgotten."""
        while self._parcels or pace.recovery(time.monotonic()) > 0:
            delay = self._choose(pace)[1] if self._parcels else pace.recovery(time.monotonic())
            if delay > 0:
                await self._unless_stirred(asyncio.sleep(delay))
            elif self._parcels and await self._admitted():
                return self._choose(pace)[0]
        return None

    def _choose(self, pace: Pace) -> tuple[Parcel, float]:
        """The first parcel, unless it is an edit that has to wait and a post is behind it."""
        now = time.monotonic()
        first = next(iter(self._parcels.values()))
        delay = pace.delay(now, first.is_edit)
        post_delay = pace.delay(now, edit=False)
        if delay > max(post_delay, 0):
            passed = set()
            for parcel in self._parcels.values():
                if not parcel.is_edit:
                    # A post cannot pass an edit of the screen it takes over, so it hurries it.
                    return (first if parcel.target in passed else parcel), post_delay
                passed.add(parcel.target)
        return first, delay

    async def _admitted(self) -> bool:
        if self._turnstile is None:
            return True
        if all(parcel.is_background for parcel in self._parcels.values()):
            return await self._unless_stirred(self._turnstile.admit(background=True))
        await self._turnstile.admit(background=False)
        return True

    async def _unless_stirred(self, wait: Awaitable[None]) -> bool:
        """False if a new parcel cut the wait short."""
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(None) as self._wait:
                    await wait
                    return True
            return False
        finally:
            self._wait = None
