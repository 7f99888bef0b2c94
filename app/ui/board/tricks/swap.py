"""The finale: the table spins, and every mark turns over like a card."""

from __future__ import annotations

import math
from random import Random

from marubatsu.app.model.display.palette import FACE_COLOURS, Colour, faded
from marubatsu.app.model.display.picture import TrickAnimation
from marubatsu.app.ui.board import shapes
from marubatsu.app.ui.board.effects import Effect
from marubatsu.app.ui.board.emblems import Emblem, arrow
from marubatsu.app.ui.board.look import Look
from marubatsu.app.ui.board.shapes import Pose, pulse
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, ease, ramp
from marubatsu.grid import cell_place

_RAYS = 12


def _pose(animation: TrickAnimation, time: float) -> Pose:
    """The table winds up and goes round twice, small enough for its corners to clear the rest."""
    away = ease(ramp(time, 0, 0.12)) * (1 - ease(ramp(time, 0.36, 0.46)))
    tilt = 15 * pulse(time, 0, 0.14) - 720 * ease(ramp(time, 0.08, 0.44))
    return Pose(tilt=tilt, scale=1 - 0.3 * away + 0.04 * pulse(time, 0.8, 0.9))


def _draw(look: Look, animation: TrickAnimation, time: float) -> None:
    """The cards turn one after another, before a sunburst, and confetti follows the last."""
    board, theme, arrivals = shapes.board_box(look), look.theme, animation.arrivals
    dealt = ramp(time, 0.02, 0.12) * (1 - ramp(time, 0.9, 0.99))
    if glow := ramp(time, 0.38, 0.5) * (1 - ramp(time, 0.88, 1)):
        _sunburst(board, time, faded(theme["action"], 0.3 * glow))
    for number, cell in enumerate(sorted(animation.removed, key=cell_place)):
        start = 0.45 + 0.22 * number / max(len(animation.removed) - 1, 1)
        turned = ease(ramp(time, start, start + 0.13))
        side = animation.removed[cell] if turned < 0.5 else arrivals[cell]
        width, lift = abs(math.cos(math.pi * turned)), 1 + 0.25 * pulse(turned, 0, 1)
        (x, y), half = look.centre(cell), 0.45 * look.pitch
        # A weighted cell's number has to stay in sight.
        face = faded(look.ground, dealt)
        face = faded(face, 0.4) if look.picture.weights else face
        edge = faded(look.colour(side), face[3])
        with shapes.scaled((x, y), width * lift, lift):
            paint.fill(Box(0, 0, 0, 0).inset(-half), edge)
            paint.fill(Box(0, 0, 0, 0).inset(-0.9 * half), face)
            with paint.moved((-x, -y)):
                look.mark(cell, side)
    if 0 < (burst := ramp(time, 0.78, 1)) < 1:
        _confetti(board, burst)


def _sunburst(board: Box, time: float, colour: Colour) -> None:
    reach = 0.56 * board.width
    for ray in range(_RAYS):
        with paint.moved(board.centre, 360 * ray / _RAYS + 90 * time):
            shapes.triangle((0, 0), (reach, -0.13 * reach), (reach, 0.13 * reach), colour)


def _confetti(board: Box, time: float) -> None:
    scatter, (x, y) = Random(3), board.centre
    for colour in 3 * list(FACE_COLOURS.values()):
        angle, reach = scatter.uniform(0, math.tau), scatter.uniform(0.2, 0.6) * math.sqrt(time)
        across, up = reach * math.cos(angle), reach * math.sin(angle) - 0.15 * time**2
        at = (x + board.width * across, y + board.height * up)
        shapes.dot(at, 0.016 * board.width, faded(colour, 1 - time**3))


_EMBLEM = Emblem("yellow", [*arrow(-0.8, 0.8, 0.45), *arrow(0.8, -0.8, -0.45)])
EFFECT = Effect(_draw, _EMBLEM, lambda each: set(each.removed) == set(each.arrivals), _pose)
