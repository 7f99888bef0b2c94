"""A mark changes sides."""

from __future__ import annotations

import math

from marubatsu.app.model.display.picture import TrickAnimation
from marubatsu.app.ui.board.effects import Effect
from marubatsu.app.ui.board.emblems import Emblem, arc
from marubatsu.app.ui.board.look import Look
from marubatsu.app.ui.board.shapes import sparkle
from marubatsu.app.ui.drawing.paint import ease, ramp


def _draw(look: Look, animation: TrickAnimation, time: float) -> None:
    """A mark spins, and comes to rest as the cheater's."""
    spin = ease(ramp(time, 0.2, 0.8))
    lift = (0, 0.22 * math.sin(math.pi * spin))
    for cell, side in animation.removed.items():
        wobble = 10 * math.sin(50 * time) * ramp(time, 0, 0.2)
        shrunk = ramp(spin, 0.15, 0.55)
        look.mark(cell, side, shift=lift, degrees=wobble + 900 * spin, scale=1 - shrunk)
    for cell in animation.placed:
        grown = ramp(spin, 0.45, 0.9)
        look.mark(cell, animation.side, shift=lift, degrees=720 * spin, scale=grown)
        sparkle(look, cell, ramp(time, 0.5, 0.85))


_EMBLEM = Emblem(
    "lilac",
    [
        [*arc(0, -0.35, 0.52, 160, 360), (0.52, 0.55)],
        arc(0.52, 0.76, 0.2),
        [(-0.49, -0.17), (-0.22, -0.32)],
    ],
)
EFFECT = Effect(_draw, _EMBLEM, lambda each: not each.given)
