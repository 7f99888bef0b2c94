"""The game interface. To write a game, read `rules.py`; the other files are optional."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from marubatsu.formats.refusals import numbered
from marubatsu.game.drawing import GameDrawing, Piece, Region
from marubatsu.game.notation import GAME_OVER
from marubatsu.game.rules import SIDES, Move, Outcome, State
from marubatsu.game.search_hints import SearchHints

__all__ = ["GAME_OVER", "SIDES", "Game", "Move", "Outcome", "Piece", "Region", "State", "numbered"]


class Game(GameDrawing, SearchHints):
    """The base of every game: a frozen dataclass, whose fields are its YAML settings.

    A subclass writes the methods of `GameRules`. `GameNotation`, `GameDrawing` and `SearchHints`
    have defaults throughout. So do the two kinds of game below.
    """

    # Games in which a move is one mark on a free cell. Rule lists and tricks need these.

    placement: ClassVar[bool] = False
    misere: bool = False  # whoever completes a line loses

    @cached_property
    def allows_any_free_cell(self) -> bool:
        """False where a rule such as gravity narrows the moves. The default judges by the start."""
        start = self.start()
        return self.placement and len(self.moves(start)) + len(self.marks(start)) == len(self.cells)

    @property
    def has_own_threats(self) -> bool:
        """Whether `passed` works, so that a strategy can ask what the other side threatens."""
        return self.placement

    @property
    def has_plain_lines(self) -> bool:
        """False where a game of marks has other lines, or other ways to win, than tricks expect."""
        return True

    def arrange(self, marks: Mapping[str, int], to_move: int) -> State:
        """The state with exactly these marks, whether or not play could reach it."""
        raise NotImplementedError("only placement games can arrange a position")

    def passed(self, state: State) -> State:
        """The same board with the other side to move."""
        return self.arrange(self.marks(state), 1 - self.to_move(state))

    def is_fork(self, state: State, move: Move) -> bool:
        """Whether `move` threatens to win in two ways, of which only one can be blocked."""
        after = self.play(state, move)
        moves_again = self.to_move(after) == self.to_move(state)
        threats = self.winning_moves(after if moves_again else self.passed(after))
        if self.allows_any_free_cell or moves_again or not threats:
            return len(threats) >= 2
        # Here a mark can also open a cell: the move for the other side, or the block for a win.
        if set(self.winning_moves(after)) - set(self.winning_moves(self.passed(state))):
            return False
        blocked = (self.play(after, reply) for reply in self.moves(after))
        going_on = [each for each in blocked if not self.outcome(each)]
        if len(threats) == 1 and len(going_on) < len(self.moves(after)):
            return False
        return all(map(self.winning_moves, going_on))

    # Games with points.

    weights: tuple[int, ...] | None = None  # what each cell is worth, in reading order

    def points(self, state: State) -> tuple[int, int] | None:
        """Both sides' sums, in a game that has points."""
        return None

    def dealt(self, seed: int | None) -> Game:
        """This game, with whatever it leaves to chance settled by `seed`."""
        return self
