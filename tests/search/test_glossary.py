import pytest

from bot.authoring.checker import read_course
from bot.course import Course, LessonError
from bot.course.glossary import read_glossary

TERM = '[[terms]]\nlesson = "mean"\nen.names = ["mean"]\nen.definition = "The average."\n'


def test_the_built_in_glossary_is_bilingual(course):
    assert {frozenset(term.wordings) for term in read_glossary(course)} == {frozenset({"en", "tr"})}


def test_a_course_needs_no_glossary(folder):
    assert read_glossary(Course.open(folder)) == ()


def test_one_language_saved_on_windows_serves_both(folder):
    (folder / "glossary.toml").write_text(TERM, encoding="utf-8-sig", newline="\r\n")
    (term,) = read_glossary(Course.open(folder))
    assert term.wording("tr").definition == "The average."


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('lesson = "mean"', 'lesson = "maen"', 6, "no lesson 'maen'"),
        ('lesson = "mean"', "", 5, "give lesson"),
        ('["mean"]', '"mean"', 5, "give en.names"),
        ('["mean"]', "[]", 5, "give en.names"),
        ("en.", "de.", 5, "'de' is unknown"),
        ("The average.", "long " * 101, 5, "within 500"),
        ("en.names", 'en.cue = ["x"]\nen.names', 5, "en.cues"),
        ('["mean"]', "[mean]", 7, "Invalid value"),
    ],
)
def test_a_fault_is_told_with_its_file_line_and_cause(folder, old, new, line, cause):
    (folder / "glossary.toml").write_text(TERM + TERM.replace(old, new), encoding="utf-8")
    course = Course.open(folder)
    with pytest.raises(LessonError, match=f"glossary.toml:{line}: .*{cause}") as raised:
        read_glossary(course)
    assert str(raised.value) in map(str, read_course(course).problems)
