"""The rules of a game: all that its author has to write."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeAlias

from marubatsu.errors import MarubatsuError

# Both are immutable, hashable and opaque: only their own game looks inside.
State: TypeAlias = Any
Move: TypeAlias = Any

SIDES = ("first", "second")


@dataclass(frozen=True)
class Outcome:
    """How a game ended. `winner` is 0, 1, or None for a draw."""

    winner: int | None
    cause: str = "line"  # or points, full, repetition, resignation, forfeit, or a game's own
    detail: str = ""

    def __post_init__(self) -> None:
        if self.winner not in (0, 1, None):
            raise MarubatsuError(f"a winner is 0, 1 or None, not {self.winner!r}")


class GameRules(ABC):
    """A game for two sides on a grid. It keeps nothing about any game in progress."""

    registered_as: ClassVar[str] = ""  # its `type` in YAML
    width: int
    height: int

    @abstractmethod
    def start(self) -> State:
        """The state before the first move."""

    @abstractmethod
    def moves(self, state: State) -> Sequence[Move]:
        """The legal moves; none once the game is over."""

    @abstractmethod
    def play(self, state: State, move: Move) -> State:
        """The next state. The move is not checked, because search calls this most of all."""

    @abstractmethod
    def to_move(self, state: State) -> int:
        """0 for the first side, 1 for the second. Either may start, or move twice running."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """How the game ended, or None while it goes on."""

    @abstractmethod
    def owner(self, state: State, cell: str) -> int | None:
        """The side that shows on `cell`, or None."""

    @abstractmethod
    def format_move(self, move: Move) -> str:
        """The move as people write it. A move that is one tap is named after its cell: `b2`."""

    @property
    @abstractmethod
    def lines(self) -> tuple[tuple[str, ...], ...]:
        """The winning lines, as cell names."""
