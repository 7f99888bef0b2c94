"""The loaded modes and strategies, and the way from their names to games and matches."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from random import getrandbits
from typing import TYPE_CHECKING, Any

from marubatsu.borrowing import lend
from marubatsu.config.character import Character, Face
from marubatsu.config.entries import Demo, Factory, Mode, Opponent, why_unfit
from marubatsu.config.game_types import GameTypes
from marubatsu.config.parsing.scalars import read_choice
from marubatsu.config.parsing.settings import Reader, fields_of
from marubatsu.errors import ConfigError
from marubatsu.formats.shared_line import in_brief
from marubatsu.game import Game
from marubatsu.jobs import finish
from marubatsu.learner import Learner
from marubatsu.limits import checked_seed
from marubatsu.match import Match
from marubatsu.plugins.parts import has_user_code
from marubatsu.registry import Registry, is_built_in
from marubatsu.strategies.alphabeta import AlphaBeta
from marubatsu.strategies.cheater import Cheater
from marubatsu.strategies.rules import Rules
from marubatsu.strategy import ADAPTIVE, HUMAN, RESERVED, Named, Strategy
from marubatsu.text import fold

if TYPE_CHECKING:  # the app starts sooner without these
    from marubatsu.analysis.arena import Arena
    from marubatsu.analysis.audit import Audit


class Catalog:
    """What `marubatsu.load` returns. Unknown names and bad settings raise `ConfigError`."""

    def __init__(
        self,
        modes: Mapping[str, Mode],
        strategies: Mapping[str, Opponent],
        demos: Mapping[str, Demo],
        registry: Registry,
    ) -> None:
        self.modes = modes
        self.strategies = strategies
        self.demos = demos
        self.origins: set[object] = set()  # the user's files and plug-ins that went into it
        self.registry = registry
        self.reader = Reader(registry, self._named, strategies)
        self.games = GameTypes(registry.games, self.reader)

    def game(self, mode: str, /, *, seed: int | None = None, **settings: Any) -> Game:
        """The game of a mode. Keywords override its settings, and `seed` deals its weights."""
        game = self.undealt(mode, settings).dealt(None if seed is None else checked_seed(seed))
        return self._with_modes(game)

    def strategy(self, name: str, /, **settings: Any) -> Strategy:
        """A strategy by name. Keywords override its settings, and so does `mcts:simulations=50`."""
        lend(f"'{name}'")
        if isinstance(name, str) and fold(name) in RESERVED:
            raise ConfigError(f"'{name}' is a choice of opponent in the app, not a strategy")
        if self._has_settings(name):
            name, _, written = name.partition(":")
            pairs = (each.partition("=") for each in re.split(r",(?=\s*\w+\s*=)", written))
            settings = {key.strip(): value.strip() for key, _, value in pairs} | settings
        entry = read_choice(name, "strategy", self.strategies)
        return entry.factory.make(self.reader, settings) if settings else entry.strategy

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

    def audit(
        self,
        mode: str,
        strategy: str | Strategy,
        seat: int,
        /,
        *,
        seed: int = 0,
        seconds: float | None = None,
        **settings: Any,
    ) -> Audit:
        """Whether a strategy can be beaten in a seat, found within `seconds`.

        Without them, a 3×3 game is walked to its end, and a larger walk or a sample gets 10.
        """
        from marubatsu.analysis.audit import SECONDS, audit

        game, tricks = self.game(mode, seed=seed, **settings), self.mode(mode).tricks
        (entrant,) = self.entrants([strategy], game, tricks=tricks).values()
        steps = audit(
            game,
            entrant,
            seat,
            tricks=tricks,
            seed=seed,
            seconds=SECONDS if seconds is None else seconds,
            patient=seconds is None,
        )
        return finish(steps)

    def arena(
        self,
        mode: str,
        names: Iterable[str | Strategy] | Mapping[str, str | Strategy],
        /,
        *,
        games: int = 100,
        seed: int = 0,
        clock: bool = False,
        **settings: Any,
    ) -> Arena:
        """A round robin, ready to `play`. Without `clock`, searchers get budgets in positions.

        `moves`, `openings` and `move_seconds` go to the arena, unless the game has such a setting.
        """
        from marubatsu.analysis.arena import Arena

        own = {"moves", "openings", "move_seconds"} - fields_of(self.mode(mode).factory.cls).keys()
        start = {key: settings.pop(key) for key in own & settings.keys()}
        game, tricks = self.undealt(mode, settings), self.mode(mode).tricks
        entrants = self.entrants(names, game, tricks=tricks)
        return Arena(game, entrants, games=games, seed=seed, tricks=tricks, clock=clock, **start)

    def entrants(
        self,
        names: Iterable[str | Strategy] | Mapping[str, str | Strategy],
        game: Game,
        *,
        tricks: bool,
    ) -> dict[str, Strategy]:
        """Strategies by name, each checked to suit `game`. An unnamed object goes by its class."""
        if isinstance(names, str):
            raise ConfigError(f"give the strategies as a list, such as {[names, 'perfect']}")
        found: dict[str, Strategy] = {}
        given = names.items() if isinstance(names, Mapping) else [("", each) for each in names]
        for key, player in given:
            if isinstance(player, type):
                raise ConfigError(f"{player.__name__} is a class; pass {player.__name__}() instead")
            if isinstance(player, Strategy):
                name, strategy = type(player).__name__, player
            else:
                strategy = self.strategy(player)
                name = player if self._has_settings(player) else self._named(player).name
            self.seat(player, game, tricks=tricks)
            name = str(key) or name
            if found.setdefault(name, strategy) is not strategy:
                raise ConfigError(f"two strategies are called {name}; name them in a dict")
        return found

    def _has_settings(self, name: object) -> bool:
        return (
            isinstance(name, str) and ":" in name and fold(name) not in map(fold, self.strategies)
        )

    def plugged_in(self) -> dict[str, Strategy]:
        """The user's code, each piece as a strategy that runs it: rules and tricks too."""
        reader = self.reader
        found: dict[str, Strategy] = {
            name: _brief(each.strategy)
            for name, each in self.strategies.items()
            if each.own and has_user_code(each.strategy)
        }
        for name in self.registry.rules:
            found[name] = Rules((reader.rules[name],))
        for name, evaluation in reader.evaluations.items():
            if not is_built_in(evaluation.function):
                found[name] = AlphaBeta(1, evaluate=evaluation)
        for name in self.registry.tricks:
            found[name] = Cheater(Rules(()), {reader.disasters[name]: 1})
        return found

    def with_strategy(
        self, name: str, title: str, settings: Mapping[str, Any], face: Face
    ) -> Catalog:
        """A catalog that also has this strategy, given as in YAML."""
        factory = Factory.read(settings, self.registry.strategies, name)
        added = Opponent(name, title, "", True, factory, factory.make(self.reader), Character(face))
        return Catalog(self.modes, {**self.strategies, name: added}, self.demos, self.registry)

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
        if why := why_unfit(name, strategy, game, tricks=tricks):
            raise ConfigError(why)
        return strategy

    def offered(self, mode: Mode, game: Game | None = None) -> list[str]:
        """The opponents to choose from in a mode: its own, and the user's that can play it."""
        own = [name for name, entry in self.strategies.items() if entry.own]

        def fits(name: str) -> bool:
            return not why_unfit(name, self.strategy(name), game or mode.game, tricks=mode.tricks)

        adaptive = (
            [ADAPTIVE] if (rungs := mode.ladder or mode.season) and all(map(fits, rungs)) else []
        )
        return [*adaptive, *filter(fits, dict.fromkeys([*mode.opponents, *own]))]

    def undealt(self, mode: str, settings: Mapping[str, Any]) -> Game:
        """A mode's game with these settings, before anything is dealt."""
        entry = self.mode(mode)
        return self._with_modes(
            entry.factory.make(self.reader, settings) if settings else entry.game
        )

    def _with_modes(self, game: Game) -> Game:
        """Let the game read a shared line that names one of this catalog's modes of its type."""
        alike = {name: m.game for name, m in self.modes.items() if type(m.game) is type(game)}
        vars(game)["known_modes"] = {fold(name): in_brief(each) for name, each in alike.items()}
        return game

    def _named(self, name: object) -> Named:
        entry = read_choice(name, "strategy", self.strategies)
        return Named(entry.name, entry.strategy)


def _brief(strategy: Strategy) -> Strategy:
    """A few games of training run all of a learner's code."""
    if isinstance(strategy, Learner):
        return replace(strategy, games=min(strategy.games, 4))
    return strategy
