"""A seeded round robin. Every game has a seed of its own, so any process can play it."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, fields, replace
from functools import partial
from itertools import combinations, permutations, takewhile
from threading import Event
from typing import Any, TypeVar

from marubatsu.analysis.game_setup import GameSetup
from marubatsu.analysis.ratings import rate
from marubatsu.errors import MarubatsuError, OutOfRange
from marubatsu.game import Game, Outcome
from marubatsu.jobs import Job, finish
from marubatsu.limits import checked_count, checked_seconds, checked_seed
from marubatsu.plugins.draws import DrawWatch, Watched
from marubatsu.plugins.loading import PluginsOf
from marubatsu.plugins.parts import user_code
from marubatsu.strategy import Strategy

T = TypeVar("T")

_IN_FLIGHT = 64  # batches; enough to keep every core busy, and few enough to keep memory flat
_WATCHED_CLOSELY = 4  # games of each pair; to watch a plug-in closely slows it down


@dataclass(frozen=True)
class Played:
    """One finished game."""

    names: tuple[str, str]  # by seat
    seed: int  # it also deals the game
    outcome: Outcome
    moves: str
    by_chance: bool = True  # else it would go the same way every time
    unseeded: tuple[tuple[str, str], ...] = ()  # who took chance that no seed repeats, and how


@dataclass(frozen=True)
class Rated:
    """One line of the standings. Forfeits are among the losses."""

    strategy: str
    wins: int
    draws: int
    losses: int
    forfeits: int
    rating: float
    rating_low: float
    rating_high: float
    cheats: bool


@dataclass(frozen=True)
class Seating:
    """The results of `first` in its games against `second`, in those seats."""

    first: str
    second: str
    wins: int
    draws: int
    losses: int


class Arena:
    """`games` for each pair, seats alternating; each deal and opening is played from both seats."""

    def __init__(
        self,
        game: Game,
        strategies: Mapping[str, Strategy],
        *,
        games: int = 100,
        seed: int = 0,
        tricks: bool = False,
        clock: bool = False,
        moves: str = "",
        openings: int = 0,
        move_seconds: float | None = None,
    ) -> None:
        games, seed = checked_count("games", games), checked_seed(seed)
        if len(strategies) < 2:
            raise MarubatsuError("an arena needs at least two different strategies")
        self.game, self.tricks, self._games = game, tricks, games
        self._strategies = dict(strategies)
        if move_seconds is not None and checked_seconds(move_seconds) == 0:
            raise OutOfRange("move_seconds", "must be above 0")
        plies = checked_count("openings", openings) if openings != 0 else 0
        self._setup = GameSetup(game, seed, tricks, clock, moves, plies, move_seconds)
        self._setup.match(0)  # a start that cannot be played is refused now
        self.total = games * len(strategies) * (len(strategies) - 1) // 2
        self.results: Counter[tuple[str, str, int | None]] = Counter()  # first, second, winner
        self._forfeits: Counter[tuple[str, str]] = Counter()  # the loser, and the winner
        self.causes: dict[str, str] = {}  # of each strategy's first forfeit
        self.unseeded: dict[str, str] = {}  # why the seed does not repeat a strategy
        self.repeats: Counter[frozenset[str]] = Counter()  # by pair; they add no certainty
        self._without_chance: set[tuple[tuple[str, str], str]] = set()
        self._counted: Counter[tuple[tuple[str, str], int]] = Counter()  # a bit for each game

    def __repr__(self) -> str:
        names, played = ", ".join(self._strategies), self.results.total()
        return f"<Arena of {names}: {played} of {self.total} games played>"

    def play(
        self, executor: Executor | None = None, *, cancel: Event | None = None
    ) -> Iterator[Played]:
        """Play every game, counting each as it is yielded. Stopping early keeps those."""
        batches = takewhile(lambda _: not (cancel and cancel.is_set()), self.batches())
        # A plain event cannot reach another process, whose batches then run to their end.
        is_local = executor is None or isinstance(executor, ThreadPoolExecutor)
        passed_on = cancel if is_local or type(cancel) is not Event else None
        jobs = (partial(batch.play, passed_on) for batch in batches)
        for batch in _in_order(executor, jobs) if executor else (job() for job in jobs):
            self.count(batch)
            yield from batch

    def count(self, games: Iterable[Played]) -> None:
        """Add finished games to the results. One that is played again counts once."""
        for played in games:
            block, bit = divmod(played.seed, 1024)
            if self._counted[played.names, block] >> bit & 1:
                continue
            self._counted[played.names, block] |= 1 << bit
            self.results[(*played.names, played.outcome.winner)] += 1
            self.unseeded.update(played.unseeded)
            if not played.by_chance and self.unseeded.keys().isdisjoint(played.names):
                if (played.names, played.moves) in self._without_chance:
                    self.repeats[frozenset(played.names)] += 1
                self._without_chance.add((played.names, played.moves))
            if played.outcome.cause == "forfeit":
                loser, winner = played.names[:: 1 if played.outcome.winner else -1]
                self._forfeits[loser, winner] += 1
                self.causes.setdefault(loser, played.outcome.detail)

    def score(self, one: str, other: str) -> tuple[int, int, int]:
        """The wins, draws and losses of one against the other, from both seats."""
        wins, draws, losses = (
            self.results[one, other, first] + self.results[other, one, second]
            for first, second in ((0, 1), (None, None), (1, 0))
        )
        return wins, draws, losses

    def pairs(self) -> list[Seating]:
        """Who beat whom: the results of each pair, for each way round that it was seated."""
        found = []
        for first, second in permutations(self._strategies, 2):
            results = [self.results[first, second, winner] for winner in (0, None, 1)]
            if any(results):
                found.append(Seating(first, second, *results))
        return found

    def standings(self, among: Iterable[str] | None = None) -> list[Rated]:
        """Best first. Given some names, as if nobody else had played."""
        names = list(self._strategies if among is None else among)
        table = [[self.score(one, other) for other in names] for one in names]
        ratings = rate([[self._evidence(one, other) for other in names] for one in names])
        rows = []
        for name, row, (rating, margin) in zip(names, table, ratings, strict=True):
            wins, draws, losses = map(sum, zip(*row, strict=True))
            mid, low, high = (round(rating + way * margin, 1) for way in (0, -1, 1))
            cheats = self._strategies[name].cheats
            forfeits = sum(self._forfeits[name, other] for other in names)
            rows.append(Rated(name, wins, draws, losses, forfeits, mid, low, high, cheats))
        return sorted(rows, key=lambda row: -row.rating)

    def _evidence(self, one: str, other: str) -> float:
        """The points that one took off the other, scaled down to the games that were no repeats."""
        wins, draws, losses = self.score(one, other)
        points, games = wins + draws / 2, wins + draws + losses
        repeats = self.repeats[frozenset((one, other))]
        return points * (games - repeats) / games if repeats else points

    def meeting(self, one: str, other: str) -> Batch:
        """All the games of one pair, for a caller that decides who meets when."""
        pair = {name: self._strategies[name] for name in (one, other)}
        return Batch(self._setup, pair, range(self._games))

    def batches(self) -> Iterator[Batch]:
        """All the games, in groups large enough to send to another process."""
        size = min(max(self._games // 40, 1) * 2, 100)
        for start in range(0, self._games, size):  # pairs take turns, so a part is a fair sample
            for pair in combinations(self._strategies.items(), 2):
                numbers = range(start, min(start + size, self._games))
                yield Batch(self._setup, dict(pair), numbers)


def wait_for(futures: Sequence[Future[T]]) -> list[T]:
    """Their results, once all are done. Short waits let Ctrl-C through on Windows."""
    while not all(future.done() for future in futures):  # `wait` overlooks a cancelled one
        wait(futures, 0.25)
    return [future.result() for future in futures]


def _in_order(
    executor: Executor, jobs: Iterable[Callable[[], list[Played]]]
) -> Iterator[list[Played]]:
    """Like `executor.map`, but submits only a few jobs at a time."""
    waiting: deque[Future[list[Played]]] = deque()
    try:
        for job in jobs:
            waiting.append(executor.submit(job))
            if len(waiting) >= _IN_FLIGHT:
                yield from wait_for([waiting.popleft()])
        while waiting:
            yield from wait_for([waiting.popleft()])
    except BrokenExecutor:
        waiting.clear()  # the pool is failing these itself, and trips over one that is cancelled
        raise
    finally:
        for future in waiting:
            future.cancel()


@dataclass(frozen=True)
class Batch:
    """Some games of one pair, to be played in any process."""

    setup: GameSetup
    pair: dict[str, Strategy]
    numbers: range

    def __reduce__(self) -> tuple[object, ...]:
        values = [getattr(self, field.name) for field in fields(self)]
        return _unpickled_batch, (PluginsOf(values), *values)

    def play(self, cancel: Event | None = None) -> list[Played]:
        """The games, or after a cancel those that were finished."""
        return finish(self.job(cancel))

    def job(self, cancel: Event | None) -> Job[list[Played]]:
        """The same, a move at a time."""
        code = {name: user_code(strategy) for name, strategy in self.pair.items()}
        watches = {name: DrawWatch(code[name]) for name in self.pair if code[name]}
        closely = self.pair | {name: Watched(self.pair[name], watches[name]) for name in watches}
        loosely = self.pair | {
            name: Watched(self.pair[name], watches[name], False) for name in watches
        }
        finished = []
        for number in self.numbers:
            one, other = self.pair
            names = (other, one) if number % 2 else (one, other)
            seats = closely if number < _WATCHED_CLOSELY else loosely
            match = self.setup.match(number, *(seats[name] for name in names))
            yield from match.play_out(cancel)
            if not match.outcome:
                break
            has_rolled = any(ply.effort.rolls for ply in match.history)
            by_chance = has_rolled or match.game != self.setup.game
            deal = self.setup.deal(number)
            finished.append(Played(names, deal, match.outcome, match.notation(), by_chance))
        if unseeded := tuple((name, each.source) for name, each in watches.items() if each.source):
            return [replace(each, by_chance=True, unseeded=unseeded) for each in finished]
        return finished


def _unpickled_batch(_plugins: None, *values: Any) -> Batch:
    return Batch(*values)
