"""Things that go wrong between a bot and Telegram, on demand or by seeded chance."""

import random
from dataclasses import dataclass

from tests.botapi.refusals import Refusal, flood

BAD_GATEWAY = "a proxy's error page"
DROP_BEFORE = "the connection drops before the call has any effect"
DROP_AFTER = "the connection drops after the call has had its effect"

_ANY = (Refusal(500, "Internal Server Error"), flood(1), BAD_GATEWAY, DROP_BEFORE, DROP_AFTER)


@dataclass(frozen=True)
class Stall:
    seconds: float


@dataclass
class _Plan:
    fault: object
    method: str | None
    chat_id: int | None
    times: float


class Faults:
    def __init__(self):
        self.clear()

    def clear(self):
        self._plans = []
        self.at_random(0, 0)

    def add(self, fault, method=None, chat=None, times=1):
        """Spoil the next calls of this method, or to this user or group. `times` may be inf."""
        self._plans.append(_Plan(fault, method, chat and chat.id, times))

    def at_random(self, seed, rate, among=_ANY):
        self._random, self._rate, self._among = random.Random(seed), rate, among

    def strikes(self):
        return self._rate and self._random.random() < self._rate

    def draw(self, call):
        for plan in self._plans:
            if plan.method in (None, call.method) and plan.chat_id in (None, call.chat_id):
                plan.times -= 1
                self._plans = [kept for kept in self._plans if kept.times]
                return plan.fault
        return self._random.choice(self._among) if self.strikes() else None
