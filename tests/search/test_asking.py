from itertools import count

import pytest

from bot.locales import Words
from bot.store.database import Database
from bot.store.learners import Learner, Submission
from bot.tutor.private.place import Item, Place, Quizzing
from bot.tutor.search.small_talk import small_talk
from tests.classroom import Classroom

EN, TR = Words("en").plain, Words("tr").plain
_ids = count(100)


@pytest.fixture(scope="module")
async def room(course, runner, grader, tmp_path_factory):
    """One for all these tests, since each room builds its own index."""
    url = f"sqlite+aiosqlite:///{tmp_path_factory.mktemp('search')}/fidan.db"
    async with Database(url) as database, Classroom(course, database, runner, grader) as opened:
        yield opened


@pytest.fixture
def learner(room):
    return room.learner(next(_ids))


@pytest.fixture
def turk(room):
    return room.learner(next(_ids), "tr")


async def meet_question(learner, course, kind):
    question = next(q for q in course.lesson("leakage", "en").questions if q.kind == kind)
    item = Item(lesson_id="leakage", question_id=question.id)
    place = Place(activity=Quizzing(setting="lesson", topic="leakage", items=[item], seed=1))

    def move(session):
        session.get(Learner, learner.person.id).place = place.model_dump_json()

    await learner.say("/help")
    await learner.room.school.database.run(move)
    await learner.say("/start")
    return question


async def test_a_term_gets_its_definition_in_the_learners_language(turk):
    answer = await turk.say("what is OVERFITTING?")
    assert answer.text.startswith("🔎 aşırı öğrenme (overfitting)\nModelin")


async def test_a_question_gets_a_passage_and_lessons_and_keeps_the_place(learner, course):
    section = await learner.say("/start arrays")
    answer = await learner.say("gini ile entropy arasında hangisini seçmeli")
    lesson = course.lesson("split-criterion", "en")
    quoted = answer.text.split("\n\n", 1)[1]
    assert any(quoted in section.body.plain for section in lesson.sections)
    assert [b.target.name for b in answer.buttons] == ["peek", "peek", "peek", "card", "resume"]
    await learner.tap(lesson.title, answer)
    assert quoted in learner.last.text
    await learner.tap("Whole lesson", answer)
    assert lesson.summary.plain in learner.last.text
    await learner.tap("Next", section)
    assert course.lesson("arrays", "en").sections[1].title in learner.last.text


async def test_nothing_found_is_said_with_a_way_on(turk):
    answer = await turk.say("pizza tarifi")
    assert answer.text == TR("search-nothing")
    assert [button.target.name for button in answer.buttons] == ["map"]


async def test_only_the_start_of_a_long_message_is_read(learner):
    answer = await learner.say("zzz " * 500 + "gini impurity")
    assert answer.text == EN("search-nothing")


async def test_words_in_an_exercise_are_no_attempt_and_fetch_no_solution(room, learner, course):
    await learner.say("/exercise split-criterion")
    exercise = course.lesson("split-criterion", "en").exercise
    last_line = next(line for line in exercise.solution.splitlines() if "return" in line).strip()
    for text in ("thanks!", "sample solution of the gini exercise", "pizza", "I'm stuck"):
        answer = await learner.say(text)
        assert answer.text.endswith(EN("search-no-attempt"))
        assert not answer.text.startswith(("✅", "❌"))
        assert last_line not in answer.text
    await learner.tap("Hint")
    assert exercise.hints[0].plain in learner.last.text
    assert await room.rows(Submission) == []


async def test_an_awaited_number_is_asked_for_and_still_taken(learner, course):
    question = await meet_question(learner, course, "number")
    for text in ("seventy percent", "I think it is 3 or maybe 4"):
        assert (await learner.say(text)).text == EN("search-number-wanted")
    assert (await learner.say("what is data leakage?")).text.startswith("🔎 data leakage")
    assert "✅" in (await learner.say(question.answer.plain)).text


async def test_being_stuck_on_a_question_leads_to_its_section(turk, course):
    question = await meet_question(turk, course, "ordering")
    assert (await turk.say("Hiç anlamadım")).text.startswith(TR("search-stuck-question"))
    assert turk.last.buttons[0].target.args == ("leakage", question.section_id)


async def test_a_pile_of_questions_is_cut_short(room, learner):
    await room.happen(*(learner.message("what is a leaf") for _ in range(12)))
    assert [bubble.text for bubble in learner.bubbles].count(EN("search-busy")) == 2
    assert learner.last.text.startswith("🔎 leaf")


@pytest.mark.parametrize(
    ("kind", "texts"),
    [
        ("thanks", ["Thank you so much!", "çok TEŞEKKÜRLER", "sağ ol", "tamam sagol hocam"]),
        ("greeting", ["heyyy", "Good morning", "Merhaba", "selam nasılsın"]),
        ("stuck", ["I don’t get it", "help", "ANLAMADIM", "yapamıyorum", "kafam karıştı"]),
        ("other", ["ok", "👍", "???", "anladım", "hmmm"]),
        (None, ["thanks, and what is a leaf?", "entropiyi anlamadım", "I'm stuck on gini"]),
    ],
)
def test_small_talk_is_told_from_questions(kind, texts):
    assert [small_talk(text) for text in texts] == [kind] * len(texts)
