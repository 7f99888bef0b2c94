"""The m,n,k game, and the tuned search for it."""

from marubatsu.games.mnk.game import MNK

__all__ = ["MNK"]
