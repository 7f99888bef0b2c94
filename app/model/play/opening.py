"""The one rule for which game a mode opens.

It is the mode's latest game if that is unfinished and was not replaced. Otherwise it is a new game,
as the player last chose. Games between two people are counted apart from those against a CPU.
"""

from __future__ import annotations

from dataclasses import asdict, replace

from marubatsu.app.model.cheater.precautions import Precautions
from marubatsu.app.model.cheater.season import Season
from marubatsu.app.model.play.saved_games import Unfinished, unfinished
from marubatsu.app.model.play.setup import Setup, own_board, remembered
from marubatsu.app.model.preferences import Choice
from marubatsu.app.model.services import Services
from marubatsu.config.entries import Mode
from marubatsu.strategies.resourceful import RESOURCEFUL
from marubatsu.strategy import ADAPTIVE, HUMAN


def left_in(services: Services, mode: Mode, *, people: bool = False) -> Unfinished | None:
    """The game that waits in a mode, if one does."""
    preferences = services.preferences.current
    last = Choice(HUMAN, preferences.starter) if people else preferences.choices.get(mode.name)
    for record in services.archive.games(1, mode=mode.name, people=people):
        return None if record.replaced else unfinished(services.catalog, record, last)
    return None


def opening(services: Services, mode: Mode, *, people: bool = False) -> Setup:
    """The game that waits, or else a new one."""
    preferences = services.preferences.current
    settings = asdict(own_board(mode, preferences)) if mode.custom else {}
    choice = remembered(services.catalog, mode, preferences, settings)
    if people := people or choice.opponent == HUMAN:
        choice = Choice(HUMAN, preferences.starter)
    if choice.opponent == ADAPTIVE and is_between_seasons(services, mode):
        choice = replace(choice, opponent=RESOURCEFUL)
    waiting = left_in(services, mode, people=people)
    return waiting.setup if waiting else Setup(mode, choice, settings)


def is_between_seasons(services: Services, mode: Mode) -> bool:
    """Whether the first season is over, and a second waits that has not been played to its end."""
    season = Season.of(services.catalog, services.archive, mode)
    if not (season and season.rounds and not season.due and mode.precautions):
        return False
    return not Precautions(services.archive.progress, mode).was_finished
