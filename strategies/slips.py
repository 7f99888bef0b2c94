"""Settings that are allowed, but cannot do what their writer meant."""

from __future__ import annotations

from collections.abc import Iterator

from marubatsu import Game, Strategy
from marubatsu.plugins.parts import parts
from marubatsu.strategies.lookahead import Lookahead
from marubatsu.strategies.rules import RULES, Rules
from marubatsu.strategies.steps import Ask, Cells, RuleStep, Weights
from marubatsu.text import Text


def slips(strategy: Strategy, game: Game) -> Iterator[str]:
    """A sentence for each."""
    for part in (strategy, *parts(strategy, into_strategies=False)):
        if isinstance(part, Rules):
            for at, step in enumerate(part.rules):
                if _is_never_reached(step, part.rules[:at]):
                    yield Text("Step {n} can never fire: an earlier one always does", n=at + 1)
        elif isinstance(part, Lookahead) and part.evaluate and part.sees_the_end(game):
            yield Text("Its evaluation is never used here, as it sees to the end. Set a depth")


def _is_never_reached(step: RuleStep, earlier: tuple[RuleStep, ...]) -> bool:
    if step in earlier or RULES["any"] in earlier or RULES["highest"] in earlier:
        return True
    taken = {cell for each in earlier if isinstance(each, Cells) for cell in each.cells}
    is_covered = isinstance(step, Cells) and taken >= set(step.cells)
    return is_covered or any(isinstance(each, Ask | Weights) for each in earlier)
