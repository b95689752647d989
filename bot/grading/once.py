"""Slow answers that are worked out once, however many callers wait for them."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from functools import partial
from typing import Generic, TypeVar

T = TypeVar("T")


class Once(Generic[T]):
    def __init__(self) -> None:
        self._tasks: dict[Hashable, asyncio.Task[T]] = {}

    async def get(self, key: Hashable, compute: Callable[[], Coroutine[None, None, T]]) -> T:
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(compute())
            self._tasks[key].add_done_callback(partial(self._forget_failure, key))
        # A caller who gives up must not cancel the work for the others.
        return await asyncio.shield(self._tasks[key])

    def _forget_failure(self, key: Hashable, task: asyncio.Task[T]) -> None:
        if task.cancelled() or task.exception():
            del self._tasks[key]
