"""The reported limits on posts and edits."""

import math
import time
from collections import defaultdict, deque

from tests.botapi.refusals import flood

# Calls in so many seconds. Telegram does not say how long a private chat's burst may be.
_PRIVATE = 50, 30
_GROUP = 20, 60
_OVERALL = 30, 1


class RateLimits:
    def __init__(self):
        self._times = defaultdict(deque)

    def count(self, chat_id):
        now = time.monotonic()
        rules = {chat_id: _GROUP if chat_id < 0 else _PRIVATE, None: _OVERALL}
        for key, (most, seconds) in rules.items():
            times = self._times[key]
            while times and times[0] <= now - seconds:
                times.popleft()
            if len(times) >= most:
                raise flood(math.ceil(times[0] + seconds - now))
        for key in rules:
            self._times[key].append(now)
