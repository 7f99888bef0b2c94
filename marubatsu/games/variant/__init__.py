"""Rules as data. `game.py` has the settings, and puts the other files' parts together."""

from marubatsu.games.variant.game import Variant

__all__ = ["Variant"]
