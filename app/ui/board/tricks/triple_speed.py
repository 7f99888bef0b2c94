"""Three marks in one move."""

from __future__ import annotations

import math

from marubatsu.app.model.display.picture import TrickAnimation
from marubatsu.app.ui.board.effects import Effect, only_places
from marubatsu.app.ui.board.emblems import Emblem
from marubatsu.app.ui.board.look import Look
from marubatsu.app.ui.drawing.paint import ramp


def _draw(look: Look, animation: TrickAnimation, time: float) -> None:
    """Marks streak in, one after another."""
    box = look.box
    came_from = (box.x - box.width * 0.3, box.y + box.height)
    for number, cell in enumerate(animation.placed):
        start, (x, y) = 0.12 + 0.12 * number, look.centre(cell)
        away = ((came_from[0] - x) / look.pitch, (came_from[1] - y) / look.pitch)
        arrived, trail = ramp(time, start, start + 0.07), 1 - ramp(time, start + 0.1, start + 0.5)
        if not arrived:
            break
        for copy in (1, 3, 5, 7):
            behind = 1 - arrived * (1 - copy / 9 * trail)
            shift = (away[0] * behind, away[1] * behind)
            look.mark(cell, animation.side, shift=shift, opacity=0.3 * trail * (1 - copy / 9))
        shift = (away[0] * (1 - arrived), away[1] * (1 - arrived))
        bounce = 0.25 * math.sin(math.pi * ramp(time, start + 0.07, start + 0.2))
        look.mark(cell, animation.side, shift=shift, opacity=arrived, scale=1 + bounce)
        came_from = (x, y)


_EMBLEM = Emblem("blue", [[(x, 0.65), (x + 0.5, 0), (x, -0.65)] for x in (-0.85, -0.25, 0.35)])
EFFECT = Effect(_draw, _EMBLEM, only_places)
