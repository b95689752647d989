"""One timer for each learner who has asked for reminders. It sets itself again as it rings."""

from datetime import datetime, timedelta

from bot.text import Text, paragraphs
from bot.tutor.buttons import keyboard, link
from bot.tutor.notes import Note
from bot.tutor.private.news import Summarising
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.replies import Show
from bot.tutor.review.history import History
from bot.tutor.review.streak import days_between
from bot.tutor.review.waiting import next_step, todays_cards, unfinished_lesson
from bot.tutor.routes import Routes
from bot.tutor.zones import next_local_time

routes: Routes[LearnerTurn] = Routes()

_MOST_IGNORED = 3
_TOO_LATE = timedelta(hours=2)  # after an outage, the evening's reminder must not come at night


class ReminderDue(Note):
    at: datetime


def hour_text(hour: int) -> str:
    return f"{hour:02}:00"


def switch(turn: LearnerTurn, history: History, *, on: bool) -> None:
    routine = history.routine
    routine.reminders_on, routine.reminders_offered = on, True
    if on:
        routine.zone = history.zone  # so that a change of language does not move the hour
    schedule(turn, history)


def schedule(turn: LearnerTurn, history: History) -> None:
    key = f"reminder:{turn.learner.id}"
    if history.routine.reminders_on:
        at = next_local_time(history.zone, history.routine.reminder_hour, turn.now)
        turn.set_timer(key, at, ReminderDue(at=at), background=True)
    else:
        turn.cancel_timer(key)


@routes.on(Summarising)
def offer_once(turn: LearnerTurn, summary: Summarising) -> None:
    if not summary.finished:
        return
    routine = History(turn).routine
    if not routine.reminders_offered:
        routine.reminders_offered = True
        summary.remarks.append(turn.words("reminder-offer"))
        summary.buttons.append(link(turn.label("reminders-accept"), "accept"))


@routes.on(ReminderDue)
def ring(turn: LearnerTurn, due: ReminderDue) -> None:
    history = History(turn)
    routine = history.routine
    if routine.reminded_at and turn.learner.seen_at >= routine.reminded_at:
        routine.reminders_ignored = 0
    if routine.reminders_ignored >= _MOST_IGNORED:
        routine.reminders_on = False
    schedule(turn, history)
    if routine.reminders_on and turn.now - due.at < _TOO_LATE and _is_a_free_day(turn, history):
        _remind(turn, history)


def _is_a_free_day(turn: LearnerTurn, history: History) -> bool:
    """Whether today has seen neither study nor a reminder."""
    at, zone = history.routine.reminded_at, history.routine.reminded_zone
    if at and zone and days_between(at, zone, turn.now, history.zone) < 1:
        return False
    return history.days_away != 0


def _remind(turn: LearnerTurn, history: History) -> None:
    words, routine = turn.words, history.routine
    due = len(todays_cards(turn, history))
    waiting = _what_waits(turn, due)
    if waiting is None:
        return
    # One that cannot be delivered counts as ignored, so blocking the bot ends them too.
    routine.reminded_at, routine.reminded_zone = turn.now, history.zone
    routine.reminders_ignored += 1
    if not turn.learner.reachable:
        return
    text = paragraphs(
        waiting,
        words("reminder-streak", days=history.streak) if history.streak > 1 else None,
        words("reminder-last") if routine.reminders_ignored == _MOST_IGNORED else None,
    )
    buttons = keyboard(next_step(turn, due), link(turn.label("reminders-off"), "hush"))
    turn.batch.send(Show(turn.chat, text, buttons, background=True))


def _what_waits(turn: LearnerTurn, due: int) -> Text | None:
    if due:
        return turn.words("reminder-review", count=due)
    lesson_id = unfinished_lesson(turn)
    return turn.words("reminder-lesson", title=turn.title(lesson_id)) if lesson_id else None


@routes.tap("hush")
def stop(turn: LearnerTurn) -> None:
    switch(turn, History(turn), on=False)
    turn.redraw(turn.words("reminder-stopped"), turn.way_on())
