"""A person's side of the board: the name plate and the status, or the result card."""

from __future__ import annotations

from dataclasses import replace

from kivy.graphics import PopMatrix, PushMatrix, Rotate

from marubatsu.app.model.display.status import Status
from marubatsu.app.model.play.ending import Ending
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, Point
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.screens.common.panels import NamePlate, StatusPanel
from marubatsu.app.ui.widgets.base import TARGET, Component, Label
from marubatsu.app.ui.widgets.charts import LevelBar
from marubatsu.app.ui.widgets.face import FaceView


class ResultCard(Component):
    """Who won, how well the player played, and what has changed."""

    is_status = True

    def __init__(self, theme: Theme, status: Status, ending: Ending) -> None:
        super().__init__(theme)
        if ending.is_mastered:  # the result of this one game is the lesser news
            status, ending = Status(ending.news, "good"), replace(ending, news=status.headline)
        size = 32 if ending.is_mastered else 26
        headline = Label(theme, status.headline, size, status.tone, bold=True, align="center")
        self._headline = self.add(headline)
        facts = filter(None, (status.detail, *ending.facts))
        words = " · ".join(map(theme.translate, facts))
        self._facts = self.add(Label(theme, words, 14, "dim", align="center"))
        tone = "good" if ending.is_mastered else "ink"
        align = "left" if ending.face else "center"
        self._news = self.add(Label(theme, ending.news, 15, tone, bold=True, align=align))
        self._face = ending.face and self.add(FaceView(theme, ending.face))
        tone = "good" if ending.is_mastered else "accent"
        self._bar = ending.levels and self.add(LevelBar(theme, *ending.levels, tone))

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        room = box.inset(dp(10), dp(4))
        facts = self._facts.height_for(room.width)
        if self._bar:  # the count of best moves comes later, and nothing should jump then
            facts = max(facts, dp(20))
        news = dp(46 if self._bar else 24) if self._news.text else 0
        wanted = (dp(40), facts + dp(6), news)
        squeeze = min(room.height / sum(wanted), 1)
        headline, rest = room.at_most(room.width, sum(wanted)).cut_top(wanted[0] * squeeze)
        words, row = rest.cut_top(wanted[1] * squeeze)
        self._headline.place(headline)
        self._facts.place(words)
        if self._bar:
            row = row.at_most(dp(260))
            if self._face:
                square, row = row.cut_left(row.height, dp(8))
                self._face.place(square.inset(dp(2)))
            bar, row = row.cut_bottom(row.height * 0.36)
            self._bar.place(bar if self._face else bar.at_most(dp(22) * self._bar.total))
        self._news.place(row)

    def draw(self) -> None:
        paint.fill(self.box, self.theme["panel"], self.theme.dp(16))


class PlayerPanel(Component):
    """The status, perhaps with a name plate. At the end a result card takes their place."""

    def __init__(self, theme: Theme, plate: NamePlate | None, *, keeps_plate: bool = False) -> None:
        super().__init__(theme)
        self._plate, self._keeps_plate = plate, keeps_plate
        self.status = StatusPanel(theme)
        self._words: Component = self.status
        self._shown: object = None

    def show(self, status: Status, ending: Ending | None) -> None:
        """Show the status, or with an ending the card."""
        self.status.show(status)
        if (status, ending) != self._shown:
            self._shown = (status, ending)
            self.remove_widget(self._words)
            self._words = self.add(
                ResultCard(self.theme, status, ending) if ending else self.status
            )
            if self.is_placed:
                self.lay_out(self.box)

    def height_for(self, width: float) -> float:
        return self.theme.dp(92)

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        box = box.at_most(dp(520))
        if plate := self._plate:
            if box.height >= dp(116):
                strip, rest = box.cut_bottom(dp(TARGET + 2), dp(4))
            else:
                strip, rest = box.cut_left(dp(160 if self._keeps_plate else 116), dp(4))
            if self._keeps_plate or self._fits(rest):
                if not plate.parent:
                    self.add(plate)
                if (spot := strip.at_most(dp(176), dp(56))) != plate.box:
                    plate.place(spot)
                box = rest
            else:
                self.remove_widget(plate)
        self._words.place(box.at_most(box.width, dp(150)))

    def _fits(self, room: Box) -> bool:
        """Whether the words can do with this room. A card or a long lesson needs it all."""
        labels = (self.status.headline, self.status.detail)
        wanted = sum(label.height_for(room.width - self.theme.dp(8)) for label in labels)
        return self._words is self.status and wanted <= room.height


class FarSide(Component):
    """A panel and its buttons, turned round for the person across the table."""

    def __init__(self, theme: Theme, panel: Component, buttons: Component) -> None:
        super().__init__(theme)
        self._panel, self._buttons = self.add(panel), self.add(buttons)
        with self.canvas.after:
            PopMatrix()

    def height_for(self, width: float) -> float:
        return self._panel.height_for(width) + self.theme.dp(TARGET + 6)

    def lay_out(self, box: Box) -> None:
        strip, rest = box.cut_bottom(self.theme.dp(TARGET), self.theme.dp(6))
        self._buttons.place(strip)
        self._panel.place(rest)

    def draw(self) -> None:
        PushMatrix()
        Rotate(angle=180, origin=self.center)

    def to_local(self, x: float, y: float, relative: bool = False) -> Point:
        """Kivy carries points into a widget through this, so touches are turned as well."""
        return 2 * self.center_x - x, 2 * self.center_y - y

    to_parent = to_local  # half a turn undoes itself
