"""The board shakes, and marks fall off it."""

from __future__ import annotations

import math
from random import Random

from marubatsu.app.model.display.palette import faded
from marubatsu.app.model.display.picture import TrickAnimation
from marubatsu.app.ui.board import shapes
from marubatsu.app.ui.board.effects import Effect, only_removes
from marubatsu.app.ui.board.emblems import Emblem
from marubatsu.app.ui.board.look import Look
from marubatsu.app.ui.board.shapes import Pose
from marubatsu.app.ui.drawing.paint import ease, ramp


def _pose(animation: TrickAnimation, time: float) -> Pose:
    """The board shakes, and then tips."""
    force = ramp(time, 0, 0.2) * (1 - ramp(time, 0.6, 0.85))
    tilt = -7 * ease(ramp(time, 0.3, 0.45)) * (1 - ease(ramp(time, 0.72, 0.88)))
    shift = (9 * force * math.sin(130 * time), 4 * force * math.sin(97 * time))
    return Pose(shift, tilt + 1.2 * force * math.sin(83 * time))


def _draw(look: Look, animation: TrickAnimation, time: float) -> None:
    """Plaster falls, and marks rattle off the board."""
    box, scatter = look.box, Random(2)
    for _ in range(16):  # plaster from the ceiling
        start, across = scatter.uniform(0.08, 0.55), scatter.random()
        if 0 < (fall := ramp(time, start, start + 0.25)) < 1:
            at = (box.x + box.width * across, box.y + box.height * (1 - fall**2))
            shapes.dot(at, look.theme.dp(scatter.uniform(1.5, 3)), faded(look.theme["dim"], 0.7))
    for number, (cell, side) in enumerate(animation.removed.items()):
        slips = 0.36 + 0.1 * number / max(len(animation.removed) - 1, 1)
        slide, rattle = ramp(time, slips, slips + 0.4), ramp(time, 0, 0.25)
        far = box.height * 1.25 / look.pitch
        look.mark(
            cell,
            side,
            shift=(
                0.45 * far * slide**1.6,
                0.05 * rattle * abs(math.sin(70 * time)) - far * slide**3,
            ),
            degrees=12 * rattle * math.sin(60 * time + number) - 200 * slide**2,
            opacity=1 - ramp(slide, 0.85, 1),
        )


_EMBLEM = Emblem(
    "red", [[(-1, 0), (-0.6, 0), (-0.35, 0.8), (0, -0.85), (0.3, 0.45), (0.55, 0), (1, 0)]]
)
EFFECT = Effect(_draw, _EMBLEM, only_removes, _pose)
