import re
import shutil

import pytest

from bot.course import Course
from bot.store.learners import Answer, Progress
from tests.answering import answer_rightly


@pytest.fixture
async def folder(room, course, tmp_path):
    for lesson_id in ("split-criterion", "what-is-ml"):
        shutil.copytree(course.lesson(lesson_id, "en").path.parent, tmp_path / "own" / lesson_id)
    await room.restart(course=Course.open(tmp_path / "own"))
    return tmp_path / "own"


async def test_removing_the_open_lesson_strands_nobody_and_keeps_progress(room, folder, learner):
    asked = await learner.say("/quiz split-criterion")
    shutil.rmtree(folder / "split-criterion")
    await room.restart(course=Course.open(folder))
    await learner.tap(bubble=asked)
    assert "no longer in the course" in learner.last.text
    await learner.tap()
    assert "What" in learner.last.buttons[0].label
    assert [row.lesson_id for row in await room.rows(Progress)] == ["split-criterion"]


async def test_a_button_from_before_an_edit_is_never_judged_against_the_new_options(
    room, folder, learner
):
    asked = await learner.say("/quiz split-criterion")
    page = folder / "split-criterion" / "en.md"
    without_first = re.sub(r"(?s)## [^\n]*<!-- choice .*?(?=\n## )", "", page.read_text(), count=1)
    page.write_text(without_first)
    await room.restart(course=Course.open(folder))
    await learner.tap(bubble=asked)
    assert await room.rows(Answer) == []
    question = room.school.course.lesson("split-criterion", "en").questions[0]
    await answer_rightly(learner, question)
    assert [(row.question_id, row.right) for row in await room.rows(Answer)] == [
        (question.id, True)
    ]
