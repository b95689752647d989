"""The one way in, for polling and the webhook: an update is stored before it is confirmed."""

import asyncio
import logging
from collections.abc import Iterable, Sequence

from bot.engine.faults import log_fault
from bot.engine.inbox import Arrival, Inbox
from bot.engine.patience import RETRY_SECONDS
from bot.store.database import StoreDownError
from bot.telegram.api import Json
from bot.telegram.identity import Identity
from bot.telegram.updates import MALFORMED, read_update, trouble_with

log = logging.getLogger(__name__)


class Intake:
    def __init__(self, inbox: Inbox, me: Identity) -> None:
        self._inbox = inbox
        self._me = me

    async def take(self, updates: Iterable[Json]) -> None:
        """If this raises `StoreDownError`, confirm none of them."""
        await self._inbox.receive(self._arrivals(updates))

    async def take_patiently(self, updates: Iterable[Json]) -> None:
        await receive_patiently(self._inbox, self._arrivals(updates))

    def _arrivals(self, updates: Iterable[Json]) -> list[Arrival]:
        arrivals = []
        for update in updates:
            key = str(update["update_id"])
            try:
                event = read_update(update, self._me)
            except MALFORMED as error:
                log_fault(log, f"Update {key} cannot be read", error)
                event = trouble_with(update)
            if event:
                arrivals.append(Arrival(event, key))
        return arrivals


async def receive_patiently(inbox: Inbox, arrivals: Sequence[Arrival]) -> None:
    reported = False
    while True:
        try:
            return await inbox.receive(arrivals)
        except StoreDownError as error:
            if not reported:
                log.warning("Holding %d events for the database: %s", len(arrivals), error)
            reported = True
            await asyncio.sleep(RETRY_SECONDS)
