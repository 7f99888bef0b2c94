"""One opponent in the picker."""

from __future__ import annotations

from collections.abc import Callable

from marubatsu.app.model.opponents.picker import RivalRow
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import Component, Label, Tappable
from marubatsu.app.ui.widgets.charts import LevelBar
from marubatsu.app.ui.widgets.controls import draw_icon
from marubatsu.app.ui.widgets.face import FaceView
from marubatsu.strategy import ADAPTIVE


class RivalCard(Tappable):
    """A face, a name, a line on how it plays, its strength, and the player's record against it."""

    def __init__(self, theme: Theme, rival: RivalRow, action: Callable[[], object]) -> None:
        super().__init__(theme, action)
        self.name, self.rival, self.chosen = str(rival.title), rival, False
        self._face = self.add(FaceView(theme, rival.face))
        self._title = self.add(Label(theme, rival.title, 17, bold=True))
        self._about = self.add(Label(theme, rival.about, 13, "dim"))
        tone = "good" if rival.is_beaten else "dim"
        self._record = self.add(Label(theme, rival.record, 13, tone, bold=True, align="right"))
        self._bar: Component = self.add(
            LevelBar(theme, *rival.bar, "good" if rival.name == ADAPTIVE else "accent")
            if rival.bar
            else Label(theme, rival.note, 12, "dim")
        )

    @property
    def is_on(self) -> bool:
        return self.chosen

    def height_for(self, width: float) -> float:
        dp = self.theme.dp
        return dp(62) + min(max(self._about.height_for(width - dp(88)), dp(18)), dp(40))

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        face, rest = box.inset(dp(12), dp(8)).cut_left(dp(52), dp(12))
        self._face.place(face.at_most(dp(52), dp(52)))
        title, rest = rest.cut_top(dp(25))
        bottom, about = rest.cut_bottom(dp(19))
        record, bar = bottom.cut_right(bottom.width * 0.58, dp(2))
        self._title.place(title.cut_right(dp(24))[1])
        self._about.place(about)
        self._bar.place(bar)
        self._record.place(record)

    def draw(self) -> None:
        theme, dp = self.theme, self.theme.dp
        paint.fill(self.box, self.surface("panel"), dp(16))
        if self.chosen:
            paint.outline(self.box, theme["accent"], dp(16), dp(2))
        if self.rival.is_beaten:
            draw_icon(theme, "tick", (self.right - dp(22), self.top - dp(21)), "good", 8)
        self.draw_focus(dp(16))
