"""Searches the variants for a small game that is fair, decisive and rewards thought."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from marubatsu.analysis.balance import Balance, weigh
from marubatsu.errors import SettingError
from marubatsu.games.variant import Variant

# After so many games, one that is further than this from an ideal game is dropped.
_HURDLES = {0: 0.9, 4: 0.5, 8: 0.3, 16: 0.2, 28: 0.15}
GAMES = 44
_SHORTEST = 9  # moves
_SIZES = ((4, 3), (4, 4), (5, 3), (5, 4), (5, 5))


class Find(NamedTuple):
    game: Variant
    balance: Balance

    @property
    def is_good(self) -> bool:
        return self.balance.games == GAMES and not self.balance.flaw

    @property
    def merit(self) -> tuple[int, bool, float]:
        """First how many hurdles it has cleared, since few games prove little."""
        return self.balance.games, not self.balance.flaw, -_distance(self.balance)


def search(seed: int, stop: Callable[[], bool] = bool) -> Iterator[Find | None]:
    """Each game that has been tried, without end, and None wherever it may pause."""
    rng = Random(seed)
    while True:
        with suppress(SettingError):
            game, last = _random_game(rng), Balance()
            for found in weigh(game, GAMES, rng.getrandbits(20), proof=0.02, stop=stop):
                last = found or last
                if found and _distance(found) > _HURDLES.get(found.games, 9):
                    break
                yield None
            yield Find(game, last)


def _distance(found: Balance) -> float:
    """From an ideal game; 0 is best."""
    if not found.games:
        return float(found.flaw is not None)
    lucky = max(0.65 - found.skill, 0) / 2 if found.skill is not None else 0
    short = 0.1 * max(_SHORTEST - found.length, 0)
    return abs(found.first_share - 0.5) + max(found.draw - 0.2, 0) + lucky + short


def _random_game(rng: Random) -> Variant:
    """A plain race to a line favours the first side, so each has a rule against that."""
    (width, height), line = rng.choice(_SIZES), rng.choice((3, 3, 4))
    cells = Variant(width, height).cells
    levellers: list[dict[str, Any]] = [
        {"misere": True},
        {"misere": True, "marks_each": line + rng.randint(1, 2), "then": "vanish"},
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
