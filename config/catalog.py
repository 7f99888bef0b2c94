"""The loaded modes and strategies, and the way from their names to games and matches."""

from __future__ import annotations

from collections.abc import Mapping
from random import getrandbits
from typing import Any

from marubatsu.config.entries import ADAPTIVE, Mode, Opponent, misfit
from marubatsu.config.games import GameTypes
from marubatsu.config.scalars import read_choice
from marubatsu.config.settings import Reader
from marubatsu.errors import ConfigError
from marubatsu.game import Game
from marubatsu.match import Match
from marubatsu.registry import Registry
from marubatsu.strategy import HUMAN, Named, Strategy
from marubatsu.text import fold


class Catalog:
    """What `marubatsu.load` returns. Unknown names and bad settings raise `ConfigError`."""

    def __init__(
        self, modes: Mapping[str, Mode], strategies: Mapping[str, Opponent], registry: Registry
    ) -> None:
        self.modes = modes
        self.strategies = strategies
        self._reader = Reader(self._named)
        self.games = GameTypes(registry.games, self._reader)

    def game(self, mode: str, /, *, seed: int | None = None, **settings: Any) -> Game:
        """The game of a mode. Keywords override its settings, and `seed` deals its weights."""
        entry = self.mode(mode)
        game = entry.recipe.make(self._reader, settings) if settings else entry.game
        return game.dealt(seed)

    def strategy(self, name: str, /, **settings: Any) -> Strategy:
        """A strategy by name. Keywords override its settings."""
        if isinstance(name, str) and fold(name) in (HUMAN, ADAPTIVE):
            raise ConfigError(f"'{name}' is a choice of opponent in the app, not a strategy")
        entry = read_choice(name, "strategy", self.strategies)
        return entry.recipe.make(self._reader, settings) if settings else entry.strategy

    def match(
        self,
        mode: str,
        /,
        first: str | Strategy = HUMAN,
        second: str | Strategy = HUMAN,
        *,
        seed: int | None = None,
        **settings: Any,
    ) -> Match:
        """A new match. Each seat is "human", a strategy's name, or a `Strategy`."""
        seed = getrandbits(32) if seed is None else seed
        game, tricks = self.game(mode, seed=seed, **settings), self.mode(mode).tricks
        seats = (self.seat(player, game, tricks=tricks) for player in (first, second))
        return Match(game, *seats, tricks=tricks, seed=seed)

    def mode(self, name: str) -> Mode:
        """A mode's entry, by its name in any letter case."""
        return read_choice(name, "mode", self.modes)

    def seat(self, player: str | Strategy, game: Game, *, tricks: bool) -> Strategy | None:
        """The strategy for a seat, checked to suit `game`; None for a person."""
        if isinstance(player, Strategy):
            name, strategy = type(player).__name__, player
        elif isinstance(player, str) and fold(player) == HUMAN:
            return None
        else:
            name, strategy = player, self.strategy(player)
        if why := misfit(name, strategy, game, tricks=tricks):
            raise ConfigError(why)
        return strategy

    def offered(self, mode: Mode, game: Game | None = None) -> list[str]:
        """The opponents to choose from in a mode: its own, and the user's that can play it."""
        own = [name for name, entry in self.strategies.items() if entry.own]

        def fits(name: str) -> bool:
            return not misfit(name, self.strategy(name), game or mode.game, tricks=mode.tricks)

        adaptive = [ADAPTIVE] if mode.ladder and all(map(fits, mode.ladder)) else []
        return [*adaptive, *filter(fits, dict.fromkeys([*mode.opponents, *own]))]

    def _named(self, name: object) -> Named:
        entry = read_choice(name, "strategy", self.strategies)
        return Named(entry.name, entry.strategy)
