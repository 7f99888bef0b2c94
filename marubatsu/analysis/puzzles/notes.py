"""What a solver has to be told besides the board."""

from __future__ import annotations

from collections.abc import Sequence

from marubatsu.game import Game
from marubatsu.text import Text

_LATEST = 6  # moves


def rule_sentences(game: Game) -> list[str]:
    """The captions of a game's lessons, without the first, which says how to tap."""
    return [caption for caption, _ in game.lessons()[1:]]


def last_moves(game: Game, moves: Sequence[str]) -> str:
    """A note for a plug-in's position, which may hold what no board shows, such as a mark's age."""
    if game.placement or game.regions(game.start()) or game.hand(game.start(), 0) or not moves:
        return ""
    return Text("Last moves: {moves}", moves=" ".join(moves[-_LATEST:]))
