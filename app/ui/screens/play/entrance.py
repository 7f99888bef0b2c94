"""Which screen a setup leads to: its game, or whatever comes before that."""

from __future__ import annotations

from functools import partial

from marubatsu.app.model.cheater.precautions import Precautions, is_second_season
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.services import Services
from marubatsu.app.ui.screens.cheater.challenges import ChallengesScreen
from marubatsu.app.ui.screens.cheater.precautions import PrecautionsScreen
from marubatsu.app.ui.screens.play.game import GameScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base_screen import BaseScreen


def screen_for(shell: Shell, setup: Setup, services: Services) -> BaseScreen:
    """In the second season a precaution is chosen first, and after it come the challenges."""
    if is_second_season(setup.mode, setup.choice.opponent) and not setup.record:
        season = Precautions(services.archive.progress, setup.mode)
        choice = PrecautionsScreen(shell, setup)
        if season.was_finished and not season.taken and setup.mode.challenges:
            return ChallengesScreen(shell, setup.mode, partial(shell.open, choice, replacing=1))
        if season.is_time_to_choose and season.left:
            return choice
    return GameScreen(shell, setup, services)
