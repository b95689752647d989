"""Updates, kept until the bot confirms them by an offset or by a 200 from its webhook."""

import asyncio
from collections import deque
from contextlib import suppress
from ipaddress import ip_address
from itertools import islice
from operator import itemgetter
from urllib.parse import urlsplit

import aiohttp

from tests.botapi.refusals import Refusal, require

_RETRY_SECONDS = 0.05


class Updates:
    def __init__(self, faults, changed):
        self.pending = deque()
        self.next_id = 700_000_001
        self.webhook = None
        self._faults = faults
        self._changed = changed
        self._allowed = ()
        self._news = asyncio.Event()
        self._poller = None
        self._poster = None
        self._last = None
        self._repeats = []

    def push(self, update):
        if self._allowed and update.keys().isdisjoint(self._allowed):
            return
        self._last = {"update_id": self.next_id, **update}
        self.next_id += 1
        self.pending.append(self._last)
        self._news.set()
        if self._faults.strikes():
            self.repeat()

    def repeat(self):
        """Deliver the last update once more, even if it is confirmed."""
        self._repeats.append(self._last)
        self._news.set()

    @property
    def drained(self):
        return not (self.pending or self._repeats)

    async def poll(self, parameters):
        if self.webhook:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        self._allowed = parameters.get("allowed_updates", self._allowed)
        offset = int(parameters.get("offset", 0))
        # Like Telegram, it ignores an offset from before the ids restarted.
        if offset <= self.next_id + 10:
            while self.pending and self.pending[0]["update_id"] < offset:
                self.pending.popleft()
        self._changed.set()
        self._news.set()
        self._poller = turn = self._news = asyncio.Event()
        if self.drained:
            with suppress(TimeoutError):
                async with asyncio.timeout(float(parameters.get("timeout", 0))):
                    await turn.wait()
        if self._poller is not turn:
            raise Refusal(409, "Conflict: terminated by other getUpdates request")
        repeats, self._repeats = self._repeats, []
        fresh = list(islice(self.pending, min(int(parameters.get("limit", 100)), 100)))
        newest = fresh[-1]["update_id"] if fresh else self.next_id
        self._repeats = [update for update in repeats if update["update_id"] > newest]
        due = [update for update in repeats if update["update_id"] <= newest]
        return sorted(due + fresh, key=itemgetter("update_id"))

    def set_webhook(self, parameters):
        """Telegram wants HTTPS. The stand-in wants loopback, so that it posts nowhere else."""
        if url := parameters.get("url"):
            require(_is_loopback(url), "bad webhook: Failed to resolve host")
        self.close()
        self.webhook = parameters if url else None
        self._allowed = parameters.get("allowed_updates", self._allowed)
        if parameters.get("drop_pending_updates"):
            self.pending.clear()
        if url:
            self._poster = asyncio.create_task(self._post(url, parameters.get("secret_token")))
        return True

    def close(self):
        self._poller = None
        self._news.set()
        self._news = asyncio.Event()
        if self._poster:
            self._poster.cancel()

    async def _post(self, url, secret):
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        async with aiohttp.ClientSession(headers=headers) as session:
            while True:
                self._news.clear()
                if self.drained:
                    await self._news.wait()
                self.pending += self._repeats
                self._repeats = []
                # Each chat's updates go one at a time, and chats go side by side.
                firsts = {_chat_of(u): u for u in reversed(list(islice(self.pending, 40)))}
                await asyncio.gather(*(self._offer(session, url, u) for u in firsts.values()))

    async def _offer(self, session, url, update):
        try:
            async with session.post(url, json=update, raise_for_status=True, allow_redirects=False):
                self.pending.remove(update)
                self._changed.set()
        except aiohttp.ClientError:
            await asyncio.sleep(_RETRY_SECONDS)


def _is_loopback(url):
    try:
        return ip_address(urlsplit(url).hostname).is_loopback
    except ValueError:
        return False


def _chat_of(update):
    body = next(value for key, value in update.items() if key != "update_id")
    return body.get("message", body).get("chat", {}).get("id")
