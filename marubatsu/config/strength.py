"""How strong the shipped opponents are on each shipped board, as `tools.strength` measured it."""

from __future__ import annotations

from functools import cache
from itertools import combinations
from math import sqrt

import yaml

from marubatsu.config import SHIPPED
from marubatsu.config.catalog import Catalog
from marubatsu.config.entries import Mode
from marubatsu.game import Game
from marubatsu.games.mnk import MNK
from marubatsu.games.variant import Variant

LEVELS = 6
SCORES_FILE = SHIPPED / "measured" / "strength.yaml"
_GAMES = 60
_FEWER_GAMES = {
    "rigged_five": 2,
    "four": 12,
    "stacking": 8,
    "ultimate": 4,
    "gomoku": 12,
    "drop": 12,
    "cube": 12,
}


def games_per_pair(mode: Mode) -> int:
    """How many games any two strategies play when a mode is measured."""
    return _FEWER_GAMES.get(mode.name, _GAMES)


def board_key(mode: Mode, game: Game) -> str:
    """What a measurement is filed under. Modes that differ only in their deal share one."""
    game = game.engine if isinstance(game, Variant) and game.has_plain_lines else game
    words = ["mnk" if type(game) is MNK else mode.factory.type_name]
    if isinstance(game, MNK):
        words += [f"{game.width}x{game.height}", f"line {game.line}", *["misere"] * game.misere]
    elif isinstance(game, Variant):
        words += [f"{key} {value}" for key, value in game.changed.items()]
    return " ".join([*words, *["rigged"] * mode.tricks])


def scores(catalog: Catalog, mode: Mode, game: Game) -> dict[str, float]:
    """Each measured strategy's place between the weakest, 0, and the strongest, 1.

    Nothing that the user has defined or replaced is among them.
    """
    is_as_shipped = not mode.own and (isinstance(game, MNK | Variant) or game == mode.game)
    measured = _without_noise(catalog, board_key(mode, game)) if is_as_shipped else {}
    low, high = min(measured.values(), default=0), max(measured.values(), default=0)
    return {
        name: (score - low) / (high - low)
        for name, score in measured.items()
        if not catalog.strategies[name].own
    }


def _without_noise(catalog: Catalog, board: str) -> dict[str, float]:
    """A board's scores. Where two are too close to tell apart, its mode's own order decides."""
    measured = dict(all_scores().get(board, {}))
    modes = (each for each in catalog.modes.values() if not each.own)
    mode = next((each for each in modes if board_key(each, each.game) == board), None)
    if not measured or mode is None:
        return measured
    # Two standard errors of one strategy's percentage, at most.
    noise = 100 / sqrt(games_per_pair(mode) * (len(measured) - 1))
    for order in (mode.opponents, mode.ladder):
        for weaker, stronger in combinations([name for name in order if name in measured], 2):
            if 0 <= measured[weaker] - measured[stronger] <= noise:
                measured[stronger] = measured[weaker] + 0.01
    return measured


def level(share: float) -> int:
    """One of `scores` as a level from 1 to `LEVELS`."""
    # Mostly rounded down: where draws are common, scores crowd together just below the best.
    return 1 + int(share * (LEVELS - 1) + 0.25)


@cache
def all_scores() -> dict[str, dict[str, float]]:
    """By board, the percentage of the points that each strategy took in a round robin."""
    return dict(yaml.safe_load(SCORES_FILE.read_text(encoding="utf-8")))
