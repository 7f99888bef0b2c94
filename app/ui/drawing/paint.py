"""Boxes and drawing. Each function draws on the canvas whose `with` block is open."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

from kivy.graphics import (
    Color,
    Mesh,
    PopMatrix,
    PushMatrix,
    Rectangle,
    Rotate,
    ScissorPush,
    Translate,
)

from marubatsu.app.model.display.palette import Colour
from marubatsu.app.model.input.gestures import Point as Point
from marubatsu.app.ui.drawing import meshes, text_layout


class Box(NamedTuple):
    """A rectangle. As everywhere in Kivy, y points up."""

    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def is_sideways(self) -> bool:
        """Whether it is wide enough for a screen to put things side by side."""
        return self.width > self.height * 1.15

    def within(self, room: Box) -> Box:
        """The part of it that lies in `room`; if none does, a speck at the nearest edge."""
        right, top = room.x + room.width, room.y + room.height
        x, y = min(max(self.x, room.x), right - 1), min(max(self.y, room.y), top - 1)
        width, height = min(self.x + self.width, right) - x, min(self.y + self.height, top) - y
        return Box(x, y, max(width, 1), max(height, 1))

    def inset(self, across: float, down: float | None = None) -> Box:
        """Smaller by a margin on every side."""
        down = across if down is None else down
        width, height = max(self.width - 2 * across, 1), max(self.height - 2 * down, 1)
        return Box(self.x + across, self.y + down, width, height)

    def cut_top(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        """A strip from the top, and the rest."""
        x, y, width, whole = self
        rest = Box(x, y, width, max(whole - height - gap, 1))
        return Box(x, y + whole - height, width, height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        """A strip from the bottom, and the rest."""
        x, y, width, whole = self
        rest = Box(x, y + height + gap, width, max(whole - height - gap, 1))
        return Box(x, y, width, height), rest

    def cut_left(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        """A strip from the left, and the rest."""
        x, y, whole, height = self
        rest = Box(x + width + gap, y, max(whole - width - gap, 1), height)
        return Box(x, y, width, height), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        """A strip from the right, and the rest."""
        x, y, whole, height = self
        rest = Box(x, y, max(whole - width - gap, 1), height)
        return Box(x + whole - width, y, width, height), rest

    def columns(self, count: int, gap: float) -> list[Box]:
        """Equal parts, side by side."""
        width = (self.width - gap * (count - 1)) / max(count, 1)
        return [self._replace(x=self.x + n * (width + gap), width=width) for n in range(count)]

    def rows(self, count: int, gap: float) -> list[Box]:
        """Equal parts, from the top down."""
        height = (self.height - gap * (count - 1)) / max(count, 1)
        bottoms = [self.y + n * (height + gap) for n in reversed(range(count))]
        return [self._replace(y=y, height=height) for y in bottoms]

    def at_most(self, width: float, height: float = math.inf) -> Box:
        """The middle part, no larger than this."""
        return self.inset(max(self.width - width, 0) / 2, max(self.height - height, 0) / 2)

    def holds(self, point: Point) -> bool:
        """Whether a point lies inside."""
        return 0 <= point[0] - self.x <= self.width and 0 <= point[1] - self.y <= self.height


def ramp(time: float, start: float = 0, end: float = 1) -> float:
    """0 before `start`, 1 after `end`, and rising evenly between."""
    return min(max((time - start) / (end - start), 0.0), 1.0)


def ease(share: float) -> float:
    """Starts and ends gently."""
    return share * share * (3 - 2 * share)


def between(start: Point, end: Point, share: float) -> Point:
    """A point on the way."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


@contextmanager
def moved(to: Point, degrees: float = 0) -> Iterator[None]:
    """Draw with the origin at `to`, turned."""
    PushMatrix()
    Translate(*to)
    Rotate(angle=degrees)
    yield
    PopMatrix()


def clip(box: Box) -> None:
    """Draw only inside `box`, given in the window's coordinates, until a `ScissorPop`."""
    ScissorPush(x=int(box.x), y=int(box.y), width=int(box.width), height=int(box.height))


def fill(box: Box, colour: Colour, radius: float = 0) -> None:
    """A solid rectangle."""
    Color(*colour)
    if (radius := min(radius, box.width / 2, box.height / 2)) >= 0.5:
        meshes.rounded(_corners(box, radius), radius)
    else:
        Rectangle(pos=box[:2], size=box[2:])


def outline(box: Box, colour: Colour, radius: float, width: float) -> None:
    """A rounded frame, just inside `box`."""
    radius = max(min(radius, box.width / 2, box.height / 2), width + 0.5)
    Color(*colour)
    meshes.frame(_corners(box, radius), radius - width / 2, width)


def disc(centre: Point, radius: float, colour: Colour) -> None:
    """A solid circle."""
    Color(*colour)
    meshes.rounded([complex(*centre)] * 4, radius)


def stroke(points: Sequence[Point], width: float, colour: Colour) -> None:
    """Straight strokes with round ends, from point to point."""
    Color(*colour)
    for start, end in pairwise(complex(*point) for point in points):
        meshes.rounded([end, start, start, end], width / 2, cmath.rect(1, cmath.phase(end - start)))


def curve(points: Sequence[Point], width: float, colour: Colour) -> None:
    """A thin line through many points."""
    Color(*colour)
    meshes.line([complex(*point) for point in points], width)


def star(centre: Point, radius: float, colour: Colour) -> None:
    """A star with five points."""
    corners = [(radius * (0.45 if n % 2 else 1), n * math.pi / 5) for n in range(11)]
    rim = [(centre[0] + r * math.sin(a), centre[1] + r * math.cos(a)) for r, a in corners]
    curve(rim, 1, colour)  # a mesh's edge is not smoothed
    vertices = [value for point in (centre, *rim) for value in (*point, 0, 0)]
    Mesh(vertices=vertices, indices=list(range(12)), mode="triangle_fan")


def ring(centre: Point, radius: float, width: float, colour: Colour, share: float = 1) -> None:
    """A circle, or the first part of it, drawn from the top."""
    if share >= 1:
        Color(*colour)
        meshes.frame([complex(*centre)] * 4, radius, width)
    elif share > 0.02:
        turns = [math.tau * share * step / 48 for step in range(49)]
        arc = [(centre[0] - radius * math.sin(a), centre[1] + radius * math.cos(a)) for a in turns]
        curve(arc, width, colour)
        for end in (arc[0], arc[-1]):
            disc(end, width / 2, colour)


def mark(
    centre: Point,
    size: float,
    colour: Colour,
    *,
    circle: bool,
    share: float = 1,
    degrees: float = 0,
) -> None:
    """A ○ or a ×, `size` across, as far as the pen has got."""
    width = size * 0.135
    if circle:
        ring(centre, (size - width) / 2, width, colour, share)
        return
    middle, corner = complex(*centre), cmath.rect(size * 0.566, math.radians(degrees + 135))
    for start, drawn in ((corner, ramp(share, 0, 0.5)), (corner / 1j, ramp(share, 0.5, 1))):
        if drawn:
            ends = (middle + start, middle + start * (1 - 2 * drawn))
            stroke([(end.real, end.imag) for end in ends], width, colour)


def write(
    text: str, box: Box, size: float, colour: Colour, *, bold: bool = False, at_left: bool = False
) -> None:
    """A few characters in the middle of `box` or at its left, smaller if they would not fit."""
    texture = text_layout.one_line(text, size, box.width, bold=bold)
    Color(*colour)
    x, y = box.centre
    corner = (round(box.x if at_left else x - texture.width / 2), round(y - texture.height / 2))
    Rectangle(texture=texture, pos=corner, size=texture.size)


def _corners(box: Box, radius: float) -> list[complex]:
    """The centres of its round corners, anticlockwise from the top right."""
    left, right = box.x + radius, box.x + box.width - radius
    bottom, top = (box.y + radius) * 1j, (box.y + box.height - radius) * 1j
    return [right + top, left + top, left + bottom, right + bottom]
