"""The files of a lesson's folder."""

import hashlib
import keyword
from pathlib import Path

from bot.course.errors import LessonError
from bot.locales import LANGUAGES, Language

CHECK_FILE = "check.py"


def read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise LessonError(path, line, "this is not UTF-8; save the file as UTF-8") from error
    except OSError as error:
        raise LessonError(path, 1, f"cannot read this file: {error.strerror}") from error


def markdown_path(folder: Path, language: Language) -> Path:
    return folder / f"{language}.md"


def languages_in(folder: Path) -> tuple[Language, ...]:
    return tuple(language for language in LANGUAGES if markdown_path(folder, language).is_file())


def read_tables(folder: Path) -> dict[str, str]:
    return {path.stem: _read_table(path) for path in sorted(folder.glob("[!.]*.csv"))}


def _read_table(path: Path) -> str:
    if not path.stem.isidentifier() or keyword.iskeyword(path.stem):
        raise LessonError(path, 1, f"code sees a table by its name, and '{path.stem}' is no name")
    table = read(path)
    header = table.lstrip().partition("\n")[0]
    if "," not in header and (";" in header or "\t" in header):
        raise LessonError(path, 1, "separate the columns with commas, and write 0.5, not 0,5")
    return table


def digest(folder: Path) -> str:
    """Changes with any edit of the words, `check.py` or a table, but not with line ends."""
    paths = [markdown_path(folder, language) for language in languages_in(folder)]
    texts = {path.name: read(path) for path in (*paths, folder / CHECK_FILE)}
    return hashlib.sha256(repr((texts, read_tables(folder))).encode()).hexdigest()[:16]
