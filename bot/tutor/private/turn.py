"""A turn in a learner's private chat."""

from datetime import timedelta
from typing import Any, TypeVar

from bot.locales import Words, language_of
from bot.store.learners import Learner, Progress
from bot.text import Text
from bot.tutor.batch import Batch
from bot.tutor.buttons import link
from bot.tutor.events import Action, Event
from bot.tutor.private.place import Activity, Place
from bot.tutor.replies import Button
from bot.tutor.routes import Routes
from bot.tutor.turn import Turn

ActivityT = TypeVar("ActivityT")


class LearnerTurn(Turn):
    def __init__(self, batch: Batch, routes: Routes[Any], event: Event, learner: Learner) -> None:
        super().__init__(batch, routes, event)
        self.learner = learner
        self.place = Place.model_validate_json(learner.place)
        if not self.place.step:
            self.next_step()

    @property
    def words(self) -> Words:
        return Words(language_of(self.learner.language))

    def progress(self, lesson_id: str) -> Progress:
        return self.records.progress(self.learner.id, lesson_id)

    def enter(self, lesson_id: str) -> Progress:
        """Make this the lesson that the learner is working on."""
        self.learner.lesson_id, self.place.paused = lesson_id, None
        progress = self.progress(lesson_id)
        progress.started_at = progress.started_at or self.now
        return progress

    def go(self, activity: Activity) -> None:
        """Show an activity as a new step, through the listener for its type."""
        self.place.activity = activity
        self.next_step()
        self.announce(activity)
        self.place.edition = self.edition()

    def doing(self, kind: type[ActivityT]) -> ActivityT:
        """The activity that a button of the current step belongs to."""
        assert isinstance(self.place.activity, kind)
        return self.place.activity

    def next_step(self) -> None:
        """Outdate the buttons of the step so far."""
        # From the clock, so that no number comes round again after `/forget` or a restored backup.
        self.place.step = max(self.place.step + 1, int(self.now.timestamp()))
        self.place.brought_back = False

    def edition(self) -> str:
        lesson_id = self.place.activity and self.place.activity.lesson_id
        if not lesson_id or lesson_id not in self.course:
            return ""
        lesson = self.lesson(lesson_id)
        return f"{lesson.language}:{lesson.digest[:12]}"

    def button(self, label: str, name: str, *args: object, primary: bool = False) -> Button:
        """A button that works during the current step only."""
        return Button(label, Action(name, tuple(map(str, args)), self.place.step), primary)

    def way_on(self) -> Button:
        if self.place.activity:
            return link(self.label("resume"), "resume")
        return link(self.label("lessons"), "map")

    def language_button(self) -> Button:
        other = "en" if self.words.language == "tr" else "tr"
        return link(self.label("other-language"), "lang", other)

    def is_held_up(self) -> bool:
        """Whether a new job would queue behind another, which may wait long for the runner."""
        return self.batch.load.waiting_jobs[self.learner.id] > 0

    def refusal_to_run(self) -> Text | None:
        if refusal := super().refusal_to_run():
            return refusal
        place, most = self.place, self.batch.policy.runs_per_minute
        if not place.runs_since or self.now - place.runs_since >= timedelta(minutes=1):
            place.runs_since, place.runs = self.now, 0
        place.runs += 1
        return self.words("code-too-often", most=most) if place.runs > most else None
