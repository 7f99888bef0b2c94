"""Whether a move solves a puzzle's step, and what the CPU answers. It runs off the main loop."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, TypeAlias

from marubatsu.analysis.puzzles.puzzle import wins_slowly
from marubatsu.budget import Budget, Exhausted
from marubatsu.game import Game, Move, State
from marubatsu.search.forced_wins import ForcedWins
from marubatsu.search.solver import Solver

# "late" is all that is known where no more could be proved: the move does not win in time.
Finding: TypeAlias = Literal["right", "slower", "points", "draws", "loses", "late"]

_SECONDS = 0.2  # for each of the two searches that say more of a wrong move than "late"


@dataclass(frozen=True)
class Judgement:
    """What is proved of a move, and the CPU's moves until the player is on turn again."""

    finding: Finding
    replies: tuple[Move, ...]


class Judge:
    """Proofs for the player on `side`. Once `stop` says so, its answers are worthless."""

    def __init__(self, game: Game, side: int, stop: Callable[[], bool]) -> None:
        self._game, self._side, self._stop = game, side, stop
        self._wins = ForcedWins(game, Budget(stop=stop))

    def solution(self, state: State, plies: int) -> Move | None:
        """A move that wins within so many plies."""
        game = self._game
        with suppress(Exhausted):
            for move in dict.fromkeys([*game.candidates(state), *game.moves(state)]):
                if self._wins.within(game.play(state, move), self._side, plies - 1):
                    return move
        return None

    def judge(self, after: State, plies: int | None, *, is_right: bool | None) -> Judgement:
        """Of the move that led to `after`, with `plies` still to go. `is_right` if it is known."""
        try:
            if plies is not None and is_right is None:
                is_right = self._wins.within(after, self._side, plies)
            if not is_right:
                return self._refuted(after, plies)
            return Judgement("right", () if plies is None else self._defence(after, plies))
        except Exhausted:
            return Judgement("late", ())

    def _is_cpus_turn(self, state: State) -> bool:
        return not self._game.outcome(state) and self._game.to_move(state) != self._side

    def _defence(self, state: State, plies: int) -> tuple[Move, ...]:
        """The win takes exactly `plies`, so the longest defence is any that outlasts one fewer."""
        if not self._is_cpus_turn(state):
            return ()
        move = next(self._wins.defences(state, plies - 1), self._game.moves(state)[0])
        return move, *self._defence(self._game.play(state, move), plies - 1)

    def _refuted(self, state: State, plies: int | None) -> Judgement:
        game, side = self._game, self._side
        if outcome := game.outcome(state):
            ends: dict[int | None, Finding] = {side: "points", None: "draws"}
            return Judgement(ends.get(outcome.winner, "loses"), ())
        analysis = Solver(game, self._small_budget()).analyse(state, "best", may_guess=True)
        value = analysis.value
        found: Finding
        if value.result == "unknown":
            found = self._slower_or_late(state, plies)
        elif value.result == "draw":
            found = "draws"
        elif (value.result == "win") != (game.to_move(state) == side):
            found = "loses"
        else:
            found = "points" if value.margin else "slower"
        if not self._is_cpus_turn(state):
            return Judgement(found, ())
        move, left = analysis.best_moves[0], plies and plies - 1
        # The solver's choice may be a guess, and a refutation has to hold.
        if plies and self._wins.within(game.play(state, move), side, plies - 1):
            move = next(self._wins.defences(state, plies), move)
        state = game.play(state, move)
        rest = self._refuted(state, left).replies if self._is_cpus_turn(state) else ()
        return Judgement(found, (move, *rest))

    def _slower_or_late(self, state: State, plies: int | None) -> Finding:
        game, budget = self._game, self._small_budget()
        is_slower = plies is not None and wins_slowly(game, state, self._side, plies, budget)
        return "slower" if is_slower else "late"

    def _small_budget(self) -> Budget:
        return Budget(seconds=_SECONDS, stop=self._stop)
