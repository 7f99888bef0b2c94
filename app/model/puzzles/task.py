"""What the puzzle screen asks of a player, and where it gets that from."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, Protocol

from marubatsu import Game
from marubatsu.analysis.puzzles.puzzle import Puzzle
from marubatsu.text import Plural, Text


@dataclass(frozen=True)
class Task:
    """A position, reached by ``moves``, and what the side to move must achieve in it."""

    mode: str
    game: Game
    moves: str
    goal: Literal["win", "draw"]
    plies: int | None
    """A win in exactly so many. ``None`` for a draw to hold, a long win, or a win on points."""
    solutions: tuple[str, ...]
    """Every first move that reaches the goal."""
    title: str
    note: str = ""
    """A line such as the game's rule, for a newcomer."""
    was_helped: bool = False
    """Whether the player left it unsolved after a hint or a wrong move."""

    @classmethod
    def of(
        cls, puzzle: Puzzle, mode: str, game: Game, title: str, note: str, *, was_helped: bool
    ) -> Task:
        """The task of winning as fast as `puzzle` can be won."""
        moves, plies, solutions = puzzle.moves, puzzle.plies, puzzle.solutions
        return cls(mode, game, moves, "win", plies, solutions, title, note, was_helped)

    @property
    def wording(self) -> str:
        """What is asked, counted in the player's own moves where turns alternate."""
        if self.plies is None:
            return Text("Hold the draw") if self.goal == "draw" else Text("Find the winning move")
        puzzle = Puzzle(self.moves, self.plies, self.solutions)
        if not puzzle.turns_alternate(self.game):
            return Plural(
                "Win within {n} move, counting both sides",
                "Win within {n} moves, counting both sides",
                n=self.plies,
            )
        moves = puzzle.own_moves
        return win_in(moves)


class PuzzleSource(Protocol):
    """A run of tasks: a ladder, the puzzle of the day, the player's own mistakes."""

    def current(self) -> Task | None:
        """The task to solve now, or ``None`` when there is no more."""

    def helped(self, task: Task) -> None:
        """Store that the player has had a hint or made a wrong move in ``task``."""

    def finished(self, task: Task, *, flawless: bool) -> str:
        """Store that ``task`` is solved, and return a line of news."""

    def advance(self) -> bool:
        """Go on to the next task. Returns whether there is one."""


def win_in(moves: int) -> str:
    """What a puzzle asks, in the player's own moves."""
    return Plural("Win in one move", "Win in {n} moves", n=moves)
