"""Sets up the lab's position."""

from __future__ import annotations

from collections.abc import Callable

from marubatsu.app.model.display.status import Action, Status
from marubatsu.app.model.lab.context import LabContext
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.screens.common.base import Header
from marubatsu.app.ui.screens.common.panels import StatusPanel
from marubatsu.app.ui.screens.common.playable import PlayableScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.controls import ButtonBar
from marubatsu.text import Text


def undo_action(context: LabContext, changed: Callable[[], None]) -> Action:
    """The button that takes a move off the position."""

    def undo() -> None:
        context.undo()
        changed()

    return Action(Text("Undo"), undo, enabled=bool(context.position.history))


def clear_action(context: LabContext, changed: Callable[[], None]) -> Action:
    """The button that takes every move off the position."""

    def clear() -> None:
        context.clear()
        changed()

    return Action(Text("Clear"), clear, enabled=bool(context.position.history))


class PositionScreen(PlayableScreen):
    """A board on which the user plays both sides."""

    def __init__(self, shell: Shell, context: LabContext) -> None:
        super().__init__(shell)
        self._context = context

    def build(self) -> None:
        self._header = self.add(Header(self, Text("Position")))
        self.add_board(self._context.picture(), self._context)
        self._status = self.add(StatusPanel(self.theme, size=17))
        self._status.show(Status(Text("Play both sides to set it up"), "dim"))
        self._buttons = self.add(ButtonBar(self.theme))
        self.refresh()

    def lay_out(self, box: Box) -> None:
        self.around_board(box, self._header, self.board, [], self._status, [self._buttons])

    def refresh(self) -> None:
        self.show_board(self._context.picture())
        done = Action(Text("Done"), self.shell.back, main=True)
        edits = [action(self._context, self.refresh) for action in (undo_action, clear_action)]
        self._buttons.offer([*edits, done])
