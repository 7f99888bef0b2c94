"""Solves a small game whole, by working back from its ends. What stays open is a draw."""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable, Iterator
from functools import lru_cache
from threading import Lock

from marubatsu.budget import Budget
from marubatsu.game import Game, State
from marubatsu.search.result import SearchResult
from marubatsu.search.scale import WIN
from marubatsu.search.value import a_ply_earlier, exact_score

TINY = 15_000  # positions; such a table is made whatever the budget, so that play never errs
LARGEST = 160_000


class Table:
    """For a game whose sides take turns. It is filled bit by bit, by whoever has the time."""

    def __init__(self, game: Game) -> None:
        self._game, self._lock = game, Lock()
        self._numbers: dict[Hashable, int] = {}
        self._filling, self.is_full = self._fill(), False

    def fill(self, budget: Budget) -> None:
        """Raises `Exhausted` if the budget ends first. The work is kept for the next time."""
        while not self.is_full:
            budget.spend()
            with self._lock:
                try:
                    next(self._filling)
                except StopIteration:
                    if not self.is_full:  # an interruption, such as Ctrl-C, has ended it
                        self._filling = self._fill()

    def analyse(self, state: State) -> SearchResult | None:
        """None for a position that play cannot reach."""
        game, scores = self._game, {}
        for move in game.moves(state):
            if (number := self._numbers.get(game.key(game.play(state, move)))) is None:
                return None
            scores[move] = exact_score(game, a_ply_earlier(number, moves_again=False))
        best = max(scores.values(), key=lambda score: score.number)
        return SearchResult(scores, best.value.plies or 1, best.value)

    def _fill(self) -> Iterator[None]:
        game = self._game
        key, play = game.key, game.play
        places, states = {key(game.start()): 0}, [game.start()]
        parents: list[list[int]] = [[]]
        numbers, unrefuted, decided = [], [], deque[int]()
        for place, state in enumerate(states):  # which grows meanwhile
            outcome, moves = game.outcome(state), game.moves(state)
            winner = outcome.winner if outcome else None
            numbers.append(0 if winner is None else WIN if winner == game.to_move(state) else -WIN)
            unrefuted.append(len(moves))
            if winner is not None:
                decided.append(place)
            for move in moves:
                child = places.setdefault(key(after := play(state, move)), len(states))
                if child == len(states):
                    states.append(after)
                    parents.append([])
                parents[child].append(place)
            if place % 4 == 0:
                yield
        while decided:  # the nearest ends first, so each distance is right when it is first set
            number = a_ply_earlier(numbers[child := decided.popleft()], moves_again=False)
            for parent in parents[child]:
                unrefuted[parent] -= 1
                if not numbers[parent] and (number > 0 or not unrefuted[parent]):
                    numbers[parent] = number
                    decided.append(parent)
        self._numbers, self.is_full = dict(zip(places, numbers, strict=True)), True


@lru_cache(maxsize=4)
def table_of(game: Game) -> Table:
    return Table(game)
