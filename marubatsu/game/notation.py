"""Cells, moves and positions as text. All of it follows from the rules."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import cast

from marubatsu.errors import IllegalMove, MarubatsuError
from marubatsu.formats.playable import Playable
from marubatsu.formats.reader import read_moves
from marubatsu.formats.refusals import numbered
from marubatsu.game.rules import GameRules, Move, State
from marubatsu.grid import cell_names
from marubatsu.text import Text, fold

GAME_OVER = Text("The game is over")
_MOST_WALKED = 200_000  # positions, to find `all_moves`


class TooManyPositions(MarubatsuError):
    """The game is too large for the default `all_moves`."""


class GameNotation(GameRules):
    """Override `why_illegal` to explain a refusal better, and the rest for another notation."""

    @cached_property
    def known_modes(self) -> Mapping[str, dict[str, str]]:
        """The modes that a shared line may name. The catalog that makes a game fills this in."""
        return {}

    @property
    def grid_height(self) -> int:
        """The number of rows. A game with layers numbers its rows on from one layer to the next."""
        return self.height

    @property
    def takes_columns(self) -> bool:
        """Whether a move may be typed as its column, counted from 1."""
        return False

    @cached_property
    def cells(self) -> tuple[str, ...]:
        """The cell names in reading order."""
        return cell_names(self.width, self.grid_height)

    def cell_number(self, cell: str) -> int:
        """A cell's place in `cells`, from its name in any letter case."""
        number = self._numbers.get(cell, -1)
        if number < 0 and (number := self._numbers.get(fold(cell), -1)) < 0:
            raise MarubatsuError(f"there is no cell '{cell}' on this board")
        return number

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {cell: number for number, cell in enumerate(self.cells)}

    @cached_property
    def all_moves(self) -> Sequence[Move]:
        """Every move of the game in a fixed order, for libraries that number their actions.

        The default visits every position, and sorts the moves by name. A large game lists its own.
        """
        seen, waiting, found = {self.start()}, [self.start()], set[Move]()
        while waiting:
            state = waiting.pop()
            found.update(moves := self.moves(state))
            waiting += (new := {self.play(state, move) for move in moves} - seen)
            seen |= new
            if len(seen) > _MOST_WALKED:
                raise TooManyPositions(
                    f"{type(self).__name__} has over {_MOST_WALKED:,} positions, too many to"
                    " collect its moves from: give it an all_moves that lists them"
                )
        return tuple(sorted(found, key=self.format_move))

    def parse_move(self, state: State, text: str) -> Move:
        """The legal move that `text` names. Raises `IllegalMove`, saying why, if there is none."""
        moves, wanted = self.moves(state), fold(text)
        for move in moves:
            if self.format_move(move).casefold() == wanted:
                return move
        raise IllegalMove(self.why_illegal(state, wanted) if moves else GAME_OVER)

    def why_illegal(self, state: State, text: str) -> str:
        """A few words on why `text`, in lower case, names no legal move."""
        if text not in self.cells:
            return Text(
                "'{text}' is not a cell: they run from a1 to {last}", text=text, last=self.cells[-1]
            )
        if self.owner(state, text) is not None:
            return Text("That cell is taken")
        return Text("That cell cannot be played now")

    def position(self, moves: str) -> State:
        """The state after moves such as "b2 a1", or of a board, SGF, .psq or shared line.

        Every move is checked.
        """
        state, number = self.start(), 1

        def play(text: str) -> None:
            nonlocal state, number
            try:
                state = self.play(state, self.parse_move(state, text))
            except IllegalMove as error:
                raise numbered(error, number, text) from None
            number += 1

        read_moves(cast(Playable, self), moves, play)  # `Game` adds what placement games have
        return state

    def format_state(self, state: State) -> str:
        """Rows from the top joined by `/`: `x` first, `o` second, `.` free."""
        signs = "".join({0: "x", 1: "o", None: "."}[self.owner(state, cell)] for cell in self.cells)
        return "/".join(signs[at : at + self.width] for at in range(0, len(signs), self.width))

    def marks(self, state: State) -> dict[str, int]:
        """The owner of every cell that has one, in reading order."""
        return {cell: side for cell in self.cells if (side := self.owner(state, cell)) is not None}


def board_text(game: GameNotation, state: State) -> str:
    """Several lines, with the columns' letters and the rows' numbers."""
    signs = [{0: "x", 1: "o", None: "."}[game.owner(state, cell)] for cell in game.cells]
    rows = [("", [cell[0] for cell in game.cells[: game.width]])]
    rows += [(str(y + 1), signs[y * game.width :][: game.width]) for y in range(game.grid_height)]
    return "\n".join(f"{name:>{len(str(game.grid_height))}} {' '.join(row)}" for name, row in rows)
