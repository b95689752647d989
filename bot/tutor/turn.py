"""One event being answered, in a private chat or a group."""

from abc import ABC, abstractmethod
from datetime import datetime
from typing import Any

from bot.course import Lesson
from bot.locales import Words
from bot.text import Text, Textual
from bot.tutor.batch import Batch
from bot.tutor.buttons import Row, keyboard
from bot.tutor.effects import Alarm
from bot.tutor.events import Chat, Event, Tap
from bot.tutor.notes import Note
from bot.tutor.replies import Button, Edit, Show
from bot.tutor.routes import Routes


class Turn(ABC):
    def __init__(self, batch: Batch, routes: Routes[Any], event: Event) -> None:
        self.batch = batch
        self.routes = routes
        self.event = event
        self.chat = event.chat
        self.course = batch.course
        self.records = batch.records
        self.now = batch.now

    @property
    @abstractmethod
    def words(self) -> Words: ...

    def way_on(self) -> Button | None:
        """A button that leads back to whatever an aside has interrupted."""
        return None

    def lesson(self, lesson_id: str) -> Lesson:
        return self.course.lesson(lesson_id, self.words.language)

    def title(self, lesson_id: str) -> str:
        return self.course.title(lesson_id, self.words.language)

    def label(self, name: str, **values: Textual | float) -> str:
        return self.words.plain(f"button-{name}", **values)

    def show(self, text: Text, *rows: Row, screen: str = "") -> None:
        self.batch.send(Show(self.chat, text, keyboard(*rows), screen))

    def redraw(self, text: Text, *rows: Row) -> None:
        """Change the message that was tapped, or show a new one if none was."""
        if isinstance(self.event, Tap):
            self.batch.send(Edit(self.chat, self.event.message_id, text, keyboard(*rows)))
        else:
            self.show(text, *rows)

    def toast(self, key: str, **values: Textual | float) -> None:
        if isinstance(self.event, Tap):
            self.batch.effects.toasts[self.event] = self.words.plain(key, **values)

    def announce(self, news: object) -> None:
        self.routes.announce(self, news)

    def start(self, job: Note) -> None:
        self.batch.start(job.addressed(self.chat, self.event.sender))

    def set_timer(
        self,
        key: str,
        at: datetime,
        note: Note,
        *,
        chat: Chat | None = None,
        background: bool = False,
    ) -> None:
        """Have the note come back as news in a chat. A timer with the same key is replaced."""
        chat = chat or self.chat
        signal = note.addressed(chat, None if chat.is_group else self.event.sender)
        self.batch.effects.alarms[key] = Alarm(at, signal, background)

    def cancel_timer(self, key: str) -> None:
        self.batch.effects.alarms[key] = None

    def refusal_to_run(self) -> Text | None:
        """Why no more code is taken from this person just now, if that is so."""
        waiting, policy, sender = self.batch.load.waiting_jobs, self.batch.policy, self.event.sender
        if waiting[sender.id if sender else None] >= policy.waiting_jobs_each:
            return self.words("code-one-at-a-time")
        if waiting.total() >= policy.waiting_jobs:
            return self.words("code-queue-full")
        return None

    def start_run(self, job: Note) -> None:
        if refusal := self.refusal_to_run():
            self.show(refusal)
        else:
            self.start(job)
