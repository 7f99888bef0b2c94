"""The tricks that a person may hold. Each is aimed by one tap on a cell."""

from __future__ import annotations

from collections.abc import Callable

from marubatsu.grid import cell_place
from marubatsu.strategies.tricks import cells_of, change_of_hands, paw_print, slope
from marubatsu.strategy import Turn
from marubatsu.tricks import Trick


def _wind(turn: Turn, cell: str) -> Trick | None:
    return Trick("wind", removes=(cell,)) if cell in cells_of(turn, 1 - turn.side) else None


def _steal(turn: Turn, cell: str) -> Trick | None:
    return Trick("steal", (cell,), (cell,)) if cell in cells_of(turn, 1 - turn.side) else None


def _cat(turn: Turn, cell: str) -> Trick | None:
    trick = paw_print(turn, cell)
    return trick if trick.removes and cell not in cells_of(turn, turn.side) else None


def _slide(turn: Turn, cell: str) -> Trick | None:
    step = {0: -1, turn.game.width - 1: 1}.get(cell_place(cell)[0])
    return slope(turn, step) if step and turn.game.marks(turn.state) else None


def _swap(turn: Turn, cell: str) -> Trick | None:
    return change_of_hands(turn) if cell in cells_of(turn, 1 - turn.side) else None


# Each returns None for a cell at which it cannot be aimed.
HELD: dict[str, Callable[[Turn, str], Trick | None]] = {
    "wind": _wind,
    "steal": _steal,
    "cat": _cat,
    "slide": _slide,
    "swap": _swap,
}
