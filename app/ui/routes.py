"""The screens that can be opened from anywhere, imported when first opened for a quick start."""

from __future__ import annotations

from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.services import Services
from marubatsu.app.ui.screens.common.notice import NoticeScreen
from marubatsu.app.ui.shell import Routes, Shell
from marubatsu.app.ui.widgets.base_screen import BaseScreen
from marubatsu.storage.record import Record


def _game(shell: Shell, setup: Setup, services: Services) -> BaseScreen:
    from marubatsu.app.ui.screens.play.game import GameScreen

    return GameScreen(shell, setup, services)


def _review(shell: Shell, record: Record) -> BaseScreen:
    from marubatsu.app.ui.screens.review.review import ReviewScreen

    return ReviewScreen(shell, record)


ROUTES = Routes(_game, _review, NoticeScreen)
