"""The report's picture: for each lesson, who took part, how they answered and how they passed."""

from PIL import Image, ImageDraw

from bot.locales import Words
from bot.store.groups import Pass
from bot.tutor.drawing import AMBER, BLUE, GREEN, INK, MUTED, PAPER, TRACK, font, png
from bot.tutor.groups.report.outline import Bars, LessonBars

_WIDTH, _MARGIN, _HEADER, _ROW = 900, 36, 120, 168
_BAR_LEFT, _BAR_RIGHT, _BAR_HEIGHT, _LINE = 270, 750, 22, 34
_MOST_LESSONS = 12  # a taller picture is shrunk past reading
_PASS_COLOURS = {Pass.TYPED: GREEN, Pass.TAP_BUILT: BLUE, Pass.SOLUTION_SEEN: AMBER}


def draw(bars: Bars, words: Words) -> bytes:
    lessons = bars.lessons[-_MOST_LESSONS:]
    image = Image.new("RGB", (_WIDTH, _HEADER + _ROW * len(lessons)), PAPER)
    pen = ImageDraw.Draw(image)
    key = "report-chart" if lessons == bars.lessons else "report-chart-latest"
    pen.text((_MARGIN, 24), words.plain(key, count=len(lessons)), INK, font(30, bold=True))
    _legend(pen, words)
    for row, lesson in enumerate(lessons):
        _lesson(pen, _HEADER + row * _ROW, lesson, bars.members, words)
    return png(image)


def _legend(pen: ImageDraw.ImageDraw, words: Words) -> None:
    heading = words.plain("report-chart-passed") + ":"
    pen.text((_MARGIN, 84), heading, MUTED, font(20), "lm")
    left = _MARGIN + pen.textlength(heading, font(20)) + 20
    for kind, colour in _PASS_COLOURS.items():
        label = words.plain(f"report-{kind}")
        pen.rectangle((left, 74, left + 20, 94), colour)
        pen.text((left + 28, 84), label, INK, font(20), "lm")
        left += pen.textlength(label, font(20)) + 56


def _lesson(
    pen: ImageDraw.ImageDraw, top: int, lesson: LessonBars, members: int, words: Words
) -> None:
    pen.text((_MARGIN, top), lesson.title, INK, font(24, bold=True))
    passes = [(lesson.passes.get(kind, 0), colour) for kind, colour in _PASS_COLOURS.items()]
    for line, (key, parts, whole) in enumerate(
        (
            ("report-chart-people", [(lesson.people, MUTED)], members),
            ("report-chart-right", [(lesson.right, INK)], lesson.answered),
            ("report-chart-passed", passes, lesson.people),
        )
    ):
        _bar(pen, top + 54 + line * _LINE, words.plain(key), parts, whole)


def _bar(
    pen: ImageDraw.ImageDraw, middle: int, label: str, parts: list[tuple[int, str]], whole: int
) -> None:
    top, bottom = middle - _BAR_HEIGHT / 2, middle + _BAR_HEIGHT / 2
    pen.text((_MARGIN, middle), label, MUTED, font(20), "lm")
    pen.rectangle((_BAR_LEFT, top, _BAR_RIGHT, bottom), TRACK)
    left: float = _BAR_LEFT
    for count, colour in parts:
        if count:
            width = (_BAR_RIGHT - _BAR_LEFT) * count / whole
            pen.rectangle((left, top, left + width, bottom), colour)
            left += width
    total = sum(count for count, _ in parts)
    pen.text((_BAR_RIGHT + 14, middle), f"{total}/{whole}" if whole else "–", INK, font(20), "lm")
