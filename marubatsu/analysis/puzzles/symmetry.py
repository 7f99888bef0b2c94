"""Tells when two positions are the same but for a turn or a flip of the board."""

from __future__ import annotations

from itertools import product

from marubatsu.game import Game, State
from marubatsu.grid import cell_name, cell_place


class Symmetries:
    """Those of the eight that keep a game's lines and the cells of its first moves."""

    def __init__(self, game: Game) -> None:
        self._game = game
        lines, first = set(map(frozenset, game.lines)), self._playable(game.start())
        self._images: list[dict[str, str]] = []
        for flips in product((False, True), repeat=3):
            image = {cell: _flipped(game, cell, *flips) for cell in game.cells}
            if (
                set(image.values()) == set(game.cells)
                and {frozenset(map(image.get, line)) for line in lines} == lines
                and set(map(image.get, first)) == first
            ):
                self._images.append(image)

    def key(self, state: State) -> str:
        """Shared by positions that look the same, up to symmetry, to the side to move."""
        game, side, playable = self._game, self._game.to_move(state), self._playable(state)
        shown = {
            cell: (
                owner if game.shares_marks else owner == side,
                cell in game.fading_cells(state),
                [(piece.side == side, piece.size) for piece in game.stack(state, cell)],
            )
            for cell, owner in game.marks(state).items()
        }
        # Which free cells can be played matters only where it is not all of them.
        limited = playable if len(playable) < len(game.cells) - len(shown) else ()
        return min(
            repr(
                (
                    sorted((image[cell], look) for cell, look in shown.items()),
                    sorted(image[cell] for cell in limited),
                )
            )
            for image in self._images or [{cell: cell for cell in game.cells}]
        )

    def _playable(self, state: State) -> set[str]:
        return {self._game.gesture(state, move)[1] for move in self._game.moves(state)}


def _flipped(game: Game, cell: str, across: bool, down: bool, diagonally: bool) -> str:
    column, row = cell_place(cell)
    column = game.width - 1 - column if across else column
    row = game.grid_height - 1 - row if down else row
    return cell_name(row, column) if diagonally else cell_name(column, row)
