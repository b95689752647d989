"""Routes a private chat's events to the features."""

from datetime import timedelta

from bot.locales import Words, language_of
from bot.store.learners import Learner
from bot.tutor import playground
from bot.tutor.batch import Batch
from bot.tutor.events import Event, Message, Person, Presence, Signal, Tap, Trouble
from bot.tutor.private import (
    attempts,
    browsing,
    building,
    checkpoint,
    course_map,
    exercise,
    free_text,
    language,
    lesson_quiz,
    own_data,
    problems,
    quiz,
    reading,
    resuming,
    summary,
    welcome,
)
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.routes import Routes

_FEATURES = (
    attempts,
    browsing,
    building,
    checkpoint,
    course_map,
    exercise,
    free_text,
    language,
    lesson_quiz,
    own_data,
    problems,
    playground,
    quiz,
    reading,
    resuming,
    summary,
    welcome,
)
_FLOOD_NOTICE_EVERY = timedelta(minutes=1)


class PrivateConversation:
    def __init__(self, *more: Routes[LearnerTurn]) -> None:
        self.routes: Routes[LearnerTurn] = Routes(*(feature.routes for feature in _FEATURES), *more)

    def handle(self, batch: Batch, event: Event) -> None:
        learner = _learner(batch, event)
        if learner is None:
            return
        turn = LearnerTurn(batch, self.routes, event, learner)
        resuming.mend_place(turn)
        match event:
            case Message() | Tap() if batch.is_flooded(event.chat.id):
                _refuse_flood(turn)
            case Message():
                _hear(turn, event)
            case Tap():
                _feel(turn, event)
            case Signal():
                turn.announce(self.routes.read(event))
            case Presence():
                learner.reachable = event.present
            case Trouble():
                notice = turn.words("trouble-waiting" if event.waiting else "trouble-apology")
                turn.show(notice, turn.way_on())
        if batch.records.learner(learner.id) is learner:  # unless just forgotten
            learner.place = turn.place.model_dump_json()


def _learner(batch: Batch, event: Event) -> Learner | None:
    """Only a person's own act creates a learner: a late result must not undo `/forget`."""
    sender = event.sender
    if isinstance(event, Trouble) and not batch.records.learner(event.chat.id):
        sender = sender or Person(event.chat.id)  # their very first update could not be read
    if sender is None or not isinstance(event, Message | Tap | Trouble):
        return batch.records.learner(event.chat.id)
    if isinstance(event, Tap) and _needs_a_past(event) and not batch.records.learner(sender.id):
        words = Words(language_of(sender.locale))
        batch.effects.toasts[event] = words.plain("toast-unknown-button")
        return None
    learner = batch.records.enrol(sender.id, sender.name, language_of(sender.locale))
    learner.reachable = True
    return learner


def _needs_a_past(tap: Tap) -> bool:
    return tap.action is None or tap.action.step > 0


def _refuse_flood(turn: LearnerTurn) -> None:
    turn.toast("toast-slow-down")
    noticed_at = turn.place.flood_noticed_at
    if not noticed_at or turn.now - noticed_at >= _FLOOD_NOTICE_EVERY:
        turn.place.flood_noticed_at = turn.now
        turn.show(turn.words("trouble-flood"), turn.way_on())


def _hear(turn: LearnerTurn, message: Message) -> None:
    if message.edited:
        free_text.reread(turn, message)
        return
    prompt, turn.place.prompt, turn.place.last_tap = turn.place.prompt, "", ""
    if message.command:
        turn.routes.commands.get(message.command, welcome.unknown_command)(turn, message)
    else:
        turn.routes.prompts.get(prompt, free_text.read)(turn, message)
    turn.place.last_message_id = message.id


def _feel(turn: LearnerTurn, tap: Tap) -> None:
    place, action = turn.place, tap.action
    if action is None or action.name not in turn.routes.taps:
        turn.toast("toast-unknown-button")
        return
    fingerprint = f"{tap.message_id} {action.name} {action.step} {' '.join(action.args)}"
    if fingerprint == place.last_tap:
        turn.toast("toast-repeated")
    elif action.step and action.step != place.step:
        turn.toast("toast-outdated")
        if not place.brought_back:
            resuming.resume(turn)
            place.brought_back = True
    else:
        place.prompt, place.last_tap = "", fingerprint
        turn.routes.taps[action.name](turn, *action.args)
