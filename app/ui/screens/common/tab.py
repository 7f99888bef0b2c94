"""The five screens that the bar at the bottom leads to."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.screens.common.base import Screen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component, Label, Tappable
from marubatsu.app.ui.widgets.controls import Row, draw_icon
from marubatsu.app.ui.widgets.lists import Column, Scroller
from marubatsu.text import Text

TABS = {
    "play": Text("Play"),
    "friends": Text("Friends"),
    "puzzles": Text("Puzzles"),
    "lab": Text("Lab"),
    "more": Text("More"),
}


class TabScreen(Screen):
    """A title, a scrolling list, and the bar. The shell keeps each, so it stays as it was left."""

    tab: ClassVar[str]

    def add_tab(self, content: Component, title: str = "", corner: Component | None = None) -> None:
        """Call it from `build`."""
        theme = self.theme
        self._title = self.add(Label(theme, title or TABS[self.tab], 24, bold=True))
        self._corner = corner and self.add(corner)
        self._list = self.add(Scroller(theme, content))
        tabs = [_Tab(theme, name, name == self.tab, self.shell) for name in TABS]
        self._bar = self.add(Row(theme, tabs, gap=0))

    def lay_out(self, box: Box) -> None:
        dp, bar = self.theme.dp, self._bar
        bar.is_upright = box.is_sideways
        self._strip, rest = box.cut_left(dp(76)) if box.is_sideways else box.cut_bottom(dp(56))
        bar.place(self._strip.at_most(dp(560), dp(400)))
        room = self.page(rest, self._title)
        title = self._title.box.inset(dp(4), 0)
        if self._corner:
            corner, title = title.cut_right(min(dp(170), title.width * 0.52))
            self._corner.place(corner)
        self._title.place(title)
        self._list.place(room)

    def draw(self) -> None:
        paint.fill(self._strip, self.theme["panel"])


class _Tab(Tappable):
    def __init__(self, theme: Theme, tab: str, is_shown: bool, shell: Shell) -> None:
        super().__init__(theme, partial(shell.show_tab, tab))
        self.name, self._icon, self._is_shown = str(TABS[tab]), tab, is_shown
        self._tone = "accent" if is_shown else "dim"
        self._words = self.add(
            Label(theme, TABS[tab], 12, self._tone, bold=is_shown, align="center")
        )

    @property
    def is_on(self) -> bool:
        return self._is_shown

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        words, self._above = box.at_most(box.width, dp(50)).cut_bottom(dp(20))
        self._words.place(words)

    def draw(self) -> None:
        paint.fill(self.box, self.surface("panel"))
        draw_icon(self.theme, self._icon, self._above.centre, self._tone)
        self.draw_focus(self.theme.dp(12))


def sectioned(theme: Theme, sections: Mapping[str, Sequence[Component]]) -> Component:
    """Cards under their headings. A heading with no cards is left out."""
    parts: list[Component] = []
    for title, cards in sections.items():
        if cards:
            parts += [Label(theme, title, 14, "dim")] * bool(title)
            parts.append(Column(theme, cards, 8, narrowest=290))
    return Column(theme, parts)
