"""Finds a position's value by asking a game's prover "is there a win within n plies?"."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from marubatsu.budget import Exhausted
from marubatsu.game import Game, State
from marubatsu.game.search_hints import Prover as Prover
from marubatsu.search.retrograde import proven_draws
from marubatsu.search.scale import WIN
from marubatsu.search.value import UNKNOWN, Value, exact_score

DEEPEST = 400
SMALL = 16  # plies left; so near the end, first try to prove the whole game at once
EXHAUSTIBLE = 30  # plies left; with more, a proof of the whole game takes too long
_TABLE_SIZE = 3_000_000  # about 300 MB, which takes minutes to fill


def make_room(table: dict[Any, Any], most: int) -> None:
    """If a table is full, forget the older half of it."""
    if len(table) >= most:
        for key in list(islice(table, most // 2)):
            del table[key]


class ProofTable:
    """A cache of proofs. A win within n plies also holds for more, and "no win" for fewer."""

    def __init__(self) -> None:
        self._known: dict[int, int] = {}  # (a win within so many) << 10 | (none within so many)

    def recall(self, key: int, plies: int) -> bool | None:
        """The answer, if it follows from an earlier one."""
        if (known := self._known.get(key)) is None:
            return None
        return True if plies >= known >> 10 else False if plies <= known & 1023 else None

    def note(self, key: int, plies: int, wins: bool) -> bool:
        """Keep an answer, and return it."""
        if len(self._known) >= _TABLE_SIZE:
            make_room(self._known, _TABLE_SIZE)
        known = self._known.get(key, 1023 << 10)
        self._known[key] = plies << 10 | known & 1023 if wins else known & ~1023 | plies
        return wins


def prove_value(game: Game, prover: Prover, state: State) -> Value:
    """The value for the mover; "unknown" if the budget ends first."""
    with suppress(Exhausted):
        *_, number = narrow(game, prover, state)
        return exact_score(game, number).value
    return UNKNOWN


def narrow(game: Game, prover: Prover, state: State) -> Iterator[int]:
    """Yield ever better scores for a position. The last one is exact."""
    left = game.plies_left(state)
    may_win = may_lose = True
    for plies in range(1, DEEPEST):
        if left is not None and plies == (1 if left <= SMALL else 6) and left <= EXHAUSTIBLE:
            may_win = prover.wins(state, left)
            may_lose = not may_win and prover.loses(state, left)
            yield (may_win - may_lose) * (WIN - left)
        if may_win and prover.wins(state, plies):
            yield WIN - plies
        elif may_lose and prover.loses(state, plies):
            yield plies - WIN
        elif (
            plies == left
            or not (may_win or may_lose)
            or proven_draws(game, [state], plies, prover.quick_result)
        ):
            yield 0
        else:
            continue
        return
    raise Exhausted
