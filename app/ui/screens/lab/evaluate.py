"""Evaluations side by side."""

from __future__ import annotations

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.lab.context import LabContext
from marubatsu.app.model.lab.evaluate import EvaluateController, EvaluationPanel
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.screens.lab.panels import PanelsScreen
from marubatsu.app.ui.screens.lab.position import clear_action, undo_action
from marubatsu.app.ui.screens.lab.sketch import Stroke, dot
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Label
from marubatsu.app.ui.widgets.charts import Meter
from marubatsu.app.ui.widgets.lists import PanelColumn
from marubatsu.text import Text


class EvaluateScreen(PanelsScreen[EvaluateController, EvaluationPanel]):
    """A board to set the position on, and a panel for each evaluation."""

    def refresh(self) -> None:
        controller, depth = self.controller, self.controller.depth
        legend = (
            Text("≈: the evaluation after that move, for the side that plays it.")
            if depth == 1
            else Text("≈: the evaluation {n} plies ahead, backed up by minimax.", n=depth)
        )
        self.header.set_badge(Text("Depth {n}", n=depth))
        panels = controller.panels()
        self.show(
            [each(controller.context, controller.activate) for each in (undo_action, clear_action)],
            [
                Action(Text("Shallower"), lambda: self.step(-1), enabled=depth > 1),
                Action(Text("Deeper"), lambda: self.step(1), enabled=depth < controller.depths[-1]),
            ],
            panels,
            [legend],
            [panel.failure for panel in panels if panel.failure],
        )

    def step(self, direction: int) -> None:
        self.controller.set_depth(self.controller.depth + direction)

    def draw_panel(self, panel: EvaluationPanel) -> PanelColumn:
        theme = self.theme.for_a_projector()
        components = [
            Label(theme, panel.title, 16, bold=True),
            # Larger numbers would not fit into the cells of a larger board.
            BoardView(theme if panel.picture.width <= 3 else self.theme, panel.picture),
            Label(theme, panel.choice[0], 14, panel.choice[1], bold=True),
            Label(theme, panel.verdict[0], 14, panel.verdict[1], bold=True),
            Meter(theme, panel.share),
            Label(theme, panel.basis, 13, "dim"),
            Label(theme, panel.about, 14),
        ]
        return PanelColumn(theme, components, gap=4)


SKETCH: list[Stroke] = [
    dot("accent" if x == y == 5 else "dim", x, y, {0: 2.6, 1: 1.0, 2: 1.7}[(x != 5) + (y != 5)])
    for x in (2.2, 5, 7.8)
    for y in (2.2, 5, 7.8)
]


def screen(shell: Shell, context: LabContext, title: str) -> EvaluateScreen:
    return EvaluateScreen(shell, EvaluateController(context), title)
