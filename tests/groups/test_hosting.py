from bot.store.groups import Study
from bot.store.learners import Learner
from bot.tutor.events import Departure
from tests.groups.club import LESSON, ON_SQLITE, in_topic

pytestmark = ON_SQLITE


async def test_two_commands_at_once_give_one_lobby_but_each_topic_has_its_own(room, club):
    await room.happen(club.bora.message("/study"), club.ceren.message("/study"))
    assert len(club.bubbles) == 1
    assert "Bora hosts" in club.last.text
    assert "✋ Bora, Ceren" in club.last.text
    lobby = await in_topic(club.ceren, 7).say(f"/study {LESSON}")
    assert lobby.reply.chat.topic == 7
    await in_topic(club.ceren, 7).say("/stop")
    assert [study.topic for study in await room.rows(Study) if not study.ended_at] == [0]


async def test_a_section_moves_on_when_most_are_ready_and_a_double_tap_moves_it_once(room, club):
    await club.open()
    await room.happen(club.bora.touch(), club.bora.touch())
    await room.happen(club.ada.touch(), club.ceren.touch(), club.ceren.touch())
    assert "· 1/5" in club.last.text
    assert "2/4 ready" in club.last.text
    await club.deniz.tap()
    assert "· 2/5" in club.last.text


async def test_one_member_can_go_on_when_the_rest_have_fallen_silent(room, club):
    await club.open()
    await club.bora.tap()
    await club.ceren.tap()
    await room.wait(minutes=10)
    await club.ceren.tap()
    assert "· 3/5" in club.last.text


async def test_when_the_host_leaves_another_takes_over(room, club):
    await club.open()
    await room.happen(Departure(club.chat, club.bora.person))
    assert "host now" in await club.ceren.tap("Start")
    assert "host or an admin" in (await club.deniz.say("/stop")).text
    assert "has ended" in (await club.ceren.say("/stop")).text


async def test_an_anonymous_admin_opens_a_lobby_and_starts_it_under_their_own_name(room, club):
    await club.anonymous.say(f"/study {LESSON}")
    await club.ceren.tap()
    assert "Let's study" in club.last.text
    await club.ada.tap()
    assert "· 1/5" in club.last.text
    assert "has ended" in (await club.anonymous.say("/stop")).text
    assert {row.id: row.reachable for row in await room.rows(Learner)} == {1: False, 3: False}


async def test_a_lobby_that_nobody_joins_closes(room, club):
    lobby = await club.bora.say("/study")
    await room.wait(minutes=10)
    assert "Nobody joined" in club.last.text
    assert "is over" in await club.ceren.tap("✋", lobby)


async def test_a_buried_step_is_brought_back_once(room, club):
    await club.open()
    lobby = club.last
    await club.bora.tap()
    await room.wait(minutes=1)
    for member in (club.ada, club.ceren):
        assert "moved on" in await member.tap("✋", lobby)
    assert sum("· 1/5" in bubble.text for bubble in club.bubbles) == 2


async def test_talk_and_other_bots_commands_get_no_answer(club):
    await club.bora.say("nice one", quotes_tutor=True)
    await club.bora.say("/weather")
    await club.bora.say("/study", edited=True)
    assert club.bubbles == []


async def test_commands_answer_in_a_group(club):
    for command, expected in {
        "/start": "I'm Fidan",
        "/help": "/assign",
        "/forget": "private chat",
        "/run": "after /run",
        "/run 6 * 7": "42",
        "/stop": "No session",
        "/leaderboard": "any points yet",
        "/study quiz": "none yet",
        "/study split-criterium": "no lesson called",
        "/assign": "Only this group's admins",
        "/report": "Only this group's admins",
        "/settings Atlantis": "don't know that time zone",
    }.items():
        assert expected in (await club.bora.say(command)).text


async def test_a_flood_of_commands_is_cut_short_but_no_vote_is(room, club):
    await club.reach_questions()
    await room.happen(*[club.ceren.message("/help") for _ in range(100)], *club.ballots("++++"))
    assert sum("For admins" in bubble.text for bubble in club.bubbles) == 30
    assert club.showing("4/4 answered")


async def test_a_question_that_queues_behind_other_messages_keeps_its_time(room, club):
    await club.reach_code_round()
    await room.happen(*[club.ceren.message("/help") for _ in range(20)], club.bora.touch("Skip"))
    await club.vote("+", seconds=100)
    assert "1/4 answered" in club.last.text
    await room.wait(seconds=20)
    assert "1 of 1 got it" in club.last.text
