"""The entries of a catalog: named strategies and modes, as their files describe them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from marubatsu.config.character import Character
from marubatsu.config.parsing.document import refusal
from marubatsu.config.parsing.scalars import read_name
from marubatsu.config.parsing.settings import Reader, as_yaml, settings_of
from marubatsu.game import Game
from marubatsu.plugins.calls import on_behalf_of
from marubatsu.strategy import HUMAN, Strategy
from marubatsu.text import Multilingual, fold

T = TypeVar("T")


@dataclass(frozen=True)
class Factory(Generic[T]):
    """A registered type and its settings as written, so that keywords can override them."""

    type_name: str
    cls: type[T]
    settings: Mapping[Any, Any]
    at: object = None  # where errors point that have no line of their own

    @classmethod
    def read(
        cls, mapping: Mapping[Any, Any], types: Mapping[str, type[T]], at: object
    ) -> Factory[T]:
        """Read a YAML mapping that has a `type` key."""
        settings = dict(mapping)
        key = next((each for each in settings if fold(each) == "type"), None)
        if (written := settings.pop(key, None)) is None:
            raise refusal(at, f"'{at}' needs a type: one of {', '.join(types)}")
        name = read_name(written, "type", types)
        return cls(name, types[name], settings, at)

    def make(self, reader: Reader, overrides: Mapping[str, Any] | None = None) -> T:
        """Create the game or strategy from these settings."""
        if not overrides:
            return reader.build(self.cls, self.settings, self.at)
        # A problem is now the caller's, so no message should point at the file.
        return reader.build(self.cls, overrides, kept=settings_of(self.make(reader)))

    def as_yaml(self, made: T) -> dict[str, Any]:
        """The settings of `made`, defaults included."""
        return {"type": self.type_name} | {
            name: as_yaml(value) for name, value in settings_of(made).items()
        }


@dataclass(frozen=True)
class Entry:
    """What every entry has. `own` entries are the user's rather than shipped."""

    name: str
    title: str
    description: str
    own: bool

    def as_yaml(self) -> dict[str, Any]:
        """The entry as a file would spell it out, defaults included."""
        labels = {"title": self.title, "description": self.description}
        return {
            key: text.versions if isinstance(text, Multilingual) else str(text)
            for key, text in labels.items()
        }


@dataclass(frozen=True)
class Opponent(Entry):
    """A named strategy."""

    factory: Factory[Strategy]
    strategy: Strategy
    character: Character

    def as_yaml(self) -> dict[str, Any]:
        return super().as_yaml() | self.character.as_yaml() | self.factory.as_yaml(self.strategy)


@dataclass(frozen=True)
class Precaution(Entry):
    """Something that the player does before a game, after which these tricks are refused."""

    stops: tuple[str, ...]

    def as_yaml(self) -> dict[str, Any]:
        return super().as_yaml() | {"stops": list(self.stops)}


@dataclass(frozen=True)
class Challenge(Entry):
    """A position in which the player holds tricks, and has so many turns to win."""

    tricks: tuple[str, ...]
    moves: str
    turns: int

    def as_yaml(self) -> dict[str, Any]:
        own = {"tricks": list(self.tricks), "moves": self.moves, "turns": self.turns}
        return super().as_yaml() | own


@dataclass(frozen=True)
class Mode(Entry):
    """A game, and who may be played in it."""

    factory: Factory[Game]
    game: Game  # before anything is dealt
    tricks: bool
    opponents: tuple[str, ...] = ()
    ladder: tuple[str, ...] = ()
    default: str = HUMAN  # the opponent of a first visit
    preview: str = ""  # moves that make the picture on the home screen
    lab: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # who each view starts with
    custom: bool = False  # the player sets the board up first
    family: str = ""  # modes of one family share a card; left out, it is the mode's own name
    season: tuple[str, ...] = ()  # cheaters in order, offered in place of a ladder
    prank: tuple[str, ...] = ()  # the cheaters that a pranked friend meets, in order
    precautions: Mapping[str, Precaution] = field(default_factory=dict)  # of a second season
    challenges: Mapping[str, Challenge] = field(default_factory=dict)  # its reward

    def as_yaml(self) -> dict[str, Any]:
        return super().as_yaml() | {
            "game": self.factory.as_yaml(self.game),
            "tricks": self.tricks,
            "opponents": list(self.opponents),
            "ladder": list(self.ladder),
            "season": list(self.season),
            "prank": list(self.prank),
            "precautions": {name: each.as_yaml() for name, each in self.precautions.items()},
            "challenges": {name: each.as_yaml() for name, each in self.challenges.items()},
            "default": self.default,
            "preview": self.preview,
            "custom": self.custom,
            "family": self.family or self.name,
            "lab": {view: list(names) for view, names in self.lab.items()},
        }


@dataclass(frozen=True)
class Demo(Entry):
    """A view of the lab, set up and ready."""

    view: str
    mode: str
    game: Game
    moves: str
    strategies: tuple[str, ...]


def why_unfit(name: str, strategy: Strategy, game: Game, *, tricks: bool) -> str | None:
    """Why `strategy` may not take a seat in a mode, or None if it may."""
    cheats, why = on_behalf_of(
        type(strategy), lambda: (strategy.cheats, strategy.cannot_play(game))
    )
    if cheats and not tricks:
        return f"'{name}' plays tricks, and this mode allows none; 'tricks: true' would allow them"
    return why and f"'{name}' cannot play this game: {why}"
