"""The cheater with two more tricks, each of which ends the game at once."""

from __future__ import annotations

from dataclasses import dataclass

from marubatsu import Decision, Turn, register
from marubatsu.errors import require_range
from marubatsu.game import State
from marubatsu.strategies.cheater import Cheater
from marubatsu.strategies.tricks import overhangs, thefts
from marubatsu.strategy import WINS_AT_ONCE


@register("showman")
@dataclass(frozen=True)
class Showman(Cheater):
    """In trouble, it tries `steal`, then `outside`, each by its chance and only where it wins."""

    steal: float = 0.35
    outside: float = 0.6

    def __post_init__(self) -> None:
        super().__post_init__()
        require_range("steal", self.steal, 0, 1)
        require_range("outside", self.outside, 0, 1)

    def escape(self, turn: Turn, feared: State) -> Decision:
        ways = ((self.steal, thefts(turn)), (self.outside, overhangs(turn.game, turn.state)))
        for chance, tricks in ways:
            if tricks and turn.dice.chance(chance):
                return Decision(None, WINS_AT_ONCE, tricks=(turn.dice.choice(tricks),))
        return super().escape(turn, feared)
