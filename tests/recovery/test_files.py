import pytest

from bot.recovery import Reading, UnreadableFileError, file_readings
from tests.recovery.apps import chosen

PROGRAM = "if True:\n    print('ölçü')"


@pytest.mark.parametrize(
    "content",
    [
        PROGRAM.encode("utf-8-sig"),
        f"\n{PROGRAM}\n\n".replace("\n", "\r\n").encode(),
        PROGRAM.replace("\n", "\r").encode(),
        PROGRAM.replace(" ", "\xa0").encode(),
    ],
)
def test_how_a_file_was_saved_makes_no_difference(content):
    assert file_readings(content)[0] == Reading(PROGRAM)


def test_a_declared_encoding_is_honoured():
    source = f"# coding: cp1254\n{PROGRAM}"
    assert file_readings(source.encode("cp1254"))[0] == Reading(source)


@pytest.mark.parametrize("notes", ["Ödev 1\n{}", "My answer\n```python\n{}\n```\n"])
def test_notes_around_the_code_are_dropped(notes):
    assert chosen(file_readings(notes.format(PROGRAM).encode())).source == PROGRAM


def test_a_files_indentation_error_stays_its_own():
    assert file_readings(b"x = 1\n    y = 2") == (Reading("x = 1\n    y = 2"),)


@pytest.mark.parametrize(
    "content", [PROGRAM.encode("utf-16"), b"x = 1\n\n'\xff'", b"# coding: rot13\n", b"\x89PNG"]
)
def test_a_file_that_cannot_be_decoded_is_refused(content):
    with pytest.raises(UnreadableFileError):
        file_readings(content)
