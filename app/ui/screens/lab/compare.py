"""Strategies side by side."""

from __future__ import annotations

from functools import partial

from marubatsu.app.model.lab.compare import Compare, Panel
from marubatsu.app.model.lab.tree import Tree
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.charts import Meter
from marubatsu.app.ui.controls import Action, Button, ButtonBar
from marubatsu.app.ui.lists import Abreast, Column, Scroller, Tray
from marubatsu.app.ui.paint import Box
from marubatsu.app.ui.screens.base import MARGIN, Header
from marubatsu.app.ui.screens.lab.base import LabScreen
from marubatsu.app.ui.screens.lab.position import setting_board, undo_action
from marubatsu.app.ui.screens.lab.tree import TreeScreen
from marubatsu.app.ui.widgets import TARGET, Part, Words
from marubatsu.text import Text


class CompareScreen(LabScreen[Compare]):
    def build(self) -> None:
        look = self.look
        self._header = self.add(Header(self, self.title))
        self.board = self.add(setting_board(look, self.view.bench, self.view.wake))
        self._setting, self._running = self.add(ButtonBar(look)), self.add(ButtonBar(look))
        self._prompt = self.add(
            Words(look, Text("Tap the board to change the position"), 13, "dim")
        )
        self._grid = Abreast(look, narrowest=140 if self.view.bench.game.width <= 5 else 280)
        self._legend = Column(look, [], gap=2)
        self._list = self.add(Scroller(look, Column(look, [self._grid, self._legend])))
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
            setting, room = room.cut_bottom(dp(TARGET), dp(6))
            prompt, room = room.cut_top(dp(18), dp(4))
            board, _ = room.cut_top(min(self.board.height_for(room.width), room.height))
            self._grid.widest = panels.height * 0.5  # so that the figures beneath a board show too
        else:
            top, panels = room.cut_top(min(dp(156) * self.board.aspect, room.height * 0.45), dp(8))
            board, setting = top.cut_left(top.width * 0.55, dp(8))
            setting, prompt = setting.cut_bottom(dp(2 * TARGET + 8), dp(4))
        self._setting.is_upright = not is_sideways
        for part, place in (
            (self._header, header),
            (self.board, board),
            (self._prompt, prompt),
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
            self._grid.show([self._tray(panel) for panel in panels])
            self._legend.show([Words(self.look, line, 13, "dim") for line in view.legend()])
            self._list.fit()

    def _tray(self, panel: Panel) -> Tray:
        look = self.look
        parts: list[Part] = [
            Words(look, panel.title, 16, bold=True),
            Words(look, panel.verdict[0] or "…", 14, panel.verdict[1], bold=True),
            BoardView(look, panel.picture),
            Words(look, panel.reason, 14),
        ]
        for figure, share in panel.bars:
            parts += [Words(look, figure, 12, "dim"), Meter(look, share)]
        for number, (rule, fired) in enumerate(panel.rules, 1):
            text = Text("{n}. {rule}", n=number, rule=rule)
            parts.append(Words(look, text, 12, "accent" if fired else "dim", bold=fired))
        if panel.tree_of:
            parts.append(Button(look, Text("Tree"), partial(self._open_tree, panel.tree_of)))
        return Tray(look, parts, gap=4)

    def _open_tree(self, name: str) -> None:
        bench = self.view.bench
        bench.choose(Tree.name, [name])
        self.shell.open(TreeScreen(self.shell, Tree(bench), Text("Tree")))
