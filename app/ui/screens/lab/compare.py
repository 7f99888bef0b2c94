"""Strategies side by side."""

from __future__ import annotations

from functools import partial

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.lab.compare import CompareController, ComparePanel
from marubatsu.app.model.lab.context import LabContext
from marubatsu.app.model.lab.tree.controller import TreeController
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.screens.lab.panels import PanelsScreen
from marubatsu.app.ui.screens.lab.position import undo_action
from marubatsu.app.ui.screens.lab.sketch import Stroke, cross
from marubatsu.app.ui.screens.lab.tree.tree import TreeScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component, Label
from marubatsu.app.ui.widgets.controls import Button
from marubatsu.app.ui.widgets.lists import PanelColumn
from marubatsu.text import Text


class CompareScreen(PanelsScreen[CompareController, ComparePanel]):
    """A board to set the position on, and a panel for each strategy's answer."""

    def refresh(self) -> None:
        controller = self.controller
        can_go_on, is_busy = controller.can_go_on, controller.is_busy
        play = Action(Text("Play all"), controller.play_all, main=True, enabled=can_go_on)
        self.show(
            [undo_action(controller.context, controller.activate), self.strategies_action()],
            [
                Action(Text("Step"), controller.step, enabled=can_go_on and not is_busy),
                Action(Text("Cancel"), controller.cancel) if is_busy else play,
            ],
            controller.panels(),
            controller.legend(),
            list(filter(None, [controller.notice])),
        )

    def wide_button(self) -> Button:
        find = self.controller.find_disagreement
        return Button(self.theme, Text("Find where they disagree"), find)

    def step(self, direction: int) -> None:
        if direction < 0:
            self.controller.back()
        elif self.controller.can_go_on:
            self.controller.step()

    def draw_panel(self, panel: ComparePanel) -> PanelColumn:
        theme, large = self.theme, self.theme.for_a_projector()
        components: list[Component] = [
            Label(large, panel.title, 16, bold=True),
            Label(large, panel.choice or "…", 30, panel.verdict[1], bold=True),
            Label(large, panel.verdict[0] or "…", 18, panel.verdict[1], bold=True),
            Label(large, panel.cost, 16, bold=True),
            BoardView(theme, panel.picture),
            Label(theme, panel.reason, 14, "dim"),
        ]
        for number, (rule, fired) in enumerate(panel.rules, 1):
            text = Text("{n}. {item}", n=number, item=rule)
            components.append(Label(theme, text, 12, "accent" if fired else "dim", bold=fired))
        if panel.tree_of:
            components.append(Button(theme, Text("Tree"), partial(self._open_tree, panel.tree_of)))
        return PanelColumn(theme, components, gap=4)

    def _open_tree(self, name: str) -> None:
        context = self.controller.context
        context.choose(TreeController.name, [name])
        self.shell.open(
            TreeScreen(self.shell, TreeController(context, plays_on=False), Text("Tree"))
        )


SKETCH: list[Stroke] = [
    ("dim", 0.3, [(5, 1.5), (5, 8.5)]),
    ("good", 0.7, [(1.2, 5), (2.2, 3.8), (3.9, 6.3)]),
    *cross("player", 7.6, 5),
]


def screen(shell: Shell, context: LabContext, title: str) -> CompareScreen:
    return CompareScreen(shell, CompareController(context), title)
