"""Symbols that belong to neither side. A state begins with the crosses and the circles."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property

from marubatsu.game import Move, Piece, State
from marubatsu.game.placement import PlacementGame, set_bits
from marubatsu.games.variant.engine import Engine


class SameSymbol(Engine):
    """Both sides play ×."""

    def play(self, state: State, move: int) -> State:
        crosses, circles, side, _ = state
        symbol, cell = divmod(move, len(self.cells))
        if symbol:
            marks = circles = circles | 1 << cell
        else:
            marks = crosses = crosses | 1 << cell
        winner = self._winner(marks, cell, side)
        again = winner is None and self._moves_again(crosses | circles)
        return (crosses, circles, side if again else 1 - side, winner)

    def passed(self, state: State) -> State:
        return (state[0], state[1], 1 - state[2], state[3])

    def arrange(self, marks: Mapping[str, int], to_move: int) -> State:
        held = [self._mask(cell for cell in marks if marks[cell] == symbol) for symbol in (0, 1)]
        return (*held, to_move, self._winner_by(held, 1 - to_move))

    def owner(self, state: State, cell: str) -> int | None:
        return super().owner((state[0], state[1], 0, None), cell)

    def completed_lines(self, state: State) -> tuple[tuple[str, ...], ...]:
        swapped = (state[1], state[0], *state[2:])
        found = (*super().completed_lines(state), *super().completed_lines(swapped))
        return tuple(line for line in found if len(line) == max(map(len, found)))

    def winning_moves(self, state: State) -> Sequence[int]:
        if state[3] is not None or self.plies_left(state) == 1:
            return super(PlacementGame, self).winning_moves(state)
        return [move for move in self._completing(state) if self.play(state, move)[3] == state[2]]

    def candidates(self, state: State) -> Sequence[int]:
        if wins := self.winning_moves(state):
            return wins[:1]
        count, completing = len(self.cells), self._completing(state)
        return sorted(self.moves(state), key=lambda m: (m in completing, self._ranks[m % count]))

    def evaluate(self, state: State) -> int:
        """Only against a breaker does an unfinished line favour one side."""
        if self.goal.full_board.winner is None:
            return 0
        crosses, circles, side, _ = state
        total = sum(
            self._open_line_worth[(line & (crosses | circles)).bit_count()] + 1
            for line in self.masks
            if not (line & crosses and line & circles)
        )
        return -total if side else total

    def _completing(self, state: State) -> list[int]:
        playable, count = self._open(state[0] | state[1]), len(self.cells)
        gaps = (set_bits(self.gaps_of(marks) & playable) for marks in state[:2])
        return [symbol * count + cell for symbol, cells in enumerate(gaps) for cell in cells]


class EitherSymbol(SameSymbol):
    """Each move picks × or ○. A ○ has the number of its cell, plus the number of cells."""

    def moves(self, state: State) -> Sequence[int]:
        crosses, count = super().moves(state), len(self.cells)
        return [*crosses, *(cell + count for cell in crosses)]

    def gesture(self, state: State, move: int) -> tuple[Piece, str]:
        symbol, cell = divmod(move, len(self.cells))
        return Piece(symbol, 0), self.cells[cell]

    def format_move(self, move: int) -> str:
        piece, cell = self.gesture(None, move)
        return "XO"[piece.side] + cell

    def hand(self, state: State, side: int) -> Sequence[Piece]:
        return (Piece(side, 0),)

    @cached_property
    def all_moves(self) -> Sequence[Move]:
        cells = set_bits(self.space.cells)
        return (*cells, *(cell + len(self.cells) for cell in cells))
