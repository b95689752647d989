from dataclasses import replace

from bot.store.learners import Answer, Progress
from bot.tutor.replies import ShowPicture


async def test_the_language_starts_as_the_apps_and_switches_with_one_tap(room):
    turk, german = room.learner(1, "tr-TR"), room.learner(2, "de")
    assert "Merhaba" in (await turk.say("/start")).text
    assert "Hi, I'm Fidan" in (await german.say("/start")).text
    await german.tap("Türkçe")
    assert "Merhaba" in german.last.text


async def test_first_buttons_lead_through_the_sections_to_the_exercise(learner, lesson):
    await learner.say("/start split-criterion")
    steps = len(lesson.sections) + 2
    for number, section in enumerate(lesson.sections, 1):
        assert f"{number}/{steps}\n{section.title}" in learner.last.text
        await learner.tap()
    assert lesson.exercise.starter.strip() in learner.last.text
    assert any(isinstance(bubble.reply, ShowPicture) for bubble in learner.bubbles)
    await learner.tap("Back")
    assert lesson.sections[-1].title in learner.last.text


async def test_a_button_from_before_a_restart_works(room, learner, lesson):
    await learner.say("/start split-criterion")
    await room.restart()
    await learner.tap()
    assert lesson.sections[1].title in learner.last.text
    await room.restart()
    assert lesson.sections[1].title in (await learner.say("/start")).text


async def test_a_double_tap_moves_one_step(room, learner, lesson):
    await learner.say("/start split-criterion")
    first, second = learner.touch(), learner.touch()
    await room.happen(first, second)
    assert lesson.sections[1].title in learner.last.text
    assert sum(lesson.sections[1].body.plain in bubble.text for bubble in learner.bubbles) == 1
    assert room.channel.toasts[second.id] == "Already done."


async def test_an_outdated_tap_brings_the_current_step_back_once(learner, lesson):
    old = await learner.say("/start split-criterion")
    await learner.say("/exercise split-criterion")
    before = len(learner.bubbles)
    for _ in range(3):
        assert "earlier step" in await learner.tap(bubble=old)
    assert len(learner.bubbles) == before + 1
    assert lesson.exercise.title in learner.last.text


async def test_a_forged_tap_gets_only_a_toast(room, learner):
    shown = await learner.say("/start split-criterion")
    forged = replace(learner.touch(), action=None)
    await room.happen(forged)
    assert "doesn't work" in room.channel.toasts[forged.id]
    assert learner.last is shown


async def test_a_sections_code_runs_on_a_tap(learner, lesson):
    await learner.say("/start split-criterion")
    await learner.tap("Run it")
    assert lesson.sections[0].snippets[0].output.strip() in learner.last.text


async def test_browsing_shows_every_answer_and_earns_nothing(room, learner, lesson):
    await learner.say("/start split-criterion")
    await learner.tap("Q&A")
    shown = "".join(bubble.text for bubble in learner.bubbles)
    assert all(question.explanation.plain in shown for question in lesson.questions)
    assert await room.rows(Answer) == []
    assert not (await room.rows(Progress))[0].quiz_done_at


async def test_a_lesson_is_found_by_id_number_or_title_in_any_case(room):
    learner = room.learner(locale="tr")
    for name in ("Split-Criterion", "13", "BÖLME KRİTERİ", "bolme kriteri"):
        assert "def gini" in (await learner.say(f"/exercise {name}")).text
    await learner.say("/exercise split-critreion")
    await learner.tap()
    assert "def gini" in learner.last.text


async def test_the_map_pages_through_every_lesson_and_shows_its_state(learner, course):
    await learner.say("/start what-is-ml")
    await learner.say("/lessons")
    assert learner.last.buttons[0].label.startswith("🌱")
    labels = [button.label for button in learner.last.buttons]
    while any(button.label == "▶" for button in learner.last.buttons):
        await learner.tap("▶")
        labels += [button.label for button in learner.last.buttons]
    assert all(course.title(id_, "en") in "".join(labels) for id_ in course.ids)


async def test_whatever_is_sent_gets_an_answer_with_a_way_on(learner):
    for fields in ({"media": "other"}, {"media": "picture"}, {"text": "/nope"}, {"text": "/hint"}):
        before = len(learner.bubbles)
        reply = await learner.say(**fields)
        assert len(learner.bubbles) == before + 1
        assert reply.buttons


async def test_a_flood_gets_one_notice_and_leaves_others_alone(room, learner):
    other = room.learner(200)
    await room.happen(*(learner.message("/help") for _ in range(600)), other.message("/start"))
    assert sum("faster than I can answer" in bubble.text for bubble in learner.bubbles) == 1
    assert len(learner.bubbles) < 100
    assert "Fidan" in other.last.text
