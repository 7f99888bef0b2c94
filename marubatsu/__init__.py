"""Tic-tac-toe and its variants, with CPU opponents that are pluggable objects.

The public API is what docs/api.md names. Everything else may change between releases.
"""

from __future__ import annotations

from collections.abc import Iterable
from os import PathLike
from typing import TYPE_CHECKING

from marubatsu.dice import Dice
from marubatsu.errors import ConfigError, IllegalMove, MarubatsuError
from marubatsu.game import Game, Move, Outcome, Piece, State
from marubatsu.game.placement import PlacementGame
from marubatsu.learner import Learner
from marubatsu.match import Match
from marubatsu.plugins.game_check import check_game
from marubatsu.registry import register
from marubatsu.search.solver import solve
from marubatsu.search.value import Score, Value
from marubatsu.strategy import Decision, Strategy, Turn
from marubatsu.tricks import Trick

if TYPE_CHECKING:
    from marubatsu.config.catalog import Catalog

__version__ = "0.1.0"
__all__ = [
    "ConfigError",
    "Decision",
    "Dice",
    "Game",
    "IllegalMove",
    "Learner",
    "MarubatsuError",
    "Match",
    "Move",
    "Outcome",
    "Piece",
    "PlacementGame",
    "Score",
    "State",
    "Strategy",
    "Trick",
    "Turn",
    "Value",
    "check_game",
    "load",
    "register",
    "solve",
]


def load(
    *files: str | PathLike[str],
    plugins: Iterable[str | PathLike[str]] = (),
    user: bool = False,
) -> Catalog:
    """Load the shipped modes and strategies, then the user's own if asked, then `files`.

    Raises `ConfigError` with the file, line and cause of every fault found.
    """
    # Imported late, so that the engine stands without the layers above it.
    from marubatsu.config.loader import Sources

    return Sources.find(files, plugins, user=user).load()
