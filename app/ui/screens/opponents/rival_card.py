"""One opponent in the picker."""

from __future__ import annotations

from collections.abc import Callable

from marubatsu.app.model.opponents.picker import RivalRow
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import Label, Tappable
from marubatsu.app.ui.widgets.charts import LevelBar
from marubatsu.app.ui.widgets.controls import draw_icon
from marubatsu.app.ui.widgets.face import FaceView
from marubatsu.strategy import ADAPTIVE
from marubatsu.text import Text


class RivalCard(Tappable):
    """Its level, face and name, how it plays, and the player's record against it."""

    def __init__(self, theme: Theme, rival: RivalRow, action: Callable[[], object]) -> None:
        super().__init__(theme, action)
        self.name, self.rival, self.chosen = str(rival.title), rival, False
        self._face = self.add(FaceView(theme, rival.face))
        self._title = self.add(Label(theme, rival.title, 16, bold=True))
        self._about = self.add(Label(theme, rival.about, 13, "dim"))
        is_next, tone = rival.name == ADAPTIVE, "good" if rival.is_beaten else "dim"
        words, tone = (Text("You are here"), "accent") if is_next else (rival.record, tone)
        self._note = self.add(Label(theme, words, 13, tone, bold=True, align="right"))
        self._bar = rival.bar and self.add(LevelBar(theme, *rival.bar, "ink"))

    @property
    def is_on(self) -> bool:
        return self.chosen

    def height_for(self, width: float) -> float:
        dp = self.theme.dp
        words = self._title.height_for(self._title_width(width)) + self._about_height(width)
        return max(words + dp(30 if self._bar else 18), dp(60))

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        self._sign, rest = box.inset(dp(8), dp(7)).cut_left(dp(24), dp(4))
        face, rest = rest.cut_left(dp(42), dp(10))
        self._face.place(face.at_most(dp(42), dp(42)))
        if self._bar:
            bar, rest = rest.cut_bottom(dp(12))
            self._bar.place(bar)
        about, top = rest.cut_bottom(self._about_height(box.width))
        title, note = top.cut_left(self._title_width(box.width))
        for label, room in ((self._title, title), (self._note, note), (self._about, about)):
            label.place(room)

    def draw(self) -> None:
        theme, dp = self.theme, self.theme.dp
        paint.fill(self.box, self.surface("panel"), dp(16))
        if self.chosen:
            paint.outline(self.box, theme["accent"], dp(16), dp(2))
        if self.rival.is_beaten:
            draw_icon(theme, "tick", self._sign.centre, "good", 8)
        elif self.rival.level:
            paint.write(str(self.rival.level), self._sign, theme.sp(18), theme["dim"], bold=True)
        self.draw_focus(dp(16))

    def _title_width(self, width: float) -> float:
        return width - self.theme.dp(186 if self._note.text else 98)

    def _about_height(self, width: float) -> float:
        return min(self._about.height_for(width - self.theme.dp(96)), self.theme.dp(40))
