"""The mode, opponent and side of a session."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, get_args

from marubatsu.app.model.preferences import Choice, Preferences, SideChoice
from marubatsu.config.catalog import Catalog
from marubatsu.config.entries import Challenge, Mode, why_unfit
from marubatsu.config.parsing.scalars import read_name
from marubatsu.config.parsing.settings import as_yaml, settings_of
from marubatsu.errors import MarubatsuError
from marubatsu.game import Game
from marubatsu.match import Match
from marubatsu.storage.record import Record
from marubatsu.strategy import ADAPTIVE, HUMAN
from marubatsu.text import Text


@dataclass(frozen=True)
class Setup:
    """The same for every game of a session. `seed`, `moves` and `chapter` shape only the first."""

    mode: Mode
    choice: Choice
    settings: Mapping[str, Any] = field(default_factory=dict)
    seed: int | None = None
    moves: str = ""
    asks_side: bool = True  # after the first deal, in a game that has one
    record: Record | None = None  # a game to take up, instead of dealing the first
    kind: str = ""  # of game, where the mode and the choice do not settle that
    challenge: Challenge | None = None
    chapter: int | None = None  # of the season, from 0: to replay, instead of the one that is due


@dataclass(frozen=True)
class Option:
    """One row in the choice of opponent."""

    name: str
    title: str
    description: str


def options(catalog: Catalog, mode: Mode, settings: Mapping[str, Any]) -> list[Option]:
    """Everyone who can be played in a mode, the rungs of its ladder included."""
    game = catalog.game(mode.name, **settings) if settings else mode.game
    names = catalog.offered(mode, game)
    rungs = mode.ladder if ADAPTIVE in names else ()
    offered = [option(catalog, name, mode) for name in dict.fromkeys([*names, *rungs])]
    return offered if mode.tricks and offered else [*offered, option(catalog, HUMAN)]


def option(catalog: Catalog, name: str, mode: Mode | None = None) -> Option:
    """The title and description of any opponent."""
    if name == HUMAN:
        return Option(name, Text("Two people"), Text("Take turns on this device"))
    if name == ADAPTIVE and mode and mode.season:
        return Option(name, Text("The season"), mode.description)
    if name == ADAPTIVE:
        return Option(name, Text("The ladder"), Text("Gets harder as you win, easier as you lose"))
    entry = catalog.strategies[name]
    return Option(name, entry.title, entry.description)


def remembered(
    catalog: Catalog, mode: Mode, preferences: Preferences, settings: Mapping[str, Any]
) -> Choice:
    """The last choice in this mode, as far as its opponent can still be played."""
    last = preferences.choices.get(mode.name, Choice(mode.default))
    if last.opponent == HUMAN:  # two people have a place of their own, under Friends
        last = Choice(mode.default, "alternate" if mode.default == HUMAN else "first")
    names = [each.name for each in options(catalog, mode, settings)]
    if _is_playable_by_name(catalog, mode, last.opponent, settings):
        names.append(last.opponent)  # the mode may have offered it when it was chosen
    opponent = next(name for name in (last.opponent, mode.default, names[0]) if name in names)
    return last.against(opponent)


def _is_playable_by_name(
    catalog: Catalog, mode: Mode, name: str, settings: Mapping[str, Any]
) -> bool:
    entry = catalog.strategies.get(name)
    game = catalog.undealt(mode.name, settings)
    return entry is not None and not why_unfit(name, entry.strategy, game, tricks=mode.tricks)


def own_settings(catalog: Catalog, mode: Mode, preferences: Preferences) -> dict[str, Any]:
    """In a mode whose rules the player sets, those that were last played, as far as they fit."""
    if not mode.custom:
        return {}
    with suppress(MarubatsuError):
        return settings_as_yaml(catalog.undealt(mode.name, preferences.board))
    good: dict[str, Any] = {}
    for key in [*preferences.board] * 2:  # one value may be allowed only beside a later one
        with suppress(MarubatsuError):
            catalog.undealt(mode.name, more := good | {key: preferences.board[key]})
            good = more
    return settings_as_yaml(catalog.undealt(mode.name, good))


def settings_as_yaml(game: Game) -> dict[str, Any]:
    return {key: as_yaml(value) for key, value in settings_of(game).items()}


def game_of(catalog: Catalog, mode: Mode, preferences: Preferences) -> Game:
    """The game that a mode stands for now, before anything is dealt."""
    return catalog.undealt(mode.name, own_settings(catalog, mode, preferences))


def requested(
    catalog: Catalog,
    preferences: Preferences,
    mode_name: str,
    *,
    opponent: str | None = None,
    side: SideChoice | None = None,
    settings: Mapping[str, Any] | None = None,
    seed: int | None = None,
    moves: str = "",
) -> Setup:
    """The setup that a caller asks for, checked whole. What is left out is as last time."""
    mode, settings = catalog.mode(mode_name), settings or {}
    last = remembered(catalog, mode, preferences, settings)
    if opponent is not None or moves:
        game = catalog.game(mode.name, seed=seed, **settings)
        match = Match(game)
        match.replay(moves, any_tricks=mode.tricks)
        moves = match.notation()
    if opponent is not None:
        names = [*catalog.strategies, *catalog.offered(mode, game), HUMAN]
        opponent = read_name(opponent, "opponent", names)
        if opponent != ADAPTIVE:
            catalog.seat(opponent, game, tricks=mode.tricks)
    sides: tuple[SideChoice, ...] = get_args(SideChoice)
    choice = last.against(opponent or last.opponent)
    if side is not None:
        choice = Choice(choice.opponent, read_name(side, "side", sides))
    return Setup(mode, choice, settings, seed, moves, asks_side=side is None)
