"""The CSV: a row for each member. Each count has its own cell: Excel reads 3/5 as a date."""

import csv
import re
from io import StringIO

from bot.store.groups.results import LessonResult, MemberResult
from bot.tutor.groups.report.outline import Outline
from bot.tutor.naming import fold

Cell = str | int | None

# Also after a separator: a spreadsheet that expects the other one splits the row there.
_FORMULA = re.compile(r"(^|[,;\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])")


def write(table: list[list[Cell]], *, turkish: bool) -> bytes:
    """Excel needs the BOM to read UTF-8, and in Turkish it splits at semicolons."""
    file = StringIO()
    csv.writer(file, delimiter=";" if turkish else ",").writerows(
        [_FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row]
        for row in table
    )
    return file.getvalue().encode("utf-8-sig")


def rows(outline: Outline) -> list[list[Cell]]:
    members = sorted(outline.results.members.values(), key=lambda m: fold(m.real_name or m.name))
    cells = [_cells(outline, member) for member in members]
    return [[heading for heading, _ in cells[0]], *([cell for _, cell in row] for row in cells)]


def _cells(outline: Outline, member: MemberResult) -> list[tuple[str, Cell]]:
    say = outline.words.plain
    cells: list[tuple[str, Cell]] = [
        (say("report-name"), member.name),
        (say("report-real-name"), member.real_name),
        (say("report-attended"), member.attended),
        (say("report-held"), outline.results.studies),
        (say("report-points"), member.points),
    ]
    for lesson_id in outline.lesson_ids:
        title = outline.title(lesson_id)
        columns = _lesson_cells(outline, lesson_id, member.lessons.get(lesson_id, LessonResult()))
        cells += ((f"{title}: {say(key)}", cell) for key, cell in columns.items())
    for tally in outline.hardest:
        right = member.lessons.get(tally.lesson_id, LessonResult()).answers.get(tally.question_id)
        mark = None if right is None else say("report-right" if right else "report-wrong")
        cells.append((say("report-hard-question", question=outline.prompt(tally)), mark))
    return cells


def _lesson_cells(outline: Outline, lesson_id: str, result: LessonResult) -> dict[str, Cell]:
    say, answers = outline.words.plain, result.answers
    cells: dict[str, Cell] = {
        "report-right": sum(answers.values()) if answers else None,
        "report-answered": len(answers) or None,
        "report-exercise": result.passed and say(f"report-{result.passed}"),
    }
    if due_at := outline.results.due.get(lesson_id):
        if result.finished_at:
            state = "on-time" if result.finished_at <= due_at else "late"
        else:
            state = "started" if result.took_homework else "not-started"
        cells["report-homework"] = say(f"report-{state}")
    return cells
