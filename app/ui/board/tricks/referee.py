"""A whistle, a video review, a red card, and a mark is overturned."""

from __future__ import annotations

import math

from marubatsu.app.model.display.palette import FACE_COLOURS, Colour, faded, mix
from marubatsu.app.model.display.picture import TrickAnimation
from marubatsu.app.ui.board import shapes
from marubatsu.app.ui.board.effects import Effect
from marubatsu.app.ui.board.emblems import Emblem, frame
from marubatsu.app.ui.board.look import Look
from marubatsu.app.ui.board.shapes import BLACK, WHITE, pulse
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, ease, ramp

_RED: Colour = (0.9, 0.12, 0.12, 1)
_STEEL: Colour = FACE_COLOURS["grey"]
_SCAN_LINES = 10


def _draw(look: Look, animation: TrickAnimation, time: float) -> None:
    """The replay rocks the mark to and fro, and finds it offside by a hair."""
    screen = shapes.board_box(look)
    showing = ramp(time, 0.15, 0.21) * (1 - ramp(time, 0.86, 0.94))
    turned = ease(ramp(time, 0.72, 0.86))
    replay = 0.07 * math.sin(45 * time) * pulse(time, 0.22, 0.5)
    if showing:
        _monitor(look, screen, time, showing)
    for cell, side in animation.removed.items():
        shapes.flipped_mark(look, cell, side, 1 - 2 * turned, (replay, 0))
    for cell, side in animation.arrivals.items():
        shapes.flipped_mark(look, cell, side, 2 * turned - 1)
        if cell not in animation.removed:  # the replay sees a mark where nobody else did
            look.mark(cell, side, opacity=0.35 * showing * (1 - turned), shift=(replay, 0))
    suspect = next(iter({**animation.removed, **animation.arrivals}))
    if showing and time > 0.24:
        _offside_line(look, screen, suspect, time, showing)
    unit, (x, y) = screen.width / 3, screen.centre
    if size := unit * ease(ramp(time, 0, 0.04)) * (1 - ramp(time, 0.16, 0.2)):
        with paint.moved((x, y), 4 * math.sin(200 * time)), shapes.scaled((0, 0), size, size):
            _whistle(look.ink("accent"))
    if raised := ease(ramp(time, 0.54, 0.6)) * (1 - ease(ramp(time, 0.8, 0.88))):
        side = -1 if look.centre(suspect)[0] > x else 1  # clear of the mark
        at = (x + side * 0.9 * unit, y - unit * (1.2 - 1.3 * raised))
        with paint.moved(at, side * 10 * raised), shapes.scaled((0, 0), unit, unit):
            _red_card(raised)


def _monitor(look: Look, screen: Box, time: float, opacity: float) -> None:
    theme, green = look.theme, FACE_COLOURS["green"]
    for line in range(_SCAN_LINES):
        level = screen.y + screen.height * ((line / _SCAN_LINES - 0.2 * time) % 1)
        paint.fill(Box(screen.x, level, screen.width, theme.dp(1.5)), faded(green, 0.4 * opacity))
    for side in (Box.cut_top, Box.cut_bottom, Box.cut_left, Box.cut_right):
        paint.fill(side(screen, theme.dp(3))[0], faded(look.ink("ink"), opacity))
    label = screen.cut_top(theme.dp(26))[0].cut_left(theme.dp(70))[0]
    paint.fill(label, faded(WHITE, opacity))
    lamp, letters = label.cut_left(theme.dp(22))
    shapes.dot(lamp.centre, theme.dp(5), faded(_RED, opacity))
    paint.write("VAR", letters, theme.dp(16), faded(BLACK, opacity), bold=True)


def _offside_line(look: Look, screen: Box, cell: str, time: float, opacity: float) -> None:
    """It hunts across the screen, settles just inside the mark, and turns red."""
    (x, y), radius, dp = look.mark_centre(cell), look.mark_radius(cell), look.theme.dp
    side = -1 if x > screen.centre[0] else 1
    found = ease(ramp(time, 0.24, 0.42))
    across = x + side * (0.8 * radius + (1 - found) * 0.45 * screen.width)
    across += 0.3 * radius * math.sin(70 * time) * pulse(time, 0.4, 0.52)
    colour = faded(mix(look.ink("accent"), _RED, ramp(time, 0.5, 0.54)), opacity)
    paint.fill(Box(across - dp(1.5), screen.y, dp(3), screen.height), colour)
    paint.ring((x, y), radius * (2.2 - 0.75 * found), dp(2), faded(colour, found))


def _whistle(blast: Colour) -> None:
    for margin, colour in ((0.03, BLACK), (0, _STEEL)):
        shapes.dot((0.15, -0.1), 0.36 + margin, colour)
        shapes.bar((-0.7 - margin, 0.15), (0.15, 0.15), 0.22 + 2 * margin, colour)
    shapes.dot((0.15, -0.1), 0.14, mix(_STEEL, BLACK, 0.4))
    shapes.bar((-0.16, 0.22), (0.02, 0.22), 0.1, BLACK)
    for lean in (-0.5, 0, 0.5):
        shapes.limb([(-0.07 + 0.4 * lean, 0.42), (-0.07 + lean, 0.8)], 0.06, blast)


def _red_card(opacity: float) -> None:
    """Held up on an arm in a striped sleeve."""
    skin = faded(FACE_COLOURS["peach"], opacity)
    for stripe in range(5):
        across, colour = 0.08 * (stripe - 2), WHITE if stripe % 2 else BLACK
        shapes.bar((across, -0.6), (across, -1.55), 0.09, faded(colour, opacity))
    shapes.oval((0, -0.45), 0.23, 0.25, skin)
    shapes.bar((0, -0.35), (0, 0.6), 0.68, faded(_RED, opacity))
    shapes.limb([(0.08, -0.45), (-0.02, -0.2)], 0.15, skin)


_EMBLEM = Emblem(
    "grey",
    [
        frame(-0.9, -0.45, 0.9, 0.75),
        [(-0.4, -0.85), (0.4, -0.85)],
        [(-0.15, 0.4), (0.25, 0.15), (-0.15, -0.1), (-0.15, 0.4)],
    ],
)
EFFECT = Effect(_draw, _EMBLEM, lambda each: bool(each.removed or each.arrivals))
