"""Shapes with smooth edges, each as one mesh. Points are complex numbers, in pixels.

Kivy's own smooth shapes take two draws each, and the stencil too if they are translucent. Here a
vertex says how deep inside the edge it lies, and a texture of two pixels turns that into opacity.
"""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterable, Sequence
from functools import cache

from kivy.graphics import Mesh
from kivy.graphics.texture import Texture

_BLUR = 0.5  # pixels on either side of an edge


def rounded(corners: Sequence[complex], radius: float, heading: complex = 1) -> None:
    """All within `radius` of a rectangle. Seen along `heading`, its first corner is ahead and on
    the left, and the others follow anticlockwise."""
    reach = (radius + _BLUR) * heading
    arcs = _quarters(_steps(radius))
    vertices = _vertices(corners, radius)
    for corner, arc in zip(corners, arcs, strict=True):
        vertices += _vertices([corner + reach * way for way in arc], -_BLUR)
    Mesh(vertices=vertices, indices=_fans(len(arcs[0])), mode="triangles", texture=_edge())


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
    vertices = _vertices([at for at, _ in spine], width / 2)
    for side in (reach, -reach):
        vertices += _vertices([at + side * across for at, across in spine], -_BLUR)
    Mesh(vertices=vertices, indices=_strips(len(spine)), mode="triangles", texture=_edge())


def _vertices(points: Iterable[complex], depth: float) -> list[float]:
    along = 0.5 + depth / 2  # the texture's two pixels have their middles at 0.25 and 0.75
    return [value for point in points for value in (point.real, point.imag, along, 0.5)]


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
    def fill(texture: Texture) -> None:
        texture.blit_buffer(bytes((255, 255, 255, 0, 255, 255, 255, 255)), colorfmt="rgba")

    # Kivy calls `fill` again whenever a phone has thrown its textures away.
    return Texture.create(size=(2, 1), callback=fill)
