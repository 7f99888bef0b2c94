"""The screen on which the tasks of any source are solved."""

from __future__ import annotations

from collections.abc import Callable

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.explain import slides
from marubatsu.app.model.puzzles import showing
from marubatsu.app.model.puzzles.solving import PuzzlePhase, Solving
from marubatsu.app.model.puzzles.task import PuzzleSource
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.screens.common.base import Header
from marubatsu.app.ui.screens.common.panels import NamePlate, StatusPanel
from marubatsu.app.ui.screens.common.playable import PlayableScreen
from marubatsu.app.ui.screens.explain.slideshow import SlideshowScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.controls import ButtonBar
from marubatsu.text import Text


class PuzzleScreen(PlayableScreen):
    """The goal above the board, and one button below it. The source must have a task."""

    def __init__(
        self, shell: Shell, source: PuzzleSource, done: Callable[[], object] | None = None
    ) -> None:
        """After the last task it calls `done`, or else goes back."""
        if (task := source.current()) is None:
            raise ValueError("The source has no puzzle to show")
        self.solving, self._done = Solving(shell.services, source, task), done or shell.back
        super().__init__(shell)

    def build(self) -> None:
        self._built_for = task = self.solving.task
        self._header = self.add(Header(self, task.title, ("help", self._explain)))
        self._goal = self.add(NamePlate(self.theme, "player", self._explain))
        self._goal.enabled = False
        self.add_board(showing.picture(self.solving), self.solving)
        self.status, self._buttons = (
            self.add(StatusPanel(self.theme)),
            self.add(ButtonBar(self.theme)),
        )
        self.refresh()

    def lay_out(self, box: Box) -> None:
        self.around_board(box, self._header, self.board, [self._goal], self.status, [self._buttons])

    def skippable(self) -> Callable[[], None] | None:
        return self.solving.take_back if self.solving.phase is PuzzlePhase.REFUTED else None

    def refresh(self) -> None:
        solving = self.solving
        if solving.task is not self._built_for:  # it may be of another game, on another board
            self.shell.open()
            return
        self._goal.show(showing.seat(solving))
        self.show_board(
            showing.picture(solving), is_playable=solving.phase is not PuzzlePhase.SOLVED
        )
        self.status.show(showing.status(solving))
        self._buttons.offer([self._action()])

    def _action(self) -> Action:
        solving = self.solving
        if solving.phase is PuzzlePhase.SOLVED:
            return Action(Text("Next"), lambda: solving.next() or self._done(), main=True)
        words = Text("Show the move") if solving.hint_level else Text("Hint")
        is_open = solving.phase is PuzzlePhase.PLAYER and solving.hint_level < 2
        return Action(words, solving.ask_for_hint, enabled=is_open)

    def _explain(self) -> None:
        task = self.solving.task
        if mode := self.shell.catalog.modes.get(task.mode):
            pages = slides.how_to_play(mode, task.game)
            self.shell.open(SlideshowScreen(self.shell, Text("How to play"), pages))
