"""Starting a new lesson from a small complete one."""

from collections.abc import Iterable
from pathlib import Path

from bot.course import Course, LessonError, files
from bot.course.levels import MANIFEST
from bot.course.outline import LESSON_ID_LENGTH, id_fault
from bot.locales import Language

_SKELETON = Path(__file__).parent / "skeleton"


def scaffold(root: Path, lesson_id: str, languages: Iterable[Language]) -> Path:
    """Write the lesson in a folder of lessons, or in a course's last level; return its folder."""
    if fault := id_fault(lesson_id, LESSON_ID_LENGTH):
        raise LessonError(root, 1, fault)
    folder = _place(root, lesson_id)
    names = [files.CHECK_FILE, *(f"{language}.md" for language in languages)]
    try:
        folder.mkdir(parents=True)
        for name in names:
            (folder / name).write_bytes((_SKELETON / f"{name}.in").read_bytes())
    except OSError as error:
        raise LessonError(folder, 1, f"cannot create the lesson: {error.strerror}") from error
    return folder


def _place(root: Path, lesson_id: str) -> Path:
    if files.languages_in(root):
        raise LessonError(root, 1, "this folder is a lesson; create the new one beside it")
    if not (root / MANIFEST).is_file():
        return root / lesson_id
    course = Course.open(root)
    return course.folder(lesson_id) if lesson_id in course else course.levels[-1].folder / lesson_id
