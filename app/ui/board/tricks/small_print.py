"""A contract unrolls, a lens finds the clause, and a stamp makes the line the cheater's."""

from __future__ import annotations

from marubatsu.app.model.display.palette import Colour, faded, mix
from marubatsu.app.model.display.picture import TrickAnimation
from marubatsu.app.ui.board import shapes
from marubatsu.app.ui.board.effects import Effect
from marubatsu.app.ui.board.emblems import Emblem, frame
from marubatsu.app.ui.board.look import Look
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, ease, ramp
from marubatsu.text import Text

_PAPER: Colour = (0.96, 0.93, 0.84, 1)
_PRINT: Colour = (0.45, 0.42, 0.38, 1)
_RED: Colour = (0.82, 0.1, 0.12, 1)
_ROWS = 14
_CLAUSE = (Text("All lines belong"), Text("to the CPU."))


def _draw(look: Look, animation: TrickAnimation, time: float) -> None:
    turned = ease(ramp(time, 0.84, 0.95))
    for cell, side in animation.removed.items():
        shapes.flipped_mark(look, cell, side, 1 - 2 * turned)
    for cell in animation.placed:
        shapes.flipped_mark(look, cell, animation.side, 2 * turned - 1)
    board = shapes.board_box(look)
    page = board.inset(board.width * 0.1, 0)
    if unrolled := ease(ramp(time, 0.02, 0.14)) - ease(ramp(time, 0.76, 0.84)):
        _contract(page.cut_top(page.height * unrolled)[0], page, ease(ramp(time, 0.12, 0.36)))
    if size := ease(ramp(time, 0.34, 0.42)) * (time < 0.76):
        _lens(look, page, size)
    if 0.64 < time < 0.76:
        _stamp(look, page, ramp(time, 0.64, 0.66))


def _contract(shown: Box, page: Box, read: float) -> None:
    """Its print runs past, ever finer."""
    paint.fill(shown, _PAPER)
    for row in range(_ROWS):
        level = page.y + page.height * ((3 * read - row / _ROWS) % 1)
        if shown.y + page.height * 0.04 < level < page.y + page.height * 0.95:
            length = page.width * (0.55 + 0.25 * (row * 7 % 5) / 4)
            thickness = page.height * (0.022 - 0.016 * read)
            paint.fill(Box(page.x + page.width * 0.1, level, length, thickness), _PRINT)
    for level in (shown.y, page.y + page.height):
        ends = [(page.x, level), (page.x + page.width, level)]
        shapes.limb(ends, page.height * 0.06, mix(_PAPER, _PRINT, 0.3))


def _lens(look: Look, page: Box, size: float) -> None:
    (x, y), radius = page.centre, page.width * 0.46
    with shapes.scaled((x, y + radius * 0.2), size, size):
        shapes.bar((0, 0), (radius * 1.15, -radius * 1.15), radius * 0.2, shapes.BLACK)
        shapes.dot((0, 0), radius, shapes.BLACK)
        shapes.dot((0, 0), radius * 0.93, shapes.WHITE)
        rows = Box(-radius * 0.82, -radius * 0.3, radius * 1.64, radius * 0.6).rows(2, 0)
        for words, row in zip(_CLAUSE, rows, strict=True):
            paint.write(look.theme.translate(words), row, radius * 0.22, shapes.BLACK, bold=True)


def _stamp(look: Look, page: Box, landed: float) -> None:
    width, colour = page.width * 0.62, faded(_RED, landed)
    box = Box(-width / 2, -width / 7, width, width / 3.5)
    at = (page.centre[0], page.y + page.height * 0.2)
    with paint.moved(at, 10), shapes.scaled((0, 0), 2 - landed, 2 - landed):
        paint.fill(box, colour)
        paint.fill(box.inset(width * 0.02), faded(_PAPER, landed))
        words = look.theme.translate(Text("AGREED"))
        paint.write(words, box.inset(width * 0.06), width * 0.19, colour, bold=True)


_EMBLEM = Emblem(
    "yellow",
    [frame(-0.65, -0.9, 0.65, 0.9), [(-0.3, 0.45), (0.3, 0.45)], [(-0.3, 0.05), (0.3, 0.05)]],
    [(x, -0.5, 0.06) for x in (-0.3, -0.1, 0.1, 0.3)],
)
EFFECT = Effect(_draw, _EMBLEM, lambda each: not each.given)
