"""A page of the album: one trick, replayed from the player's own game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from marubatsu.app.model.cheater.moment import Crime
from marubatsu.app.model.display.status import Action, Status
from marubatsu.app.model.explain.slides import trick_again
from marubatsu.app.ui.screens.cheater.crime_card import CrimeCard
from marubatsu.app.ui.screens.cheater.picture import PictureScreen
from marubatsu.app.ui.screens.cheater.quote import Quote
from marubatsu.app.ui.screens.explain.slideshow import SlideshowScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component
from marubatsu.text import Text


class AlbumPageScreen(SlideshowScreen):
    """It plays once by itself, and then rests on the result."""

    _caption_height = 72

    def __init__(self, shell: Shell, crime: Crime) -> None:
        super().__init__(shell, crime.title, trick_again(crime))
        self._crime = crime

    def skippable(self) -> Callable[[], None] | None:
        last = len(self.slideshow.slides) - 1
        return partial(self.slideshow.go, last) if self.slideshow.picture.animation else None

    def _above_the_board(self) -> list[Component]:
        self._quote = Quote(self.theme, self._crime.face)
        return [self._quote]

    def _save(self) -> None:
        self.shell.open(PictureScreen(self.shell, CrimeCard(self.shell, self._crime)))

    def _refresh(self) -> None:
        slide = self.slideshow.slides[self.slideshow.index]
        self.board.show(slide.picture)
        self._quote.say(slide.line)
        self.caption.show(Status(slide.caption, self.slideshow.status().tone))
        save = Action(Text("Save a picture"), self._save)
        again = Action(Text("Watch again"), lambda: self.slideshow.go(0), main=True)
        self._buttons.offer([save, again] if self.shell.platform.has_files else [again])
