"""The rules of the stacking game."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from marubatsu.budget import Budget
from marubatsu.game import Game, Outcome, Piece
from marubatsu.game.search_hints import Prover
from marubatsu.games.square import ALL, CELLS_OF, HAS_LINE, LINES
from marubatsu.games.stacking import book
from marubatsu.games.stacking.bits import EACH, LAYERS, canonical, lifts, tops, wins_at_once
from marubatsu.grid import straight_lines
from marubatsu.registry import register
from marubatsu.text import Text

Pieces: TypeAlias = tuple[int, int, int]  # the mover's pieces, the other side's, the side to move
# The bit that a piece leaves (0 for the hand), and the bit it takes.
PieceMove: TypeAlias = tuple[int, int]

_SIZES = "SML"
_UNCOVERED = Text("Lifting that piece uncovered a line")
_BOTH = Text("Both sides show a line, and the uncovered one counts first")


@register("stacking")
@dataclass(frozen=True)
class Stacking(Game):
    """Only top pieces count, and the board is judged after the piece has landed."""

    width = height = 3

    @property
    def lines(self) -> tuple[tuple[str, ...], ...]:
        return straight_lines(3, 3, 3)

    def start(self) -> Pieces:
        return (0, 0, 0)

    def moves(self, state: Pieces) -> Sequence[PieceMove]:
        mine, theirs, _ = state
        if self.outcome(state):
            return ()
        return [
            (mine ^ rest, cell << layer)
            for layer, rest, room in lifts(mine, theirs)
            for cell in CELLS_OF[room]
        ]

    def play(self, state: Pieces, move: PieceMove) -> Pieces:
        mine, theirs, side = state
        return (theirs, mine ^ move[0] | move[1], 1 - side)

    def to_move(self, state: Pieces) -> int:
        return state[2]

    def outcome(self, state: Pieces) -> Outcome | None:
        mine, theirs, side = state
        mover_has_line = HAS_LINE[tops(theirs, mine)]
        if HAS_LINE[tops(mine, theirs)]:
            return Outcome(side, "line", _BOTH if mover_has_line else _UNCOVERED)
        return Outcome(1 - side) if mover_has_line else None

    def owner(self, state: Pieces, cell: str) -> int | None:
        stack = self.stack(state, cell)
        return stack[-1].side if stack else None

    def stack(self, state: Pieces, cell: str) -> Sequence[Piece]:
        mine, theirs, side = state
        number = self.cell_number(cell)
        return tuple(
            Piece(owner, size)
            for size, layer in enumerate(LAYERS, 1)
            for owner, pieces in ((side, mine), (1 - side, theirs))
            if pieces >> layer + number & 1
        )

    def hand(self, state: Pieces, side: int) -> Sequence[Piece]:
        pieces = state[side != state[2]]
        return tuple(
            Piece(side, size)
            for size, layer in enumerate(LAYERS, 1)
            for _ in range(EACH - (pieces >> layer & ALL).bit_count())
        )

    def gesture(self, state: Pieces, move: PieceMove) -> tuple[str | Piece, str]:
        size, cell = self._locate(move[1])
        return self._locate(move[0])[1] if move[0] else Piece(state[2], size), cell

    def format_move(self, move: PieceMove) -> str:
        size, cell = self._locate(move[1])
        return f"{self._locate(move[0])[1]}-{cell}" if move[0] else f"{_SIZES[size - 1]}{cell}"

    @cached_property
    def all_moves(self) -> Sequence[PieceMove]:
        """By size, then from the hand and from each cell. `a1-b2` is one move for each size."""
        sizes = ([1 << layer + cell for cell in range(9)] for layer in LAYERS)
        return tuple(
            (source, target)
            for bits in sizes
            for source in (0, *bits)
            for target in bits
            if source != target
        )

    def format_state(self, state: Pieces) -> str:
        """Stacks from the bottom up, the first side's in capitals: `sL,.,./.,M,./.,.,.`."""

        def letter(piece: Piece) -> str:
            return (_SIZES.lower() if piece.side else _SIZES)[piece.size - 1]

        stacks = ["".join(map(letter, self.stack(state, cell))) or "." for cell in self.cells]
        return "/".join(",".join(stacks[row : row + 3]) for row in (0, 3, 6))

    def why_illegal(self, state: Pieces, text: str) -> str:
        found = re.fullmatch(r"(?:([sml])|([a-c][1-3])-)([a-c][1-3])", text)
        if not found:
            return Text("'{text}' is not a move: write Lb2 from the hand, or a1-b2", text=text)
        size, source, target = found.groups()
        side = self.to_move(state)
        if size and Piece(side, _SIZES.lower().index(size) + 1) not in self.hand(state, side):
            return Text("No piece of that size is left in the hand")
        if source and self.owner(state, source) != side:
            return Text("No piece of yours shows on {cell}", cell=source)
        if source == target:
            return Text("A piece must move to another cell")
        return Text("A piece can only cover a smaller one")

    goal_in_words = Text("Three in a row wins. Only the top pieces count.")

    def lessons(self) -> Sequence[tuple[str, Pieces]]:
        pages = (
            (Text("Tap a piece and then a cell, or drag it."), "Sa1 Mb2"),
            (Text("A piece can cover any smaller one, even your own."), "Sa1 Mb2 Lb2"),
            (Text("Your pieces on the board can move too."), "Sa1 Mb2 Lb2 Sc1 a1-a3"),
            (self.goal_in_words, "Sa1 Mb2 Lb2 Sc1 Mc3"),
            (
                Text("Remember what is underneath: uncover a line of theirs, and you lose."),
                "Sa1 Mb2 Lb2 Sa2 Mb3 Mc2 b2-c1",
            ),
            (Text("The same position for the third time is a draw."), "La1 Lc3 a1-b1 c3-b3"),
        )
        return [(caption, self.position(moves)) for caption, moves in pages]

    def winning_moves(self, state: Pieces) -> Sequence[PieceMove]:
        return super().winning_moves(state) if wins_at_once(state[0], state[1]) else ()

    def evaluate(self, state: Pieces) -> int:
        """Each showing piece counts once for every line through its cell."""
        mine, theirs = tops(state[0], state[1]), tops(state[1], state[0])
        return sum((mine & line).bit_count() - (theirs & line).bit_count() for line in LINES)

    def key(self, state: Pieces) -> int:
        return canonical(state[0], state[1])

    def prover(self, budget: Budget) -> Prover:
        from marubatsu.games.stacking.prover import StackingProver  # a start needs no search

        return StackingProver(budget)

    def book_moves(self, state: Pieces) -> tuple[int, Sequence[PieceMove]] | None:
        if (entry := book.shipped().get(self.key(state))) is None:
            return None
        plies, goals = entry
        return plies, [m for m in self.moves(state) if self.key(self.play(state, m)) in goals]

    def _locate(self, bit: int) -> tuple[int, str]:
        layer, number = divmod(bit.bit_length() - 1, 9)
        return layer + 1, self.cells[number]
