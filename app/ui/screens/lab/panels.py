"""The layout of the views that put several answers to one position side by side."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Generic, TypeVar

from marubatsu.app.model.display.status import Action
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.screens.common.base import MARGIN, Header
from marubatsu.app.ui.screens.common.playable import PlayableScreen
from marubatsu.app.ui.screens.lab.base import LabScreen, V
from marubatsu.app.ui.widgets.base import TARGET, Component, Label
from marubatsu.app.ui.widgets.controls import Button, ButtonBar
from marubatsu.app.ui.widgets.lists import Column, FillingColumns, Scroller
from marubatsu.text import Text

P = TypeVar("P")


class PanelsScreen(LabScreen[V], PlayableScreen, Generic[V, P]):
    """A board to set the position on, two rows of buttons, and the panels."""

    def build(self) -> None:
        theme = self.theme
        self.header = self.add(Header(self, self.title))
        context = self.controller.context
        self.add_board(context.picture(), context)
        context.changed = self.controller.activate  # another position needs other answers
        self._setting, self._running = self.add(ButtonBar(theme)), self.add(ButtonBar(theme))
        self._search = (button := self.wide_button()) and self.add(button)
        self._prompt = self.add(
            Label(theme, Text("Tap the board to change the position"), 13, "dim")
        )
        self._grid = FillingColumns(
            theme, narrowest=140 if self.controller.context.game.width <= 5 else 280
        )
        self._legend = Column(theme, [], gap=2)
        self._page = Column(theme, [])
        self._list = self.add(Scroller(theme, self._page))
        self._shown: object = None
        self.refresh()

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        room = box.inset(dp(MARGIN), dp(8))
        if box.is_sideways:
            room, panels = room.cut_left(dp(232), dp(MARGIN))
        header, room = room.cut_top(dp(TARGET), dp(4))
        running, room = room.cut_bottom(dp(TARGET), dp(6))
        if self._search:
            if box.is_sideways:
                search, panels = panels.cut_bottom(dp(TARGET), dp(6))
            else:
                search, room = room.cut_bottom(dp(TARGET), dp(6))
            self._search.place(search.at_most(dp(420)))
        if box.is_sideways:
            setting, room = room.cut_bottom(dp(TARGET), dp(6))
            prompt, room = room.cut_top(dp(18), dp(4))
            board, _ = room.cut_top(min(self.board.height_for(room.width), room.height))
            self._grid.widest = panels.height * 0.45  # so that the words by a board show too
        else:
            top, panels = room.cut_top(min(dp(156) * self.board.aspect, room.height * 0.45), dp(8))
            board, setting = top.cut_left(top.width * 0.55, dp(8))
            setting, prompt = setting.cut_bottom(dp(2 * TARGET + 8), dp(4))
        self._setting.is_upright = not box.is_sideways
        for component, place in (
            (self.header, header),
            (self.board, board),
            (self._prompt, prompt),
            (self._setting, setting),
            (self._running, running),
            (self._list, panels),
        ):
            component.place(place)

    def show(
        self,
        setting: list[Action],
        running: list[Action],
        panels: list[P],
        legend: Sequence[str],
        notices: Sequence[str] = (),
    ) -> None:
        """For `refresh` to call. The panels are made anew only if they have changed."""
        self.show_board(self.controller.context.picture())
        self._setting.offer(setting)
        self._running.offer(running)
        if (panels, notices) != self._shown:
            self._shown, theme = (panels, notices), self.theme.for_a_projector()
            self._grid.show([self.draw_panel(panel) for panel in panels])
            self._legend.show([Label(theme, line, 13, "dim") for line in legend])
            above = [Label(theme, line, 15, "accent") for line in notices]
            self._page.show([*above, self._grid, self._legend])
            self._list.fit()

    def wide_button(self) -> Button | None:
        """One beneath the panels, if the view has one."""
        return None

    def draw_panel(self, panel: P) -> Component:
        """The widget for one panel."""
        raise NotImplementedError
