"""Converts games to and from plain data, so that a saved game opens without its mode."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import MISSING
from typing import Any

from marubatsu.config.entries import Factory
from marubatsu.config.parsing.settings import Reader, as_yaml, fields_of
from marubatsu.game import Game


class GameTypes:
    """The game types of one catalog. A spec is a game's `type` and settings, as in YAML."""

    def __init__(self, types: Mapping[str, type[Game]], reader: Reader) -> None:
        self._types, self._reader = types, reader

    def factory(self, spec: Mapping[str, Any]) -> Factory[Game]:
        """Raises `ConfigError` where the type is unknown, as when its plug-in is gone."""
        return Factory.read(spec, self._types, "the game")

    def read(self, spec: Mapping[str, Any]) -> Game:
        """Create the game that a spec describes."""
        return self.factory(spec).make(self._reader)

    def describe(self, game: Game) -> dict[str, Any]:
        """The spec that `read` turns into `game` again."""
        name = next(name for name, cls in self._types.items() if cls is type(game))
        return Factory(name, type(game), {}).as_yaml(game)

    def unusual(self, spec: Mapping[str, Any]) -> dict[str, Any]:
        """The settings of a spec that differ from their defaults."""
        factory = self.factory(spec)
        defaults = {name: field.default for name, field in fields_of(factory.cls).items()}
        return {
            key: value
            for key, value in factory.settings.items()
            if defaults.get(key, MISSING) is MISSING or as_yaml(defaults[key]) != value
        }
