"""Empties the outbox, with a task for each chat that has something to send."""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import replace

from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.engine.faults import log_fault
from bot.engine.inbox import Arrival, Inbox
from bot.engine.outbox import Outbox
from bot.store.database import LeadLostError
from bot.telegram.api import Api, Backoff
from bot.telegram.courier import Courier
from bot.telegram.handles import Handles
from bot.telegram.identity import Identity
from bot.telegram.intake import receive_patiently
from bot.telegram.lane import Lane
from bot.telegram.pacing import GroupPace, Pace, PrivatePace, Rates, Turnstile
from bot.telegram.parcel import Parcel
from bot.telegram.transport import NoAnswerError
from bot.tutor.events import Chat, Migration, Presence

log = logging.getLogger(__name__)

_LAST_CALL_SECONDS = 1


class Sender:
    def __init__(
        self, api: Api, me: Identity, rates: Rates | None, inbox: Inbox, outbox: Outbox
    ) -> None:
        self._rates = rates
        self._inbox = inbox
        self._outbox = outbox
        self._courier = Courier(api, me, Handles(outbox))
        self._turnstile = Turnstile(rates) if rates else None
        self._lanes: dict[int, Lane] = {}
        self._tasks = asyncio.TaskGroup()

    async def run(self) -> None:
        async with self._tasks:
            while True:
                letter = await self._outbox.take()
                self._route(Parcel(letter, letter.reply))

    def _route(self, parcel: Parcel) -> None:
        chat = parcel.reply.chat
        if chat.id not in self._lanes:
            self._lanes[chat.id] = Lane(self._outbox.settle, self._turnstile)
            self._tasks.create_task(self._serve(chat))
        self._lanes[chat.id].add(parcel)

    async def _serve(self, chat: Chat) -> None:
        lane, pace, backoff = self._lanes[chat.id], await self._pace(chat), Backoff()
        while parcel := await lane.next(pace):
            try:
                failure = await self._see_through(lane, parcel)
            finally:
                self._spend(chat, pace, parcel)
            if failure is None:
                backoff = Backoff()
                continue
            if not backoff.failures:
                log.warning("Cannot send to chat %d, and will keep trying: %s", chat.id, failure)
            await backoff.pause(failure)
        del self._lanes[chat.id]

    async def _see_through(self, lane: Lane, parcel: Parcel) -> TelegramError | None:
        """A stop waits a moment for a call under way, or it would be repeated or lost."""
        attempt = asyncio.create_task(self._try(lane, parcel))
        try:
            return await asyncio.shield(attempt)
        except asyncio.CancelledError:
            with suppress(TimeoutError, LeadLostError):
                await asyncio.wait_for(attempt, _LAST_CALL_SECONDS)
            raise

    async def _try(self, lane: Lane, parcel: Parcel) -> TelegramError | None:
        """Returns a failure that may pass."""
        chat = parcel.reply.chat
        if parcel.is_background:
            await self._outbox.strike_off(parcel.letter)
        try:
            if await self._courier.send(parcel):
                lane.settle(parcel)
        except Forbidden:
            await self._give_up(lane, chat)
        except ChatMigrated as moved:
            await self._follow(lane, chat, moved.new_chat_id)
        except BadRequest as error:
            log.error("Telegram refused a reply to chat %d: %s", chat.id, error)
            lane.settle(parcel)
        except TelegramError as error:
            if not (parcel.is_background and isinstance(error, NoAnswerError)):
                return error
            lane.settle(parcel)  # a reminder is better lost than repeated
        except LeadLostError:
            raise
        except Exception as error:
            log_fault(log, f"A reply to chat {chat.id} failed", error)
            lane.settle(parcel)
        return None

    async def _give_up(self, lane: Lane, chat: Chat) -> None:
        unwanted = lane.parcels
        absence = Presence(replace(chat, topic=0), None, present=False)
        await receive_patiently(self._inbox, [Arrival(absence)])
        for parcel in unwanted:
            lane.settle(parcel)

    async def _follow(self, lane: Lane, chat: Chat, new_id: int) -> None:
        await receive_patiently(self._inbox, [Arrival(Migration(chat, new_id))])
        for parcel in lane.parcels:
            lane.remove(parcel)
            self._route(parcel.forwarded(new_id))

    async def _pace(self, chat: Chat) -> Pace:
        if self._rates is None:
            return Pace()
        if not chat.is_group:
            return PrivatePace(self._rates)
        stored = await self._outbox.recall(_pace_key(chat)) or ""
        ages = [max(0, time.time() - float(stamp)) for stamp in stored.split()]
        return GroupPace(self._rates, [time.monotonic() - age for age in ages])

    def _spend(self, chat: Chat, pace: Pace, parcel: Parcel) -> None:
        """A call counts from its end, which is never before Telegram counted it."""
        pace.spend(time.monotonic(), parcel.is_edit)
        if isinstance(pace, GroupPace):
            # A group's window has to outlast a restart, and the monotonic clock does not.
            shift = time.time() - time.monotonic()
            stamps = " ".join(f"{at + shift:.3f}" for at in pace.window.times)
            self._outbox.remember(_pace_key(chat), stamps)


def _pace_key(chat: Chat) -> str:
    return f"{chat.id}:pace"
