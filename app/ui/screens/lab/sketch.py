"""A small picture of each of the lab's views, for its menu."""

from __future__ import annotations

from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, Point
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import Component

# Each stroke is a tone, a width and its points, in a square of ten by ten.
_Stroke = tuple[str, float, list[Point]]


def _dot(tone: str, x: float, y: float, size: float = 1.7) -> _Stroke:
    return tone, size, [(x, y), (x + 0.01, y)]


def _cross(tone: str, x: float, y: float, reach: float = 1.2) -> list[_Stroke]:
    return [(tone, 0.6, [(x - reach, y - up), (x + reach, y + up)]) for up in (reach, -reach)]


_SKETCHES: dict[str, list[_Stroke]] = {
    "compare": [
        ("dim", 0.3, [(5, 1.5), (5, 8.5)]),
        ("good", 0.7, [(1.2, 5), (2.2, 3.8), (3.9, 6.3)]),
        *_cross("player", 7.6, 5),
    ],
    "watch": [("accent", 0.8, [(3.5, 2.5), (7.5, 5), (3.5, 7.5), (3.5, 2.5)])],
    "tree": [
        ("dim", 0.3, [(1.5, 2), (3, 5), (5, 8), (7, 5), (6, 2)]),
        ("dim", 0.3, [(3, 5), (3.8, 2)]),
        ("player", 0.3, [(7, 5), (8.5, 2)]),
        *(_dot("ink", x, y, 1.4) for x, y in ((3, 5), (7, 5), (1.5, 2), (3.8, 2), (6, 2))),
        _dot("accent", 5, 8),
        _dot("player", 8.5, 2, 1.4),
    ],
    "evaluate": [
        _dot(
            "accent" if x == y == 5 else "dim", x, y, {0: 2.6, 1: 1.0, 2: 1.7}[(x != 5) + (y != 5)]
        )
        for x in (2.2, 5, 7.8)
        for y in (2.2, 5, 7.8)
    ],
    "audit": [
        ("good", 0.6, [(5, 8.5), (8, 7.3), (7.5, 3.8), (5, 1.5), (2.5, 3.8), (2, 7.3), (5, 8.5)]),
        ("player", 0.5, [(5.4, 7), (4.3, 5.4), (5.7, 4.7), (4.8, 3.2)]),
    ],
    "arena": [
        (tone, 1.4, [(2, y), (end, y)])
        for tone, y, end in (("accent", 7.3, 8.2), ("cpu", 5, 6.2), ("dim", 2.7, 3.8))
    ],
    "learn": [
        ("dim", 0.3, [(1.5, 8.5), (1.5, 1.5), (8.5, 1.5)]),
        ("cpu", 0.6, [(2.5, 8), (3.6, 5), (5, 3.4), (6.5, 2.7), (8.5, 2.5)]),
    ],
}


class Sketch(Component):
    """That of one view."""

    def __init__(self, theme: Theme, view: str) -> None:
        super().__init__(theme)
        self._strokes = _SKETCHES[view]

    def draw(self) -> None:
        box: Box = self.box
        paint.fill(box, self.theme["background"], box.width * 0.16)
        unit = box.width / 10
        for tone, width, points in self._strokes:
            placed = [(box.x + x * unit, box.y + y * unit) for x, y in points]
            paint.stroke(placed, width * unit, self.theme[tone])
