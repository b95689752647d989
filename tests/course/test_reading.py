from dataclasses import replace

import pytest

from bot.course import Course, LessonError
from tests.course.sample import edit, question


def read(folder):
    return Course.open(folder).lesson("mean", "en")


def shown(lesson):
    return (
        lesson.title,
        lesson.summary,
        [
            (section.body, [(s.source, s.output) for s in section.snippets])
            for section in lesson.sections
        ],
        replace(lesson.exercise, line=0, lines={}),
        [(q.board((), 1), q.answer, q.explanation) for q in lesson.questions],
    )


def test_a_lesson_is_read_into_its_parts(folder):
    lesson = read(folder)
    assert lesson.title == "The mean"
    assert lesson.summary.plain == "One number that stands for a whole list."
    assert lesson.keywords == ("average", "outlier", "why is my mean so large")
    assert [section.snippets[0].output for section in lesson.sections] == ["5.0", "25.0"]
    assert lesson.exercise.decoys[0] == "    total = max(values)"
    assert lesson.exercise.hints[0].plain == "You need the sum and the count."
    assert lesson.exercise.mistakes["floor"].plain.startswith("// throws")
    assert [q.kind for q in lesson.questions] == ["choice", "number", "blanks"]


def test_a_figure_is_kept_apart_from_the_text(folder):
    edit(folder / "en.md", "## One large", "![A *fair* share](share.en.png)\n\n## One large")
    section = read(folder).sections[0]
    assert (section.figure.path, section.figure.caption) == (
        folder / "share.en.png",
        "A fair share",
    )
    assert section.body.plain.endswith("5.0")


def test_a_skipped_block_is_shown_but_not_run(folder):
    edit(folder / "en.md", "## One large", "```python skip\nsketch()\n```\n\n## One large")
    section = read(folder).sections[0]
    assert "sketch()" in section.body.plain
    assert len(section.snippets) == 1


def test_files_saved_on_windows_give_the_same_lesson_and_digest(folder):
    (folder / "prices.csv").write_text("a,b\n1,2\n")
    before = read(folder)
    for path in folder.iterdir():
        path.write_text(path.read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n")
    assert read(folder) == before


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "  \n"),
        ("\n- ", "\n\n\n- "),
        ("\n#", "\n\n\n#"),
        ("python\n", "python\n\n"),
        (" ", "\xa0"),
    ],
)
def test_stray_blank_lines_and_spaces_change_nothing(folder, old, new):
    before, path = shown(read(folder)), folder / "en.md"
    path.write_text("\n" + path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert shown(read(folder)) == before
    assert Course.open(folder).title("mean", "en") == "The mean"


def test_blank_lines_do_not_cut_a_table_short():
    rows = ["| a | b |", "|---|---|", "| x | 1 |", "| y | 2 |"]
    assert question("matching", "\n\n".join(rows)) == question("matching", "\n".join(rows))


@pytest.mark.parametrize("name", ["en.md", "tr.md", "check.py", "prices.csv"])
def test_an_edit_of_any_file_changes_the_digest(folder, name):
    before = read(folder).digest
    with (folder / name).open("a") as file:
        file.write("\n")
    assert read(folder).digest != before


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("# The mean", "The mean", "start with '# The title'"),
        (" <!-- section outliers -->", "", "a part starts with"),
        ("section outliers", "sectoin outliers", "'sectoin' is no kind of part"),
        ("section outliers", "section Outliers", "'Outliers' is no id"),
        ("section outliers", "section idea", "the id 'idea' is used twice"),
        ("one-large outliers", "one-large", "<!-- choice QUESTION-ID SECTION-ID -->"),
        ("one-large outliers", "one-large gone", "no section is named 'gone'"),
        ("<!-- hints -->", "<!-- tips -->", "'tips' cannot stand under 'exercise'"),
        ("<!-- decoys -->", "<!-- starter -->", "a second 'starter'"),
        ("```output\n5.0\n```", "```output\n5.0", "not closed"),
        ("A fourth friend", "```output\n1\n```\nA", "must follow a python block"),
        ("A fourth friend", "![](../other.png)", "in the lesson's own folder"),
        ("- `floor`: ", "- ", "write a mistake as"),
        ("- [x] It pulls", "- [ ] It pulls", "mark the right answer"),
        ("- [ ] It leaves", "- It leaves", "write an answer as"),
        ("- [x] 2.5", "- [x] some", "'some' is not a number"),
        ("- [x] 2.5", "- [x] 2.5 ± 1", "3 counts as the same"),
        ("- [x] `sum`", "- [ ] `sum`", "the code has 2 ____ for 1 [x]"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(folder, old, new, cause):
    line = edit(folder / "en.md", old, new)
    with pytest.raises(LessonError) as raised:
        read(folder)
    assert str(raised.value).startswith(f"{folder / 'en.md'}:{line}: ")
    assert cause in str(raised.value)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("tr.md", "# Ortalama\nDağılım".encode("cp1254"), "tr.md:2: this is not UTF-8"),
        ("prices.csv", b"a;b\n1,5;2\n", "prices.csv:1: separate the columns with commas"),
        ("my-prices.csv", b"a,b\n", "'my-prices' is no name"),
    ],
)
def test_a_file_that_would_be_misread_is_refused(folder, name, content, cause):
    (folder / name).write_bytes(content)
    with pytest.raises(LessonError, match=cause):
        read(folder)
