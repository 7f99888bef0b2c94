"""The album: an emblem for each trick seen, and a silhouette for each still to come."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from marubatsu.app.model.cheater.album import Album, Page
from marubatsu.app.model.cheater.moment import Crime
from marubatsu.app.ui.board.effects import effect_of
from marubatsu.app.ui.board.emblems import draw_emblem
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.screens.cheater.album_page import AlbumPageScreen
from marubatsu.app.ui.screens.common.base import ListScreen
from marubatsu.app.ui.widgets.base import Component, Label, Tappable
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.errors import MarubatsuError
from marubatsu.text import Text


class AlbumScreen(ListScreen):
    """A grid of the album's pages."""

    def build(self) -> None:
        theme, album = self.theme, Album(self.shell.services)
        summary = album.summary() or Text("Nothing odd has happened yet. Try a rigged game.")
        tiles = [_Tile(theme, page, partial(self._open, page)) for page in album.pages()]
        grid = Column(theme, tiles, 8, 98 if theme.scale == 1 else 122)
        parts = [Label(theme, summary, 15, "dim", align="center"), grid]
        self.add_page(Text("Album"), Column(theme, parts))

    def _open(self, page: Page) -> None:
        if page.moment:
            try:
                self.shell.open(
                    AlbumPageScreen(self.shell, Crime.of(self.shell.catalog, page.moment))
                )
            except MarubatsuError as error:
                self.shell.tell(Text("That game cannot be opened."), error.message)


class _Tile(Tappable):
    def __init__(self, theme: Theme, page: Page, action: Callable[[], object]) -> None:
        super().__init__(theme, action)
        self.name, self.enabled, self._trick = str(page.title), bool(page.moment), page.trick
        tone = "ink" if self.enabled else "dim"
        self._title = self.add(
            Label(theme, page.title, 14, tone, bold=self.enabled, align="center")
        )

    def height_for(self, width: float) -> float:
        return width + self.theme.dp(20)

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        words, rest = box.inset(dp(4)).cut_bottom(dp(38))
        self._title.place(words)
        self._emblem = rest.cut_top(dp(8))[1].inset(dp(2))

    def draw(self) -> None:
        paint.fill(self.box, self.surface("panel"), self.theme.dp(16))
        draw_emblem(self.theme, effect_of(self._trick).emblem, self._emblem, is_seen=self.enabled)
        self.draw_focus(self.theme.dp(16))


class EmblemView(Component):
    """A trick's emblem, as the picture of a card."""

    def __init__(self, theme: Theme, trick: str, *, is_struck: bool = False) -> None:
        super().__init__(theme)
        self._emblem, self._is_struck = effect_of(trick).emblem, is_struck

    def draw(self) -> None:
        box = self.box.inset(self.theme.dp(6))
        draw_emblem(self.theme, self._emblem, box, struck=self._is_struck)
