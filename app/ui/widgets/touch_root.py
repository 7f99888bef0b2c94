"""The one widget that receives Kivy's touches. All others get gestures."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import Any

from kivy.clock import Clock
from kivy.metrics import dp
from kivy.uix.widget import Widget

from marubatsu.app.model.input.gestures import GestureRecogniser, Point, TouchTarget

# Kivy names a notch after the way that the content moves.
_WHEEL = {"scrolldown": (0, 1), "scrollup": (0, -1), "scrollleft": (1, 0), "scrollright": (-1, 0)}


class TouchRoot(Widget):
    """Feeds a gesture recogniser, in the window's coordinates."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.gestures = GestureRecogniser(dp(1))

    def targets_at(self, point: Point) -> Sequence[TouchTarget]:
        """What is under a finger, the innermost first."""
        return ()

    def land(self, finger: Hashable, point: Point, time: float, *, by_mouse: bool = False) -> None:
        """A finger comes down."""
        for target in (targets := self.targets_at(point)):
            target.by_mouse = by_mouse
        self.gestures.down(finger, point, time, targets)

    def wheel(self, point: Point, across: float, up: float) -> bool:
        """The wheel turns by so many notches. Says whether anything made use of that."""
        return any(each.on_wheel(point, across, up) for each in self.targets_at(point))

    def on_touch_down(self, touch: Any) -> bool:
        if self.disabled or not self.collide_point(*touch.pos):
            return False
        # After a slow frame, `pos` may already be where the finger has gone since it landed.
        point, button = self.to_window(*touch.opos), getattr(touch, "button", None)
        if button in _WHEEL:
            return self.wheel(point, *_WHEEL[button])
        if button in (None, "left"):
            touch.grab(self)
            self.land(touch.uid, point, Clock.time(), by_mouse=button == "left")
        return True

    def on_touch_move(self, touch: Any) -> None:
        if touch.grab_current is self:
            self.gestures.move(touch.uid, self.to_window(*touch.pos), Clock.time())

    def on_touch_up(self, touch: Any) -> None:
        if touch.grab_current is self:
            touch.ungrab(self)
            if self.disabled or not self.get_root_window():
                self.gestures.cancel()
            self.gestures.up(touch.uid, self.to_window(*touch.pos), Clock.time())
