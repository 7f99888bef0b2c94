"""Draws pieces that have sizes: on the board, in the hands, and in the air."""

from __future__ import annotations

from marubatsu.app.model.display.palette import FACE_INK, Colour, faded, mix
from marubatsu.app.ui.board.look import Look
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, Point
from marubatsu.game import Piece


def draw_piece(
    look: Look, piece: Piece, centre: Point, radius: float, *, dimmed: bool = False
) -> None:
    """A cup, with its side's mark and, where there is room, a pip for each size."""
    theme, (x, y) = look.theme, centre
    colour = mix(look.colour(piece.side), theme["card"], 0.65 * dimmed)
    if not piece.size:
        draw_shape(piece, centre, radius, theme["card"])
        paint.mark(centre, radius, colour, circle=look.is_circle(piece.side))
        return
    draw_shape(piece, centre, radius, colour)
    paint.fill(_rim(centre, radius), mix(colour, FACE_INK, 0.3), radius)
    ink, circle = theme["background"], theme.is_circle(piece.side)
    if look.pitch < theme.dp(44) or radius < theme.dp(8):
        paint.mark(centre, radius, ink, circle=circle)
        return
    paint.mark((x, y + radius * 0.28), radius * 0.78, ink, circle=circle)
    pip = max(radius * 0.085, theme.dp(1.6))
    for number in range(piece.size):
        across = (number - (piece.size - 1) / 2) * pip * 3.2
        paint.disc((x + across, y - radius * 0.38), pip, ink)


def draw_shape(piece: Piece, centre: Point, radius: float, colour: Colour) -> None:
    """A cup, upside down, so that it plainly fits over a smaller one. A mere mark is round."""
    if not piece.size:
        paint.disc(centre, radius, colour)
        return
    body = Box(*centre, 0, 0).inset(-0.84 * radius, -radius)
    paint.fill(body, colour, 0.84 * radius)
    paint.fill(body.cut_bottom(radius)[0], colour, 0.1 * radius)
    paint.fill(_rim(centre, radius), colour, radius)


def _rim(centre: Point, radius: float) -> Box:
    return Box(centre[0] - radius, centre[1] - radius, 2 * radius, 0.36 * radius)


def draw_hands(look: Look, *, dragging: bool) -> None:
    """The pieces that wait beside the board."""
    picture, theme = look.picture, look.theme
    left = list(picture.hands)
    held = picture.held
    for piece, centre, radius in look.hand_slots():
        if piece in left:
            left.remove(piece)
            is_held = piece == held and piece not in left
            if is_held or (piece in picture.hints and piece not in left):
                tone = "action" if is_held else "good"
                draw_shape(piece, centre, radius + theme.dp(4), theme[tone])
            elif piece in picture.lit:
                draw_shape(piece, centre, radius + theme.dp(4), theme["accent"])
                draw_shape(piece, centre, radius + theme.dp(2), theme["background"])
            draw_piece(look, piece, centre, radius, dimmed=dragging and is_held)


def draw_lifted(look: Look, piece: Piece, centre: Point, height: float = 1) -> None:
    """Larger, with a shadow."""
    radius = look.piece_radius(piece) * (1 + 0.14 * height)
    shadow = (centre[0], centre[1] - look.pitch * 0.06 * height)
    draw_shape(piece, shadow, radius, faded((0, 0, 0, 0.35), height))
    draw_piece(look, piece, centre, radius)
