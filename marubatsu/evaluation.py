"""An evaluation: a function that guesses how well the side to move stands."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real

from marubatsu.errors import MarubatsuError, blame
from marubatsu.game import Game, State

LARGEST = 10**12  # so that no guess outranks a win that a search has seen


@dataclass(frozen=True)
class Evaluation:
    """A registered function under its name. Calling it checks what the function does."""

    name: str
    function: Callable[[Game, State], object]

    def __call__(self, game: Game, state: State) -> float:
        try:
            number = self.function(game, state)
        except Exception as error:
            raise self._refusal(game, state, str(blame(error))) from None
        if not (isinstance(number, Real) and number <= LARGEST and not number < -LARGEST):
            cause = f"it returned {number!r:.40}, and must return a finite number within ±10¹²"
            raise self._refusal(game, state, cause)
        return float(number)

    def _refusal(self, game: Game, state: State, cause: str) -> MarubatsuError:
        board = game.format_state(state)
        return MarubatsuError(f"the evaluation '{self.name}' fails on '{board}': {cause}")
