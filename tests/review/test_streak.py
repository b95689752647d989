from datetime import UTC, datetime, timedelta

from hypothesis import given
from hypothesis import strategies as st

from bot.store.review import Routine
from bot.tutor.review.streak import local_day, note_study
from bot.tutor.zones import COMMON_ZONES

MONDAY = datetime(2027, 3, 8, tzinfo=UTC)
ZONES = st.sampled_from((*COMMON_ZONES, "UTC+14:00", "UTC-11:00"))


def streak_after(*studies):
    routine = Routine(streak=0)
    for hours, zone in studies:
        note_study(routine, MONDAY + timedelta(hours=hours), zone)
    return routine.streak


def test_a_zone_where_it_is_already_tomorrow_adds_no_day():
    assert streak_after((20, "UTC"), (21, "Asia/Singapore")) == 1


def test_a_date_that_comes_round_again_counts_once():
    assert streak_after((17, "Asia/Singapore"), (41, "America/Los_Angeles")) == 1


def test_flying_east_over_a_whole_date_keeps_the_streak():
    assert streak_after((10, "America/Los_Angeles"), (54, "Asia/Singapore")) == 2


def test_a_day_missed_on_both_clocks_ends_the_streak():
    assert streak_after((12, "UTC"), (36, "UTC"), (84, "Europe/Istanbul")) == 1


@given(st.lists(st.tuples(st.integers(0, 22), ZONES), min_size=1, max_size=30))
def test_no_changes_of_zone_break_a_daily_habit_or_count_a_date_twice(steps):
    routine, now, dates = Routine(streak=0), MONDAY, set()
    for hours, zone in steps:
        now += timedelta(hours=hours)
        before = routine.streak
        note_study(routine, now, zone)
        dates.add(local_day(now, zone))
        assert before <= routine.streak <= len(dates)
