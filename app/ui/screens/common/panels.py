"""The panels around a board: name plates, and the words under it."""

from __future__ import annotations

from collections.abc import Callable

from marubatsu.app.model.display.status import SeatStatus, Status
from marubatsu.app.ui.board.marks import draw_seat
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import Component, Label, Tappable
from marubatsu.app.ui.widgets.controls import draw_icon


class NamePlate(Tappable):
    """A seat: its mark, name and note, lit while it is on turn. A tap offers to change seats."""

    def __init__(self, theme: Theme, tone: str, action: Callable[[], object]) -> None:
        super().__init__(theme, action)
        self.name = tone
        self.seat = SeatStatus("", "", None, lit=False)
        self._title = self.add(Label(theme, size=15, bold=True))
        self._note = self.add(Label(theme, size=13, tone="dim"))

    def show(self, seat: SeatStatus) -> None:
        """Show the seat as it is now."""
        if seat != self.seat:
            self.seat = seat
            self._title.say(seat.name)
            self._note.say(seat.note)
            if self.is_placed:
                self.place(self.box)

    def height_for(self, width: float) -> float:
        return self.theme.dp(56)

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        text = box.inset(0, dp(5)).cut_left(dp(40))[1].cut_right(dp(6))[1]
        title, note = text.cut_top(text.height * (0.6 if self.seat.note else 1))
        self._title.place(title.cut_right(dp(16))[1] if self.name == "cpu" else title)
        self._note.place(note)

    def draw(self) -> None:
        theme, dp, seat = self.theme, self.theme.dp, self.seat
        colour = theme[self.name]
        paint.fill(self.box, self.surface("card"), dp(14))
        if seat.lit:
            paint.outline(self.box, colour, dp(14), dp(2))
        draw_seat(theme, seat, self.box.cut_left(dp(44))[0], dp(21), colour)
        if self.name == "cpu" and self.enabled:
            draw_icon(theme, "down", (self.right - dp(14), self._title.center_y), "dim", 5.5)
        self.draw_focus(dp(14))


class StatusPanel(Component):
    """A headline, with a detail under it if there is one."""

    is_status = True

    def __init__(self, theme: Theme, size: float = 19, height: float = 72) -> None:
        super().__init__(theme)
        self._least_height = theme.dp(height)
        self.headline = self.add(Label(theme, size=size, bold=True, align="center"))
        self.detail = self.add(Label(theme, size=14, tone="dim", align="center"))

    def show(self, status: Status) -> None:
        """Show another status."""
        self.headline.say(status.headline, status.tone)
        self.detail.say(status.detail)
        if self.is_placed:
            self.lay_out(self.box)

    def height_for(self, width: float) -> float:
        return self._least_height

    def lay_out(self, box: Box) -> None:
        box, gap = box.inset(self.theme.dp(4), self.theme.dp(2)), self.theme.dp(3)
        wanted = [self.headline.height_for(box.width), self.detail.height_for(box.width)]
        squeeze = min((box.height - gap) / max(sum(wanted), 1), 1)
        text = box.at_most(box.width, sum(wanted) * squeeze + gap)
        headline, detail = text.cut_top(wanted[0] * squeeze, gap)
        self.headline.place(headline)
        self.detail.place(detail)
