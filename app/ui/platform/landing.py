"""Kivy forgets where a finger landed if it moves within a frame, so a flick would be a tap."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from kivy.base import EventLoop
from kivy.core.window import Window
from kivy.input.provider import MotionEventProvider


class _KeepsLandings(MotionEventProvider):
    """Passes on another provider's touches, each told to keep its place before it first moves."""

    def __init__(self, provider: MotionEventProvider) -> None:
        super().__init__(provider.device, "")
        self.start, self.stop, self._update = provider.start, provider.stop, provider.update

    def update(self, dispatch_fn: Callable[[str, Any], None]) -> None:
        def keep(kind: str, touch: Any) -> None:
            touch.sync_with_dispatch = False
            dispatch_fn(kind, touch)

        self._update(dispatch_fn=keep)


def keep_landing_places() -> None:
    """Call it before the main loop starts."""

    def on_start(_loop: object) -> None:
        EventLoop.input_providers[:] = map(_KeepsLandings, EventLoop.input_providers)
        # The mouse's provider moves its touch without waiting to be asked, so it is asked first.
        Window.bind(on_mouse_move=lambda *_: EventLoop.dispatch_input())

    EventLoop.bind(on_start=on_start)
