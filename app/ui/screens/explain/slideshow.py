"""Pages through slides."""

from __future__ import annotations

from collections.abc import Sequence

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.explain.slides import Slide, Slideshow
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.screens.common.base import Header, Screen
from marubatsu.app.ui.screens.common.panels import StatusPanel
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component
from marubatsu.app.ui.widgets.controls import ButtonBar


class SlideshowScreen(Screen):
    """One slide at a time: a board, its caption, and buttons to step. The last adds `offers`."""

    _caption_height = 100  # dp

    def __init__(
        self, shell: Shell, title: str, slides: list[Slide], offers: Sequence[Action] = ()
    ) -> None:
        super().__init__(shell)
        self._offers = offers
        self._title, self.slideshow = title, Slideshow(shell.services.scheduler, slides)
        self.slideshow.changed = self._turned

    def build(self) -> None:
        theme = self.theme
        self._header = self.add(Header(self, self._title))
        self.board = self.add(BoardView(theme, self.slideshow.picture), on_top=True)
        self._above = [self.add(each, on_top=True) for each in self._above_the_board()]
        self._buttons = self.add(ButtonBar(theme))
        self.caption = self.add(
            StatusPanel(theme, size=17, height=self._caption_height), on_top=True
        )
        self._refresh()

    def lay_out(self, box: Box) -> None:
        self.around_board(box, self._header, self.board, self._above, self.caption, [self._buttons])

    def enter(self) -> None:
        self.slideshow.go(self.slideshow.index)

    def leave(self) -> None:
        self.slideshow.tasks.cancel()

    def step(self, direction: int) -> None:
        last = len(self.slideshow.slides) - 1
        self.slideshow.go(max(min(self.slideshow.index + direction, last), 0), runs_on=False)

    def _above_the_board(self) -> list[Component]:
        return []

    def _turned(self) -> None:
        animation = self.slideshow.picture.animation
        if animation is not self.board.picture.animation:
            self.shell.sounds.hush()
            if animation:
                self.shell.sounds.play(f"trick:{animation.name}")
        self._refresh()

    def _refresh(self) -> None:
        self.board.show(self.slideshow.picture)
        self.caption.show(self.slideshow.status())
        self._buttons.offer(self.slideshow.buttons(self.shell.back, self._offers))
