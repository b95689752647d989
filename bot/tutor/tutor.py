"""The one way in: events become effects, and jobs become events."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy.orm import Session

from bot.course import Course
from bot.store.records import Records
from bot.tutor import groups, review, search
from bot.tutor.batch import Batch, Load, Policy
from bot.tutor.effects import Effects
from bot.tutor.events import Chat, Event, Signal, Tap
from bot.tutor.private.conversation import PrivateConversation
from bot.tutor.tools import Tools


class Tutor:
    def __init__(self, course: Course, policy: Policy) -> None:
        self._course = course
        self._policy = policy
        self._private = PrivateConversation(review.routes, search.routes, groups.member_routes)
        self._groups = groups.GroupConversation()

    def handle(
        self, session: Session, events: Sequence[Event], now: datetime, load: Load
    ) -> Effects:
        batch = Batch(Records(session, now), self._course, self._policy, load, now)
        batch.records.preload({event.sender.id for event in events if event.sender})
        for event in events:
            if isinstance(event, Tap):
                batch.effects.toasts[event] = ""
            self._conversation(event.chat).handle(batch, event)
        while batch.afterwards:
            batch.afterwards.pop(next(iter(batch.afterwards)))()
        return batch.effects

    async def perform(self, job: Signal, tools: Tools) -> Signal:
        return await self._conversation(job.chat).routes.perform(job, tools)

    def _conversation(self, chat: Chat) -> PrivateConversation | groups.GroupConversation:
        return self._groups if chat.is_group else self._private
