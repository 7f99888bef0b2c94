"""A card of the home screen: a mode and how far you are in it, with the rest of its family."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from marubatsu.app.model.home.cards import HomeCard
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import TARGET, Component, Label, Tappable
from marubatsu.app.ui.widgets.charts import LevelBar
from marubatsu.app.ui.widgets.controls import Button, Row
from marubatsu.app.ui.widgets.face import FaceView
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.config.entries import Mode

_HEIGHT, _RADIUS, _PADDING = 92, 16, 10  # dp


class FamilyCard(Component):
    """A tap calls `play`, and a tap on the button of another mode calls `play_other` with it."""

    def __init__(
        self,
        theme: Theme,
        card: HomeCard,
        play: Callable[[], object],
        play_other: Callable[[Mode], object],
    ) -> None:
        super().__init__(theme)
        self._main = self.add(_MainPart(theme, card, play))
        chips = [Button(theme, mode.title, partial(play_other, mode)) for mode in card.others]
        # One button across the whole card would look like the way to play the card itself.
        self._beside = self.add(chips.pop()) if len(chips) == 1 else None
        rows = [Row(theme, chips[at : at + 2]) for at in range(0, len(chips), 2)]
        self._chips = self.add(Column(theme, rows, 8)) if rows else None

    def height_for(self, width: float) -> float:
        dp = self.theme.dp
        return dp(_HEIGHT) + (self._chips.height_for(width) + dp(_PADDING) if self._chips else 0)

    def lay_out(self, box: Box) -> None:
        dp, padding = self.theme.dp, self.theme.dp(_PADDING)
        if self._beside:
            corner, box = box.cut_right(dp(86) + padding)
            self._beside.place(corner.cut_right(padding)[1].at_most(dp(86), dp(TARGET)))
        if self._chips:
            chips, box = box.cut_bottom(self._chips.height_for(box.width) + padding)
            self._chips.place(chips.cut_bottom(padding)[1].inset(padding, 0))
        self._main.place(box)

    def draw(self) -> None:
        paint.fill(self.box, self.theme["panel"], self.theme.dp(_RADIUS))


class _MainPart(Tappable):
    """The picture, title and progress of the mode that the card opens."""

    def __init__(self, theme: Theme, card: HomeCard, action: Callable[[], object]) -> None:
        super().__init__(theme, action)
        self.name, self._is_lit = str(card.title), bool(card.resumes)
        self._picture = self.add(BoardView(theme, card.picture))
        has_room = len(card.others) != 1  # a lone button stands where the face would
        self._face = self.add(FaceView(theme, card.face)) if card.face and has_room else None
        self._title = self.add(Label(theme, card.title, 19, bold=True))
        self._about = self.add(Label(theme, card.about, 14, card.tone))
        self._bar = None
        if ladder := card.ladder:
            tone = "good" if ladder.is_mastered else "accent"
            self._bar = self.add(LevelBar(theme, ladder.cleared, len(ladder.rungs), tone))

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        side = dp(_HEIGHT - 2 * _PADDING)
        square, rest = box.inset(dp(4)).cut_left(dp(_PADDING - 4))[1].cut_left(side, dp(10))
        self._picture.place(square.at_most(side, side))
        if self._face:
            corner, rest = rest.cut_right(dp(52), dp(2))
            self._face.place(corner.at_most(dp(36), dp(36)))
        gap, bar = dp(3), dp(13) if self._bar else 0
        title_height = min(self._title.height_for(rest.width), dp(28))
        room = rest.height - title_height - gap - bar
        about_height = min(self._about.height_for(rest.width), room)
        text = rest.at_most(rest.width, title_height + gap + about_height + bar)
        title, text = text.cut_top(title_height, gap)
        self._title.place(title)
        self._about.place(text.cut_top(about_height)[0])
        if self._bar:
            self._bar.place(text.cut_bottom(dp(6))[0])

    def draw(self) -> None:
        theme, radius = self.theme, self.theme.dp(_RADIUS)
        paint.fill(self.box, self.surface("panel"), radius)
        if self._is_lit:
            paint.outline(self.box, theme["accent"], radius, theme.dp(2))
        self.draw_focus(radius)
