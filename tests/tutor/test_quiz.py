import pytest

from bot.store.learners import Answer, Progress
from tests.answering import answer_rightly, finish_quiz, option_button, right_picks


async def reach(learner, lesson, kind):
    await learner.say("/quiz split-criterion")
    for question in lesson.questions:
        if question.kind == kind:
            return question
        await answer_rightly(learner, question)
        await learner.tap()
    raise AssertionError(f"the lesson has no {kind} question")


async def test_an_answer_changes_the_question_in_place_and_explains(learner, lesson):
    asked = await learner.say("/quiz split-criterion")
    await answer_rightly(learner, lesson.questions[0])
    assert learner.last.id == asked.id
    assert lesson.questions[0].explanation.plain in learner.last.text


async def test_a_missed_question_returns_at_the_end(room, learner, lesson):
    await learner.say("/quiz split-criterion")
    await learner.tap("0.625")
    assert "You said: 0.625" in learner.last.text
    await learner.tap()
    await finish_quiz(learner, lesson)
    count = len(lesson.questions)
    assert f"{count - 1}/{count} at the first try" in learner.last.text
    last = max(await room.rows(Answer), key=lambda answer: answer.number)
    assert (last.question_id, last.retry, last.right) == (lesson.questions[0].id, True, True)


async def test_an_exercise_put_off_is_offered_again_and_finishes_the_lesson(room, solver, lesson):
    await solver.tap("Later")
    await finish_quiz(solver, lesson)
    assert "still waiting" in solver.last.text
    await solver.tap()
    await solver.say(lesson.exercise.solution)
    await solver.tap()
    assert "Lesson finished" in solver.last.text
    assert (await room.rows(Progress))[0].finished


@pytest.mark.parametrize("separator", [".", ","])
async def test_a_number_is_typed_with_a_point_or_a_comma(learner, lesson, separator):
    question = await reach(learner, lesson, "number")
    reply = await learner.say(question.answer.plain.split()[0].replace(".", separator))
    assert "✅" in reply.text


async def test_a_blank_can_be_typed(learner, lesson):
    await reach(learner, lesson, "blanks")
    assert "✅" in (await learner.say("criterion")).text


async def test_quick_taps_on_one_keyboard_all_count(room, learner, lesson):
    question = await reach(learner, lesson, "ordering")
    labels = [option_button(learner.last, index).label for index in right_picks(question)]
    await room.happen(*(learner.touch(label) for label in labels))
    assert "✅" in learner.last.text


async def test_a_pick_can_be_undone(learner, lesson):
    await reach(learner, lesson, "matching")
    untouched = learner.last.text
    await learner.tap()
    assert learner.last.text != untouched
    await learner.tap("Undo")
    assert learner.last.text == untouched


async def test_options_are_shuffled_between_learners(room):
    orders = set()
    for person_id in range(1, 9):
        asked = await room.learner(person_id).say("/quiz split-criterion")
        orders.add(tuple(button.label for button in asked.buttons))
    assert len(orders) > 2


async def test_a_checkpoint_mixes_lessons_and_keeps_the_place(room, solver, lesson):
    await solver.say("/quiz Beginner")
    assert "Checkpoint" in solver.last.text
    while "Checkpoint done" not in solver.last.text:
        labels = [button.label for button in solver.last.buttons]
        await solver.tap("Check" if any("☑" in label for label in labels) else None)
    assert len({answer.lesson_id for answer in await room.rows(Answer)}) == 12
    await solver.tap("Go on")
    assert lesson.exercise.title in solver.last.text
