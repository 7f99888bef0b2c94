"""A finger comes in from off the board, and pokes a mark across."""

from __future__ import annotations

import math

from marubatsu.app.model.display.palette import FACE_COLOURS, Colour, faded, mix
from marubatsu.app.model.display.picture import TrickAnimation
from marubatsu.app.ui.board import shapes
from marubatsu.app.ui.board.effects import Effect
from marubatsu.app.ui.board.emblems import Emblem, arrow, cross
from marubatsu.app.ui.board.look import Look
from marubatsu.app.ui.board.shapes import BLACK, WHITE, pulse
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Point, ease, ramp

_SKIN: Colour = FACE_COLOURS["peach"]


def _draw(look: Look, animation: TrickAnimation, time: float) -> None:
    """It creeps up, tries the mark once, shoves it, and leaves with a little wave."""
    ((start, end),) = animation.moves.items()
    (x, y), (to_x, to_y) = look.mark_centre(start), look.mark_centre(end)
    pushed = 0.1 * ease(ramp(time, 0.3, 0.34)) + 0.9 * ease(ramp(time, 0.47, 0.6))
    at = paint.between((x, y), (to_x, to_y), pushed)
    look.mark(
        start,
        animation.removed[start],
        shift=((at[0] - x) / look.pitch, (at[1] - y) / look.pitch),
        degrees=16 * math.sin(60 * time) * pulse(time, 0.56, 0.76),
    )
    unit = shapes.prop_size(look)
    away = 1 - ease(ramp(time, -0.1, 0.3)) + ramp(time, 0.8, 1) ** 2
    drawn_back = 0.4 * pulse(time, 0.34, 0.47) + 0.35 * ease(ramp(time, 0.6, 0.68))
    gap = look.mark_radius(start) + unit * (drawn_back + 3 * away)
    heading = _heading(look, (x, y), math.atan2(to_y - y, to_x - x))
    wave = 0.16 * math.sin(75 * time) * pulse(time, 0.64, 0.86)
    with paint.moved(at, heading), shapes.scaled((-gap, 0), unit, unit):
        _hand(look.colour(animation.side), wave, 1 - ramp(away, 0.5, 0.8))


def _heading(look: Look, mark: Point, push: float) -> float:
    """In degrees. Behind a mark on the edge the hand would be unseen, so it comes aslant."""

    def off_centre(angle: float) -> float:
        reach = shapes.prop_size(look)
        palm = (mark[0] - reach * math.cos(angle), mark[1] - reach * math.sin(angle))
        return max(math.dist(palm, look.box.centre), 1.2 * reach)

    return math.degrees(min((push, push - 1.25, push + 1.25), key=off_centre))


def _hand(sleeve: Colour, wave: float, opacity: float) -> None:
    """A hand that points right, with its fingertip at the origin, in the cheater's own sleeve."""
    skin, crease = faded(_SKIN, opacity), faded(mix(_SKIN, BLACK, 0.25), opacity)
    shapes.bar((-1.1, -0.12), (-9, -0.12), 0.42, faded(sleeve, opacity))
    shapes.bar((-1.0, -0.12), (-1.14, -0.12), 0.5, faded(WHITE, opacity))
    shapes.oval((-0.76, -0.13), 0.29, 0.27, skin)
    for level, reach in ((-0.34, -0.54), (-0.24, -0.48), (-0.13, -0.45)):
        shapes.dot((reach, level), 0.085, crease)
        shapes.dot((reach - 0.015, level), 0.072, skin)
    shapes.limb([(-0.82, 0.04), (-0.62, 0.22)], 0.15, skin)
    shapes.limb([(-0.65, 0), (-0.08, wave)], 0.16, skin)
    shapes.oval((-0.09, wave), 0.055, 0.042, faded(WHITE, opacity))


_EMBLEM = Emblem("peach", [*arrow(-1, -0.2, 0), *cross(0.55, 0, 0.4)])
EFFECT = Effect(_draw, _EMBLEM, lambda each: len(each.moves) == len(each.removed) == 1)
