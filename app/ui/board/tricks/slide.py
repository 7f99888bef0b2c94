"""The board tips, and every mark skids by a column."""

from __future__ import annotations

import math

from marubatsu.app.model.display.palette import faded
from marubatsu.app.model.display.picture import TrickAnimation
from marubatsu.app.ui.board import shapes
from marubatsu.app.ui.board.effects import Effect
from marubatsu.app.ui.board.emblems import Emblem
from marubatsu.app.ui.board.look import Look
from marubatsu.app.ui.board.shapes import Pose, pulse
from marubatsu.app.ui.drawing.paint import ease, ramp
from marubatsu.grid import cell_place


def _pose(animation: TrickAnimation, time: float) -> Pose:
    """The board creaks up in two heaves, and drops back with a bump."""
    raised = 0.35 * ease(ramp(time, 0.06, 0.16)) + 0.65 * ease(ramp(time, 0.22, 0.34))
    raised *= 1 - ramp(time, 0.78, 0.86) ** 2
    bump = 2 * pulse(time, 0.86, 0.94)
    return Pose(tilt=_downhill(animation) * (bump - 15 * raised), scale=1 - 0.2 * raised)


def _draw(look: Look, animation: TrickAnimation, time: float) -> None:
    """The marks leave skid marks. One with no cell to go to teeters on the edge, and falls."""
    step, pitch = _downhill(animation), look.pitch
    skid, fall = ramp(time, 0.33, 0.52) ** 2, ramp(time, 0.64, 0.86)
    trail = faded(look.ink("dim"), 0.7 * (1 - ramp(time, 0.56, 0.76)))
    for cell, side in animation.removed.items():
        (x, y), radius = look.mark_centre(cell), look.mark_radius(cell)
        reach = 1 if cell in animation.moves else 0.5
        if 0.35 < time < 0.76:
            behind = x + step * (reach * skid * pitch - 1.2 * radius)
            for level in (y - 0.55 * radius, y + 0.55 * radius):
                shapes.bar((x - step * 1.2 * radius, level), (behind, level), 0.025 * pitch, trail)
        if cell in animation.moves:
            rebound = 0.08 * pulse(time, 0.52, 0.6)
            shift = (step * (skid - rebound), 0.12 * pulse(time, 0.86, 0.94))
            look.mark(cell, side, shift=shift, degrees=step * 14 * pulse(time, 0.33, 0.58))
        else:
            teeter = math.sin(70 * time) * pulse(time, 0.5, 0.68)
            look.mark(
                cell,
                side,
                shift=(
                    step * (reach * skid + 0.05 * teeter + 0.4 * math.sqrt(fall)),
                    -1.2 * look.picture.height * fall**2,
                ),
                degrees=20 * teeter - step * 400 * fall,
                opacity=1 - ramp(fall, 0.75, 1),
            )


def _downhill(animation: TrickAnimation) -> int:
    """1 if the marks go right, and -1 if they go left."""
    for start, end in animation.moves.items():
        return cell_place(end)[0] - cell_place(start)[0]
    return 1 if any(cell_place(cell)[0] for cell in animation.removed) else -1


def _is_by_one_column(animation: TrickAnimation) -> bool:
    """Whether every mark that arrives comes from the cell beside it."""
    steps = [(cell_place(start), cell_place(end)) for start, end in animation.moves.items()]
    sideways = all(abs(x - to_x) == 1 and y == to_y for (x, y), (to_x, to_y) in steps)
    return sideways and len(steps) == len(animation.arrivals)


_EMBLEM = Emblem(
    "green", [[(-0.95, 0.2), (0.95, -0.8), (-0.95, -0.8), (-0.95, 0.2)]], [(0.35, 0.15, 0.38)]
)
EFFECT = Effect(_draw, _EMBLEM, _is_by_one_column, _pose)
