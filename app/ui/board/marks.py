"""A side's mark, wherever one is shown: on a board, a name plate or a timeline."""

from __future__ import annotations

from marubatsu.app.model.display.palette import STONES, WOOD, Colour, faded
from marubatsu.app.model.display.status import SeatStatus
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, Point
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.game import Game


def draw_side(
    theme: Theme, game: Game, side: int, centre: Point, size: float, colour: Colour
) -> None:
    """A ○ or a × in `colour`, or in a game of stones a stone on a scrap of wood.

    Where the marks are shared, a side has only its colour, and is a dot.
    """
    if game.shares_marks:
        paint.disc(centre, size * 0.3, colour)
    elif game.drawn_as_stones:
        # Without the wood, a black stone is lost in the dark theme and a white one in the light.
        paint.fill(Box(*centre, 0, 0).inset(-size * 0.66), WOOD, size * 0.28)
        draw_stone(side, centre, size * 0.52)
    else:
        paint.mark(centre, size, colour, circle=theme.is_circle(side))


def draw_seat(theme: Theme, seat: SeatStatus, box: Box, size: float, colour: Colour) -> None:
    """Its mark, or a question mark until sides are picked."""
    if seat.game is None or seat.side is None:
        paint.write("?", box, size * 1.1, colour, bold=True)
    else:
        draw_side(theme, seat.game, seat.side, box.centre, size, colour)


def draw_stone(side: int, centre: Point, radius: float, opacity: float = 1) -> None:
    """Black for the first side and white for the second, lit from the top left."""
    edge, body = STONES[side]
    paint.disc(centre, radius, faded(edge, opacity))
    lit = (centre[0] - radius * 0.04, centre[1] + radius * 0.05)
    paint.disc(lit, radius * 0.87, faded(body, opacity))
