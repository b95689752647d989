import shutil

from bot.course import Course
from bot.store.groups import Group, Vote
from bot.store.queues import Timer
from bot.tutor.events import Chat, Migration, Presence
from tests.groups.club import LESSON, Club, privately


async def test_a_session_follows_the_group_to_its_new_id_even_if_that_spoke_first(room, club):
    await club.reach_questions()
    await club.vote("+")
    moved = Club(room, chat_id=-100500)
    await room.happen(Presence(moved.chat, None, present=True))
    await room.happen(*[Migration(club.chat, moved.chat.id)] * 2)
    await room.happen(Presence(Chat(club.chat.id, is_group=True), None, present=False))
    await moved.vote(".++", seconds=60)
    assert "Everyone got it" in moved.last.text
    assert await moved.points() == [100, 100, 100, 0]
    assert len(await room.rows(Group)) == 1


async def test_once_removed_the_tutor_falls_silent(room, club):
    await club.ada.say(f"/assign {LESSON}")
    await club.reach_questions()
    shown = list(club.bubbles)
    await room.happen(Presence(club.chat, club.ada.person, present=False))
    await room.wait(days=8)
    assert club.bubbles == shown
    assert await room.rows(Timer) == []


async def test_the_weekly_round_returns_when_a_muted_tutor_is_spoken_to(room, club):
    await club.ada.say(f"/assign {LESSON} today")
    await club.ada.say("/settings")
    for label in ("Weekly", "Tuesday", "19:00"):
        await club.ada.tap(label)
    await room.happen(Presence(club.chat, None, present=False))
    await room.wait(days=7)
    assert "Group settings" in club.last.text
    await club.bora.say("/help")
    await room.wait(days=7)
    assert club.showing("The weekly quiz round")


async def test_a_voter_who_is_forgotten_leaves_the_count(room, club):
    await club.reach_questions()
    await club.vote("++")
    bora = privately(club.bora)
    await bora.say("/forget")
    await bora.tap("Yes")
    await club.ceren.tap("Reveal")
    assert "1 of 1 got it" in club.last.text


async def test_an_edited_question_is_asked_anew_and_a_removed_lesson_ends_the_session(
    room, club, tmp_path
):
    await club.reach_questions()
    folder = tmp_path / "own"
    for lesson_id in (LESSON, "what-is-ml"):
        shutil.copytree(room.school.course.folder(lesson_id), folder / lesson_id)
    with (folder / LESSON / "check.py").open("a", encoding="utf-8") as check:
        check.write("# edited\n")
    early, late = club.ballots("++")
    await room.happen(early)
    await room.restart(course=Course.open(folder))
    await room.happen(late)
    assert await room.rows(Vote) == []
    await club.vote("+")
    assert "1/4 answered" in club.last.text

    shutil.rmtree(folder / LESSON)
    await room.restart(course=Course.open(folder))
    await room.wait(minutes=1)
    assert "no longer in the course" in club.last.text
    assert "Let's study" in (await club.bora.say("/study")).text
