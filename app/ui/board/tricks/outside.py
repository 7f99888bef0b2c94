"""A line ends beyond the edge."""

from __future__ import annotations

from marubatsu.app.model.display.picture import TrickAnimation
from marubatsu.app.ui.board.effects import Effect, only_places
from marubatsu.app.ui.board.emblems import Emblem, frame
from marubatsu.app.ui.board.look import Look
from marubatsu.app.ui.drawing.paint import ease, ramp


def _draw(look: Look, animation: TrickAnimation, time: float) -> None:
    """A mark is calmly written beyond the edge."""
    for cell in animation.placed:
        look.mark(cell, animation.side, share=ease(ramp(time, 0.5, 0.9)))


_EMBLEM = Emblem(
    "peach", [frame(-0.95, -0.6, 0.3, 0.6)], [(x, 0, 0.17) for x in (-0.56, -0.08, 0.8)]
)
EFFECT = Effect(_draw, _EMBLEM, only_places)
