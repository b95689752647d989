import pytest

from bot.authoring.scaffold import scaffold
from bot.course import Course, LessonError
from tests.course.sample import edit

MANIFEST = """[[levels]]
id = "first"
title = { tr = "İlk", en = "First" }
lessons = ["zebra", "apple"]

[[levels]]
id = "second"
title = { en = "Second" }
lessons = ["unwritten"]
"""


@pytest.fixture
def root(tmp_path):
    scaffold(tmp_path / "first", "apple", ["en", "tr"])
    scaffold(tmp_path / "first", "zebra", ["tr"])
    (tmp_path / "course.toml").write_text(MANIFEST, encoding="utf-8")
    return tmp_path


def test_the_manifest_gives_levels_and_order(root):
    course = Course.open(root)
    assert course.ids == ("zebra", "apple", "unwritten")
    assert [level.title("tr") for level in course.levels] == ["İlk", "Second"]
    assert course.level_of("apple").id == course.lesson("apple", "en").level == "first"
    assert "apple" in course
    assert "../first" not in course


def test_a_plain_folder_is_one_level_sorted_by_name(root):
    (root / "first" / "Notes").mkdir()
    course = Course.open(root / "first")
    assert [level.lesson_ids for level in course.levels] == [("apple", "zebra")]


@pytest.mark.parametrize("path", ["first/apple", "first/apple/en.md"])
def test_one_lesson_opens_as_a_course(root, path):
    assert Course.open(root / path).ids == ("apple",)


def test_a_lesson_in_one_language_serves_both(root):
    course = Course.open(root)
    assert course.title("zebra", "en") == "Ortalama"
    assert course.lesson("zebra", "en") is course.lesson("zebra", "tr")


def test_a_broken_lesson_fails_only_when_it_is_asked_for(root):
    edit(root / "first/zebra/tr.md", "<!-- exercise -->", "")
    course = Course.open(root)
    assert course.title("zebra", "tr") == "Ortalama"
    assert course.lesson("apple", "en").title == "The mean"
    with pytest.raises(LessonError, match=r"zebra.tr\.md"):
        course.parse_all()


def test_a_missing_lesson_is_traced_to_its_line_in_the_manifest(root):
    course = Course.open(root)
    for ask in (course.title, course.lesson):
        with pytest.raises(LessonError, match=r"course\.toml:9: there is no tr\.md"):
            ask("unwritten", "en")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"unwritten"', '"apple"', ":9: 'apple' is listed twice"),
        ('"unwritten"', '"../up"', ":9: '../up' is no id"),
        ('id = "second"', "id = second", ":7: Invalid value"),
        ('title = { en = "Second" }', "", ":7: a level needs"),
    ],
)
def test_a_faulty_manifest_is_refused(root, old, new, cause):
    edit(root / "course.toml", old, new)
    with pytest.raises(LessonError, match=cause):
        Course.open(root)


@pytest.mark.parametrize(("name", "cause"), [("", "no lessons here"), ("gone", "no such folder")])
def test_a_path_without_lessons_is_refused(tmp_path, name, cause):
    with pytest.raises(LessonError, match=cause):
        Course.open(tmp_path / name)


def test_the_built_in_course_does_not_depend_on_the_working_directory(root, monkeypatch):
    monkeypatch.chdir(root)
    assert "split-criterion" in Course.open()
