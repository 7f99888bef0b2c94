"""A small picture of each of the lab's views, for its menu."""

from __future__ import annotations

from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, Point
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import Component

# Each stroke is a tone, a width and its points, in a square of ten by ten.
Stroke = tuple[str, float, list[Point]]


def dot(tone: str, x: float, y: float, size: float = 1.7) -> Stroke:
    return tone, size, [(x, y), (x + 0.01, y)]


def cross(tone: str, x: float, y: float, reach: float = 1.2) -> list[Stroke]:
    return [(tone, 0.6, [(x - reach, y - up), (x + reach, y + up)]) for up in (reach, -reach)]


class Sketch(Component):
    """The picture that a view's `SKETCH` describes."""

    def __init__(self, theme: Theme, strokes: list[Stroke]) -> None:
        super().__init__(theme)
        self._strokes = strokes

    def draw(self) -> None:
        box: Box = self.box
        paint.fill(box, self.theme["background"], box.width * 0.16)
        unit = box.width / 10
        for tone, width, points in self._strokes:
            placed = [(box.x + x * unit, box.y + y * unit) for x, y in points]
            paint.stroke(placed, width * unit, self.theme[tone])
