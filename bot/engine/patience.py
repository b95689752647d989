"""Waiting out a database that is locked, full or restarting."""

import asyncio
import logging
from collections.abc import Callable
from typing import TypeVar

from sqlalchemy.orm import Session

from bot.store.database import Database, StoreDownError

T = TypeVar("T")
log = logging.getLogger(__name__)

RETRY_SECONDS = 0.5


async def run_patiently(database: Database, work: Callable[[Session], T]) -> T:
    reported = False
    while True:
        try:
            return await database.run(work)
        except StoreDownError as error:
            if not reported:
                log.warning("Waiting for the database: %s", error)
            reported = True
            await asyncio.sleep(RETRY_SECONDS)
