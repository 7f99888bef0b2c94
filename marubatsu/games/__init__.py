"""The built-in games. Importing this package registers them."""

from marubatsu.games import mnk, stacking, ultimate, variant, weighted

__all__ = ["mnk", "stacking", "ultimate", "variant", "weighted"]
