"""A lesson's parts as messages, for a learner or a group."""

from bot.course import Lesson, Section
from bot.course.questions import Question
from bot.locales import Words
from bot.text import Text, block, bold, italic, lines, paragraphs
from bot.tutor.replies import ShowPicture
from bot.tutor.turn import Turn


def step_heading(lesson: Lesson, step: int, title: str) -> Text:
    """The steps of a lesson are its sections, the exercise and the quiz."""
    return lines(italic(f"{lesson.title} · {step}/{len(lesson.sections) + 2}"), bold(title))


def section_text(lesson: Lesson, index: int) -> Text:
    section = lesson.sections[index]
    heading = step_heading(lesson, index + 1, section.title)
    opening = paragraphs("🌱 " + bold(lesson.title), lesson.summary) if index == 0 else None
    return paragraphs(opening, heading, section.body)


def show_figure(turn: Turn, section: Section) -> None:
    if figure := section.figure:
        picture = ShowPicture(turn.chat, figure.path.read_bytes(), Text(figure.caption), (), True)
        turn.batch.send(picture)


def exercise_text(lesson: Lesson, words: Words) -> Text:
    exercise = lesson.exercise
    expected = lines(words("exercise-expected"), block(exercise.expected_output))
    return paragraphs(
        step_heading(lesson, len(lesson.sections) + 1, f"✏️ {exercise.title}"),
        exercise.task,
        lines(words("exercise-starter"), block(exercise.starter, "python")),
        expected if exercise.expected_output else None,
    )


def solution_text(lesson: Lesson, words: Words) -> Text:
    return lines(words("exercise-solution"), block(lesson.exercise.solution, "python"))


def labelled(label: Text, answer: Text) -> Text:
    """A short answer follows its label; a long one, or code, starts a new line."""
    stands_alone = "\n" in answer.plain or any(span.style == "block" for span in answer.spans)
    return label + ("\n" if stands_alone else " ") + answer


def answer_text(question: Question, words: Words) -> Text:
    return paragraphs(labelled(words("quiz-answer"), question.answer), "💡 " + question.explanation)
