"""The only source of chance for strategies, so that games replay and audits can be exact."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from math import inf
from random import Random
from typing import TypeVar

from marubatsu.errors import MarubatsuError
from marubatsu.limits import checked_seed

T = TypeVar("T")


class Dice:
    """Seeded chance. Every outcome of `choice`, `chance` and `weighted` can be enumerated."""

    def __init__(self, seed: int | None = None) -> None:
        self._seed = None if seed is None else checked_seed(seed)
        self.rolls = 0  # that could have fallen in more than one way
        self.enumerable = True  # until `rng` or the clock has a say in the answer

    def choice(self, items: Sequence[T]) -> T:
        """One of `items`, each as likely as the others."""
        if not items:
            raise MarubatsuError("dice.choice needs at least one item")
        self.rolls += len(items) > 1
        return items[self._pick_evenly(len(items)) if len(items) > 1 else 0]

    def chance(self, probability: float | Fraction) -> bool:
        """True with the given probability."""
        if not 0 <= probability <= 1:
            raise MarubatsuError(f"a chance must be from 0 to 1, not {probability}")
        above, below = _exact(probability).as_integer_ratio()  # whole weights are quicker
        return self.weighted({True: above, False: below - above})

    def weighted(self, weights: Mapping[T, float | Fraction]) -> T:
        """One of the keys, as likely as its share of the weights."""
        items = [item for item, weight in weights.items() if weight > 0]
        if not items or not all(0 <= weight < inf for weight in weights.values()):
            raise MarubatsuError("dice.weighted needs finite weights of 0 or more, and one above 0")
        self.rolls += len(items) > 1
        return items[self._pick([_exact(weights[item]) for item in items])]

    @property
    def rng(self) -> Random:
        """Bulk randomness, as for playouts. A strategy that uses it can only be sampled."""
        self.enumerable = False
        self.rolls += 1
        return self._random

    @property
    def generator(self) -> object:
        """The generator behind the dice, if they have been used. Only to recognise it by."""
        return vars(self).get("_random")

    def again(self) -> Dice:
        """Unused dice that will fall as these did, if these have a seed."""
        return Dice(self._seed)

    @cached_property
    def _random(self) -> Random:
        return seeded(self._seed)

    def _pick_evenly(self, count: int) -> int:
        return self._random.randrange(count)

    def _pick(self, weights: Sequence[Fraction | int]) -> int:
        total = sum(weights)
        return self._random.choices(range(len(weights)), [weight / total for weight in weights])[0]


class TrainingRandom(Random):
    """Chance that follows from a learner's seed, so an audit does not count it as impure."""


def seeded(seed: int | None) -> Random:
    """Like `Random(seed)`, but -5 and 5 are different seeds."""
    seed = None if seed is None else checked_seed(seed)
    return Random(None if seed is None else 2 * abs(seed) + (seed < 0))


@lru_cache(maxsize=64, typed=True)
def _exact(number: float | Fraction) -> Fraction | int:
    """The fraction that was written: 0.1 is 1/10, not the float nearest to it."""
    if isinstance(number, int):
        return number
    return Fraction(str(number) if isinstance(number, float) else number)
