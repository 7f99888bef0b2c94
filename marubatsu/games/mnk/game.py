"""The m,n,k game: take turns marking a `width` × `height` board until `line` are in a row."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

from marubatsu.budget import Budget
from marubatsu.errors import SettingError, require_range
from marubatsu.game.placement import Board, PlacementGame
from marubatsu.game.search_hints import Prover
from marubatsu.games.mnk.lines import MANY_LINES, Lines
from marubatsu.grid import mirror_images
from marubatsu.registry import register

LONGEST_SIDE = 20
_SMALLEST_GO_BOARD = 9


@register("mnk")
@dataclass(frozen=True)
class MNK(PlacementGame):
    """Classic tic-tac-toe by default; gomoku and misère are other settings of it."""

    width: int = 3
    height: int = 3
    line: int = 3
    misere: bool = False

    # `key` and the prover also take a full board for a draw.
    _hints_rely_on = (*PlacementGame._hints_rely_on, "judge_full_board")

    def __post_init__(self) -> None:
        require_range("width", self.width, 1, LONGEST_SIDE)
        require_range("height", self.height, 1, LONGEST_SIDE)
        require_range("line", self.line, 2)
        longer = max(self.width, self.height)
        if longer < 2:
            raise SettingError("width", "a 1×1 board has no room for a line")
        if self.line > longer:
            raise SettingError(
                "line", f"must be from 2 to {longer}, the board's longer side, not {self.line}"
            )

    @property
    def drawn_as_stones(self) -> bool:
        return min(self.width, self.height) >= _SMALLEST_GO_BOARD

    def prover(self, budget: Budget) -> Prover | None:
        """It relies on an extra mark never doing harm, which in misère is false."""
        from marubatsu.games.mnk.prover import FlatProver  # a start needs no search

        if self.misere or self._changes_rules:
            return None
        return FlatProver(self._lines, budget, self.width)

    def candidates(self, state: Board) -> Sequence[int]:
        moves = super().candidates(state)
        if not self.misere or self._changes_rules:
            return moves
        fatal = self.gaps(state[0], state[1])
        return [cell for cell in moves if not fatal >> cell & 1] or moves[:1]

    def gaps(self, mine: int, theirs: int) -> int:
        return self._lines.gaps(mine, theirs) if self._is_large else super().gaps(mine, theirs)

    def evaluate(self, state: Board) -> int:
        if not self._is_large:
            return super().evaluate(state)
        lead = self._lines.worth(state[0], state[1]) - self._lines.worth(state[1], state[0])
        return -lead if self.misere else lead

    def key(self, state: Board) -> Hashable:
        return state if self._changes_rules else self._lines.canonical(state[0], state[1])

    @cached_property
    def _is_large(self) -> bool:
        return len(self.masks) > MANY_LINES and not self._changes_rules

    @cached_property
    def _lines(self) -> Lines:
        mirrors = mirror_images(self.width, self.height)
        return Lines(self.line, self.masks, self._full, mirrors)
