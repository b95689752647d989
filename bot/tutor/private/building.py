"""Solving an exercise with no keyboard: tapping its lines into order."""

from dataclasses import dataclass
from itertools import takewhile
from random import Random
from string import ascii_uppercase

from bot.course import Exercise
from bot.text import block, lines, paragraphs
from bot.tutor.buttons import View, in_rows, keyboard, link
from bot.tutor.private.grading_job import Grade
from bot.tutor.private.place import Solving
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.routes import Routes
from bot.tutor.sent_code import SentCode

routes: Routes[LearnerTurn] = Routes()

_BUTTONS_IN_A_ROW = 6


@dataclass(frozen=True)
class Puzzle:
    given: list[str]  # the opening lines that the starter gives away anyway
    pieces: list[str]

    @classmethod
    def of(cls, exercise: Exercise, seed: int) -> "Puzzle":
        solution, starter = _filled_lines(exercise.solution), _filled_lines(exercise.starter)
        shared = takewhile(lambda pair: pair[0] == pair[1], zip(solution, starter, strict=False))
        given = [line for line, _ in shared]
        pieces = [*solution[len(given) :], *exercise.decoys]
        Random(seed).shuffle(pieces)
        return cls(given, pieces)

    def program(self, picks: tuple[int, ...]) -> str:
        return "\n".join([*self.given, *(self.pieces[index] for index in picks)])


def _filled_lines(source: str) -> list[str]:
    return [line.rstrip() for line in source.splitlines() if line.strip()]


def _letter(index: int) -> str:
    repeats, place = divmod(index, len(ascii_uppercase))
    return ascii_uppercase[place] * (repeats + 1)


def _puzzle(turn: LearnerTurn, solving: Solving) -> Puzzle:
    return Puzzle.of(turn.lesson(solving.lesson_id).exercise, turn.learner.id)


def draw(turn: LearnerTurn, solving: Solving) -> View:
    puzzle, picks = _puzzle(turn, solving), solving.picks
    left = [index for index in range(len(puzzle.pieces)) if index not in picks]
    pile = "\n".join(f"{_letter(index)}│{puzzle.pieces[index]}" for index in left)
    text = paragraphs(
        turn.words("build-how"),
        lines(turn.words("build-program"), block(puzzle.program(picks) or "…", "python")),
        lines(turn.words("build-pile"), block(pile)) if left else None,
    )
    letters = [turn.button(_letter(index), "line", index) for index in left]
    undo = turn.button(turn.label("undo"), "unline", len(picks))
    check = turn.button(turn.label("check"), "try", primary=True)
    return text, *keyboard(
        *in_rows(letters, _BUTTONS_IN_A_ROW),
        [undo, check] if picks else None,
        link(turn.label("task"), "task", solving.lesson_id),
    )


@routes.tap("build")
def start_building(turn: LearnerTurn) -> None:
    solving = turn.doing(Solving)
    solving.building = True
    turn.go(solving)


@routes.tap("line")
def add_line(turn: LearnerTurn, index: str) -> None:
    solving = turn.doing(Solving)
    if int(index) in solving.picks:
        turn.toast("toast-repeated")
        return
    solving.picks += (int(index),)
    turn.redraw(*draw(turn, solving))


@routes.tap("unline")
def undo_line(turn: LearnerTurn, count: str) -> None:
    solving = turn.doing(Solving)
    if int(count) != len(solving.picks):
        turn.toast("toast-repeated")
        return
    solving.picks = solving.picks[:-1]
    turn.redraw(*draw(turn, solving))


@routes.tap("try")
def submit(turn: LearnerTurn) -> None:
    solving = turn.doing(Solving)
    code = SentCode((block(_puzzle(turn, solving).program(solving.picks), "python"),))
    turn.start_run(Grade.of(turn, solving.lesson_id, code, tap_built=True))
