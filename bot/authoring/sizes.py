"""Checking that whatever the tutor sends as one message fits in one."""

from collections.abc import Iterator
from pathlib import Path

from bot.course import Lesson, LessonError
from bot.course.questions import Question
from bot.text import MESSAGE_LIMIT, SPAN_LIMIT, Text, block, paragraphs, utf16_size

_CAPTION_LIMIT = 1024
# Left for the tutor's own words: a header, an instruction, letters before options.
_SPARE_UNITS = 400
_SPARE_SPANS = 15


def check_sizes(lesson: Lesson) -> Iterator[LessonError]:
    for line, name, message in _messages(lesson):
        yield from _check(lesson.path, line, name, message)
    for question in lesson.questions:
        yield from check_question_size(question)
    for figure in (section.figure for section in lesson.sections):
        if figure and (size := utf16_size(figure.caption)) > _CAPTION_LIMIT:
            cause = f"the caption has {size} characters; Telegram takes {_CAPTION_LIMIT}"
            yield LessonError(lesson.path, figure.line, cause)


def check_question_size(question: Question) -> Iterator[LessonError]:
    board, poll = question.board((), seed=0), question.poll(seed=0)
    why_nots = (question.judge((option.index,)).why_not for option in board.options)
    # Asked; judged, with an answer given that is as long as the right one; put to a group.
    forms = (
        paragraphs(board.body, *(option.label for option in board.options)),
        paragraphs(board.body, question.answer, question.answer, *why_nots, question.explanation),
        paragraphs(poll.prompt, *poll.answers, question.explanation),
    )
    faults = (e for form in forms for e in _check(question.path, question.line, "question", form))
    if fault := next(faults, None):
        yield fault


def _messages(lesson: Lesson) -> Iterator[tuple[int, str, Text]]:
    exercise = lesson.exercise
    for index, section in enumerate(lesson.sections):
        opening = None if index else paragraphs(lesson.title, lesson.summary)
        yield section.line, "section", paragraphs(opening, section.title, section.body)
    task = (exercise.title, exercise.task, block(exercise.starter), block(exercise.expected_output))
    yield exercise.line, "task with its starter and output", paragraphs(*task)
    yield exercise.lines["solution"], "solution", block(exercise.solution)
    for hint in exercise.hints:
        yield exercise.lines["hints"], "hint", hint
    for message in exercise.mistakes.values():
        yield exercise.lines["mistakes"], "message for a mistake", message


def _check(path: Path, line: int, name: str, message: Text) -> Iterator[LessonError]:
    for unit, used, room in (
        ("characters", message.size, MESSAGE_LIMIT - _SPARE_UNITS),
        ("pieces of bold, italic or code", len(message.spans), SPAN_LIMIT - _SPARE_SPANS),
    ):
        if used > room:
            cause = f"this {name} has {used} {unit}; a Telegram message has room for {room}"
            yield LessonError(path, line, cause)
