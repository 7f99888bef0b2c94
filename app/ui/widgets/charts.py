"""Figures as bars."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from marubatsu.app.model.display.palette import faded
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import Component

RESULT_TONES = {"win": "good", "draw": "dim", "loss": "player"}


class Meter(Component):
    """A bar, filled to a share."""

    def __init__(self, theme: Theme, share: float) -> None:
        super().__init__(theme)
        self.share = share

    def height_for(self, width: float) -> float:
        return self.theme.dp(8)

    def draw(self) -> None:
        paint.fill(self.box, self.theme["card"], self.height)
        if self.share > 0:
            filled, _ = self.box.cut_left(max(self.width * self.share, self.height))
            paint.fill(filled, self.theme["action"], self.height)


class ResultBar(Component):
    """Wins, draws and losses, in proportion."""

    def __init__(self, theme: Theme, amounts: Sequence[float]) -> None:
        super().__init__(theme)
        self._amounts = amounts

    def height_for(self, width: float) -> float:
        return self.theme.dp(8)

    def draw(self) -> None:
        draw_results(self.theme, self.box, self._amounts)


def draw_results(
    theme: Theme, box: Box, amounts: Sequence[float], tones: Iterable[str] = RESULT_TONES.values()
) -> None:
    """A `ResultBar` without the cost of a widget, for long lists."""
    unit = box.width / (sum(amounts) or 1)
    for amount, tone in zip(amounts, tones, strict=True):
        if amount:
            bar, box = box.cut_left(amount * unit)
            paint.fill(bar.inset(min(theme.dp(1), bar.width / 4), 0), theme[tone], theme.dp(4))


class LevelBar(Component):
    """A row of small pills, of which the first so many are filled."""

    def __init__(self, theme: Theme, filled: int, total: int, tone: str = "accent") -> None:
        super().__init__(theme)
        self.filled, self.total, self.tone = filled, total, tone

    def height_for(self, width: float) -> float:
        return self.theme.dp(6)

    def draw(self) -> None:
        theme, dp = self.theme, self.theme.dp
        row = self.box.cut_left(min(self.width, self.total * dp(22)))[0].at_most(self.width, dp(6))
        for number, pill in enumerate(row.columns(self.total, dp(4))):
            if number < self.filled:
                paint.fill(pill, theme[self.tone], dp(3))
            else:  # thinner too, so that colour is not the only sign
                paint.fill(pill.inset(0, dp(1.2)), faded(theme["dim"], 0.35), dp(3))
