"""Examines the entrants, and has them meet in an arena."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from itertools import combinations, product
from statistics import mean
from threading import Event
from typing import TypeVar

from marubatsu.analysis.arena import Arena, Rated, wait_for
from marubatsu.analysis.grading.entrant import Entrant
from marubatsu.analysis.ratings import MEAN
from marubatsu.game import Game

T = TypeVar("T")
R = TypeVar("R")
Pair = tuple[Entrant, Entrant]


class Tournament:
    """Games against an entrant with a problem count for that entrant alone.

    Each entrant meets the others in a fixed order, one at a time, so the seed repeats even one that
    has a memory, on any number of cores.
    """

    def __init__(
        self, game: Game, entrants: Sequence[Entrant], games: int, seed: int, stop: Event
    ) -> None:
        self.entrants, self._stop = entrants, stop
        # Not their names, as a student's file may be called like a yardstick.
        self._keys = {entrant: str(number) for number, entrant in enumerate(entrants)}
        seats = {key: entrant for entrant, key in self._keys.items()}
        self._arena = Arena(game, seats, games=games, seed=seed)

    def examine(self, pool: Executor, advance: Callable[[], None], *, cuts: bool) -> None:
        """Examine each student's entrant."""

        def examine(entrant: Entrant) -> None:
            entrant.examine(cuts=cuts)
            advance()

        _each(pool, examine, [each for each in self.entrants if not each.is_yardstick])

    def score(self, entrant: Entrant, yardstick: str) -> tuple[int, int, int]:
        """Its wins, draws and losses against one."""
        other = next(each for each in self.entrants if each.is_yardstick and each.name == yardstick)
        return self._arena.score(self._keys[entrant], self._keys[other])

    def pairs(self) -> list[list[Pair]]:
        """Who is to play, in rounds in which nobody plays twice. Sound pairs come first."""
        sound = self._sound()
        faulty = [each for each in self.entrants if each.problem and not each.is_out]
        return [*_in_rounds(combinations(sound, 2)), *_in_rounds(product(faulty, sound))]

    def play(self, pool: Executor, advance: Callable[[], None]) -> None:
        """Play all the `pairs`."""
        for pairs in self.pairs():
            meetings = [self._arena.meeting(self._keys[a], self._keys[b]) for a, b in pairs]
            for games in _each(pool, lambda meeting: meeting.play(self._stop), meetings):
                self._arena.count(games)
                advance()
        _each(pool, Entrant.check_engine, self.entrants)

    def results(self) -> dict[Entrant, Rated]:
        """For those who have any. Ratings have a mean of 1500 among the sound."""
        sound = self._sound()
        found = self._rated(sound)
        for entrant in self.entrants:
            if entrant.problem and not entrant.is_out and sound:
                others = self._rated([*sound, entrant])
                own = others.pop(entrant)
                shift = MEAN - mean(each.rating for each in others.values())
                keys = ("rating", "rating_low", "rating_high")
                shifted = {key: round(getattr(own, key) + shift, 1) for key in keys}
                found[entrant] = replace(own, **shifted)
        return {key: own for key, own in found.items() if own.wins + own.draws + own.losses}

    def _sound(self) -> list[Entrant]:
        return [each for each in self.entrants if not each.problem]

    def _rated(self, entrants: Sequence[Entrant]) -> dict[Entrant, Rated]:
        rows = self._arena.standings(self._keys[each] for each in entrants) if entrants else []
        return {self.entrants[int(row.strategy)]: row for row in rows}


def _each(pool: Executor, work: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """Returns or raises only once no thread is at work any more."""
    return wait_for([pool.submit(work, item) for item in items])


def _in_rounds(pairs: Iterable[Pair]) -> list[list[Pair]]:
    rounds: list[tuple[list[Pair], set[Entrant]]] = []
    for pair in pairs:
        if not (free := next((each for each in rounds if each[1].isdisjoint(pair)), None)):
            rounds.append(free := ([], set()))
        free[0].append(pair)
        free[1].update(pair)
    return [pairs for pairs, _ in rounds]
