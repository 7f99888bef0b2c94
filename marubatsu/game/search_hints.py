"""What a game can tell a search to make it faster, or its guesses better."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Mapping, Sequence
from random import Random

from marubatsu.budget import Budget
from marubatsu.game.rules import GameRules, Move, State

_LONGEST_PLAYOUT = 500  # plies


class SearchHints(GameRules):
    """The defaults are right for any game, only slow. An override must not change any value."""

    def winning_moves(self, state: State) -> Sequence[Move]:
        """The moves that win at once."""
        side = self.to_move(state)
        return [
            move
            for move in self.moves(state)
            if (outcome := self.outcome(self.play(state, move))) and outcome.winner == side
        ]

    def candidates(self, state: State) -> Sequence[Move]:
        """The moves worth searching, likely best first.

        A move may be left out only if it is certainly no better than one that is kept.
        """
        return self.moves(state)

    def evaluate(self, state: State) -> int:
        """A guess at how well the side to move stands; 0 is even. Stays within ±10¹²."""
        return 0

    def key(self, state: State) -> Hashable:
        """A value shared only by states that are worth the same, such as mirror images."""
        key: Hashable = state
        return key

    def plies_left(self, state: State) -> int | None:
        """The most moves that the game can still last; None where there is no limit."""
        return None

    def playout(self, state: State, rng: Random) -> int | None:
        """The winner of one game of random moves from here. One that drags on is a draw."""
        for _ in range(_LONGEST_PLAYOUT):
            if outcome := self.outcome(state):
                return outcome.winner
            state = self.play(state, rng.choice(self.moves(state)))
        return None

    def prover(self, budget: Budget) -> Prover | None:
        """A search of its own, where that is much faster than the general one."""
        return None

    @property
    def most_positions(self) -> int | None:
        """About how many `key`s an endless game has. A small one is solved whole."""
        return None

    def book_moves(self, state: State) -> tuple[int, Sequence[Move]] | None:
        """From an opening book: in how many plies the mover wins, and by which moves."""
        return None


class Prover(ABC):
    """A game's own tuned search. Each method takes an unfinished position."""

    enough: int  # plies; to choose a move, every move is tried this far
    guesses_first = False  # whether a player asks for its `estimates` before any but a tiny proof

    @abstractmethod
    def wins(self, state: State, plies: int) -> bool:
        """Whether the mover can force a win within so many plies."""

    @abstractmethod
    def loses(self, state: State, plies: int) -> bool:
        """Whether the mover must lose within so many plies."""

    def quick_result(self, state: State) -> int:
        """1 if the mover wins within `enough` plies, -1 if it loses within them, and else 0."""
        return 1 if self.wins(state, self.enough) else -self.loses(state, self.enough)

    def forcing_win(self, state: State) -> tuple[Move, int] | None:
        """A move that is proved to win, and within how many plies. A faster win may exist."""
        return None

    def promise(self, state: State) -> Mapping[Move, int] | None:
        """A rough score for each move, or None to use the game's `evaluate`."""
        return None

    def estimates(self, state: State) -> Iterator[tuple[int, Mapping[Move, int]]]:
        """Where proofs are out of reach: ever deeper guesses at the best few moves."""
        return iter(())
