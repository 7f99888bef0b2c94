"""Draws the wooden board of a game of stones, whose cells are the crossings of its lines."""

from __future__ import annotations

from marubatsu.app.model.display.palette import LAST_STONE, STONES, WOOD, faded
from marubatsu.app.ui.board.geometry import RIM, BoardGeometry
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.grid import cell_name


def draw_board(geometry: BoardGeometry) -> None:
    """The wood, its lines and its star points."""
    picture, pitch = geometry.picture, geometry.pitch
    paint.fill(_wood(geometry), WOOD, min(pitch * 0.5, geometry.theme.dp(10)))
    left, top = geometry.centre("a1")
    right, bottom = geometry.centre(geometry.cells[-1])
    width = max(round(pitch * 0.03), 1)
    ink = faded(geometry.ink("dim"), 0.45 if picture.is_thumbnail else 0.75)
    x, y = round(left - width / 2), round(bottom - width / 2)  # whole pixels keep lines even
    for column in range(picture.width):
        at = round(left + column * pitch - width / 2)
        paint.fill(Box(at, y, width, top - bottom + width), ink)
    for row in range(picture.height):
        at = round(bottom + row * pitch - width / 2)
        paint.fill(Box(x, at, right - left + width, width), ink)
    for cell in picture.star_points:
        paint.disc(geometry.centre(cell), pitch * 0.12, geometry.ink("dim"))


def draw_on_stones(geometry: BoardGeometry) -> None:
    """The stones' numbers, and a dot on the latest, or a ring where it has a number."""
    picture, pitch = geometry.picture, geometry.pitch
    for cell, turn in picture.numbers.items():
        if (side := picture.marks.get(cell)) is not None:
            room = geometry.tile(cell).inset(pitch * 0.08)
            paint.write(str(turn), room, pitch * 0.5, STONES[1 - side][1], bold=True)
    if picture.last in picture.numbers:
        paint.ring(geometry.centre(str(picture.last)), pitch * 0.46, pitch * 0.08, LAST_STONE)
    elif picture.last in picture.marks:
        paint.disc(geometry.centre(str(picture.last)), pitch * 0.16, LAST_STONE)


def draw_winning_line(geometry: BoardGeometry, line: tuple[str, ...], share: float) -> None:
    """Ring its stones one after another, and join them unless that would hide their numbers."""
    pitch, first = geometry.pitch, geometry.centre(line[0])
    if not geometry.picture.numbers:
        end = paint.between(first, geometry.centre(line[-1]), share)
        paint.stroke([first, end], pitch * 0.12, LAST_STONE)
    for cell in line[: round(share * len(line))]:
        paint.ring(geometry.centre(cell), pitch * 0.47, pitch * 0.1, LAST_STONE)


def draw_coordinates(geometry: BoardGeometry, visible: Box) -> None:
    """Letters along the top and numbers down the left, which stay in sight on a zoomed board."""
    picture, wood, dp = geometry.picture, _wood(geometry), geometry.theme.dp
    depth, size = min(geometry.pitch * (RIM + 0.1), dp(22)), min(geometry.pitch * 0.45, dp(13))
    ground = faded(WOOD if picture.stones else geometry.theme["background"], 0.9)
    top, left = wood.cut_top(depth)[0], wood.cut_left(depth)[0]
    if top.y > (highest := visible.cut_top(depth)[0].y) + 1:
        paint.fill(top := top._replace(y=highest), ground)
    if left.x < visible.x - 1:
        paint.fill(left := left._replace(x=visible.x), ground)
    for column in range(picture.width):
        cell = cell_name(column, 0)
        room = top._replace(x=geometry.centre(cell)[0] - depth / 2, width=depth)
        paint.write(cell[0], room, size, geometry.ink("dim"))
    for row in range(picture.height):
        room = left._replace(y=geometry.centre(cell_name(0, row))[1] - depth / 2, height=depth)
        paint.write(str(row + 1), room, size, geometry.ink("dim"))


def _wood(geometry: BoardGeometry) -> Box:
    picture, pitch, (x, y) = geometry.picture, geometry.pitch, geometry.centre("a1")
    rims = geometry.rim + geometry.far_rim
    width, height = (picture.width + rims) * pitch, (picture.height + rims) * pitch
    reach = (0.5 + geometry.rim) * pitch
    return Box(x - reach, y + reach - height, width, height)
