"""The built-in games. Importing this package registers them."""

from marubatsu.games import mnk, stacking, ultimate, weighted

__all__ = ["mnk", "stacking", "ultimate", "weighted"]
