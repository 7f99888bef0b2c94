"""Opens what a link or the clipboard holds. Both are a stranger's input."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import Any

from marubatsu.app.model.friends.by_link import receive
from marubatsu.app.model.lab.context import LabContext
from marubatsu.app.model.play.opening import opening
from marubatsu.app.model.play.setup import requested
from marubatsu.app.model.review.sharing import NeedsMode, from_line
from marubatsu.app.ui.screens.common.picker import pick_mode
from marubatsu.app.ui.screens.friends.by_link import LinkGameScreen
from marubatsu.app.ui.screens.friends.prank import PrankScreen
from marubatsu.app.ui.screens.lab.menu import open_view
from marubatsu.app.ui.screens.lab.offer import OfferScreen
from marubatsu.app.ui.screens.play.board_only import BoardOnlyScreen
from marubatsu.app.ui.screens.play.entrance import start_game
from marubatsu.app.ui.screens.puzzles.days import open_daily
from marubatsu.app.ui.shell import Shell
from marubatsu.config.lab_views import VIEWS
from marubatsu.config.own.pasted import offered
from marubatsu.config.parsing.scalars import read_choice, read_name
from marubatsu.errors import MarubatsuError
from marubatsu.formats.link import CUT_SHORT, Link, find_link
from marubatsu.text import Text

_FIRST_DAY = date(2000, 1, 1)


def open_text(shell: Shell, text: str) -> None:
    """A link; or else a game in any form, in review. What is neither gets a sentence."""
    try:
        if link := find_link(text):
            shell.show_tab("play")
            _OPENERS[link.kind](shell, link)
        elif text.startswith("#") or "://" in text.partition(" ")[0]:
            raise MarubatsuError(CUT_SHORT)
        else:
            _review(shell, text)
    except MarubatsuError as error:
        shell.show_tab("play")
        shell.tell(Text("That link cannot be opened."), error.message)


def _review(shell: Shell, text: str) -> None:
    read = partial(from_line, shell.catalog, text)
    try:
        record = read()
    except NeedsMode as asked:
        pick_mode(shell, asked.modes, lambda mode: shell.review(partial(read, mode.name)))
    except MarubatsuError as error:
        shell.tell(Text("That game cannot be opened."), error.message)
    else:
        shell.review(lambda: record)


def _turn(shell: Shell, link: Link) -> None:
    record, notice = receive(shell.services, link)
    shell.open(shell.tab("friends"), LinkGameScreen(shell, record))
    shell.tell(*filter(None, [notice]))


def _play(shell: Shell, link: Link) -> None:
    wishes: dict[str, Any] = {k: v for k, v in link.options.items() if k in ("opponent", "side")}
    setup = requested(shell.catalog, shell.preferences, link.value, **wishes)
    if "embed" in link.options:
        shell.open(BoardOnlyScreen(shell, setup), replacing=len(shell.stack))
    else:
        start_game(shell, setup) if wishes else shell.play(opening(shell.services, setup.mode))


def _daily(shell: Shell, link: Link) -> None:
    try:
        day = date.fromisoformat(link.value)
    except ValueError:
        raise MarubatsuError(CUT_SHORT) from None
    if not _FIRST_DAY <= day <= date.today() + timedelta(1):  # the sender may be a day ahead
        raise MarubatsuError(Text("There is no puzzle for that day yet."))
    open_daily(shell, day)


def _demo(shell: Shell, link: Link) -> None:
    demo = read_choice(link.value, "demonstration", shell.catalog.demos)
    open_view(shell, LabContext.for_demo(shell.services, demo), demo.view, demo.title)


def _lab(shell: Shell, link: Link) -> None:
    view = read_name(link.value, "view", [name for name in VIEWS if VIEWS[name].title])
    open_view(shell, LabContext.for_link(shell.services, view, link), view, VIEWS[view].title)


_OPENERS: dict[str, Callable[[Shell, Link], None]] = {
    "turn": _turn,
    "game": lambda shell, link: _review(shell, link.value),
    "play": _play,
    "challenge": lambda shell, link: shell.open(PrankScreen(shell)),
    "daily": _daily,
    "demo": _demo,
    "lab": _lab,
    "yaml": lambda shell, link: shell.open(
        OfferScreen(shell, offered(link.value, shell.services.sources()))
    ),
}
