"""The screens that can be opened from anywhere, imported when first opened for a quick start."""

from __future__ import annotations

from importlib import import_module

from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.services import Services
from marubatsu.app.ui.screens.common.notice import NoticeScreen
from marubatsu.app.ui.shell import Routes, Shell
from marubatsu.app.ui.widgets.base_screen import BaseScreen
from marubatsu.storage.record import Record


def _game(shell: Shell, setup: Setup, services: Services) -> BaseScreen:
    from marubatsu.app.ui.screens.play.entrance import screen_for

    return screen_for(shell, setup, services)


def _review(shell: Shell, record: Record) -> BaseScreen:
    from marubatsu.app.ui.screens.review.review import ReviewScreen

    return ReviewScreen(shell, record)


def _tab(shell: Shell, name: str) -> BaseScreen:
    module, kind = _TABS[name]
    screen: BaseScreen = getattr(import_module(f"marubatsu.app.ui.screens.{module}"), kind)(shell)
    return screen


def _text(shell: Shell, text: str) -> None:
    from marubatsu.app.ui.links import open_text

    open_text(shell, text)


_TABS = {
    "play": ("home.home", "HomeScreen"),
    "friends": ("friends.menu", "FriendsScreen"),
    "puzzles": ("puzzles.menu", "PuzzlesScreen"),
    "lab": ("lab.menu", "LabMenuScreen"),
    "more": ("more.menu", "MoreScreen"),
}
ROUTES = Routes(_game, _review, NoticeScreen, _tab, _text)
