"""The picture of a learner's mastery: a bar for each lesson, or in a long course a small tile."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil, sqrt

from PIL import Image, ImageDraw

from bot.course import Course
from bot.locales import Words
from bot.tutor.drawing import INK, MUTED, PAPER, TRACK, font, png
from bot.tutor.review.mastery import Mastery

_WIDTH, _MARGIN, _GAP = 960, 20, 6
_HEADER, _ROW = 116, 44
_LABEL_SIZE, _PADDING = 24, 10
_MOST_ROWS = 32  # a taller picture is shrunk until its words cannot be read
_MOST_IN_ONE_COLUMN = 12
# Light enough to write on, and different in lightness for those who see no difference in hue.
_SOUND, _WEAK = "#6fc79a", "#ffd98a"

Box = tuple[float, float, float, float]


def draw_mastery(course: Course, masteries: Mapping[str, Mastery], words: Words) -> bytes:
    columns = 1 if len(course.ids) <= _MOST_IN_ONE_COLUMN else 2
    rows = sum(1 + ceil(len(level.lesson_ids) / columns) for level in course.levels)
    if rows > _MOST_ROWS:
        return png(_tiles(course, masteries, words))
    image, pen = _sheet(rows * _ROW, words)
    width, top = (_WIDTH - 2 * _MARGIN + _GAP) / columns, _HEADER
    for level in course.levels:
        name = _fitted(level.title(words.language), _WIDTH * 0.8)
        pen.text((_MARGIN, top + _ROW / 2), name, INK, font(_LABEL_SIZE + 2, bold=True), "lm")
        depth = ceil(len(level.lesson_ids) / columns)
        for index, lesson_id in enumerate(level.lesson_ids):
            x, y = _MARGIN + index // depth * width, top + (1 + index % depth) * _ROW
            box, mastery = (x, y, x + width - _GAP, y + _ROW - _GAP), masteries.get(lesson_id)
            _bar(pen, box, mastery)
            _label(pen, box, course.title(lesson_id, words.language), mastery, words)
        top += (1 + depth) * _ROW
    return png(image)


def _tiles(course: Course, masteries: Mapping[str, Mastery], words: Words) -> Image.Image:
    """In course order, each row starting with the number of its first lesson."""
    columns, left = 10 * ceil(sqrt(len(course.ids)) / 12), 4 * _MARGIN + _PADDING
    width = (_WIDTH - left - _MARGIN + _GAP) / columns
    height = min(width, _ROW)
    image, pen = _sheet(ceil(ceil(len(course.ids) / columns) * height), words)
    for index, lesson_id in enumerate(course.ids):
        x, y = left + index % columns * width, _HEADER + index // columns * height
        _bar(pen, (x, y, x + width - _GAP, y + height - _GAP), masteries.get(lesson_id))
        if index % columns == 0:
            middle = y + (height - _GAP) / 2
            pen.text((x - _PADDING, middle), str(index + 1), MUTED, font(int(height / 2)), "rm")
    return image


def _sheet(height: int, words: Words) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGB", (_WIDTH, _HEADER + height + _MARGIN), PAPER)
    pen, small = ImageDraw.Draw(image), font(_LABEL_SIZE)
    pen.text((_MARGIN, _MARGIN), words.plain("progress-chart"), INK, font(36, bold=True))
    x, y = float(_MARGIN), _HEADER - 30
    for colour, key in ((_SOUND, "sound"), (_WEAK, "weak"), (TRACK, "to-learn")):
        meaning = words.plain(f"progress-chart-{key}")
        pen.rectangle((x, y - 12, x + 24, y + 12), colour)
        pen.text((x + 34, y), meaning, MUTED, small, "lm")
        x += small.getlength(meaning) + 64
    return image, pen


def _bar(pen: ImageDraw.ImageDraw, box: Box, mastery: Mastery | None) -> None:
    left, top, right, bottom = box
    pen.rectangle(box, TRACK)
    if mastery and (mastery.whole or mastery.is_weak):
        end = left + max(_GAP, (right - left) * mastery.whole)
        pen.rectangle((left, top, end, bottom), _WEAK if mastery.is_weak else _SOUND)


def _label(
    pen: ImageDraw.ImageDraw, box: Box, title: str, mastery: Mastery | None, words: Words
) -> None:
    left, right, middle = box[0] + _PADDING, box[2] - _PADDING, (box[1] + box[3]) / 2
    if mastery:
        share = words.plain("progress-percent", percent=round(100 * mastery.whole))
        strong = font(_LABEL_SIZE - 2, bold=True)
        pen.text((right, middle), share, INK, strong, "rm")
        right -= strong.getlength(share) + _GAP
    colour = INK if mastery else MUTED
    pen.text((left, middle), _fitted(title, right - left), colour, font(_LABEL_SIZE), "lm")


@lru_cache(maxsize=512)
def _fitted(title: str, width: float) -> str:
    while font(_LABEL_SIZE).getlength(title) > width:
        title = title[:-2].rstrip() + "…"
    return title
