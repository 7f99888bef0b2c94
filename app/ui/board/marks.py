"""A side's mark, wherever one is shown: on a board, a name plate or a timeline."""

from __future__ import annotations

from marubatsu.app.model.display.palette import Colour
from marubatsu.app.model.display.status import SeatStatus
from marubatsu.app.ui.board.looks import look_of
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, Point
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.game import Game


def draw_side(
    theme: Theme, game: Game, side: int, centre: Point, size: float, colour: Colour
) -> None:
    """Where the marks are shared, a side has only its colour, and is a dot."""
    if game.shares_marks:
        paint.disc(centre, size * 0.3, colour)
    else:
        look_of(game.look).draw_sign(theme, side, centre, size, colour)


def draw_seat(theme: Theme, seat: SeatStatus, box: Box, size: float, colour: Colour) -> None:
    """Its mark, or a question mark until sides are picked."""
    if seat.game is None or seat.side is None:
        paint.write("?", box, size * 1.1, colour, bold=True)
    else:
        draw_side(theme, seat.game, seat.side, box.centre, size, colour)
