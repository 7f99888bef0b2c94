"""Turns YAML documents into a catalog, and finds every problem in them on the way."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from itertools import product
from typing import TypeVar

from marubatsu.config.catalog import Catalog
from marubatsu.config.character import Character, Face, read_face, read_says
from marubatsu.config.entries import Factory, Mode, Opponent, why_unfit
from marubatsu.config.mode_reader import ModeReader
from marubatsu.config.parsing.document import Node, refusal
from marubatsu.config.parsing.entry_reader import EntryReader, RawEntry
from marubatsu.config.parsing.problems import Problems, settled
from marubatsu.config.parsing.scalars import read_choice, read_name
from marubatsu.config.parsing.settings import Reader, fields_of, read_mapping, required
from marubatsu.config.voices import ShippedVoice
from marubatsu.errors import ConfigError, Problem
from marubatsu.plugins.parts import parts
from marubatsu.registry import Registry, is_built_in, shared_registry
from marubatsu.strategies.steps import BoardStep
from marubatsu.strategy import RESERVED, Named, Strategy
from marubatsu.text import fold

T = TypeVar("T")

_SECTIONS = ("strategies", "modes", "demos")
_BARE_MODE = {"opponents": ["mcts", "random", "perfect"], "lab": {"tree": ["alphabeta"]}}
_DEEPEST_REFERENCE = 30


class Builder:
    """Takes documents in order, later entries replacing earlier ones, then builds the catalog."""

    def __init__(self, registry: Registry, problems: Problems) -> None:
        self._problems = problems
        self._registry = registry
        self._shared = shared_registry()  # a plug-in's type never stands in for a shipped entry's
        self._written: dict[str, dict[str, RawEntry]] = {section: {} for section in _SECTIONS}
        self._reader = Reader(registry, self._refer, self._written["strategies"])
        self._mode_reader = ModeReader(registry.games, self._reader, self._refer)
        self._opponents: dict[str, Opponent | ConfigError] = {}
        self._modes: dict[str, Mode | ConfigError] = {}
        self._building: list[str] = []
        self._depths: dict[str, int] = {}  # how many strategies deep each one is

    def add(self, document: Node | None, *, own: bool) -> None:
        """Take in the entries of one file."""
        for key, entries in read_mapping(document).items():
            with self._problems.gather():
                if (
                    isinstance(entries, Mapping)
                    and "type" in entries
                    and fold(key) not in _SECTIONS
                ):
                    raise refusal(key, f"put '{key}' under a line 'strategies:', and indent it")
                section = read_name(key, "section", _SECTIONS)
                for name, body in read_mapping(entries).items():
                    with self._problems.gather():
                        if fold(name) in ("", *RESERVED):
                            raise refusal(name, f"the name '{name}' is reserved")
                        self._written[section][fold(name)] = RawEntry(name, body, own)

    def add_bare_types(self, *, own: bool) -> None:
        """Offer by its name each type, built in or else `own`, whose settings all have defaults."""
        for name, cls in self._registry.strategies.items():
            if not required(cls) and own != is_built_in(cls):
                self._written["strategies"][name] = RawEntry(name, {"type": name}, own)
        for name, game in self._registry.games.items():
            if own and not required(game) and not is_built_in(game):
                self._written["modes"][name] = RawEntry(name, {"game": name, **_BARE_MODE}, own)

    def build(self) -> Catalog:
        """The catalog. Raises `ConfigError` with all the problems found so far."""
        opponents, modes, demos = {}, {}, {}
        for written in self._written["strategies"].values():
            with self._problems.gather():
                opponents[str(written.name)] = self._opponent(written)
        for written in self._written["modes"].values():
            with self._problems.gather():
                modes[str(written.name)] = self._mode(written)
        for written in self._written["demos"].values():
            # A shipped demonstration is left out where the user has replaced what it shows.
            with self._problems.gather() if written.own else Problems().gather():
                demos[str(written.name)] = self._mode_reader.demo(written, self._find_mode)
        plugged_in = {
            each.factory.cls: each
            for each in opponents.values()
            if not is_built_in(each.factory.cls)
        }.values()
        for mode, opponent in product(modes.values(), plugged_in):
            with self._problems.gather():  # better that a plug-in's check crash now than in a menu
                why_unfit(opponent.name, opponent.strategy, mode.game, tricks=mode.tricks)
        for opponent in opponents.values():
            if opponent.own:
                self._problems.found += _misfits(opponent.strategy, modes.values())
        self._problems.found.sort(key=lambda problem: (problem.file or "", problem.line or 0))
        self._problems.check()
        return Catalog(modes, opponents, demos, self._registry)

    def _refer(self, name: object) -> Named:
        written = read_choice(name, "strategy", self._written["strategies"])
        key = fold(written.name)
        if key in self._building:
            circle = " -> ".join([*self._building[self._building.index(key) :], key])
            raise refusal(name, f"strategies refer to each other in a circle: {circle}")
        if len(self._building) + self._depths.get(key, 0) > _DEEPEST_REFERENCE:
            raise refusal(name, f"strategies are nested deeper than {_DEEPEST_REFERENCE}")
        opponent = self._opponent(written)
        for outer in self._building[-1:]:
            self._depths[outer] = max(self._depths.get(outer, 0), self._depths.get(key, 0) + 1)
        return Named(opponent.name, opponent.strategy)

    def _opponent(self, written: RawEntry) -> Opponent:
        self._building.append(fold(written.name))
        try:
            return _once(self._opponents, written, self._read_opponent)
        finally:
            self._building.pop()

    def _read_opponent(self, written: RawEntry) -> Opponent:
        entry = EntryReader(written)
        labels = entry.labels()
        try:
            types = (self._registry if written.own else self._shared).strategies
            factory = Factory.read(entry.rest, types, written.name)
            factory, character = _split_off_character(entry, factory, written.name)
            if not (written.own or character.says):
                character = replace(character, says=ShippedVoice(written.name))
            opponent = Opponent(*labels, factory, factory.make(self._reader), character)
        except ConfigError as error:
            raise ConfigError(*entry.found, *error.problems) from None
        entry.check()
        return opponent

    def _find_mode(self, name: object) -> Mode:
        return self._mode(read_choice(name, "mode", self._written["modes"]))

    def _mode(self, written: RawEntry) -> Mode:
        return _once(self._modes, written, self._mode_reader.mode)


def _misfits(strategy: Strategy, modes: Collection[Mode]) -> Iterator[Problem]:
    """Its cells and weights that fit the board of no mode."""
    for step in parts(strategy, into_strategies=False):
        if isinstance(step, BoardStep) and all(whys := [step.misfit(m.game) for m in modes]):
            yield replace(step.written, cause=f"{whys[0]}, nor any other mode's board")


def _split_off_character(
    entry: EntryReader, factory: Factory[Strategy], name: str
) -> tuple[Factory[Strategy], Character]:
    """`face` and `says` describe the character, unless the type has settings of those names."""
    character, settings = Character(Face.from_name(name)), dict(factory.settings)
    for key in factory.settings:
        if (word := fold(key)) in ("face", "says") and word not in fields_of(factory.cls):
            value = settings.pop(key)
            with entry.gather(word):
                if word == "face":
                    character = replace(character, face=read_face(name, value))
                else:
                    character = replace(character, says=read_says(value))
    return replace(factory, settings=settings), character


def _once(built: dict[str, T | ConfigError], written: RawEntry, read: Callable[[RawEntry], T]) -> T:
    """Call `read` once for an entry, and repeat its result or error afterwards."""
    key = fold(written.name)
    if key not in built:
        try:
            built[key] = read(written)
        except ConfigError as error:
            built[key] = settled(error)
    if isinstance(found := built[key], ConfigError):
        raise found
    return found
