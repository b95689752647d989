import pytest

from bot.store.groups import Vote
from bot.store.learners import Answer
from tests.answering import answer_rightly
from tests.groups.club import LESSON, ON_SQLITE, Club, privately

pytestmark = ON_SQLITE


@pytest.fixture
async def club(room):
    club = Club(room)
    await club.reach_questions()
    return club


async def test_a_vote_is_secret_and_counts_once(room, club):
    before = club.last.text.splitlines()
    (right,), (wrong,) = club.ballots("+"), club.ballots("-")
    await room.happen(right, wrong)
    assert "Got it" in room.channel.toasts[right.id]
    assert "already in" in room.channel.toasts[wrong.id]
    assert club.last.text.splitlines() == [*before[:-1], "🗳 1/4 answered · ⏱ 60 s"]
    assert [vote.right for vote in await room.rows(Vote)] == [None]
    await club.bora.tap("Reveal")
    assert [(row.learner_id, row.right) for row in await room.rows(Answer)] == [(1, True)]


async def test_a_restart_keeps_the_votes_and_the_timer(room, club):
    await club.vote("+++", seconds=40)
    await room.restart()
    await room.wait(seconds=19)
    assert "3/4 answered" in club.last.text
    await room.wait(seconds=1)
    assert "Everyone got it" in club.last.text


async def test_a_split_vote_is_discussed_without_giving_the_answer_away(room, club):
    await club.vote("++--")
    assert "vote again" in club.last.text
    assert "✅" not in club.last.text
    await club.vote("+++-")
    assert "2 before the discussion, 3 of 4 after" in club.last.text
    assert await club.points() == [100, 100, 50, 0]
    answers = {row.learner_id: row.right for row in await room.rows(Answer)}
    assert answers == {1: True, 2: True, 3: False, 4: False}


async def test_someone_who_misses_two_questions_is_no_longer_waited_for(club):
    for _ in range(2):
        await club.vote("+++", seconds=60)
        await club.bora.tap()
    await club.vote("+++")
    assert "Everyone got it" in club.last.text


async def test_pausing_and_adding_time_put_off_the_reveal(room, club):
    await club.vote("+", seconds=50)
    await club.bora.tap("Pause")
    await room.wait(hours=1)
    await club.bora.tap("Resume")
    await club.bora.tap("+30")
    await room.wait(seconds=39)
    assert "1/4 answered" in club.last.text
    await room.wait(seconds=1)
    assert "1 of 1 got it" in club.last.text


async def test_only_the_host_and_admins_can_skip_and_a_skipped_question_counts_for_nothing(
    room, club
):
    await club.vote("+")
    assert "only if you are" in await club.ceren.tap("Skip")
    assert "Question 1/" in club.last.text
    await club.ada.tap("Skip")
    assert "Question 2/" in club.last.text
    assert await room.rows(Answer) == []


async def test_an_answer_looked_up_during_the_session_earns_nothing(room, club):
    ceren, deniz = privately(club.ceren), privately(club.deniz)
    await ceren.say(f"/start {LESSON}")
    await ceren.tap("Q&A")
    await deniz.say(f"/quiz {LESSON}")
    await answer_rightly(deniz, club.lesson.questions[0])
    await club.vote("++++")
    assert await club.points() == [100, 100, 0, 0]


async def test_speed_earns_points_once_an_admin_asks_for_it(room, club):
    quick, slow = club.ballots("++")
    await club.ada.say("/settings")
    await club.ada.tap("Speed")
    await room.happen(quick)
    await room.wait(seconds=20)
    await room.happen(slow)
    await room.wait(seconds=40)
    assert await club.points() == [150, 130, 0, 0]


async def test_a_deserted_session_closes_by_itself_and_is_resumed_where_it_stopped(room, club):
    await room.wait(hours=1)
    assert "Nobody answered" in club.bubbles[-2].text
    assert "gone quiet" in club.last.text
    assert "where you stopped" in (await club.ceren.say("/study")).text
    await club.ceren.tap()
    assert "Question 2/" in club.last.text
