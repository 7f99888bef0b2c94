"""A handful of confetti for a win."""

from __future__ import annotations

import math
from random import Random

from kivy.clock import Clock
from kivy.graphics import Color, Quad

from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import Component, Ticker, now

SECONDS = 1.8
_DELAY = 0.2  # seconds
_PIECES = 28
_TONES = ("action", "good", "cpu", "player")


class Confetti(Component):
    """It takes no room and no touches. With reduced motion, none falls."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self.size = (0, 0)
        self.pieces: list[tuple[Color, Quad, list[float]]] = []
        self._ticker = Ticker(self._frame)
        self._burst_soon = Clock.create_trigger(self._burst, _DELAY)

    def throw(self, over: Box) -> None:
        """Let it fall across a box, once the mark that has won is on show."""
        if self.theme.animated:
            self._over = over
            self._burst_soon()

    def stop(self) -> None:
        """Clear it away."""
        self._burst_soon.cancel()
        self._ticker.stop()
        self.canvas.clear()
        self.pieces = []

    def _burst(self, _elapsed: float) -> None:
        self._thrown_at, rng = now(), Random(0)
        self.canvas.clear()
        with self.canvas:
            self.pieces = [
                (Color(*self.theme[_TONES[n % 4]]), Quad(), [rng.random() for _ in range(3)])
                for n in range(_PIECES)
            ]
        self._frame()
        self._ticker.start()

    def _frame(self) -> bool:
        time, over, size = (now() - self._thrown_at) / SECONDS, self._over, self.theme.dp(5)
        if time >= 1:
            self.stop()
        for colour, quad, (across, speed, spin) in self.pieces:
            x = over.x + over.width * (0.5 + (across - 0.5) * min(1, 0.2 + 1.6 * math.sqrt(time)))
            y = over.y + over.height * (0.7 + (0.2 + 1.1 * speed) * time - 1.2 * time * time)
            angle = math.tau * (spin + (2 * spin - 1) * 2 * time)
            corners = (angle + turn for turn in (0.5, math.pi - 0.5, math.pi + 0.5, -0.5))
            quad.points = [
                value for a in corners for value in (x + size * math.cos(a), y + size * math.sin(a))
            ]
            colour.a = 1 - paint.ramp(time, 0.7, 1)
        return bool(self.pieces)
