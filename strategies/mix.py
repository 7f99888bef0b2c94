"""A blend of strategies: the simplest way to make a strong one err now and then."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from marubatsu import Decision, Game, Strategy, Turn, register
from marubatsu.errors import require_weights


@register("mix")
@dataclass(frozen=True)
class Mix(Strategy):
    """Each turn, asks one of its strategies, chosen by weight."""

    of: Mapping[Strategy, float] = field(hash=False)

    def __post_init__(self) -> None:
        require_weights("of", self.of.values())

    def exec(self, turn: Turn) -> Decision:
        return turn.dice.weighted(self.of).exec(turn)

    def cannot_play(self, game: Game) -> str | None:
        return next(filter(None, (part.cannot_play(game) for part in self.of)), None)

    def _deputies(self) -> Iterable[Strategy]:
        return self.of

    def _time_for_inner(self, seconds: list[float]) -> float:
        return max(seconds)
