"""Pages through slides."""

from __future__ import annotations

from typing import TYPE_CHECKING

from marubatsu.app.model.scheduler import Errands
from marubatsu.app.model.slides import Slide
from marubatsu.app.model.snapshot import Status, Tone
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.controls import Action, ButtonBar
from marubatsu.app.ui.paint import Box
from marubatsu.app.ui.screens.base import Header, Screen
from marubatsu.app.ui.screens.panels import StatusPanel
from marubatsu.text import Text

if TYPE_CHECKING:
    from marubatsu.app.ui.shell import Shell


class SlideshowScreen(Screen):
    def __init__(self, shell: Shell, title: str, slides: list[Slide]) -> None:
        super().__init__(shell)
        self._title, self.slides, self.index = title, slides, 0
        self._errands = Errands(shell.services.scheduler)

    def build(self) -> None:
        look = self.look
        self._header = self.add(Header(self, self._title))
        self.board = self.add(BoardView(look, self.slides[self.index].picture), on_top=True)
        self._buttons = self.add(ButtonBar(look))
        self.caption = self.add(StatusPanel(look, size=17, height=100), on_top=True)
        self._refresh()

    def arrange(self, box: Box) -> None:
        self.around_board(box, self._header, self.board, [], self.caption, [self._buttons])

    def enter(self) -> None:
        self._go(self.index)

    def leave(self) -> None:
        self._errands.cancel()

    def _go(self, index: int, *, runs_on: bool = True) -> None:
        self._errands.cancel()
        self.index, slide = index, self.slides[index]
        self.shell.sounds.hush()
        if slide.picture.act:
            self.shell.sounds.play(f"trick:{slide.picture.act.name}")
        if slide.seconds and runs_on:
            self._errands.after(slide.seconds, lambda: self._go(index + 1))
        self._refresh()

    def _refresh(self) -> None:
        slide, is_last = self.slides[self.index], self.index == len(self.slides) - 1
        self.board.show(slide.picture)
        tone: Tone = "accent" if slide.picture.act else "ink"
        self.caption.show(Status(slide.caption, tone, f"{self.index + 1} / {len(self.slides)}"))
        back = Action(
            Text("Previous"),
            lambda: self._go(self.index - 1, runs_on=False),
            enabled=self.index > 0,
        )
        onward = Action(Text("Next"), lambda: self._go(self.index + 1), main=True)
        done = Action(Text("Done"), self.shell.back, main=True)
        self._buttons.offer([back, done if is_last else onward])
