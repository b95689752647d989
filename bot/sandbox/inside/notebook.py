"""What a notebook would show: the figures, and the value of the last expression."""

import io
import sys
from typing import Any

import numpy as np

from bot.sandbox.wire.stream import MAX_FIGURES

_MAX_SIDE_PIXELS = 2000
_MAX_FIGURE_BYTES = 4 * 2**20  # all of them together
_DPI = 110
_MAX_VALUE_CHARACTERS = 64 * 1024


class Gallery:
    """Stands in for the screen: `plt.show()` moves the open figures here."""

    def __init__(self, *, keeps_figures: bool) -> None:
        self.pictures: list[bytes] = []
        self._keeps_figures = keeps_figures
        self._pyplot = sys.modules.get("matplotlib.pyplot")
        if self._pyplot:
            vars(self._pyplot)["show"] = self.show
            self._pyplot.Figure.show = lambda *_, **__: None

    def show(self, *_: object, **__: object) -> None:
        if not self._pyplot:
            return
        for number in self._pyplot.get_fignums():
            figure = self._pyplot.figure(number)
            self._pyplot.close(figure)
            if self._keeps_figures and len(self.pictures) < MAX_FIGURES:
                self._keep(figure)

    def _keep(self, figure: Any) -> None:
        if not figure.get_children()[1:]:  # nothing but its background
            return
        dpi = min(_DPI, _MAX_SIDE_PIXELS / max(figure.get_size_inches()))
        picture = io.BytesIO()
        figure.savefig(picture, format="png", dpi=dpi, bbox_inches="tight")
        if picture.tell() + sum(map(len, self.pictures)) <= _MAX_FIGURE_BYTES:
            self.pictures.append(picture.getvalue())


def shown(value: object) -> str | None:
    return None if value is None or _is_drawing(value) else repr(value)[:_MAX_VALUE_CHARACTERS]


def _is_drawing(value: object) -> bool:
    """Plotting functions return what they drew; the figure says it better."""
    if isinstance(value, dict):  # a box plot's parts
        value = next(iter(value.values()), None)
    if isinstance(value, np.ndarray) and value.dtype == object:
        value = list(value.flat)
    parts = [value, *value[-1:]] if isinstance(value, list | tuple) else [value]
    return any(
        kind.__module__ in ("matplotlib.artist", "matplotlib.container", "matplotlib.colorbar")
        for part in parts
        for kind in type(part).__mro__
    )
