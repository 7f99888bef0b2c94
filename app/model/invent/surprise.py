"""Searches the variants for a small game that is fair, decisive and rewards thought."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from marubatsu.analysis.balance import Balance, weigh
from marubatsu.errors import SettingError
from marubatsu.games.variant import Variant
from marubatsu.match import Match
from marubatsu.strategies.mcts import MonteCarlo

# After so many games, one that is further than this from an ideal game is dropped.
_HURDLES = {0: 0.9, 4: 0.5, 8: 0.3, 16: 0.2, 28: 0.13}
GAMES = 28
# A game that suits one kind of player may be one-sided for another, so MCTS then plays it too.
_SECOND_HURDLES = {6: 0.4, 12: 0.25, 20: 0.16, 36: 0.09}
_SECOND_PLAYER = MonteCarlo(simulations=40)
_SHORTEST = 9  # moves
_SIZES = ((4, 3), (4, 4), (5, 3), (5, 4), (5, 5))


class Find(NamedTuple):
    game: Variant
    hurdles: int  # that it has cleared
    distance: float  # from an ideal game, at the last of those that it came to

    @property
    def is_good(self) -> bool:
        return self.hurdles == len(_HURDLES) + len(_SECOND_HURDLES)

    @property
    def merit(self) -> tuple[int, float]:
        """First the hurdles, since few games prove little."""
        return self.hurdles, -self.distance


def search(seed: int, stop: Callable[[], bool] = bool) -> Iterator[Find | None]:
    """Each game that has been tried, without end, and None wherever it may pause."""
    rng = Random(seed)
    while True:
        with suppress(SettingError):
            game, cleared, distance = _random_game(rng), 0, 0.0
            for hurdle in _hurdles(game, rng.getrandbits(20), stop):
                if hurdle:
                    distance, allowed = hurdle
                    if distance > allowed:
                        break
                    cleared += 1
                yield None
            yield Find(game, cleared, distance)


def _hurdles(
    game: Variant, seed: int, stop: Callable[[], bool]
) -> Iterator[tuple[float, float] | None]:
    """At each: how far the game is from an ideal one, and how far it may be."""
    for found in weigh(game, GAMES, seed, proof=0.02, stop=stop):
        is_due = found and found.games in _HURDLES
        yield (_distance(found), _HURDLES[found.games]) if found and is_due else None
    winners = Counter[int | None]()
    for games in range(1, max(_SECOND_HURDLES) + 1):
        match = Match(game, _SECOND_PLAYER, _SECOND_PLAYER, seed=seed + games)
        yield from match.play_out()
        winners[match.outcome.winner if match.outcome else None] += 1
        if games in _SECOND_HURDLES:
            shares = Balance(first=winners[0] / games, draw=winners[None] / games)
            yield _imbalance(shares), _SECOND_HURDLES[games]


def _imbalance(found: Balance) -> float:
    return abs(found.first_share - 0.5) + max(found.draw - 0.2, 0)


def _distance(found: Balance) -> float:
    """From an ideal game; 0 is best."""
    if not found.games:
        return float(found.flaw is not None)
    lucky = max(0.65 - found.skill, 0) / 2 if found.skill is not None else 0
    short = 0.1 * max(_SHORTEST - found.length, 0)
    return _imbalance(found) + lucky + short


def _random_game(rng: Random) -> Variant:
    """A plain race to a line favours the first side, so each has a rule against that."""
    (width, height), line = rng.choice(_SIZES), rng.choice((3, 3, 4))
    cells = Variant(width, height).cells
    levellers: list[dict[str, Any]] = [
        {"misere": True},
        {"symbols": "same", "misere": True},
        {"symbols": "either", "misere": rng.random() < 0.5},
        {"line": 4, "trap": 3},
        {"line": 4, "gravity": True, "wrap": True},
    ]
    twists: list[dict[str, Any]] = [
        {},
        {"wrap": True},
        {"gravity": True},
        {"holes": tuple(rng.sample(cells, rng.randint(1, 2)))},
    ]
    settings: dict[str, Any] = {"line": line} | rng.choice(twists) | rng.choice(levellers)
    return Variant(width, height, **settings)
