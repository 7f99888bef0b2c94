"""The built-in kinds of strategy, one to a file. Importing this package registers them."""

from marubatsu.strategies import casual, cheater, mix, perfect, rules, showman

__all__ = ["casual", "cheater", "mix", "perfect", "rules", "showman"]
