"""What all screens share: a header, and the usual layouts."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any

from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import TARGET, Component, Label
from marubatsu.app.ui.widgets.base_screen import BaseScreen
from marubatsu.app.ui.widgets.controls import IconButton
from marubatsu.app.ui.widgets.lists import Scroller

MARGIN = 12  # dp


class Screen(BaseScreen):
    """A screen of this app: it knows the shell, and two ways to lay itself out."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.theme)
        self.shell = shell

    def leave(self) -> None:
        for field in self._fields():
            field.finish()

    def is_typing(self) -> bool:
        return any(field.is_typing for field in self._fields())

    def _fields(self) -> list[Any]:
        # By role, since the class would bring in Kivy's text input, which is slow to import.
        return [each for each in self.walk(restrict=True) if getattr(each, "role", "") == "textbox"]

    def corner(self) -> tuple[str, Callable[[], object]] | None:
        """The icon in its header, and what that does."""
        return None

    def page(self, box: Box, header: Component, footer: Component | None = None) -> Box:
        """Place a header and a footer around a page, and return the room between them."""
        dp = self.theme.dp
        top, rest = box.inset(dp(MARGIN), dp(8)).at_most(dp(760)).cut_top(dp(TARGET), dp(4))
        header.place(top)
        if footer:
            bottom, rest = rest.cut_bottom(dp(TARGET + 4), dp(8))
            footer.place(bottom.at_most(dp(520))._replace(y=bottom.y + dp(4), height=dp(TARGET)))
        return rest

    def room_for_panels(self, box: Box, board: Component, *, fills: bool = False) -> Box:
        """Sideways, place the board and return the room beside it. Upright, return it all."""
        dp = self.theme.dp
        room = box.inset(dp(MARGIN), dp(8)).cut_bottom(dp(4))[1]
        if box.is_sideways:
            wanted = math.inf if fills else room.height / min(board.height_for(1), 1)
            size = min(wanted, room.width - dp(264 + MARGIN))
            square, room = room.at_most(size + dp(MARGIN + 420)).cut_left(size, dp(MARGIN))
            board.place(square)
        return room

    def around_board(
        self,
        box: Box,
        header: Component,
        board: Component,
        above: Sequence[Component],
        words: Component,
        below: Sequence[Component],
        *,
        fills: bool = False,
    ) -> None:
        """Give the board all the room there is, with the panels over and under it, or beside it.

        A board that `fills` has no shape of its own.
        """
        dp, room = self.theme.dp, self.room_for_panels(box, board, fills=fills)
        for component in (header, *above):
            strip, room = room.cut_top(component.height_for(room.width), dp(6))
            component.place(strip)
        for component in reversed(below):
            strip, room = room.cut_bottom(component.height_for(room.width), dp(6))
            component.place(strip)
        if not box.is_sideways:
            size = min(
                math.inf if fills else board.height_for(room.width + dp(6)),
                room.height - words.height_for(room.width),
            )
            lead = min((room.height - size - words.height_for(room.width)) / 3, dp(40))
            square, room = room.cut_top(lead)[1].cut_top(size)
            board.place(square.inset(-dp(3), 0))
        words.place(room)


class ListScreen(Screen):
    """A header, a scrolling list, and perhaps buttons beneath it."""

    def add_page(self, title: str, content: Component, footer: Component | None = None) -> None:
        """Add the three. Call it from `build`."""
        self._header = self.add(Header(self, title))
        self._list = self.add(Scroller(self.theme, content))
        self._footer = footer and self.add(footer)

    def lay_out(self, box: Box) -> None:
        self._list.place(self.page(box, self._header, self._footer))


class Header(Component):
    """Back, a title, a few words in the corner, and perhaps an icon with its action."""

    def __init__(
        self, screen: Screen, title: str, icon: tuple[str, Callable[[], object]] | None = None
    ) -> None:
        super().__init__(screen.theme)
        self._back = self.add(IconButton(self.theme, "back", screen.shell.back))
        self._title = self.add(Label(self.theme, title, 20, bold=True))
        self._badge = self.add(Label(self.theme, "", 15, "accent", align="right"))
        icon = icon or screen.corner()
        self._icon = icon and self.add(IconButton(self.theme, *icon))

    def set_icon(self, name: str, action: Callable[[], object]) -> None:
        """Change the icon that it was made with."""
        if self._icon and self._icon.name != name:
            self._icon.name, self._icon.action = name, action
            self._icon.redraw()

    def set_badge(self, text: str) -> None:
        """Change the words in the corner."""
        had_one = bool(self._badge.text)
        self._badge.say(text)
        if self.is_placed and had_one != bool(text):
            self.lay_out(self.box)

    def set_title(self, text: str) -> None:
        """Change the title."""
        self._title.say(text)

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        back, rest = box.inset(-dp(6), 0).cut_left(dp(TARGET))
        self._back.place(back)
        if self._icon:
            corner, rest = rest.cut_right(dp(TARGET))
            self._icon.place(corner)
        else:
            rest = rest.cut_right(dp(8))[1]
        badge, title = rest.cut_right(dp(72) if self._badge.text else 1, dp(4))
        self._badge.place(badge)
        self._title.place(title)
