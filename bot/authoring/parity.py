"""Checking that a lesson's languages agree, so that a learner can switch at any step."""

from collections.abc import Iterator

from bot.course import Lesson, LessonError


def check_parity(first: Lesson, other: Lesson) -> Iterator[LessonError]:
    expected = {name: fact for _, name, fact in _facts(first)}
    for line, name, fact in _facts(other):
        if name in expected and fact != expected[name]:
            cause = f"{name}: {fact} here, but {expected[name]} in {first.path.name}"
            yield LessonError(other.path, line, cause)


def _facts(lesson: Lesson) -> Iterator[tuple[int, str, object]]:
    yield lesson.sections[0].line, "sections", [section.id for section in lesson.sections]
    for section in lesson.sections:
        yield section.line, f"python blocks in '{section.id}'", len(section.snippets)
        name = section.figure.path.name if section.figure else "none"
        yield section.line, f"figure in '{section.id}'", name.replace(f".{lesson.language}.", ".")

    exercise = lesson.exercise
    for mark, name, fact in (
        ("output", "expected output", "given" if exercise.expected_output else "none"),
        ("decoys", "wrong lines", len(exercise.decoys)),
        ("hints", "hints", len(exercise.hints)),
        ("mistakes", "mistakes", sorted(exercise.mistakes)),
    ):
        yield exercise.lines.get(mark, exercise.line), name, fact

    yield lesson.questions[0].line, "questions", [question.id for question in lesson.questions]
    for question in lesson.questions:
        for name, fact in (
            ("kind", question.kind),
            ("section", question.section_id),
            ("key", question.key),
            ("template", "given" if question.template else "none"),
        ):
            yield question.line, f"{name} of '{question.id}'", fact
