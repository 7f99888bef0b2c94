"""A search as a tree."""

from marubatsu.app.model.lab.context import LabContext
from marubatsu.app.model.lab.tree.controller import TreeController
from marubatsu.app.ui.screens.lab.sketch import Stroke, dot
from marubatsu.app.ui.screens.lab.tree.tree import TreeScreen
from marubatsu.app.ui.shell import Shell

SKETCH: list[Stroke] = [
    ("dim", 0.3, [(1.5, 2), (3, 5), (5, 8), (7, 5), (6, 2)]),
    ("dim", 0.3, [(3, 5), (3.8, 2)]),
    ("player", 0.3, [(7, 5), (8.5, 2)]),
    *(dot("ink", x, y, 1.4) for x, y in ((3, 5), (7, 5), (1.5, 2), (3.8, 2), (6, 2))),
    dot("accent", 5, 8),
    dot("player", 8.5, 2, 1.4),
]


def screen(shell: Shell, context: LabContext, title: str) -> TreeScreen:
    return TreeScreen(shell, TreeController(context), title)
