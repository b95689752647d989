from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from bot.course import Course, Level
from bot.locales import Words
from bot.tutor.review.chart import draw_mastery
from bot.tutor.review.mastery import Mastery, mastery_of
from tests.review.studying import meet, move_to, streak


class Catalogue(Course):
    def title(self, lesson_id, language):
        return "Çok uzun bir ders başlığı " * 4


async def test_progress_names_the_weakest_topic_and_one_next_step(learner, lesson, course):
    empty = await learner.say("/progress")
    assert "0/3" in empty.text
    assert "Weakest" not in empty.text
    await meet(learner, "twin")  # sound, so not listed
    await meet(learner, lesson.id, missing=[question.id for question in lesson.questions[:2]])
    shown = await learner.say("/progress")
    assert shown.text.endswith(f"today: 2 questions\n\nWeakest topics\n• {lesson.title}")
    assert shown.reply.png != empty.reply.png
    assert len(shown.buttons) == 1
    await learner.tap()
    assert learner.last.text.startswith("Review")


async def test_a_streak_counts_code_and_follows_the_learners_midnight(room, lesson):
    turkish, english = room.learner(1, "tr"), room.learner(2, "en")
    for hours in (11, 2):  # 23:00 and 01:00 in Istanbul; one day in UTC
        await room.wait(hours=hours)
        for learner in (turkish, english):
            await learner.say(f"/exercise {lesson.id}")
            await learner.say("def gini(y):\n    return 0")
    assert (await streak(turkish), await streak(english)) == (2, 1)
    await room.wait(hours=46)
    assert (await streak(turkish), await streak(english)) == (2, 0)
    await room.wait(hours=1)
    assert await streak(turkish) == 0


async def test_a_new_zone_does_not_date_past_study_anew(room, learner, lesson):
    for hours in (0, 38):  # 09:00 and 23:00 in UTC, two dates apart in Tokyo
        await room.wait(hours=hours)
        await meet(learner, lesson.id)
    await move_to(learner, "Tokyo")
    assert await streak(learner) == 2


def test_one_question_is_not_a_mastered_lesson(lesson):
    everything = {question.id: 1.0 for question in lesson.questions}
    assert mastery_of(lesson, everything, passed=True).whole == 1
    assert mastery_of(lesson, everything, passed=False).whole == 0.75
    assert mastery_of(lesson, {lesson.questions[0].id: 1, "gone": 1}, passed=False).whole < 0.15


@pytest.mark.parametrize(("levels", "each"), [(1, 1), (3, 16), (30, 16), (480, 1)])
def test_the_picture_keeps_a_phones_shape_for_any_course(levels, each):
    names = [tuple(f"{level}-{n}" for n in range(each)) for level in range(levels)]
    course = Catalogue(Path(), tuple(Level("a", {"tr": "Orta"}, ids, Path()) for ids in names))
    blank, begun = (
        Image.open(BytesIO(draw_mastery(course, masteries, Words("tr"))))
        for masteries in ({}, {course.ids[-1]: Mastery(0.5, 0.9)})
    )
    assert 0.2 < blank.height / blank.width < 1.5
    assert blank.tobytes() != begun.tobytes()
