"""Opens what a link or the clipboard holds. Both are a stranger's input."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from datetime import date, timedelta
from functools import partial
from typing import Any, get_args

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.friends.by_link import WentOnElsewhere, WhoseLink, receive
from marubatsu.app.model.lab.context import LabContext
from marubatsu.app.model.play.kinds.prank import prank_setup
from marubatsu.app.model.play.opening import opening
from marubatsu.app.model.play.setup import requested
from marubatsu.app.model.preferences import SideChoice
from marubatsu.app.model.review.sharing import NeedsMode, from_line
from marubatsu.app.ui.screens.common.notice import NoticeScreen
from marubatsu.app.ui.screens.common.picker import pick_mode
from marubatsu.app.ui.screens.friends.by_link import LinkGameScreen
from marubatsu.app.ui.screens.friends.prank import ConfessionScreen, PrankScreen
from marubatsu.app.ui.screens.lab.menu import open_view
from marubatsu.app.ui.screens.lab.offer import offer_screen
from marubatsu.app.ui.screens.play.board_only import BoardOnlyScreen, ErrorOnlyScreen
from marubatsu.app.ui.screens.play.entrance import start_game
from marubatsu.app.ui.screens.puzzles.days import open_daily
from marubatsu.app.ui.shell import Shell
from marubatsu.config.lab_views import VIEWS
from marubatsu.config.own.pasted import offered
from marubatsu.errors import MarubatsuError
from marubatsu.formats.link import CUT_SHORT, Link, find_link
from marubatsu.formats.shared_line import NOT_A_GAME
from marubatsu.strategy import RESERVED
from marubatsu.text import Text, fold

_FIRST_DAY = date(2000, 1, 1)


def open_text(shell: Shell, text: str) -> None:
    """A link; or else a game in any form, in review. What is neither gets a sentence."""
    before = shell.screen
    try:
        if link := find_link(text):
            if shell.platform.is_embedded and link.kind != "play":
                raise MarubatsuError(Text("Only a link that starts a game can be embedded."))
            _OPENERS[link.kind](shell, link)
            if shell.screen is not before and link.kind != "turn":
                shell.screen.opened_by = link
        elif text.startswith("#"):
            raise MarubatsuError(CUT_SHORT)
        elif "://" in text.strip().partition(" ")[0]:
            raise MarubatsuError(Text("That address holds no game. It may have been cut short."))
        else:
            _review(shell, text)
    except MarubatsuError as error:
        if shell.platform.is_embedded:
            shell.open(ErrorOnlyScreen(shell, error.message), replacing=len(shell.stack))
        else:
            shell.tell(Text("That link cannot be opened."), error.message)


def _review(shell: Shell, text: str) -> None:
    read = partial(from_line, shell.catalog, text)
    try:
        record = read()
    except NeedsMode as asked:
        pick_mode(shell, asked.modes, lambda mode: shell.review(partial(read, mode.name)))
    except MarubatsuError as error:
        if error.message == NOT_A_GAME:
            shell.tell(Text("There is no link or game to paste. Copy one first."))
        else:
            shell.tell(Text("That game cannot be opened."), error.message)
    else:
        shell.review(lambda: record)


def _named(name: str, known: Collection[str]) -> str:
    """A friend who opens a link knows nothing of YAML, and so gets no list of its names."""
    if found := next((each for each in known if fold(each) == fold(name)), None):
        return found
    raise MarubatsuError(
        Text(
            "It asks for “{name}”, which this Marubatsu does not have. Ask the sender for it.",
            name=name[:40],
        )
    )


def _turn(shell: Shell, link: Link, is_mine: bool | None = None) -> None:
    mine, theirs = (partial(_turn, shell, link, answer) for answer in (True, False))
    try:
        record, notice = receive(shell.services, link, is_mine=is_mine)
    except WentOnElsewhere as question:
        answers = [Action(Text("No"), lambda: None), Action(Text("Yes, go on"), mine, main=True)]
        shell.open(NoticeScreen(shell, [question.message], answers))
    except WhoseLink as question:
        answers = [Action(Text("My friend"), theirs), Action(Text("I did"), mine)]
        shell.open(NoticeScreen(shell, [question.message], answers))
        shell.screen.opened_by = link
    else:
        game = LinkGameScreen(shell, record)
        shell.open(shell.tab("friends"), game, replacing=len(shell.stack) - 1)
        shell.tell(*filter(None, [notice]))


def _play(shell: Shell, link: Link) -> None:
    catalog = shell.catalog
    known = {"opponent": [*catalog.strategies, *RESERVED], "side": get_args(SideChoice)}
    wishes: dict[str, Any] = {k: _named(v, known[k]) for k, v in link.options.items() if k in known}
    setup = requested(catalog, shell.preferences, _named(link.value, catalog.modes), **wishes)
    if shell.platform.is_embedded:
        shell.open(BoardOnlyScreen(shell, setup), replacing=len(shell.stack))
    else:
        shell.show_tab("play")
        start_game(shell, setup) if wishes else shell.play(opening(shell.services, setup.mode))


def _prank(shell: Shell, link: Link) -> None:
    losses = int(text) if re.fullmatch("[0-9]", text := link.options.get("round", "")) else 0
    is_over = losses >= len(prank_setup(shell.catalog).mode.prank)
    shell.open(
        ConfessionScreen(shell) if is_over else PrankScreen(shell, losses),
        replacing=len(shell.stack) - 1,
    )


def _daily(shell: Shell, link: Link) -> None:
    try:
        day = date.fromisoformat(link.value)
    except ValueError:
        raise MarubatsuError(CUT_SHORT) from None
    if not _FIRST_DAY <= day <= date.today() + timedelta(1):  # the sender may be a day ahead
        raise MarubatsuError(Text("There is no puzzle for that day yet."))
    open_daily(shell, day)


def _demo(shell: Shell, link: Link) -> None:
    demo = shell.catalog.demos[_named(link.value, shell.catalog.demos)]
    open_view(shell, LabContext.for_demo(shell.services, demo), demo.view, demo.title)


def _lab(shell: Shell, link: Link) -> None:
    view = _named(link.value, [name for name in VIEWS if VIEWS[name].title])
    _named(link.options.get("mode", ""), shell.catalog.modes)
    context = LabContext.for_link(shell.services, view, link)
    open_view(shell, context, view, VIEWS[view].title)
    shell.screen.opened_by = link
    if context.missing:
        news = Text("The sender also had {names}, which you lack.", names=context.missing)
        shell.tell(news, Text("So this view differs from theirs."))


_OPENERS: dict[str, Callable[[Shell, Link], None]] = {
    "turn": _turn,
    "game": lambda shell, link: _review(shell, link.value),
    "play": _play,
    "challenge": _prank,
    "daily": _daily,
    "demo": _demo,
    "lab": _lab,
    "yaml": lambda shell, link: shell.open(
        offer_screen(shell, offered(link.value, shell.services.sources()))
    ),
}
