"""The opponent above the board: its face, its name, and what it says."""

from __future__ import annotations

from collections.abc import Callable

from marubatsu.app.model.display.status import SeatStatus
from marubatsu.app.model.play.snapshot import Rival
from marubatsu.app.ui.board.marks import draw_seat
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import Label, Tappable
from marubatsu.app.ui.widgets.controls import draw_icon
from marubatsu.app.ui.widgets.face import FaceView


class OpponentPanel(Tappable):
    """It grows with the room that it gets. While the opponent is silent, it says how it plays."""

    name = "cpu"

    def __init__(self, theme: Theme, rival: Rival, action: Callable[[], object]) -> None:
        super().__init__(theme, action)
        self.seat, self._is_speaking = SeatStatus("", "", None, lit=False), False
        self.face = self.add(FaceView(theme, rival.face, rival.speech.mood))
        self._title = self.add(Label(theme, size=15, bold=True))
        self._note = self.add(Label(theme, size=13, tone="dim"))
        self.line = self.add(Label(theme, size=16))

    def show(self, seat: SeatStatus, rival: Rival | None = None) -> None:
        """Show the seat, and the face and speech, as they are now."""
        before = (self.seat, self.line.text)
        self.seat = seat
        self._title.say(seat.name)
        self._note.say(seat.note)
        if rival:
            self._is_speaking = bool(line := rival.speech.line)
            self.face.show(rival.face, rival.speech.mood)
            self.line.say(line or rival.about, "ink" if line else "dim")
        if self.is_placed and before != (seat, self.line.text):
            self.place(self.box)

    @property
    def speech(self) -> str:
        """What the opponent is saying, if anything."""
        return self.line.text if self._is_speaking else ""

    def height_for(self, width: float) -> float:
        return self.theme.dp(80)

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        box = box.at_most(dp(520), dp(148))
        is_roomy = box.height >= dp(104)
        size = min(box.height - dp(8), box.width * (0.32 if box.height > dp(130) else 0.21))
        left, column = box.cut_left(size, dp(12))
        self.face.place(left.at_most(size, size))
        self._place_plate(column, 44 if is_roomy else 28)
        if not is_roomy and (self._title.is_cut or self._note.is_cut):
            self._place_plate(column, 42)
        rest = column.cut_top(self._plate.height, dp(8 if is_roomy else 4))[1]
        wanted = self.line.height_for(rest.width - dp(20)) + dp(24)
        self._bubble = rest.cut_top(min(wanted, rest.height))[0]
        self.line.place(self._bubble.inset(dp(10), dp(2)))

    def _place_plate(self, column: Box, height: float) -> None:
        """The name and the note: side by side, or in two lines where it is high enough."""
        dp = self.theme.dp
        self._plate = column.cut_top(dp(height))[0]
        text = self._plate.inset(0, dp(3)).cut_left(dp(34))[1].cut_right(dp(24))[1]
        if not self.seat.note:
            title, note = text, text
        elif height > 40:
            title, note = text.cut_top(text.height * 0.55)
        else:
            title, note = text.cut_left(text.width * 0.46, dp(4))
        self._title.place(title)
        self._note.place(note)

    def draw(self) -> None:
        theme, dp, seat, plate = self.theme, self.theme.dp, self.seat, self._plate
        paint.fill(plate, self.surface("panel"), dp(14))
        if seat.lit:
            paint.outline(plate, theme["cpu"], dp(14), dp(2))
        draw_seat(theme, seat, plate.cut_left(dp(36))[0], dp(16), theme["cpu"])
        if self.enabled:
            draw_icon(theme, "down", plate.cut_right(dp(30))[0].centre, "dim", 5.5)
        if self._is_speaking:
            bubble = self._bubble
            with paint.moved((bubble.x + dp(1), bubble.y + bubble.height - dp(22)), 45):
                paint.fill(Box(-dp(6), -dp(6), dp(12), dp(12)), theme["card"], dp(2))
            paint.fill(bubble, theme["card"], dp(14))
        self.draw_focus(dp(14))
