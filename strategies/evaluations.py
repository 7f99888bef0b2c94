"""Three plain evaluations, and weighted sums. Higher is better for the side to move.

The three assume that a line wins, so they mislead in misère.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from marubatsu import Game, State, register
from marubatsu.evaluation import Evaluation
from marubatsu.grid import cell_place
from marubatsu.strategies.steps import Weights


@register("centre", kind="evaluation")
def centre(game: Game, state: State) -> float:
    """Marks near the centre are worth more."""
    total = 0.0
    for cell, side in game.marks(state).items():
        column, row = cell_place(cell)
        layer, row = divmod(row, game.height)
        nearness = min(column, game.width - 1 - column) + min(row, game.height - 1 - row)
        nearness += min(layer, game.drawn_layers - 1 - layer)
        total += nearness if side == game.to_move(state) else -nearness
    return total


@register("open_lines", kind="evaluation")
def open_lines(game: Game, state: State) -> float:
    """The lines that I could still complete, less those that the other side could."""
    me, marks = game.to_move(state), game.marks(state)
    sides = [set(map(marks.get, line)) for line in game.lines]
    return sum((1 - me not in each) - (me not in each) for each in sides)


@register("fuller_lines", kind="evaluation")
def fuller_lines(game: Game, state: State) -> float:
    """An open line counts 1 for one mark, 10 for two, and so on."""
    me, marks, total = game.to_move(state), game.marks(state), 0
    for line in game.lines:
        sides = [marks.get(cell) for cell in line]
        mine, theirs = min(sides.count(me), 9), min(sides.count(1 - me), 9)
        if not (mine and theirs):
            total += 10**mine // 10 - 10**theirs // 10
    return total


@dataclass(frozen=True)
class WeightedSum:
    """Of evaluations, of a weight for each cell, and of the game's own numbers on its cells."""

    terms: tuple[tuple[Evaluation, float], ...] = ()
    cells: Weights | None = None
    points: float = 0

    def __call__(self, game: Game, state: State) -> float:
        total = sum(factor * evaluation(game, state) for evaluation, factor in self.terms)
        if self.cells:
            total += _lead(game, state, self.cells.by_cell(game))
        if self.points:
            numbers = dict(zip(game.cells, game.weights or (), strict=True))
            total += self.points * _lead(game, state, numbers)
        return total

    def cannot_play(self, game: Game) -> str | None:
        if self.points and not game.dealt(0).weights:
            return "'points' in its evaluation needs a game with points"
        return self.cells.cannot_play(game) if self.cells else None


def _lead(game: Game, state: State, worth: Mapping[str, float]) -> float:
    """What the mover's cells are worth, less the other side's."""
    me = game.to_move(state)
    return sum(worth[cell] * (1 if side == me else -1) for cell, side in game.marks(state).items())
