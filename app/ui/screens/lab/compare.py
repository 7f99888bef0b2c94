"""Strategies side by side."""

from __future__ import annotations

from marubatsu.app.model.lab.compare import Compare, Panel
from marubatsu.app.ui import paint
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.controls import Action, ButtonBar, Meter
from marubatsu.app.ui.lists import Column, Scroller
from marubatsu.app.ui.look import Look
from marubatsu.app.ui.paint import Box
from marubatsu.app.ui.screens.base import MARGIN, Header
from marubatsu.app.ui.screens.lab.base import LabScreen
from marubatsu.app.ui.screens.lab.position import setting_board, undo_action
from marubatsu.app.ui.widgets import TARGET, Part, Words
from marubatsu.text import Text


class CompareScreen(LabScreen[Compare]):
    def build(self) -> None:
        look = self.look
        self._header = self.add(Header(self, self.title))
        self.board = self.add(setting_board(look, self.view.bench, self.view.wake))
        self._setting, self._running = self.add(ButtonBar(look)), self.add(ButtonBar(look))
        self._grid = Column(look, [], 8, narrowest=140 if self.view.bench.game.width <= 5 else 280)
        self._list = self.add(Scroller(look, self._grid))
        self._shown: list[Panel] = []
        self.refresh()

    def arrange(self, box: Box) -> None:
        dp = self.look.dp
        room = box.inset(dp(MARGIN), dp(8))
        if is_sideways := box.width > box.height * 1.15:
            room, panels = room.cut_left(dp(232), dp(MARGIN))
        header, room = room.cut_top(dp(TARGET), dp(4))
        running, room = room.cut_bottom(dp(TARGET), dp(6))
        if is_sideways:
            setting, board = room.cut_bottom(dp(TARGET), dp(6))
        else:
            top, panels = room.cut_top(min(dp(156) * self.board.aspect, room.height * 0.45), dp(8))
            board, setting = top.cut_left(top.width * 0.55, dp(8))
            setting = setting.at_most(setting.width, dp(2 * TARGET + 8))
        self._setting.is_upright = not is_sideways
        for part, place in (
            (self._header, header),
            (self.board, board),
            (self._setting, setting),
            (self._running, running),
            (self._list, panels),
        ):
            part.place(place)

    def refresh(self) -> None:
        view = self.view
        self.board.show(view.bench.picture())
        self._setting.offer([undo_action(view.bench, view.wake), self.strategies_action()])
        last = Action(Text("Play all"), view.play_all, main=True, enabled=view.can_go_on)
        self._running.offer(
            [
                Action(Text("Step"), view.step, enabled=view.can_go_on and not view.is_busy),
                Action(Text("Cancel"), view.cancel) if view.is_busy else last,
            ]
        )
        if (panels := view.panels()) != self._shown:
            self._shown = panels
            self._grid.show([_PanelView(self.look, panel) for panel in panels])
            self._list.fit()


class _PanelView(Part):
    def __init__(self, look: Look, panel: Panel) -> None:
        super().__init__(look)
        rules = [
            Words(
                look,
                Text("{n}. {rule}", n=number, rule=rule),
                12,
                "accent" if fired else "dim",
                bold=fired,
            )
            for number, (rule, fired) in enumerate(panel.rules, 1)
        ]
        parts: list[Part] = [
            Words(look, panel.title, 16, bold=True),
            Words(look, panel.verdict[0] or "…", 14, panel.verdict[1], bold=True),
            BoardView(look, panel.picture),
            Words(look, panel.reason, 14),
        ]
        for figure, share in panel.bars:
            parts += [Words(look, figure, 12, "dim"), Meter(look, share)]
        self._column = self.add(Column(look, [*parts, *rules], gap=4))

    def height_for(self, width: float) -> float:
        return self._column.height_for(width - self.look.dp(20)) + self.look.dp(20)

    def arrange(self, box: Box) -> None:
        self._column.place(box.inset(self.look.dp(10)))

    def draw(self) -> None:
        paint.fill(self.box, self.look["panel"], self.look.dp(14))
