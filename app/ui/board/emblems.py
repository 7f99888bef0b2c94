"""A trick's emblem, drawn from a few shapes on a square from -1 to 1."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from marubatsu.app.model.display.palette import FACE_COLOURS, FACE_INK, Colour, faded, mix
from marubatsu.app.ui.board import shapes
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, Point
from marubatsu.app.ui.drawing.theme import Theme

_RED: Colour = (0.85, 0.1, 0.12, 1)


@dataclass(frozen=True)
class Emblem:
    """Strokes and dots, and the colour of the disc behind them."""

    colour: str
    strokes: Sequence[Sequence[Point]]
    dots: Sequence[tuple[float, float, float]] = ()  # x, y and radius


def arc(x: float, y: float, radius: float, start: int = 0, end: int = 360) -> list[Point]:
    turns = [math.radians(start + (end - start) * step / 14) for step in range(15)]
    return [(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns]


def cross(x: float, y: float, reach: float) -> list[list[Point]]:
    return [[(x - reach, y - way * reach), (x + reach, y + way * reach)] for way in (-1, 1)]


def frame(left: float, bottom: float, right: float, top: float) -> list[Point]:
    return [(left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)]


def arrow(start: float, end: float, y: float) -> list[list[Point]]:
    barb = end - math.copysign(0.3, end - start)
    return [[(start, y), (end, y)], [(barb, y + 0.3), (end, y), (barb, y - 0.3)]]


def draw_emblem(
    theme: Theme,
    emblem: Emblem,
    box: Box,
    *,
    is_seen: bool = True,
    opacity: float = 1,
    struck: float = 0,
) -> None:
    """On a coloured disc as large as fits, or until it is seen as a bare silhouette.

    `struck` is how far a red bar has been drawn across it.
    """
    radius = min(box.width, box.height) / 2
    ink, unit = FACE_INK if is_seen else mix(theme["card"], theme["dim"], 0.25), radius * 0.62
    ink = faded(ink, opacity)
    with paint.moved(box.centre):
        if is_seen:
            paint.disc((0, 0), radius, faded(FACE_COLOURS[emblem.colour], opacity))
        for points in emblem.strokes:
            shapes.limb([(x * unit, y * unit) for x, y in points], 0.17 * unit, ink)
        for x, y, size in emblem.dots:
            paint.disc((x * unit, y * unit), size * unit, ink)
        if struck:
            start, end = (-0.75 * radius, 0.75 * radius), (0.75 * radius, -0.75 * radius)
            bar = [start, paint.between(start, end, struck)]
            shapes.limb(bar, 0.2 * radius, faded(_RED, opacity))
