"""A cat strolls along a row, bats marks off it, and leaves a paw print."""

from __future__ import annotations

import math

from marubatsu.app.model.display.palette import FACE_COLOURS, Colour, faded, mix
from marubatsu.app.model.display.picture import TrickAnimation
from marubatsu.app.ui.board import shapes
from marubatsu.app.ui.board.effects import Effect
from marubatsu.app.ui.board.emblems import Emblem
from marubatsu.app.ui.board.look import Look
from marubatsu.app.ui.board.shapes import BLACK, WHITE, pulse, sparkle
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import ease, ramp

_FUR: Colour = (0.96, 0.62, 0.24, 1)
_STRIPES = mix(_FUR, BLACK, 0.28)
_WALK_ENDS = 0.84
_AT_MARKS = 0.3  # the share of the trick that it spends on batting


def _draw(look: Look, animation: TrickAnimation, time: float) -> None:
    """It stops at each mark, looks at the player, and swipes. Its print turns into a mark."""
    unit, middle = shapes.prop_size(look), look.box.centre[0]
    spots = {cell: look.mark_centre(cell) for cell in animation.removed}
    # It comes from the far side, so that it is in full view when it stops.
    facing = 1 if sum(x - middle for x, _ in spots.values()) >= 0 else -1
    edge = look.picture.width * look.pitch / 2 + 0.7 * unit
    pace, pause = (_WALK_ENDS - _AT_MARKS) / (2 * edge), _AT_MARKS / len(spots)
    stops = []
    for cell, (x, _) in spots.items():
        across, reach = facing * (x - middle), 0.5 * unit + look.mark_radius(cell)
        # It walks past a mark at the near edge too, and turns back for it.
        turn = -1 if across - reach < unit - edge else 1
        stops.append((across - turn * reach, facing * turn, cell))
    walking, swipe, looking, cleared = time, 0.0, facing, {}
    for number, (stop, towards, cell) in enumerate(sorted(stops)):
        arrives = (stop + edge) * pace + number * pause
        busy = ramp(time, arrives, arrives + pause)
        walking -= busy * pause
        if 0 < busy < 1:
            swipe, looking = busy, towards
        flight = ramp(time, arrives + 0.7 * pause, arrives + 0.7 * pause + 0.22)
        cleared[cell] = ramp(flight, 0.1, 0.4)
        drop = 1.5 * flight - (1.5 + look.picture.height) * flight**2
        look.mark(
            cell,
            animation.removed[cell],
            shift=(towards * (0.05 * pulse(busy, 0.25, 0.45) + 0.8 * flight), drop),
            degrees=-towards * 500 * flight,
            opacity=1 - ramp(flight, 0.75, 1),
        )
    along = walking / pace - edge
    for cell, side in animation.arrivals.items():
        centre, turned = look.centre(cell), ease(ramp(time, 0.84, 0.95))
        passed = ramp(along - facing * (centre[0] - middle), 0, 0.2 * unit)
        if size := look.pitch * passed * cleared.get(cell, 1) * (1 - turned):
            with shapes.scaled(centre, size, size):
                _paw_print(look.colour(side))
        look.mark(cell, side, scale=turned)
        sparkle(look, cell, ramp(time, 0.85, 1))
    if opacity := ramp(edge - abs(along), 0, 0.3 * unit):
        level = look.centre(next(iter(spots)))[1]
        with shapes.scaled((middle + facing * along, level), looking * unit, unit):
            _draw_cat(9 * along / unit, swipe, time, opacity)


def _paw_print(colour: Colour) -> None:
    shapes.oval((0, -0.1), 0.17, 0.14, colour)
    for toe in ((-0.22, 0.06), (-0.08, 0.18), (0.08, 0.18), (0.22, 0.06)):
        shapes.oval(toe, 0.062, 0.082, colour)


def _draw_cat(stride: float, swipe: float, time: float, opacity: float) -> None:
    """A ginger cat about 1 long, walking right. `swipe` runs from 0 to 1 while it bats."""
    fur, stripes = faded(_FUR, opacity), faded(_STRIPES, opacity)
    white, sway, swing = faded(WHITE, opacity), math.sin(22 * time), 0.1 * math.sin(stride)
    tail = [(-0.33, 0.04), (-0.48, 0.15), (-0.52 + 0.04 * sway, 0.32), (-0.47 + 0.14 * sway, 0.48)]
    shapes.limb(tail, 0.085, fur)
    raised = ramp(swipe, 0.05, 0.25) * (1 - ramp(swipe, 0.85, 1))
    reach = 0.12 * pulse(swipe, 0.2, 0.42) - 0.1 * pulse(swipe, 0.42, 0.64)
    reach += 0.28 * pulse(swipe, 0.62, 0.9)
    for hip, foot, colour in (
        (-0.2, (-0.2 - swing, -0.36), stripes),
        (0.13, (0.13 + swing, -0.36), stripes),
        (-0.28, (-0.28 + swing, -0.36), fur),
        (0.2, paint.between((0.2 - swing, -0.36), (0.44 + reach, -0.06), raised), fur),
    ):
        shapes.bar((hip, -0.06), foot, 0.1, colour)
        shapes.oval(foot, 0.068, 0.055, white)
    shapes.oval((-0.05, -0.02), 0.36, 0.19, fur)
    for across in (-0.22, -0.11, 0):
        shapes.oval((across, 0.075), 0.025, 0.08, stripes)
    with paint.moved((0.27, 0.2 + 0.1 * swing), 12 * raised):
        _draw_head(0.03 * (1 - raised), opacity)


def _draw_head(glance: float, opacity: float) -> None:
    fur, black, white, pink = (
        faded(c, opacity) for c in (_FUR, BLACK, WHITE, FACE_COLOURS["pink"])
    )
    shapes.oval((0, 0), 0.22, 0.18, fur)
    for side in (-1, 1):
        shapes.triangle((side * 0.21, 0.04), (side * 0.19, 0.3), (side * 0.02, 0.15), fur)
        shapes.triangle((side * 0.17, 0.12), (side * 0.17, 0.24), (side * 0.09, 0.16), pink)
        shapes.oval((side * 0.09, 0.02), 0.055, 0.045, white)
        shapes.oval((side * 0.09 + glance, 0.02), 0.018, 0.042, black)
        for level in (-0.02, -0.11):
            shapes.bar((side * 0.1, -0.065), (side * 0.32, level), 0.012, white)
    shapes.triangle((-0.03, -0.045), (0.03, -0.045), (0, -0.085), black)


_EMBLEM = Emblem(
    "pink",
    [],
    [(0, -0.35, 0.46), (-0.3, -0.55, 0.32), (0.3, -0.55, 0.32)]
    + [(way * x, y, 0.24) for way in (-1, 1) for x, y in ((0.3, 0.6), (0.76, 0.14))],
)
EFFECT = Effect(_draw, _EMBLEM, lambda each: bool(each.removed))
