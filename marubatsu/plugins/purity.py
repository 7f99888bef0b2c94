"""Decides whether the answers of a strategy followed from the position and the dice alone."""

from __future__ import annotations

from contextlib import suppress
from copy import deepcopy

from marubatsu.errors import MarubatsuError
from marubatsu.game import Game
from marubatsu.plugins.contents import Contents
from marubatsu.plugins.draws import CLOCK, DrawWatch, Watched
from marubatsu.plugins.parts import once_each, user_code
from marubatsu.ply import Ask, Ply
from marubatsu.strategy import Strategy, Turn
from marubatsu.text import Text

MEMORY = Text("It remembers something from one call to the next")

# What it keeps is compared after each of the first few calls, and not only after the last,
# since a counter that wraps round could be back at its old value by then.
_EARLY_COMPARISONS = 3


class Impure(MarubatsuError):
    """An answer depended on more than the position and the dice. The message says on what."""


class KeepsMemory(Impure):
    """It keeps something between calls, though no answer was seen to depend on that."""


def remedy(cause: str) -> str:
    """How to mend the cause of an `Impure`."""
    if cause == MEMORY:
        return "Work from turn.state alone, and keep nothing but a cache of results"
    if cause == CLOCK:
        return "Use turn.should_stop() or turn.budget() for time, and turn.dice for chance"
    return "Use turn.dice.choice, turn.dice.chance or turn.dice.weighted"


class PurityCheck:
    """Put every question through `ask`, then call `ask_again`. Either may raise `Impure`.

    A strategy with none of the user's code in it is not watched.
    """

    def __init__(self, strategy: Strategy, ask: Ask) -> None:
        self._strategy, self._ask = strategy, ask
        self._code = user_code(strategy)
        self._draws = DrawWatch(self._code)
        self._watched = Watched(strategy, self._draws)
        self._asked: list[tuple[Turn, object]] = []
        self._unused: Strategy | None = None
        if self._code:
            with suppress(Exception):  # it may hold what cannot be copied, such as a lock
                self._unused = deepcopy(strategy)

    def ask(self, turn: Turn) -> Ply:
        """The strategy's answer."""
        if not self._code:
            return self._ask(self._strategy, turn)
        self._raise_what_was_found(turn.game, but=KeepsMemory)
        ply = self._without_other_chance(self._watched, turn)
        if turn.dice.enumerable:
            self._asked.append((turn, _result(turn, ply)))
        return ply

    def ask_again(self) -> None:
        """Ask everything again, backwards.

        The answers must be the same, also from a copy that was never asked before. And nothing that
        the strategy keeps may change: a cache is full by now, whereas a counter goes on counting.
        """
        if not self._asked:
            return
        kept = Contents(self._code).values
        for number, (turn, result) in enumerate(reversed(self._asked), 1):
            self._expect(self._watched, turn.again(), result)
            should_compare = number <= _EARLY_COMPARISONS or number == len(self._asked)
            if should_compare and Contents(self._code).values != kept:
                _found(self._strategy).append((turn.game, KeepsMemory(MEMORY)))
        if self._unused and Contents([self._unused]).values != Contents([self._strategy]).values:
            fresh = Watched(self._unused, self._draws)
            for turn, result in reversed(self._asked):
                self._expect(fresh, turn.again(), result)
        self._raise_what_was_found(turn.game)

    def _raise_what_was_found(self, game: Game, but: type[Impure] | None = None) -> None:
        for known, fault in _found(self._strategy):
            if known == game and type(fault) is not but:
                raise type(fault)(fault.message)

    def _expect(self, strategy: Watched, turn: Turn, result: object) -> None:
        ply = self._without_other_chance(strategy, turn)
        if _result(turn, ply) != result and turn.dice.enumerable:
            raise self._impure(turn, MEMORY)

    def _without_other_chance(self, strategy: Watched, turn: Turn) -> Ply:
        ply = self._ask(strategy, turn)
        if self._draws.source:
            raise self._impure(turn, self._draws.source)
        return ply

    def _impure(self, turn: Turn, cause: str) -> Impure:
        _found(self._strategy).append((turn.game, Impure(cause)))
        return Impure(cause)


@once_each
def _found(strategy: Strategy) -> list[tuple[Game, Impure]]:
    """What was found in each game. A memory that has filled up would not show a second time."""
    return []


def _result(turn: Turn, ply: Ply) -> object:
    return ply.state, ply.outcome and ply.outcome.winner, turn.dice.rolls
