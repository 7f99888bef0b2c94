"""Which screen a setup leads to: its game, or whatever comes before that."""

from __future__ import annotations

from functools import partial

from marubatsu.app.model.cheater.precautions import Precautions, is_second_season
from marubatsu.app.model.display.status import Action
from marubatsu.app.model.play.opening import left_in
from marubatsu.app.model.play.session import Session
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.services import Services
from marubatsu.app.ui.screens.common.notice import NoticeScreen
from marubatsu.app.ui.screens.play.challenges import ChallengesScreen
from marubatsu.app.ui.screens.play.game import GameScreen
from marubatsu.app.ui.screens.play.precautions import PrecautionsScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base_screen import BaseScreen
from marubatsu.strategy import HUMAN
from marubatsu.text import Text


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


def start_game(shell: Shell, setup: Setup) -> None:
    """Go to a new game. If another waits in its mode, ask first which of the two it is to be."""
    people = shell.preferences.names if setup.choice.opponent == HUMAN else None
    if not (waiting := left_in(shell.services, setup.mode, people)):
        shell.play(setup)
        return
    other_side = {"first": 1, "second": 0}.get(setup.choice.side)
    record = waiting.setup.record
    is_same = record and record.game == shell.catalog.games.describe(
        shell.catalog.undealt(setup.mode.name, setup.settings)
    )
    if (
        record
        and (is_same or not setup.settings)
        and record.strategy == setup.choice.opponent
        and record.player != other_side
    ):
        shell.play(waiting.setup)  # as when a page that a link opened is loaded again
        return
    old = Session(shell.services, waiting.setup)

    def replace_it() -> None:
        old.resign() if old.kind.stake else old.kind.abandon()
        shell.play(setup)

    answers = [
        Action(Text("Give up and start"), replace_it),
        Action(Text("Continue"), partial(shell.play, waiting.setup), main=True),
    ]
    words = [Text("A game of {mode} is waiting for you.", mode=old.kind.title), old.kind.stake]
    shell.open(NoticeScreen(shell, list(filter(None, words)), answers))
