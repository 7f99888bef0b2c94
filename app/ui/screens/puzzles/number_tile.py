"""A puzzle in a grid of them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, TypeAlias

from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import TARGET, Tappable
from marubatsu.app.ui.widgets.controls import draw_icon

Sign: TypeAlias = Literal["tick", "star"]


class NumberTile(Tappable):
    """A number, perhaps over a sign. It has no `Label`, as sixty would be slow to open."""

    is_ringed = False

    def __init__(
        self, theme: Theme, number: int, action: Callable[[], object], sign: Sign | None
    ) -> None:
        super().__init__(theme, action)
        self.name = self._number = str(number)
        self.sign = sign

    def height_for(self, width: float) -> float:
        return self.theme.dp(TARGET + 6)

    def draw(self) -> None:
        theme, box, radius = self.theme, self.box.inset(self.theme.dp(3)), self.theme.dp(12)
        paint.fill(box, self.surface("card"), radius)
        if self.is_ringed:
            paint.outline(box, theme["accent"], radius, theme.dp(2))
        if self.sign:
            icon, box = box.inset(0, theme.dp(3)).cut_bottom(theme.dp(20))
            if self.sign == "star":
                paint.star(icon.centre, theme.dp(8), theme["good"])
            else:
                draw_icon(theme, "tick", icon.centre, "good", 7)
        paint.write(self._number, box, theme.sp(15), theme["ink"], bold=True)
        self.draw_focus(radius)
