import json

import pytest
import typer
from typer.testing import CliRunner

from bot.cli import authoring
from bot.course import LessonError
from tests.course.sample import edit


@pytest.fixture
def fidan(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("FIDAN_LESSONS", str(tmp_path / "my lessons"))
    commands = typer.Typer()
    for command in (authoring.new, authoring.check, authoring.lessons):
        commands.command()(command)
    return lambda *arguments: CliRunner().invoke(commands, arguments, catch_exceptions=False)


def test_a_teacher_s_new_lesson_is_served(fidan, tmp_path):
    said = fidan("new", "first", "--language", "TR").stdout
    assert f"FIDAN_LESSONS='{tmp_path / 'my lessons'}' fidan chat" in said
    assert json.loads(fidan("lessons", "--json").stdout) == [
        {"id": "first", "level": "lessons", "title": "Ortalama", "questions": 3}
    ]
    assert fidan("lessons").stdout == "my lessons\n  first  Ortalama\n"


def test_check_fails_and_says_where(fidan, tmp_path):
    fidan("new", "first")
    path = tmp_path / "my lessons/first/en.md"
    line = edit(path, "apples.append(85)", "pears.append(85)")
    result = fidan("check")
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        f"{path}:{line}: NameError: name 'pears' is not defined",
        "1 problem found.",
    ]


def test_new_never_overwrites_a_lesson(fidan, tmp_path):
    fidan("new", "first")
    path = tmp_path / "my lessons/first/en.md"
    path.write_text("My work")
    with pytest.raises(LessonError, match="cannot create"):
        fidan("new", "first")
    assert path.read_text() == "My work"


def test_new_refuses_a_name_that_is_no_id(fidan):
    with pytest.raises(LessonError, match="is no id"):
        fidan("new", "../İlk ders")


def test_new_in_a_course_says_to_list_the_lesson(fidan, tmp_path):
    manifest = 'levels = [{id = "one", title = {en = "One"}, lessons = ["old"]}]'
    (tmp_path / "course.toml").write_text(manifest)
    assert 'Add "first"' in fidan("new", "first", "--folder", ".").stdout
    assert (tmp_path / "one/first/tr.md").is_file()
