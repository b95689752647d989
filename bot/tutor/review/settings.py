"""`/settings` in a private chat: language, time zone and reminders."""

from bot.text import lines
from bot.tutor.buttons import View, in_rows, keyboard, link
from bot.tutor.events import Message
from bot.tutor.private import free_text
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.review import reminders
from bot.tutor.review.history import History
from bot.tutor.review.reminders import hour_text
from bot.tutor.routes import Routes
from bot.tutor.zones import COMMON_ZONES, clock, find_zone

routes: Routes[LearnerTurn] = Routes()

_HOURS = (*range(1, 24), 0)  # the terminal numbers its buttons from 1
_LONGEST_ZONE = 40


@routes.command("settings")
@routes.tap("settings")
def show_settings(turn: LearnerTurn, _message: Message | None = None) -> None:
    turn.redraw(*_overview(turn, History(turn)))


def _overview(turn: LearnerTurn, history: History) -> View:
    words, on = turn.words, history.routine.reminders_on
    hour = hour_text(history.routine.reminder_hour)
    text = lines(
        words("settings-overview", zone=history.zone, time=_time_in(turn, history.zone)),
        words("settings-reminders-on", hour=hour) if on else words("settings-reminders-off"),
    )
    return text, *keyboard(
        turn.way_on(),
        [turn.language_button(), link(turn.label("zone"), "zones")],
        link(turn.label("reminder-hour"), "hours") if on else None,
        link(turn.label("reminders-off" if on else "reminders-on"), "remind", int(not on)),
    )


def _time_in(turn: LearnerTurn, zone: str) -> str:
    return f"{turn.now.astimezone(clock(zone)):%H:%M}"


@routes.tap("accept")
def accept_offer(turn: LearnerTurn) -> None:
    """The offer is part of a lesson's summary, which stays as it is."""
    history = History(turn)
    reminders.switch(turn, history, on=True)
    turn.show(*_overview(turn, history))


@routes.tap("remind")
def switch_reminders(turn: LearnerTurn, on: str) -> None:
    history = History(turn)
    reminders.switch(turn, history, on=bool(int(on)))
    turn.redraw(*_overview(turn, history))


@routes.tap("hours")
def ask_for_hour(turn: LearnerTurn) -> None:
    hours = [link(hour_text(hour), "hour", hour) for hour in _HOURS]
    text = turn.words("settings-which-hour", zone=History(turn).zone)
    turn.redraw(text, *in_rows(hours, 4), link(turn.label("back"), "settings"))


@routes.tap("hour")
def set_hour(turn: LearnerTurn, hour: str) -> None:
    history = History(turn)
    history.routine.reminder_hour = int(hour)
    reminders.schedule(turn, history)
    turn.redraw(*_overview(turn, history))


@routes.tap("zones")
def ask_for_zone(turn: LearnerTurn, question: str = "settings-which-zone") -> None:
    turn.place.prompt = "zone"
    zones = [
        link(f"{zone.rpartition('/')[2].replace('_', ' ')} {_time_in(turn, zone)}", "zone", zone)
        for zone in COMMON_ZONES
    ]
    turn.redraw(turn.words(question), *in_rows(zones, 2), link(turn.label("back"), "settings"))


@routes.prompt("zone")
def read_zone(turn: LearnerTurn, message: Message) -> None:
    typed = message.content.text.plain.strip()
    if not typed or "\n" in typed or len(typed) > _LONGEST_ZONE:
        free_text.read(turn, message)  # code or a question: they have moved on
    elif zone := find_zone(typed):
        set_zone(turn, zone)
    else:
        ask_for_zone(turn, "settings-zone-unknown")


@routes.tap("zone")
def set_zone(turn: LearnerTurn, zone: str) -> None:
    history = History(turn)  # first, so that past study is dated by the old zone
    history.routine.zone = zone
    reminders.schedule(turn, history)
    turn.redraw(*_overview(turn, history))
