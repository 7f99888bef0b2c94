"""A gust blows marks away."""

from __future__ import annotations

import math
from random import Random

from marubatsu.app.model.display.palette import faded
from marubatsu.app.model.display.picture import TrickAnimation
from marubatsu.app.ui.board.effects import Effect, only_removes
from marubatsu.app.ui.board.emblems import Emblem, arc
from marubatsu.app.ui.board.look import Look
from marubatsu.app.ui.board.shapes import pulse
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import ramp


def _draw(look: Look, animation: TrickAnimation, time: float) -> None:
    """Gusts blow marks away."""
    box, scatter = look.box, Random(1)
    for streak in range(9):
        start, level = 0.02 + 0.06 * streak, box.y + box.height * scatter.uniform(0.08, 0.92)
        head, wave = 1.7 * ramp(time, start, start + 0.42) - 0.1, scatter.uniform(0, math.tau)
        along = [head - 0.45 * step / 20 for step in range(21)]
        points = [
            (box.x + box.width * at, level + box.height * 0.035 * math.sin(7 * at + wave))
            for at in along
        ]
        if start < time < start + 0.42:
            opacity = 0.6 * pulse(time, start, start + 0.42)
            paint.curve(points, look.theme.dp(2), faded(look.ink("dim"), opacity))
    for number, (cell, side) in enumerate(animation.removed.items()):
        lifts = 0.3 + 0.17 * number / max(len(animation.removed) - 1, 1)
        flight, flutter = ramp(time, lifts, lifts + 0.45), ramp(time, 0.05, lifts)
        far = box.width * 1.15 / look.pitch
        look.mark(
            cell,
            side,
            shift=(
                0.06 * flutter + far * flight**2,
                0.3 * far * flight**1.5 + 0.2 * math.sin(9 * flight),
            ),
            degrees=9 * flutter * math.sin(45 * time) - 520 * flight**1.5,
            opacity=1 - ramp(flight, 0.7, 1),
        )


_EMBLEM = Emblem(
    "mint",
    [
        [(-0.95, 0.35), *arc(0.05, 0.63, 0.28, -90, 160)],
        [(-0.7, -0.02), *arc(0.68, 0.26, 0.28, -90, 110)],
        [(-0.95, -0.39), *arc(0.25, -0.66, 0.27, 90, -160)],
    ],
)
EFFECT = Effect(_draw, _EMBLEM, only_removes)
