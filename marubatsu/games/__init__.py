"""The built-in games. Importing this package registers them."""

from marubatsu.games import mnk, weighted

__all__ = ["mnk", "weighted"]
