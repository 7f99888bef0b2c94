"""What the effects are drawn with. Unlike `paint`'s, these shapes can be drawn in any unit.

They stretch one picture of a disc, whose edge is soft already.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from kivy.graphics import Color, PopMatrix, PushMatrix, Quad, Rectangle, Scale, Translate, Triangle
from kivy.graphics.texture import Texture

from marubatsu.app.model.display.palette import Colour, faded
from marubatsu.app.ui.board.look import Look
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.meshes import lasting_texture
from marubatsu.app.ui.drawing.paint import Box, Point, ramp

BLACK: Colour = (0.01, 0.01, 0.02, 1)
WHITE: Colour = (0.95, 0.94, 0.92, 1)
_TEXELS = 64
_THROUGH_THE_MIDDLE = (0.5, 0, 0.5, 0, 0.5, 1, 0.5, 1)  # of the disc: solid, with two soft edges


class Pose(NamedTuple):
    """How the whole board is moved: a shift in dp, a tilt in degrees, and its size."""

    shift: Point = (0, 0)
    tilt: float = 0
    scale: float = 1


def pulse(time: float, start: float, end: float) -> float:
    """Rises from 0 at `start` to 1, and is back at 0 by `end`."""
    return math.sin(math.pi * ramp(time, start, end)) if time < end else 0


def board_box(look: Look) -> Box:
    """The room that the cells take up."""
    (x, y), pitch, picture = look.centre("a1"), look.pitch, look.picture
    height = pitch * picture.height
    return Box(x - pitch / 2, y + pitch / 2 - height, pitch * picture.width, height)


def prop_size(look: Look) -> float:
    """The size of a hand or a cat: a cell, or more where cells are too small to tell what it is."""
    return look.pitch * max(1, look.picture.width / 4)


@contextmanager
def scaled(to: Point, across: float, up: float) -> Iterator[None]:
    """Draw with the origin at `to`, in units of this size. A negative one mirrors."""
    PushMatrix()
    Translate(*to)
    Scale(across, up, 1)
    yield
    PopMatrix()


def flipped_mark(look: Look, cell: str, side: int, width: float, shift: Point = (0, 0)) -> None:
    """A mark that is turning over, with this share of its width in view."""
    if width > 0:
        x, y = look.mark_centre(cell)
        with scaled((x, y), width, 1), paint.moved((-x, -y)):
            look.mark(cell, side, shift=shift)


def oval(centre: Point, across: float, up: float, colour: Colour) -> None:
    """A solid ellipse with these radii."""
    Color(*colour)
    Rectangle(texture=_disc(), pos=(centre[0] - across, centre[1] - up), size=(2 * across, 2 * up))


def dot(centre: Point, radius: float, colour: Colour) -> None:
    """A small solid circle."""
    oval(centre, radius, radius, colour)


def bar(start: Point, end: Point, width: float, colour: Colour) -> None:
    """A straight stroke with square ends."""
    (x, y), (to_x, to_y) = start, end
    angle = math.atan2(to_y - y, to_x - x)
    dx, dy = math.sin(angle) * width / 2, -math.cos(angle) * width / 2
    corners = (x + dx, y + dy, to_x + dx, to_y + dy, to_x - dx, to_y - dy, x - dx, y - dy)
    Color(*colour)
    Quad(points=corners, texture=_disc(), tex_coords=_THROUGH_THE_MIDDLE)


def limb(points: Sequence[Point], width: float, colour: Colour) -> None:
    """Straight strokes with round joints and ends."""
    for start, end in pairwise(points):
        bar(start, end, width, colour)
    for point in points:
        dot(point, width / 2, colour)


def triangle(one: Point, two: Point, three: Point, colour: Colour) -> None:
    """A solid triangle."""
    Color(*colour)
    Triangle(points=(*one, *two, *three))


@cache
def _disc() -> Texture:
    middle, pixels = (_TEXELS - 1) / 2, bytearray()
    for y in range(_TEXELS):
        for x in range(_TEXELS):
            cover = ramp(middle - math.hypot(x - middle, y - middle), 0, 1.2)
            pixels += bytes((255, 255, 255, round(255 * cover)))
    return lasting_texture((_TEXELS, _TEXELS), bytes(pixels))


def sparkle(look: Look, cell: str, time: float) -> None:
    """A ring of sparks that spreads from a cell."""
    if 0 < time < 1:
        (x, y), reach = look.centre(cell), look.pitch * (0.2 + 0.35 * math.sqrt(time))
        for spark in range(8):
            angle = math.tau * spark / 8
            at = (x + reach * math.cos(angle), y + reach * math.sin(angle))
            dot(at, look.pitch * 0.03, faded(look.theme["accent"], 1 - time**2))
