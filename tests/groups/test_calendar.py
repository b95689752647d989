from datetime import UTC, date, datetime

import pytest

from bot.tutor.groups.homework.due_dates import read_date
from bot.tutor.zones import find_zone, next_local_time
from tests.answering import finish_quiz
from tests.groups.club import LESSON, ON_SQLITE, follow, privately

MONDAY = date(2027, 3, 1)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("3", "2027-03-04"),
        ("3 GÜN", "2027-03-04"),
        ("SALI", "2027-03-02"),
        ("monday", "2027-03-08"),
        ("Yarın", "2027-03-02"),
        ("2027-3-10", "2027-03-10"),
        ("10.03.2027", "2027-03-10"),
        ("5.1", "2028-01-05"),
        ("3/10", "None"),
        ("31.02", "None"),
    ],
)
def test_due_dates_are_read_as_typed(typed, meant):
    assert str(read_date(typed, MONDAY)) == meant


def test_zones_are_found_as_typed():
    typed = ("İSTANBUL", "new york", "europe/berlin", "utc+3", "GMT -5:30", "UTC+15", "../etc")
    zones = ["Europe/Istanbul", "America/New_York", "Europe/Berlin", "UTC+03:00", "UTC-05:30"]
    assert list(map(find_zone, typed)) == [*zones, None, None]


def test_a_local_hour_stays_put_when_the_clocks_change():
    before = datetime(2027, 3, 22, 18, tzinfo=UTC)  # 19:00 in Berlin
    after = next_local_time("Europe/Berlin", 19, before, weekday=0)
    assert after == datetime(2027, 3, 29, 17, tzinfo=UTC)


async def test_homework_counts_who_has_finished_and_reminds_once(room, club):
    notice = await club.ada.say(f"/assign {LESSON} friday")
    assert "Friday, 2027-03-05 23:59 (UTC)" in notice.text
    await follow(club.ceren, notice)
    bora = await follow(club.bora, notice)
    assert "go to the group's admins" in bora.bubbles[0].text
    await bora.say("/exercise")
    await bora.say(club.lesson.exercise.solution)
    await bora.tap()
    await finish_quiz(bora, club.lesson)
    assert (club.last.id, len(club.bubbles)) == (notice.id, 1)
    assert "1 finished · 🌱 2 started" in club.last.text
    await room.wait(days=14)
    assert ["due soon" in bubble.text for bubble in club.bubbles] == [False, True]


@ON_SQLITE
async def test_assigning_asks_for_what_is_missing_and_says_what_is_wrong(club):
    offer = await club.anonymous.say("/assign")
    await club.bora.tap("Tomorrow")
    assert club.bubbles == [offer]
    for _ in range(2):
        await club.ada.tap("Tomorrow", offer)
    assert ["2027-03-02" in bubble.text for bubble in club.bubbles] == [False, True]
    assert "couldn't read" in (await club.ada.say(f"/assign {LESSON} 3/10")).text
    assert "between today" in (await club.ada.say(f"/assign {LESSON} 2020-01-01")).text
    assert "no longer leads" in (await privately(club.bora).say("/start hw_1")).text


async def test_the_weekly_round_opens_at_the_groups_own_hour_and_scores_for_that_week(room, club):
    await club.ada.say(f"/assign {LESSON} today")
    await club.ada.say("/settings istanbul")
    for label in ("Weekly", "Tuesday", "19:00"):
        await club.ada.tap(label)
    await room.wait(days=1, hours=6, minutes=59)  # from Monday at 09:00 UTC
    assert "weekly quiz round" not in club.last.text
    await room.wait(minutes=1)
    await club.ceren.tap("✋")
    await room.wait(minutes=10)
    await club.vote("..+")
    await club.ada.say("/stop")
    assert (await club.ada.say("/leaderboard")).text.count("🥇 Ceren · 100") == 2
    await room.wait(days=7)
    assert sum("The weekly quiz round" in bubble.text for bubble in club.bubbles) == 2
    assert (await club.ada.say("/leaderboard")).text.count("Ceren") == 1


@ON_SQLITE
async def test_the_groups_language_is_its_own_and_only_an_admin_changes_it(club):
    await club.bora.say("/settings")
    await club.bora.tap("Türkçe")
    assert "Language: English" in club.last.text
    await club.ada.tap("Türkçe")
    assert "Europe/Istanbul" in club.last.text
    assert "Birlikte çalışıyoruz" in (await club.bora.say("/study")).text
    assert "I'm Fidan" in (await privately(club.bora).say("/start")).text
