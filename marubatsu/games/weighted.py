"""Weighted tic-tac-toe: a line wins at once, and on a full board the larger sum wins."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from random import Random
from typing import Literal

from marubatsu.dice import seeded
from marubatsu.errors import SettingError, require_range
from marubatsu.game import Outcome
from marubatsu.game.placement import Board, PlacementGame
from marubatsu.games.square import GAPS
from marubatsu.registry import register
from marubatsu.text import Plural, Text

HEAVIEST = 10**9

# With evenly spread weights the first side, which gets five cells, wins 99% of the boards. Leaning
# negative makes that fifth cell a burden often enough to draw until either winner comes up.
_RANGES = {"random": (-1000, 999), "balanced": (-1000, 249), "small": (-9, 8)}
_MOST_DRAWS = 300  # a head start may be such that one side always wins
_SMALL = (*range(-9, 0),) * 4 + (*range(10),)  # leans negative for the same reason
_CORNERS, _EDGES = (0, 2, 6, 8), (1, 3, 5, 7)
_ON_POINTS = {winner: Outcome(winner, "points") for winner in (0, 1, None)}


@register("weighted")
@dataclass(frozen=True)
class Weighted(PlacementGame):
    """Without `weights`, every cell is worth 0 until `dealt` draws some."""

    width = height = line = 3
    full_board_rule = Text("With no line, add up your cells: the higher sum wins.")

    weights: tuple[int, ...] | None = None
    deal: Literal["balanced", "random", "small", "digits"] = "balanced"
    head_start: int = 0  # the second side's

    def __post_init__(self) -> None:
        require_range("head_start", self.head_start, -HEAVIEST, HEAVIEST)
        if self.weights is None:
            return
        if len(self.weights) != len(self.cells):
            raise SettingError("weights", f"needs 9 numbers, row by row, not {len(self.weights)}")
        for weight in self.weights:
            require_range("weights", weight, -HEAVIEST, HEAVIEST)

    def dealt(self, seed: int | None) -> Weighted:
        if self.weights is not None:
            return self
        rng = seeded(seed)
        if self.deal == "random":
            return self._draw(rng)
        # Both kinds of board come from one range, or their look would give the winner away.
        first_should_win = rng.random() < 0.5
        if self.deal == "small" and not self.head_start:
            return self._small_twins(rng)[0 if first_should_win else 1]
        for _ in range(_MOST_DRAWS):
            game = self._draw(rng)
            if game._first_wins() == first_should_win:
                break
        return game

    def _small_twins(self, rng: Random) -> tuple[Weighted, Weighted]:
        """A board that the first side wins, and one that the second does.

        Both have the same centre, the same four corners and the same four edges, in another order.
        So no sum or count of those says who wins, though such small numbers are easy to add up.
        """
        while True:
            weights = rng.choices(_SMALL, k=len(self.cells))
            second = replace(self, weights=tuple(weights))
            if sum(weights) % 2 == 0 or second._first_wins():
                continue
            for _ in range(4):  # some numbers favour the second side in any order
                for cells in (_CORNERS, _EDGES):
                    shuffled = rng.sample([weights[cell] for cell in cells], len(cells))
                    for cell, weight in zip(cells, shuffled, strict=True):
                        weights[cell] = weight
                if (first := replace(self, weights=tuple(weights)))._first_wins():
                    return first, second

    def _first_wins(self) -> bool:
        """A draw counts as a win for second. The solver would also work out by how much."""

        @cache
        def mover_wins(state: Board) -> bool:
            if outcome := self.outcome(state):
                return (outcome.winner != 0) == self.to_move(state)
            for move in self.candidates(state):  # noqa: SIM110 (a generator is slower)
                if not mover_wins(self.play(state, move)):
                    return True
            return False

        return mover_wins(self.start())

    def _draw(self, rng: Random) -> Weighted:
        if self.deal == "digits":
            return replace(self, weights=tuple(rng.sample(range(1, 10), 9)))
        weights = [rng.randint(*_RANGES[self.deal]) for _ in self.cells]
        if (sum(weights) + self.head_start) % 2 == 0:
            weights[0] += 1  # an odd total cannot be split evenly, so there is never a draw
        return replace(self, weights=tuple(weights))

    def lessons(self) -> Sequence[tuple[str, Board]]:
        choice = Text(
            "You see the numbers first, then pick a side. First gets five cells, second four."
        )
        if self.head_start:
            choice = Plural(
                "Look, then pick a side. First gets five cells. Second gets four, and {n} point.",
                "Look, then pick a side. First gets five cells. Second gets four, and {n} points.",
                n=self.head_start,
            )
        return [*super().lessons(), (choice, self.start())]

    def points(self, state: Board) -> tuple[int, int]:
        mine, theirs, side, _ = state
        first, second = (theirs, mine) if side else (mine, theirs)
        return self._sums[first], self._sums[second] + self.head_start

    def judge_full_board(self, state: Board) -> Outcome:
        first, second = self.points(state)
        return _ON_POINTS[None if first == second else int(second > first)]

    def evaluate(self, state: Board) -> int:
        lead = self.head_start if state[2] else -self.head_start
        return self._sums[state[0]] - self._sums[state[1]] + lead

    @cached_property
    def best_cells_first(self) -> Sequence[int]:
        """Threats cut a search shorter than points do, so the weight only breaks ties."""
        return sorted(
            range(len(self.cells)),
            key=lambda cell: (-len(self.lines_through[cell]), -self._sums[1 << cell]),
        )

    def gaps(self, mine: int, theirs: int) -> int:
        return GAPS[mine] & ~theirs

    @cached_property
    def _sums(self) -> list[int]:
        """The total weight of every set of cells, indexed by its mask."""
        sums = [0]
        for weight in self.weights or [0] * len(self.cells):
            sums += [total + weight for total in sums]
        return sums
