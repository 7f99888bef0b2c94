"""The solver: it asks a game's own prover where there is one, and else searches by negamax."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import Literal

from marubatsu.borrowing import lend
from marubatsu.budget import Budget, Exhausted
from marubatsu.game import Game, Move, State
from marubatsu.game.placement import PlacementGame
from marubatsu.limits import checked_nodes, checked_seconds
from marubatsu.search.narrowed import NarrowedProver
from marubatsu.search.negamax import Negamax
from marubatsu.search.proof import EXHAUSTIBLE, Prover, narrow, prove_value
from marubatsu.search.result import SearchResult
from marubatsu.search.root_search import RootSearch
from marubatsu.search.table import LARGEST, TINY, table_of
from marubatsu.search.value import Score, Value

_PROVABLE, _QUICK_GUESS = 26, 15_000  # plies left, and positions
_LONG, _QUICK_PROOF = 11, 4000  # plies, and positions


class Solver:
    """Searches one game within one budget, and remembers what it learns between calls."""

    def __init__(self, game: Game, budget: Budget | None = None) -> None:
        lend("the solver")
        self.game = game
        self.budget = budget or Budget()
        self._negamax = Negamax(game, self.budget)
        self._prover = game.prover(self.budget)
        self._narrowed: Prover | None = None
        if isinstance(game, PlacementGame) and game.only_narrows:
            self._narrowed = NarrowedProver(game, self.budget)

    def analyse(
        self,
        state: State,
        moves: Literal["none", "best", "all"] = "best",
        *,
        may_guess: bool = False,
    ) -> SearchResult:
        """The value of a position and the scores of some `moves`, as far as the budget allows.

        With "best", other moves get only bounds. `may_guess` suits a player in a hurry: it trusts
        the opening book, and where no proof is in reach spends the budget on a good estimate.
        """
        game, prover, every_move = self.game, self._prover, moves == "all"
        if game.outcome(state):
            return SearchResult({}, 0, Negamax(game, Budget()).value(state))
        if known := self._from_the_table(state, may_guess):
            return known
        if may_guess and self._narrowed and not prover:
            return self._guess_and_prove(self._narrowed, state, every_move)
        forced = self._forced_win(prover, state) if prover else None
        if not (prover and forced):
            return self._search(state, moves, may_guess)
        move, plies = forced
        wants_every_guess = every_move and may_guess
        if plies <= _LONG or wants_every_guess or self._is_soon_proved(prover, state):
            found = self._search(state, moves, may_guess)
        else:
            found = SearchResult(dict.fromkeys(game.moves(state), Score(0)), plies)
        return found if found.is_proven else found.with_a_win(move, plies)

    def _search(self, state: State, moves: str, may_guess: bool) -> SearchResult:
        game, prover, every_move = self.game, self._prover or self._narrowed, moves == "all"
        if moves == "none":
            value = prove_value(game, prover, state) if prover else self._negamax.value(state)
            return SearchResult({}, 0, value)
        if prover is None:
            return self._negamax.analyse(state, every_move=every_move)
        root = RootSearch(game, prover, state, self.budget, every_move=every_move)
        return root.advise() if may_guess else root.prove()

    def _forced_win(self, prover: Prover, state: State) -> tuple[Move, int] | None:
        """The move and the plies of a win by threats alone, on a large board."""
        with suppress(Exhausted):
            if (self.game.plies_left(state) or 0) > EXHAUSTIBLE:
                return prover.forcing_win(state)
        return None

    def _is_soon_proved(self, prover: Prover, state: State) -> bool:
        """Whether the fastest win is within easy reach."""
        with suppress(Exhausted), self.budget.at_most(_QUICK_PROOF):
            *_, _ = narrow(self.game, prover, state)
            return True
        return False

    def _from_the_table(self, state: State, may_guess: bool) -> SearchResult | None:
        """A limit in positions has to repeat exactly, so it never draws on a larger table."""
        size = self.game.most_positions
        if not size or size > (TINY if self.budget.counts_positions else LARGEST):
            return None
        table, guess = table_of(self.game), None
        if size <= TINY:
            table.fill(self.budget.without_limit())
        elif may_guess and not table.is_full:
            with self.budget.at_most(_QUICK_GUESS // 3):
                guess = self._negamax.analyse(state)
        try:
            table.fill(self.budget)
        except Exhausted:
            return guess
        return table.analyse(state)

    def _guess_and_prove(self, prover: Prover, state: State, every_move: bool) -> SearchResult:
        """Near the end, make a quick guess and spend the rest on a proof. Earlier, only guess."""
        if (self.game.plies_left(state) or 0) > _PROVABLE:
            return self._negamax.analyse(state, every_move=every_move)
        with self.budget.at_most(_QUICK_GUESS):
            guess = self._negamax.analyse(state, every_move=every_move)
        proof = RootSearch(self.game, prover, state, self.budget, every_move=every_move).prove()
        is_better = proof.is_proven and proof.best.value == proof.value and not guess.is_proven
        return proof if is_better else guess

    def expected_line(self, state: State, move: Move, depth: int) -> tuple[Move, ...]:
        """`move`, and the replies that the search found best, as far as it recalls them."""
        if self._prover is None:
            return self._negamax.expected_line(state, move, depth)
        if depth > self._prover.enough + 1:
            return (move,)
        line = [move]
        with suppress(Exhausted):  # a prover recalls no moves, but finds a short win again at once
            for left in range(depth - 1, 0, -1):
                state = self.game.play(state, line[-1])
                if self.game.outcome(state) or not (
                    self._prover.wins(state, left) or self._prover.loses(state, left)
                ):
                    break
                line.append(self.analyse(state, may_guess=True).best_moves[0])
        return tuple(line)


def solve(
    game: Game, state: State, *, seconds: float | None = None, nodes: int | None = None
) -> Value:
    """The value of `state` for the side to move; "unknown" if a limit comes before a proof."""
    budget = Budget(seconds=checked_seconds(seconds), nodes=checked_nodes(nodes))
    return replace(Solver(game, budget).analyse(state, "none").value, nodes=budget.spent)
