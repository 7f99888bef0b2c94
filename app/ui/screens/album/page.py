"""A page of the album: one trick, replayed from the player's own game."""

from __future__ import annotations

from collections.abc import Callable

from marubatsu.app.model.album.moment import Crime
from marubatsu.app.model.display.action import Action
from marubatsu.app.model.display.status import Status
from marubatsu.app.model.play.slides import trick_again
from marubatsu.app.model.play.slideshow import Slideshow
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.screens.album.crime_card import CrimeCard
from marubatsu.app.ui.screens.album.picture import PictureScreen
from marubatsu.app.ui.screens.album.quote import Quote
from marubatsu.app.ui.screens.common.base import Header, Screen
from marubatsu.app.ui.screens.common.panels import StatusPanel
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.controls import ButtonBar
from marubatsu.app.ui.widgets.paint import Box
from marubatsu.text import Text


class PageScreen(Screen):
    """It plays once by itself, and then rests on the result."""

    def __init__(self, shell: Shell, crime: Crime) -> None:
        super().__init__(shell)
        self._crime = crime
        self.slideshow = Slideshow(shell.services.scheduler, trick_again(crime))
        self.slideshow.changed = self._turned

    def build(self) -> None:
        theme = self.theme
        self._header = self.add(Header(self, self._crime.title))
        self.board = self.add(BoardView(theme, self.slideshow.picture), on_top=True)
        self._quote = self.add(Quote(theme, self._crime.face), on_top=True)
        self._caption = self.add(StatusPanel(theme, size=17), on_top=True)
        self._buttons = self.add(ButtonBar(theme))
        save = Action(Text("Save a picture"), self._save)
        again = Action(Text("Watch again"), lambda: self.slideshow.go(0), main=True)
        self._buttons.offer([save, again] if self.shell.platform.has_files else [again])
        self._refresh()

    def arrange(self, box: Box) -> None:
        above, below = [self._quote], [self._buttons]
        self.around_board(box, self._header, self.board, above, self._caption, below)

    def enter(self) -> None:
        self.slideshow.go(self.slideshow.index)

    def leave(self) -> None:
        self.slideshow.tasks.cancel()

    def skippable(self) -> Callable[[], None] | None:
        return self._skip if self.slideshow.picture.animation else None

    def _save(self) -> None:
        self.shell.open(PictureScreen(self.shell, CrimeCard(self.shell, self._crime)))

    def _skip(self) -> None:
        self.shell.sounds.hush()
        self.slideshow.go(len(self.slideshow.slides) - 1)

    def _turned(self) -> None:
        animation = self.slideshow.picture.animation
        if animation and animation is not self.board.picture.animation:
            self.shell.sounds.play(f"trick:{animation.name}")
        self._refresh()

    def _refresh(self) -> None:
        slide = self.slideshow.slides[self.slideshow.index]
        self.board.show(slide.picture)
        self._quote.say(slide.line)
        self._caption.show(Status(slide.caption, self.slideshow.status().tone))
