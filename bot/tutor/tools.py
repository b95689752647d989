"""What jobs work with. Jobs run outside any transaction and may be slow."""

from dataclasses import dataclass
from typing import Protocol

from bot.course import Course
from bot.grading import Grader
from bot.sandbox import Runner
from bot.tutor.index.library import Library


class Messenger(Protocol):
    async def download(self, file_id: str) -> bytes: ...

    async def is_admin(self, chat_id: int, person_id: int) -> bool: ...


@dataclass(frozen=True)
class Tools:
    course: Course
    runner: Runner
    grader: Grader
    messenger: Messenger
    library: Library
