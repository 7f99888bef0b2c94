"""Examines the entrants, and has them meet in an arena."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from itertools import combinations, product
from statistics import mean
from threading import Event, Lock
from typing import TypeVar

from marubatsu.analysis.arena import Arena, Rated, wait_for
from marubatsu.game import Game
from marubatsu.grading.entrant import Entrant, Player, Yardstick

T = TypeVar("T")
R = TypeVar("R")
Pair = tuple[Entrant, Entrant]


class Tournament:
    """Games against an entrant with a problem count for that entrant alone.

    An entrant has a process only while it is examined or meets another, and a new one each time.
    So memory follows the number of jobs, and the seed repeats the games on any number of cores.
    """

    def __init__(
        self,
        game: Game,
        students: Sequence[Entrant],
        yardsticks: Sequence[Yardstick],
        games: int,
        seed: int,
        stop: Event,
    ) -> None:
        self.students, self._yardsticks, self._stop = students, yardsticks, stop
        self.entrants: list[Player] = [*students, *yardsticks]
        # Not their names, as a student's file may be called like a yardstick.
        self._keys = {entrant: str(number) for number, entrant in enumerate(self.entrants)}
        seats = {key: entrant for entrant, key in self._keys.items()}
        self._arena, self._counting = Arena(game, seats, games=games, seed=seed), Lock()

    def examine(self, pool: Executor, advance: Callable[[], None], *, cuts: bool) -> None:
        """Examine each student's entrant, and let it meet the yardsticks."""

        def examine(entrant: Entrant) -> None:
            entrant.examine(cuts=cuts)
            for yardstick in self._yardsticks:
                self._meet(entrant, yardstick)
            entrant.check_engine()
            entrant.end()
            advance()

        _each(pool, examine, self.students)

    def score(self, entrant: Entrant, yardstick: str) -> tuple[int, int, int]:
        """Its wins, draws and losses against one."""
        other = next(each for each in self._yardsticks if each.name == yardstick)
        return self._arena.score(self._keys[entrant], self._keys[other])

    def pairs(self) -> list[list[Pair]]:
        """The students' round robin, in rounds in which nobody plays twice. Sound pairs first."""
        sound = [each for each in self.students if not each.problem]
        faulty = [each for each in self.students if each.problem and not each.is_out]
        return [*_in_rounds(combinations(sound, 2)), *_in_rounds(product(faulty, sound))]

    def play(self, pool: Executor, advance: Callable[[], None]) -> None:
        """Play all the `pairs`."""

        def meet(pair: Pair) -> None:
            self._meet(*pair)
            for each in pair:
                each.check_engine()
                each.end()
            advance()

        for pairs in self.pairs():
            _each(pool, meet, pairs)
        for one, other in combinations(self._yardsticks, 2):
            self._meet(one, other)

    def _meet(self, one: Player, other: Player) -> None:
        if one.is_out or other.is_out:
            return
        games = self._arena.meeting(self._keys[one], self._keys[other]).play(self._stop)
        with self._counting:
            self._arena.count(games)
        # Another student's program must not change a mark, so only yardsticks' wins are noted.
        if not (other.is_yardstick and isinstance(one, Entrant)):
            return
        for played in games:
            seat = played.names.index(self._keys[one])
            is_dealt = self._arena.game.dealt(played.seed) != self._arena.game
            if played.outcome.winner == 1 - seat and not is_dealt:
                one.note_loss(seat, tuple(played.moves.split()))

    def results(self) -> dict[Player, Rated]:
        """For those who have any. Ratings have a mean of 1500 among the sound."""
        sound = self._sound()
        found = self._rated(sound)
        for entrant in self.entrants:
            if entrant.problem and not entrant.is_out and sound:
                others = self._rated([*(e for e in sound if self._have_met(e, entrant)), entrant])
                own = others.pop(entrant)
                shift = mean([found[each].rating - others[each].rating for each in others] or [0])
                keys = ("rating", "rating_low", "rating_high")
                shifted = {key: round(getattr(own, key) + shift, 1) for key in keys}
                found[entrant] = replace(own, **shifted)
        return {key: own for key, own in found.items() if own.wins + own.draws + own.losses}

    def _have_met(self, one: Player, other: Player) -> bool:
        return any(self._arena.score(self._keys[one], self._keys[other]))

    def _sound(self) -> list[Player]:
        return [each for each in self.entrants if not each.problem]

    def _rated(self, entrants: Sequence[Player]) -> dict[Player, Rated]:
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
