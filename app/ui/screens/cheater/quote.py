"""A face, with its words in a bubble."""

from __future__ import annotations

from marubatsu.app.model.display.status import Mood
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import Component, Label
from marubatsu.app.ui.widgets.face import draw_face
from marubatsu.config.character import Face

_SIZES = (18, 13, 9, 6)  # a label shrinks from each to about the next before it cuts its text


class Quote(Component):
    """The words are as large as fit. Without any there is no bubble."""

    def __init__(self, theme: Theme, face: Face, line: str = "") -> None:
        super().__init__(theme)
        self._face, self._line = face, line
        self.mood: Mood = "innocent"

    def say(self, line: str) -> None:
        """Show other words."""
        self._line = line
        if self.is_placed:
            self.place(self.box)

    def height_for(self, width: float) -> float:
        return self.theme.dp(76)

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        self._portrait, self._bubble = box.cut_left(box.height, dp(14))
        for size in _SIZES:
            self.clear_widgets()
            self.label = self.add(Label(self.theme, self._line, size, bold=True, align="center"))
            self.label.place(self._bubble.inset(dp(12), dp(4)))
            if not self.label.is_cut:
                break

    def draw(self) -> None:
        dp, colour = self.theme.dp, self.theme["card"]
        draw_face(self._face, self._portrait, self.mood)
        if self._line:
            with paint.moved((self._bubble.x + dp(1), self.center_y), 45):
                paint.fill(Box(-dp(7), -dp(7), dp(14), dp(14)), colour, dp(2))
            paint.fill(self._bubble, colour, dp(14))
