"""The lights fail, and marks are gone when they return."""

from __future__ import annotations

import math

from marubatsu.app.model.display.palette import faded
from marubatsu.app.model.display.picture import TrickAnimation
from marubatsu.app.ui.board import shapes
from marubatsu.app.ui.board.effects import Effect, only_removes
from marubatsu.app.ui.board.emblems import Emblem, arc, cross
from marubatsu.app.ui.board.look import Look
from marubatsu.app.ui.board.shapes import BLACK, WHITE
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, ease, ramp


def _draw(look: Look, animation: TrickAnimation, time: float) -> None:
    """The lights go out, and two eyes go about their business."""
    if time < 0.3:
        for cell, side in animation.removed.items():
            look.mark(cell, side)
    dip = 0.5 * math.sin(math.pi * ramp(time, 0.02, 0.14))
    dark = max(dip, ramp(time, 0.17, 0.23) * (1 - ease(ramp(time, 0.76, 0.88))))
    paint.fill(Box(-1e4, -1e4, 3e4, 3e4), faded(BLACK, dark))
    if not 0.28 < time < 0.74:
        return
    # Two eyes visit each mark to be removed, and glance about.
    route = [look.box.centre, *map(look.centre, animation.removed), look.box.centre]
    leg, part = divmod(ramp(time, 0.32, 0.72) * (len(route) - 1) * 0.999, 1)
    x, y = paint.between(route[int(leg)], route[int(leg) + 1], ease(ramp(part, 0, 0.6)))
    size, opacity = look.theme.dp(13), ramp(time, 0.28, 0.32) * (1 - ramp(time, 0.7, 0.74))
    for eye in (x - 1.2 * size, x + 1.2 * size):
        shapes.dot((eye, y), size, faded(WHITE, opacity))
        shapes.dot((eye + 0.45 * size * math.sin(34 * time), y), 0.42 * size, BLACK)


_EMBLEM = Emblem(
    "yellow",
    [
        [(-0.28, -0.55), *arc(0, 0.33, 0.62, 235, -55), (0.28, -0.55), (-0.28, -0.55)],
        [(-0.18, -0.9), (0.18, -0.9)],
        *cross(0, 0.33, 0.18),
    ],
)
EFFECT = Effect(_draw, _EMBLEM, only_removes)
