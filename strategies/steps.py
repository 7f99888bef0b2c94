"""The steps of a rule list that are written out in YAML: cells, weights, and another strategy."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from marubatsu import Decision, Game, Move, Strategy, Turn
from marubatsu.errors import Problem
from marubatsu.strategy import Named
from marubatsu.text import Text


class RuleStep(ABC):
    """One step of a rule list, under its `name` and with the `reason` that it gives."""

    name: str
    reason: str

    @abstractmethod
    def decide(self, turn: Turn) -> Decision | None:
        """None passes the turn on to the next step."""

    @abstractmethod
    def cannot_play(self, game: Game) -> str | None:
        """Why it makes no sense in `game`, or None if it does."""

    def one_of(self, moves: Sequence[Move], turn: Turn) -> Decision | None:
        """Any of these moves, each as likely as the next."""
        return Decision(turn.dice.choice(moves), self.reason, rule=self.name) if moves else None


@dataclass(frozen=True)
class BoardStep(RuleStep):
    """A step that is written for a board of some size. It remembers its file and line."""

    written: Problem = field(default=Problem(""), kw_only=True, compare=False, repr=False)

    @abstractmethod
    def misfit(self, game: Game) -> str | None:
        """Why it does not fit the board, if it does not."""

    def cannot_play(self, game: Game) -> str | None:
        return (why := self.misfit(game)) and str(replace(self.written, cause=why))


@dataclass(frozen=True)
class Cells(BoardStep):
    """Any of these cells that is free."""

    cells: tuple[str, ...]

    @property
    def name(self) -> str:  # type: ignore[override]
        return f"cells {' '.join(self.cells)}"

    @property
    def reason(self) -> str:  # type: ignore[override]
        return Text("Takes {cells}", cells="/".join(self.cells))

    def decide(self, turn: Turn) -> Decision | None:
        return self.one_of([move for move in turn.moves if _cell(turn, move) in self.cells], turn)

    def misfit(self, game: Game) -> str | None:
        unknown = [cell for cell in self.cells if cell not in game.cells]
        return (
            f"there is no cell {unknown[0]} on {game.width}×{game.grid_height}" if unknown else None
        )


@dataclass(frozen=True)
class Weights(BoardStep):
    """The free cells of the highest weight. A single row stands for the whole board."""

    rows: tuple[tuple[float, ...], ...]
    name = "weights"
    reason = Text("Takes the cell of the highest weight")

    def by_cell(self, game: Game) -> dict[str, float]:
        return dict(zip(game.cells, (each for row in self.rows for each in row), strict=True))

    def decide(self, turn: Turn) -> Decision | None:
        return self.one_of(heaviest(turn, self.by_cell(turn.game)), turn)

    def misfit(self, game: Game) -> str | None:
        shape = (len(self.rows[0]), len(self.rows))
        if shape in ((game.width, game.grid_height), (len(game.cells), 1)):
            return None
        written = "{}×{}".format(*shape) if shape[1] > 1 else shape[0]
        return f"{written} weights do not fit a board of {game.width}×{game.grid_height}"


@dataclass(frozen=True)
class Ask(RuleStep):
    """Another strategy decides, and gives its own reason."""

    strategy: Strategy
    name = "ask"

    @property
    def reason(self) -> str:  # type: ignore[override]
        whom = self.strategy.name if isinstance(self.strategy, Named) else "…"
        return Text("Asks {name}", name=whom)

    def decide(self, turn: Turn) -> Decision:
        return replace(self.strategy.exec(turn), rule=self.name)

    def cannot_play(self, game: Game) -> str | None:
        return self.strategy.cannot_play(game)


def heaviest(turn: Turn, weights: dict[str, float]) -> list[Move]:
    """The moves onto the cells of the highest weight."""
    top = max(weights[_cell(turn, move)] for move in turn.moves)
    return [move for move in turn.moves if weights[_cell(turn, move)] == top]


def _cell(turn: Turn, move: Move) -> str:
    return turn.game.gesture(turn.state, move)[1]
