"""Counting days of study on a calendar whose time zone may change."""

from datetime import date, datetime

from bot.store.review import Routine
from bot.tutor.zones import clock

LONG_GAP_DAYS = 7


def local_day(moment: datetime, zone: str) -> date:
    return moment.astimezone(clock(zone)).date()


def days_between(then: datetime, then_zone: str, now: datetime, zone: str) -> int:
    """After a change of zone, a midnight counts only once it has come on both clocks."""
    return min((local_day(now, z) - local_day(then, z)).days for z in {then_zone, zone})


def days_away(routine: Routine, now: datetime, zone: str) -> int | None:
    """0 if the learner has studied today, and None if they never have."""
    if not (routine.studied_at and routine.studied_zone and routine.streak_day):
        return None
    midnights = days_between(routine.studied_at, routine.studied_zone, now, zone)
    # Going west brings a date round again, and it must not count twice.
    new_dates = (local_day(now, zone) - routine.streak_day).days
    return max(0, min(midnights, new_dates))


def note_study(routine: Routine, at: datetime, zone: str) -> None:
    away, day = days_away(routine, at, zone), local_day(at, zone)
    if away != 0:
        routine.streak = routine.streak + 1 if away == 1 else 1
        routine.reviews_that_day = 0
    if away and away >= LONG_GAP_DAYS:
        routine.returned_on = day
    routine.streak_day = max(day, routine.streak_day or day)
    routine.studied_at, routine.studied_zone = at, zone
