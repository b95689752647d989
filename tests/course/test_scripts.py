import pytest

from bot.course import Course, LessonError
from bot.course.questions import fill
from bot.course.scripts import draw_many, draw_values, snippet_job
from tests.course.sample import edit


async def test_a_section_runs_after_earlier_ones_and_sees_the_tables(folder, runner):
    (folder / "gifts.csv").write_text("şehir,count\n'İzmir',85\n", encoding="utf-8")
    edit(folder / "en.md", "append(85)", "append(int(gifts['count'][0]))")
    outcome = await runner.run(snippet_job(Course.open(folder).lesson("mean", "en"), 1))
    assert outcome.output == "25.0\n"


async def test_a_seed_decides_a_template_s_values(folder, runner):
    lesson = Course.open(folder).lesson("mean", "en")
    first, again, other = [await draw_values(runner, lesson, "two-values", n) for n in (1, 1, 2)]
    assert first == again != other
    fresh = fill(lesson.question("two-values"), first)
    assert fresh.judge_typed(f"{int(first['a']) + int(first['b'])}/2").right


async def test_a_failing_draw_names_its_line(folder, runner):
    line = edit(folder / "check.py", "a, b = int(", "a, b = whole(")
    with pytest.raises(LessonError, match=rf"check\.py:{line}: NameError"):
        await draw_values(runner, Course.open(folder).lesson("mean", "en"), "two-values", 1)


async def test_a_draw_that_makes_two_answers_equal_is_drawn_again(folder, runner):
    edit(folder / "check.py", '"gap": b - a', '"gap": a + b if a == 3 else b - a')
    lesson = Course.open(folder).lesson("mean", "en")
    (unlucky,) = await draw_many(runner, lesson, "two-values", [0])
    assert unlucky["gap"] == unlucky["total"]
    values = await draw_values(runner, lesson, "two-values", 0)
    assert values["gap"] != values["total"]
