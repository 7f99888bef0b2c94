"""Draws a position of any game in black, white and grey, from what `GameDrawing` tells."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from textwrap import wrap
from xml.etree.ElementTree import Element

from marubatsu.game import Game, Piece, Region, State
from marubatsu.grid import cell_name, cell_place
from marubatsu.svg.elements import (
    GREY,
    INK,
    PALE,
    PAPER,
    add,
    add_group,
    add_text,
    as_text,
    document,
    element,
    text_width,
)

_CELL = 100  # a board is drawn at this size for each cell, and then scaled
_HALF = _CELL / 2
_HAND = 40  # the height of the row that holds one side's hand
_SIZE_LETTERS = {1: "S", 2: "M", 3: "L"}


def draw_position(
    game: Game,
    state: State,
    size: float,
    *,
    names: bool = True,
    highlight: Iterable[str] = (),
    better: Iterable[str] = (),
) -> Element:
    """A group that fits the square from 0, 0 to `size`, `size`, and is centred in it.

    `names` puts the columns' letters and the rows' numbers on the rim. The cells in `highlight`
    get a dashed frame, and `better` ones a green. The boards within a board are shaded where the
    next move may be played.
    """
    longer = max(game.width, game.grid_height)
    letters = 14 + 3 * longer  # grows with the board, so that it stays legible when scaled
    hands = [game.hand(state, side) for side in (0, 1)]
    has_hands = any(hands) or any(game.hand(game.start(), side) for side in (0, 1))
    has_hands &= not game.shares_marks  # both marks are always at hand
    edge = 1.5 * longer
    rim = 1.6 * letters if names else edge
    width = rim + game.width * _CELL + edge
    height = rim + game.grid_height * _CELL + edge + (2 * _HAND + 8) * has_hands
    scale = size / max(width, height)
    group = element("g", transform=f"scale({scale:.6g})")
    left, top = ((size / scale - length) / 2 + rim for length in (width, height))
    board, regions = add_group(group, left, top), game.regions(state)

    for region in regions:
        if region.is_open and not game.outcome(state):
            _add_box(board, region.cells, fill=PALE)
    _add_grid(board, game, thickness=0.4 * longer + 0.6)
    for number, cell in enumerate(game.cells):
        _add_cell(board, game, state, cell, game.weights[number] if game.weights else None)
    for cell in game.missing_cells:
        _add_box(board, [cell], fill=GREY)
    if game.drawn_layers > 1:
        size = len(game.cells) // game.drawn_layers
        for first in range(0, len(game.cells), size):
            _add_region(board, Region(game.cells[first : first + size], None, False))
    for region in regions:
        _add_region(board, region)
    for cell in highlight:
        _add_box(board, [cell], 6, fill="none", stroke=INK, stroke_width=6, stroke_dasharray="12 8")
    for cell in better:
        _add_box(board, [cell], 6, fill="none", stroke="#1a7f45", stroke_width=9)
    if names:
        _add_names(board, game, letters)
    if has_hands:
        for side, hand in enumerate(hands):
            row = add_group(board, 0, game.grid_height * _CELL + 8 + (side + 0.5) * _HAND)
            _add_hand(row, hand, game.width * _CELL)
    return group


def add_mark(
    parent: Element, side: int, x: float, y: float, radius: float, *, stone: bool = False
) -> None:
    """A cross for the first side and a ring for the second, or a black or a white stone."""
    if stone:
        fill = PAPER if side else INK
        add(parent, "circle", cx=x, cy=y, r=radius, fill=fill, stroke=INK, stroke_width=radius / 6)
    elif side:
        add(
            parent, "circle", cx=x, cy=y, r=radius, fill="none", stroke=INK, stroke_width=radius / 4
        )
    else:
        arm = 0.9 * radius
        path = f"M{x - arm:g} {y - arm:g}l{2 * arm:g} {2 * arm:g}m0 {-2 * arm:g}"
        path += f"l{-2 * arm:g} {2 * arm:g}"
        add(parent, "path", d=path, stroke=INK, stroke_width=radius / 4, stroke_linecap="round")


def _add_grid(board: Element, game: Game, thickness: float) -> None:
    """Lines between the cells, or through their middles where stones stand on the crossings."""
    inset = _HALF if game.look == "wood" else 0
    right, bottom = (int(cells * _CELL - inset) for cells in (game.width, game.grid_height))
    lines = [f"M{x} {inset:g}V{bottom}" for x in range(int(inset), right + 1, _CELL)]
    lines += [f"M{inset:g} {y}H{right}" for y in range(int(inset), bottom + 1, _CELL)]
    add(board, "path", d="".join(lines), stroke=GREY, stroke_width=thickness, fill="none")


def _add_cell(board: Element, game: Game, state: State, cell: str, weight: int | None) -> None:
    column, row = cell_place(cell)
    x, y, radius = column * _CELL + _HALF, row * _CELL + _HALF, 30
    if weight is not None:
        add_text(board, str(weight).replace("-", "−"), x, y - 33, 21, room=0.9 * _CELL)
        y, radius = y + 12, 23
    if stack := game.stack(state, cell):
        *covered, top = stack
        _add_piece(board, top, x, y - 13 if covered else y, min(17 + 5 * top.size, 32))
        step = 0.9 * _CELL / max(len(covered), 3)
        for at, piece in enumerate(covered):
            _add_piece(board, piece, x + (at - (len(covered) - 1) / 2) * step, y + 35, 0.42 * step)
    elif (side := game.owner(state, cell)) is not None:
        stone = game.look == "wood"
        add_mark(board, side, x, y, 44 if stone else radius, stone=stone)


def _add_piece(parent: Element, piece: Piece, x: float, y: float, radius: float) -> None:
    """A black or a white disc, with the letter of its size."""
    add_mark(parent, piece.side, x, y, radius, stone=True)
    letter = _SIZE_LETTERS.get(piece.size, str(piece.size))
    add_text(parent, letter, x, y, 1.25 * radius, fill=INK if piece.side else PAPER)


def _add_hand(row: Element, hand: Sequence[Piece], width: float) -> None:
    step = min(_HAND + 2, width / max(len(hand), 1))
    for at, piece in enumerate(hand):
        _add_piece(row, piece, (at + 0.5) * step, 0, step * min(0.28 + 0.05 * piece.size, 0.45))


def _add_region(board: Element, region: Region) -> None:
    if region.owner is not None:
        _add_box(board, region.cells, fill=PAPER, fill_opacity=0.8)
        x, y, width, height = _bounds(region.cells)
        add_mark(board, region.owner, x + width / 2, y + height / 2, min(width, height) / 3)
    _add_box(board, region.cells, fill="none", stroke=INK, stroke_width=10)


def _add_names(board: Element, game: Game, size: float) -> None:
    for column in range(game.width):
        add_text(board, cell_name(column, 0)[0], column * _CELL + _HALF, -0.9 * size, size)
    for row in range(game.grid_height):
        add_text(board, str(row + 1), -0.85 * size, row * _CELL + _HALF, size)


def _add_box(board: Element, cells: Sequence[str], inset: float = 0, **style: str | float) -> None:
    x, y, width, height = _bounds(cells)
    size = {"width": width - 2 * inset, "height": height - 2 * inset}
    add(board, "rect", x=x + inset, y=y + inset, **size, **style)


def _bounds(cells: Sequence[str]) -> tuple[float, float, float, float]:
    """The left, top, width and height of a block that is listed from its top left."""
    (left, top), (right, bottom) = cell_place(cells[0]), cell_place(cells[-1])
    return left * _CELL, top * _CELL, (right - left + 1) * _CELL, (bottom - top + 1) * _CELL


_MARGIN, _LETTERS, _LINE = 12, 14, 22  # pixels


def figure(lines: Iterable[str], game: Game | None, state: State, cells: Iterable[str] = ()) -> str:
    """An SVG document. `cells` are framed; without a game there are only the words."""
    words = [part for line in lines for part in wrap(line, 64)]
    size = min(150 + 15 * max(game.width, game.grid_height), 420) if game else 0
    left, height = size + 2 * _MARGIN, max(size, len(words) * _LINE) + 2 * _MARGIN
    width = left + max(text_width(line, _LETTERS) for line in words) + _MARGIN
    root = document(width, height, words[0])
    if game:
        add_group(root, _MARGIN, _MARGIN, draw_position(game, state, size, highlight=cells))
    for number, line in enumerate(words):
        y = height / 2 + (number - (len(words) - 1) / 2) * _LINE
        add_text(root, line, left, y, _LETTERS, anchor="start")
    return as_text(root)
