"""How a question looks before and after it is answered."""

from dataclasses import replace

from bot.course.questions import Board, Judgement, Option, Question
from bot.text import Text, bold, italic, lines, paragraphs
from bot.tutor.buttons import View, keyboard, link
from bot.tutor.lesson_text import answer_text, labelled, step_heading
from bot.tutor.options import button_labels, letters, listing, option_rows
from bot.tutor.private.place import Item, Quizzing
from bot.tutor.private.problems import report_button
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.replies import Button


def board(quiz: Quizzing, question: Question) -> Board:
    return question.board(quiz.picks, quiz.seed)


def heading(turn: LearnerTurn, quiz: Quizzing) -> Text:
    item = quiz.items[0]
    lesson = turn.lesson(item.lesson_id)
    count = quiz.answered + sum(not item.retry for item in quiz.items)
    key = "quiz-again" if item.retry else "quiz-number"
    title = turn.words.plain(key, number=quiz.answered + 1, count=count)
    if quiz.setting == "lesson":
        return step_heading(lesson, len(lesson.sections) + 2, title)
    return lines(italic(turn.words(f"quiz-{quiz.setting}", title=lesson.title)), bold(title))


def asking(turn: LearnerTurn, quiz: Quizzing, question: Question) -> View:
    shown = board(quiz, question)
    options = [option.label for option in shown.options]
    how = italic(turn.words(f"how-{question.kind}"))
    text = paragraphs(heading(turn, quiz), shown.body, listing(options), how)

    labels = zip(button_labels(options), shown.options, strict=True)
    buttons = [_button(turn, question, label, option) for label, option in labels]
    return text, *keyboard(*option_rows(options, buttons), _control(turn, quiz, question, shown))


def option_lettered(shown: Board, typed: str) -> int | None:
    names = letters([option.label for option in shown.options])
    option = dict(zip(names, shown.options, strict=False)).get(typed.strip().rstrip(").").upper())
    return option.index if option else None


def _button(turn: LearnerTurn, question: Question, label: str, option: Option) -> Button:
    box = ("☑ " if option.ticked else "☐ ") if question.needs_check else ""
    return turn.button(box + label, "pick", option.index, int(option.ticked))


def _control(turn: LearnerTurn, quiz: Quizzing, question: Question, shown: Board) -> Button | None:
    if question.needs_check:
        return turn.button(turn.label("check"), "check", primary=True)
    if quiz.picks:
        return turn.button(turn.label("undo"), "unpick", len(quiz.picks))
    if shown.options:
        return None
    return replace(turn.button(turn.label("dont-know"), "pass"), instead_of_typing=True)


def explaining(
    turn: LearnerTurn, title: Text, item: Item, question: Question, judgement: Judgement
) -> View:
    words = turn.words
    onward = turn.button(turn.label("next"), "onward", primary=True)
    report = report_button(turn, item.lesson_id, item.question_id)
    reread = link(turn.label("reread"), "peek", item.lesson_id, question.section_id)
    if judgement.right:
        outcome = labelled(words("quiz-right"), question.answer)
        text = paragraphs(title, question.prompt, outcome, "💡 " + question.explanation)
        if turn.doing(Quizzing).setting == "review":
            return text, *keyboard(onward, [reread, report])
        return text, *keyboard([onward, report])
    given = labelled(words("quiz-wrong"), judgement.given) if judgement.given else None
    text = paragraphs(
        title,
        question.prompt,
        lines(given, judgement.why_not),
        answer_text(question, words),
        None if item.retry else italic(words("quiz-returns")),
    )
    return text, *keyboard(onward, [reread, report])
