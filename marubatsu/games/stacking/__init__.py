"""The stacking game: big pieces cover small ones, and pieces on the board can move."""

from marubatsu.games.stacking.game import Stacking

__all__ = ["Stacking"]
