"""Shapes with smooth edges, each as one mesh. Points are complex numbers, in pixels.

Kivy's own smooth shapes take two draws each, and the stencil too if they are translucent. Here a
vertex says how deep inside the edge it lies, and a texture of two pixels turns that into opacity.
"""

from __future__ import annotations

import cmath
import math
from collections.abc import Sequence
from functools import cache
from operator import attrgetter

from kivy.graphics import Mesh
from kivy.graphics.texture import Texture

_BLUR = 0.5  # pixels on either side of an edge
_X, _Y = attrgetter("real"), attrgetter("imag")


def rounded(corners: Sequence[complex], radius: float, heading: complex = 1) -> None:
    """All within `radius` of a rectangle. Seen along `heading`, its first corner is ahead and on
    the left, and the others follow anticlockwise."""
    reach, arcs = (radius + _BLUR) * heading, _quarters(_steps(radius))
    rim = [corner + reach * way for corner, arc in zip(corners, arcs, strict=True) for way in arc]
    _draw(corners, radius, rim, _fans(len(arcs[0])))


def frame(corners: Sequence[complex], radius: float, width: float) -> None:
    """A line round what `rounded` fills."""
    arcs = zip(corners, _quarters(_steps(radius)), strict=True)
    spine = [(corner + radius * way, way) for corner, arc in arcs for way in arc]
    _ribbon([*spine, spine[0]], width)


def line(points: Sequence[complex], width: float) -> None:
    """Through points that bend gently."""
    ways = zip([points[0], *points[:-1]], points, [*points[1:], points[-1]], strict=True)
    _ribbon([(at, cmath.rect(1, cmath.phase(to - was)) * 1j) for was, at, to in ways], width)


def _ribbon(spine: Sequence[tuple[complex, complex]], width: float) -> None:
    """`spine` has the points of its middle, each with the direction across."""
    reach = width / 2 + _BLUR
    rim = [at + side * across for side in (reach, -reach) for at, across in spine]
    _draw([at for at, _ in spine], width / 2, rim, _strips(len(spine)))


def _draw(inside: Sequence[complex], depth: float, rim: list[complex], indices: list[int]) -> None:
    """Triangles between points that lie `depth` within the edge, and those just beyond it."""
    points = [*inside, *rim]
    # x, y, and where in the texture. Its clear pixel is at 0.25, and its solid one at 0.75.
    vertices = [0, 0, 0.5 + depth / 2, 0] * len(inside) + [0, 0, 0.5 - _BLUR / 2, 0] * len(rim)
    vertices[0::4], vertices[1::4] = map(_X, points), map(_Y, points)
    Mesh(vertices=vertices, indices=indices, mode="triangles", texture=_edge())


def _steps(radius: float) -> int:
    """For a quarter of a circle, so that it is off by a tenth of a pixel at most."""
    return 1 + int(math.sqrt(3 * abs(radius)))


@cache
def _quarters(steps: int) -> list[list[complex]]:
    arc = [cmath.rect(1, math.pi / 2 * step / steps) for step in range(steps + 1)]
    return [[way * turn for way in arc] for turn in (1, 1j, -1, -1j)]


@cache
def _fans(count: int) -> list[int]:
    """The triangles of `rounded`, which has four corners and then `count` points round each."""
    indices = [0, 1, 2, 0, 2, 3]
    for corner in range(4):
        first, following = 4 + corner * count, (corner + 1) % 4
        last, onward = first + count - 1, 4 + following * count
        indices += [index for at in range(first, last) for index in (corner, at, at + 1)]
        indices += [corner, last, onward, corner, onward, following]
    return indices


@cache
def _strips(count: int) -> list[int]:
    """The triangles of `_ribbon`, which has `count` points of its middle, and then of each side."""
    return [
        index
        for side in (count, 2 * count)
        for at in range(count - 1)
        for index in (at, at + 1, side + at, at + 1, side + at + 1, side + at)
    ]


@cache
def _edge() -> Texture:
    return lasting_texture((2, 1), bytes((255, 255, 255, 0, 255, 255, 255, 255)))


def lasting_texture(size: tuple[int, int], rgba: bytes, *, mipmap: bool = False) -> Texture:
    """One that is filled again whenever a phone has thrown its textures away."""

    def fill(texture: Texture) -> None:
        texture.blit_buffer(rgba, colorfmt="rgba")

    fill(texture := Texture.create(size=size, mipmap=mipmap))
    texture.add_reload_observer(fill)
    return texture
