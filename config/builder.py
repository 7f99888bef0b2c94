"""Turns YAML documents into a catalog, and finds every fault in them on the way."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any

from marubatsu.config.catalog import Catalog
from marubatsu.config.document import Node, fault, is_null
from marubatsu.config.entries import ADAPTIVE, Demo, Mode, Opponent, Recipe, misfit, take_labels
from marubatsu.config.scalars import read_choice, read_switch, read_text
from marubatsu.config.settings import Faults, Reader, read_list, read_mapping, required, settled
from marubatsu.errors import ConfigError, IllegalMove
from marubatsu.game import Game
from marubatsu.games.mnk import MNK
from marubatsu.match import Match
from marubatsu.registry import Registry, is_built_in
from marubatsu.strategy import HUMAN, Named
from marubatsu.text import fold

_SECTIONS = {"strategies": "strategies", "modes": "modes", "demos": "demos"}
_MODE_KEYS = {
    key: key
    for key in (
        "game",
        "opponents",
        "tricks",
        "ladder",
        "default",
        "preview",
        "lab",
        "custom",
        "title",
        "description",
    )
}
_DEMO_KEYS = {
    key: key for key in ("view", "mode", "settings", "moves", "strategies", "title", "description")
}
# The lab's views, with the fewest and the most strategies that each takes.
VIEWS = {
    "compare": (2, 4),
    "watch": (1, 2),
    "tree": (1, 1),
    "audit": (1, 1),
    "arena": (2, 5),
    "lines": (0, 0),
}
_VIEW_NAMES = {name: name for name in VIEWS}
_BARE_MODE = {"opponents": ["mcts", "random", "perfect"]}
_DEEPEST_REFERENCE = 30


@dataclass(frozen=True)
class _Written:
    """An entry as it stands in its file."""

    name: str
    body: Any
    own: bool


class Builder:
    """Takes documents in order, later entries replacing earlier ones, then builds the catalog."""

    def __init__(self, registry: Registry, faults: Faults) -> None:
        self._faults = faults
        self._registry = registry
        self._reader = Reader(registry, self._refer)
        self._written: dict[str, dict[str, _Written]] = {section: {} for section in _SECTIONS}
        self._built: dict[str, Opponent | ConfigError] = {}
        self._building: list[str] = []
        self._depths: dict[str, int] = {}  # how many strategies deep each one is

    def add(self, document: Node | None, *, own: bool) -> None:
        """Take in the entries of one file."""
        for key, entries in read_mapping(document).items():
            with self._faults.gather():
                section = read_choice(key, "section", _SECTIONS)
                for name, body in read_mapping(entries).items():
                    with self._faults.gather():
                        if fold(name) in ("", HUMAN, ADAPTIVE):
                            raise fault(name, f"the name '{name}' is reserved")
                        self._written[section][fold(name)] = _Written(name, body, own)

    def add_bare_types(self, *, own: bool) -> None:
        """Offer by its name each type, built in or else `own`, whose settings all have defaults."""
        for name, cls in self._registry.strategies.items():
            if not required(cls) and own != is_built_in(cls):
                self._written["strategies"][name] = _Written(name, {"type": name}, own)
        for name, game in self._registry.games.items() if own else ():
            if not required(game) and not is_built_in(game):
                self._written["modes"][name] = _Written(name, {"game": name, **_BARE_MODE}, own)

    def build(self) -> Catalog:
        """The catalog. Raises `ConfigError` with all the faults found so far."""
        opponents, modes, demos = {}, {}, {}
        for written in self._written["strategies"].values():
            with self._faults.gather():
                opponents[str(written.name)] = self._opponent(written)
        for written in self._written["modes"].values():
            with self._faults.gather():
                modes[str(written.name)] = self._mode(written)
        for written in self._written["demos"].values() if not self._faults.problems else ():
            # A shipped demonstration bows out where the user has replaced what it shows.
            with self._faults.gather() if written.own else Faults().gather():
                demos[str(written.name)] = self._demo(written, modes)
        plugged_in = {
            each.recipe.cls: each for each in opponents.values() if not is_built_in(each.recipe.cls)
        }.values()
        for mode, opponent in product(modes.values(), plugged_in):
            with self._faults.gather():  # better that a plug-in's check crash now than in a menu
                misfit(opponent.name, opponent.strategy, mode.game, tricks=mode.tricks)
        self._faults.problems.sort(key=lambda problem: (problem.file or "", problem.line or 0))
        self._faults.check()
        return Catalog(modes, opponents, demos, self._registry)

    def _refer(self, name: object) -> Named:
        written = read_choice(name, "strategy", self._written["strategies"])
        key = fold(written.name)
        if key in self._building:
            circle = " -> ".join([*self._building[self._building.index(key) :], key])
            raise fault(name, f"strategies refer to each other in a circle: {circle}")
        if len(self._building) + self._depths.get(key, 0) > _DEEPEST_REFERENCE:
            raise fault(name, f"strategies are nested deeper than {_DEEPEST_REFERENCE}")
        opponent = self._opponent(written)
        for outer in self._building[-1:]:
            self._depths[outer] = max(self._depths.get(outer, 0), self._depths.get(key, 0) + 1)
        return Named(opponent.name, opponent.strategy)

    def _opponent(self, written: _Written) -> Opponent:
        key = fold(written.name)
        if key not in self._built:
            self._building.append(key)
            try:
                table = dict(read_mapping(written.body))
                labels = take_labels(table, written.name, own=written.own)
                recipe = Recipe.read(table, self._registry.strategies, written.name)
                self._built[key] = Opponent(*labels, recipe, recipe.make(self._reader))
            except ConfigError as error:
                self._built[key] = settled(error)
            finally:
                self._building.pop()
        if isinstance(built := self._built[key], ConfigError):
            raise built
        return built

    def _demo(self, written: _Written, modes: Mapping[str, Mode]) -> Demo:
        faults, table = Faults(), _settings(written, _DEMO_KEYS)
        labels = take_labels(table, written.name, own=written.own)
        if missing := sorted({"view", "mode"} - table.keys()):
            raise fault(written.name, f"the setting '{missing[0]}' is missing")
        view = read_choice(table["view"], "view", _VIEW_NAMES)
        mode = read_choice(table["mode"], "mode", modes)
        settings = read_mapping(table.get("settings"))
        game = mode.recipe.make(self._reader, settings) if settings else mode.game
        moves = read_text(table.get("moves", ""))
        try:
            game.position(moves)
        except IllegalMove as error:
            raise fault(table["moves"], f"moves: {error}") from None
        names = self._seats(table.get("strategies", ()), game, faults, tricks=mode.tricks)
        faults.check()
        fewest, most = VIEWS[view]
        if not fewest <= len(set(names)) <= most:
            raise fault(written.name, f"the view '{view}' takes {fewest} to {most} strategies")
        return Demo(*labels, view, mode.name, game, moves, tuple(dict.fromkeys(names)))

    def _mode(self, written: _Written) -> Mode:
        faults, table = Faults(), _settings(written, _MODE_KEYS)
        labels = take_labels(table, written.name, own=written.own)
        if "game" not in table:
            raise fault(written.name, f"'{written.name}' needs a game, as in game: {{type: mnk}}")
        game_table = {"type": table["game"]} if isinstance(table["game"], str) else table["game"]
        recipe = Recipe.read(read_mapping(game_table), self._registry.games, written.name)
        game = recipe.make(self._reader)
        if not is_built_in(recipe.cls):
            from marubatsu.config.trials import try_game  # only plug-ins pay for this

            try_game(game)
        tricks = read_switch(table.get("tricks", False))
        opponents, ladder = (
            self._seats(table.get(key, ()), game, faults, tricks=tricks)
            for key in ("opponents", "ladder")
        )
        lab = {
            read_choice(view, "view", _VIEW_NAMES): self._seats(names, game, faults, tricks=tricks)
            for view, names in read_mapping(table.get("lab")).items()
        }
        faults.check()
        offered = [*([ADAPTIVE] if ladder else []), *opponents, HUMAN]
        choices = {name: name for name in offered}
        default = read_choice(table.get("default", offered[0]), "default opponent", choices)
        preview = read_text(table.get("preview", ""))
        if written.own:  # the shipped ones are tested, and replaying them would slow the start
            _check_preview(table.get("preview", ""), game)
        if (custom := read_switch(table.get("custom", False))) and not isinstance(game, MNK):
            raise fault(table["custom"], "custom: only an mnk board can be set up in the app")
        return Mode(*labels, recipe, game, tricks, opponents, ladder, default, preview, lab, custom)

    def _seats(self, names: object, game: Game, faults: Faults, *, tricks: bool) -> tuple[str, ...]:
        seats = []
        for name in read_list(names):
            with faults.gather():
                named = self._refer(name)
                if why := misfit(named.name, named, game, tricks=tricks):
                    raise fault(name, why)
                seats.append(named.name)
        return tuple(seats)


def _settings(written: _Written, keys: Mapping[str, str]) -> dict[str, Any]:
    """An entry's values by their proper keys, less those that are left empty."""
    faults, table = Faults(), {}
    for key, value in read_mapping(written.body).items():
        with faults.gather():
            table[read_choice(key, "setting", keys)] = value
    faults.check()
    return {key: value for key, value in table.items() if not is_null(value)}


def _check_preview(moves: object, game: Game) -> None:
    try:
        Match.from_notation(game, read_text(moves))
    except IllegalMove as error:
        raise fault(moves, f"preview: {error}") from None
