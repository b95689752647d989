"""Fetching updates by long polling."""

import logging

from telegram.error import InvalidToken, TelegramError

from bot.telegram.api import Api, Backoff, Json
from bot.telegram.intake import Intake
from bot.telegram.updates import KINDS

log = logging.getLogger(__name__)

_POLL_SECONDS = 25
_GRACE_SECONDS = 10.0


async def poll(api: Api, intake: Intake) -> None:
    await _outlast_failures(api, "deleteWebhook", {"drop_pending_updates": False})
    updates: list[Json] = []
    while True:
        # An offset confirms all before it. None is kept for longer, as ids can restart lower.
        offset = updates[-1]["update_id"] + 1 if updates else None
        request = {"offset": offset, "timeout": _POLL_SECONDS, "allowed_updates": KINDS}
        updates = await _outlast_failures(api, "getUpdates", request)
        await intake.take_patiently(updates)


async def _outlast_failures(api: Api, method: str, request: Json) -> list[Json]:
    backoff = Backoff()
    while True:
        try:
            result: list[Json] = await api.call(method, request, _POLL_SECONDS + _GRACE_SECONDS)
        except InvalidToken:
            raise
        except TelegramError as error:
            if not backoff.failures:
                log.warning("Cannot fetch updates, and will keep trying: %s", error)
            await backoff.pause(error)
        else:
            return result
