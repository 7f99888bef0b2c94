"""The one rule for which game a mode opens.

It is the latest game that waits in the mode. Otherwise it is a new game, as the player last chose.
Each pair of people has its own waiting games, apart from those against a CPU.
"""

from __future__ import annotations

from dataclasses import replace

from marubatsu.app.model.cheater.precautions import Precautions
from marubatsu.app.model.cheater.season import Season
from marubatsu.app.model.play.pairs import Names, Pairs
from marubatsu.app.model.play.saved_games import Unfinished, unfinished
from marubatsu.app.model.play.setup import Setup, own_settings, remembered
from marubatsu.app.model.preferences import Choice
from marubatsu.app.model.services import Services
from marubatsu.config.entries import Mode
from marubatsu.strategies.resourceful import RESOURCEFUL
from marubatsu.strategy import ADAPTIVE, HUMAN


def left_in(services: Services, mode: Mode, people: Names | None = None) -> Unfinished | None:
    """The game that waits in a mode, for these two people or else against a CPU."""
    preferences = services.preferences.current
    last = Choice(HUMAN, preferences.starter) if people else preferences.choices.get(mode.name)
    pairs = Pairs(services.archive.progress).ids(people) if people else [""]
    theirs = (each for each in services.archive.waiting(mode.name) if each.pair in pairs)
    return next(filter(None, (unfinished(services.catalog, each, last) for each in theirs)), None)


def opening(services: Services, mode: Mode, *, people: bool = False) -> Setup:
    """The game that waits, or else a new one."""
    preferences = services.preferences.current
    settings = own_settings(services.catalog, mode, preferences)
    choice = remembered(services.catalog, mode, preferences, settings)
    if people := people or choice.opponent == HUMAN:
        choice = Choice(HUMAN, preferences.starter)
    if choice.opponent == ADAPTIVE and is_between_seasons(services, mode):
        choice = replace(choice, opponent=RESOURCEFUL)
    waiting = left_in(services, mode, preferences.names if people else None)
    return waiting.setup if waiting else Setup(mode, choice, settings)


def is_between_seasons(services: Services, mode: Mode) -> bool:
    """Whether the first season is over, and a second waits that has not been played to its end."""
    season = Season.of(services.catalog, services.archive, mode)
    if not (season and season.rounds and not season.due and mode.precautions):
        return False
    return not Precautions(services.archive.progress, mode).was_finished
