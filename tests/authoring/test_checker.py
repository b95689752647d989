import pytest

from bot.authoring.checker import read_course, run_lessons
from bot.authoring.figures import draw_course
from bot.authoring.scaffold import scaffold
from bot.course import Course
from tests.course.sample import edit

OUTPUT_QUESTION = """## Q <!-- output half idea -->
```python
print(1 / 2)
```
- [x] `0`
- [ ] `0.5`

> Why.

## Question 3"""
FIGURE = """def figure_line(language):
    import matplotlib.pyplot as plt

    plt.plot([1, 2], label={"en": "rise"}[language])


def cases"""


@pytest.fixture
def english(tmp_path):
    return scaffold(tmp_path, "mean", ["en"])


@pytest.fixture
def bilingual(tmp_path):
    return scaffold(tmp_path, "mean", ["en", "tr"])


async def problems(runner, folder):
    reading = read_course(Course.open(folder))
    found = reading.problems + await run_lessons(runner, reading.lessons)
    return [f"{problem.path.name}:{problem.line}: {problem.cause}" for problem in found]


def written_at(path, text):
    return f"{path.name}:{edit(path, text, text)}: "


@pytest.mark.parametrize("languages", [["tr"], ["en", "tr"]])
async def test_a_new_lesson_passes_as_it_is(runner, tmp_path, languages):
    assert await problems(runner, scaffold(tmp_path, "mean", languages)) == []


@pytest.mark.parametrize(
    ("name", "old", "new", "at", "cause"),
    [
        ("en.md", "25.0", "24.0", "apples.append", "prints '25.0', but the lesson has '24.0'"),
        ("en.md", "```output\n25.0\n```", "", "apples.append", "the lesson has nothing"),
        ("en.md", "print(sum(apples)", "print(sum(pears)", "print(sum(pears", "NameError"),
        ("en.md", "apples.append(85)", "apples.append(85", "apples.append", "SyntaxError"),
        ("en.md", "apples.append(85)", "import numpy; numpy.log(0)", "import numpy", "Warning"),
        ("en.md", "apples.append(85)", "input()", "input()", ""),
        ("en.md", "- [x] `len`", "- [x] `size`", "print(____", "NameError"),
        ("en.md", "## Question 3", OUTPUT_QUESTION, "print(1 / 2)", "prints '0.5'"),
        (
            "en.md",
            "output -->\n\n```output\n5.0",
            "output -->\n\n```output\n5",
            "def mean(values):\n    total",
            "has '5'",
        ),
        (
            "en.md",
            "    ...",
            "    return sum(values) / len(values)",
            "def mean",
            "the starter already",
        ),
        (
            "en.md",
            "total = max",
            "total = sum",
            "    total = sum(values)\n    return total //",
            "is a line of",
        ),
        (
            "en.md",
            "- `floor`",
            "- `other`: No.\n- `floor`",
            "### Common",
            "no function wrong_other",
        ),
        ("en.md", "Three friends", "😀" * 1900, "## Share", "room for 3696"),
        ("en.md", "Write `mean", "`a` " * 90 + "`mean", "## Write", "pieces of bold"),
        ("en.md", "> The mean follows", "> " + "x" * 4000, "## Question 1", "this question has"),
        ("en.md", "Three friends", "![A](line.en.png)", "![A]", "line.en.png does not exist"),
        ("en.md", "- [ ] {{gap}}", "- [ ] 16", "- [x] {{mean}}", "stands twice"),
        (
            "check.py",
            "value / len(values) for",
            "value for",
            "def right_",
            "the sample solution gives",
        ),
        ("check.py", "sum(values) //", "sum(values) /", "def wrong_", "passes every case"),
        ("check.py", "def vary_two_values", "def vary_three", "FUNCTION", "no function vary_two"),
        ("check.py", "yield ([1, 2],)", "yield 1 / 0", "1 / 0", "ZeroDivisionError"),
    ],
    ids=lambda value: value[:20],
)
async def test_a_fault_is_reported_once_where_it_is(runner, english, name, old, new, at, cause):
    edit(english / name, old, new)
    (found,) = await problems(runner, english)
    assert found.startswith(written_at(english / name, at))
    assert cause in found


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("- [x] 2.5", "- [x] 2.6", "key of 'two-values': 2.6"),
        ("choice one-large", "choice other", "questions: ['other'"),
        ("1. Sana toplam ve adet lazım.\n", "", "hints: 2 here, but 3 in en.md"),
        ("- [x] {{mean}}", "- [x] -{{mean}}", "this template's key differs"),
        ("toplam / len(degerler)", "float(toplam // len(degerler))", "fails the exercise of en.md"),
    ],
)
async def test_the_languages_must_agree(runner, bilingual, old, new, cause):
    edit(bilingual / "tr.md", old, new)
    (found,) = await problems(runner, bilingual)
    assert found.startswith("tr.md:")
    assert cause in found


async def test_sections_can_use_the_libraries_and_the_tables(runner, english):
    edit(english / "en.md", "apples = ", "import sklearn\napples = ")
    assert await problems(runner, english) == []
    (english / "gifts.csv").write_text("size\n85\n")
    edit(english / "en.md", "append(85)", "append(gifts['size'][0])")
    assert await problems(runner, english) == []


async def test_every_problem_of_a_course_is_reported(runner, tmp_path):
    level = tmp_path / "one"
    edit(scaffold(level, "broken", ["en"]) / "en.md", "# The mean", "")
    lesson = scaffold(level, "wrong", ["en"]) / "en.md"
    edit(lesson, "5.0", "6.0")
    edit(lesson, "25.0", "26.0")
    scaffold(level, "unlisted", ["en"])
    manifest = (
        'levels = [{id = "one", title = {en = "One"}, lessons = ["broken", "wrong", "gone"]}]'
    )
    (tmp_path / "course.toml").write_text(manifest)
    found = await problems(runner, tmp_path)
    assert len(found) == 5
    for cause in ("The title", "'6.0'", "'26.0'", "'unlisted'", "no tr.md or en.md"):
        assert any(cause in problem for problem in found)


async def test_code_that_the_languages_share_runs_once(runner, bilingual):
    class Recording:
        limits, jobs = runner.limits, ()

        async def run(self, job):
            self.jobs += (repr(job),)
            return await runner.run(job)

    (bilingual / "tr.md").write_bytes((bilingual / "en.md").read_bytes())
    both, one = Recording(), Recording()
    await problems(both, bilingual)
    (bilingual / "tr.md").unlink()
    await problems(one, bilingual)
    assert both.jobs == one.jobs


async def test_a_figure_is_drawn_by_its_code_and_checked_in_each_language(runner, bilingual):
    edit(bilingual / "check.py", "def cases", FIGURE)
    edit(bilingual / "en.md", "Three friends", "![A](line.en.png)")
    edit(bilingual / "tr.md", "Üç arkadaşın", "![A](line.tr.png)")
    drawn, failed = [result async for result in draw_course(runner, Course.open(bilingual))]
    assert drawn.read_bytes().startswith(b"\x89PNG")
    assert failed.cause == "KeyError: 'tr'"
    (bilingual / "line.tr.png").write_text("no picture")
    assert await problems(runner, bilingual) == [
        written_at(bilingual / "tr.md", "![A]") + "line.tr.png is not a readable PNG",
        written_at(bilingual / "check.py", "plt.plot") + "KeyError: 'tr'",
    ]
