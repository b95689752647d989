"""The standard of our own course. `fidan check` asks less, of anyone's lessons."""

import pytest

from bot.course import Course
from bot.course.scripts import defined_functions
from bot.locales import LANGUAGES


def test_there_are_three_levels_of_sixteen(course):
    assert [len(level.lesson_ids) for level in course.levels] == [16, 16, 16]


@pytest.mark.parametrize("lesson_id", Course.open().ids)
def test_a_lesson_is_complete(course, lesson_id):
    assert course.languages(lesson_id) == LANGUAGES
    for language in LANGUAGES:
        lesson = course.lesson(lesson_id, language)
        assert 2 <= len(lesson.sections) <= 4
        assert len(lesson.questions) >= 5
        assert len({question.kind for question in lesson.questions}) >= 3
        assert len(lesson.exercise.hints) == 3
        assert lesson.keywords
    prefixes = [name.partition("_")[0] for name in defined_functions(lesson)]
    assert prefixes.count("right") >= 2
    assert prefixes.count("wrong") >= 3


def test_there_are_enough_questions_figures_and_templates(course):
    lessons = [course.lesson(lesson_id, "en") for lesson_id in course.ids]
    assert sum(len(lesson.questions) for lesson in lessons) >= 240
    assert sum(bool(section.figure) for lesson in lessons for section in lesson.sections) >= 30
    assert sum(any(question.template for question in it.questions) for it in lessons) >= 24
