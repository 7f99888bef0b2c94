"""Figures as bars."""

from __future__ import annotations

from collections.abc import Sequence

from marubatsu.app.ui import paint
from marubatsu.app.ui.look import Look
from marubatsu.app.ui.paint import Box
from marubatsu.app.ui.widgets import Part

RESULT_TONES = {"win": "good", "draw": "dim", "loss": "player"}


class Meter(Part):
    """A bar, filled to a share."""

    def __init__(self, look: Look, share: float) -> None:
        super().__init__(look)
        self.share = share

    def height_for(self, width: float) -> float:
        return self.look.dp(8)

    def draw(self) -> None:
        paint.fill(self.box, self.look["card"], self.height)
        if self.share > 0:
            filled, _ = self.box.cut_left(max(self.width * self.share, self.height))
            paint.fill(filled, self.look["action"], self.height)


class ResultBar(Part):
    """Wins, draws and losses, in proportion."""

    def __init__(self, look: Look, amounts: Sequence[float]) -> None:
        super().__init__(look)
        self._amounts = amounts

    def height_for(self, width: float) -> float:
        return self.look.dp(8)

    def draw(self) -> None:
        draw_results(self.look, self.box, self._amounts)


def draw_results(look: Look, box: Box, amounts: Sequence[float]) -> None:
    """A `ResultBar` without the cost of a widget, for long lists."""
    unit = box.width / (sum(amounts) or 1)
    for amount, tone in zip(amounts, RESULT_TONES.values(), strict=True):
        if amount:
            bar, box = box.cut_left(amount * unit)
            paint.fill(bar.inset(min(look.dp(1), bar.width / 4), 0), look[tone], look.dp(4))
