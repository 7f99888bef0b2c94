"""What the app asks a game in order to draw it and to take moves by touch."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar, NamedTuple

from marubatsu.game.notation import GameNotation
from marubatsu.game.rules import Move, State
from marubatsu.text import Text

# How a board may look. Each is drawn by the file of its name in app/ui/board/looks.
LOOKS = ("tiles", "wood", "cups", "discs", "layers")


class Piece(NamedTuple):
    """In a game whose pieces have sizes, counted from 1. Size 0 is a plain mark in a hand."""

    side: int
    size: int


class Region(NamedTuple):
    """A block of cells that is won as a whole, listed from its top left to its bottom right."""

    cells: tuple[str, ...]
    owner: int | None
    is_open: bool  # whether the next move may be played there


class GameDrawing(GameNotation):
    """The defaults draw one mark a cell, and take each move as one tap."""

    # Whether either side may play either mark. `owner` then gives the mark: 0 for × and 1 for ○.
    shares_marks: ClassVar[bool] = False

    @cached_property
    def look(self) -> str:
        """One of `LOOKS`. The default goes by `drawn_as_stones`, and by the sizes in the hand."""
        if self.drawn_as_stones:
            return "wood"
        start = self.start()
        has_sizes = any(piece.size for piece in self.hand(start, 0))
        return "cups" if has_sizes or type(self).stack is not GameDrawing.stack else "tiles"

    @property
    def drawn_as_stones(self) -> bool:
        """Whether marks are black and white stones, on the crossings of a wooden board."""
        return False

    @property
    def drawn_layers(self) -> int:
        """Into how many boards the look `layers` divides the rows."""
        return 1

    @property
    def missing_cells(self) -> Sequence[str]:
        """Holes in the board."""
        return ()

    def fading_cells(self, state: State) -> Sequence[str]:
        """Those whose marks are about to leave."""
        return ()

    def completed_lines(self, state: State) -> tuple[tuple[str, ...], ...]:
        """The lines that one side holds whole."""
        marks = self.marks(state)
        begun = (line for line in self.lines if line[0] in marks)
        return tuple(line for line in begun if set(map(marks.get, line)) in ({0}, {1}))

    @property
    def goal_in_words(self) -> str:
        """How to win, in one line, for someone who has been sent a game."""
        return Text("Tap ? for the rules")

    def lessons(self) -> Sequence[tuple[str, State]]:
        """How to play: a few sentences, each with a position that shows it."""
        state = self.start()
        for _ in range(2):
            state = self.play(state, moves[0]) if (moves := self.moves(state)) else state
        return [(Text("Take turns. Tap a cell to play there."), state)]

    def gesture(self, state: State, move: Move) -> tuple[str | Piece | None, str]:
        """How a finger makes the move: what it picks up first, if anything, and the cell it taps.

        What is picked up is a cell, or a piece in the hand.
        """
        return None, self.format_move(move)

    def tapped_cell(self, state: State, cell: str) -> str:
        """The cell that a tap on `cell` stands for, such as the lowest free one of its column."""
        return cell

    def regions(self, state: State) -> Sequence[Region]:
        """The boards within the board, in a game that has any."""
        return ()

    def hand(self, state: State, side: int) -> Sequence[Piece]:
        """A side's pieces that are not on the board, smallest first."""
        return (Piece(side, 0),) if self.shares_marks else ()

    def stack(self, state: State, cell: str) -> Sequence[Piece]:
        """The pieces on a cell, from the bottom up."""
        return ()
