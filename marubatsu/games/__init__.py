"""The built-in games. Importing this package registers them."""

from marubatsu.games import mnk, stacking, weighted

__all__ = ["mnk", "stacking", "weighted"]
