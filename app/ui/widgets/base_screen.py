"""What the shell asks of whatever it shows."""

from __future__ import annotations

from collections.abc import Callable

from marubatsu.app.model.input.gestures import Point, TouchTarget
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import Component, Control
from marubatsu.app.ui.widgets.controls import Button, IconButton
from marubatsu.app.ui.widgets.keyboard import controls_of
from marubatsu.app.ui.widgets.lists import Scroller
from marubatsu.formats.link import Link


class _TapAnywhere(TouchTarget):
    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action

    def on_tap(self, point: Point) -> None:
        self._action()


class BaseScreen(Component):
    """A full-window page. It keeps its state outside its widgets, which can be rebuilt any time."""

    shows_dates = False  # then it is built again at midnight
    opened_by: Link | None = None

    def address(self) -> Link | None:
        """The link that would open it again as it is now."""
        return self.opened_by

    def rebuild(self, theme: Theme) -> None:
        """Make all the widgets again, in `theme`. Its lists keep their place."""
        places = [each.scrolled for each in self._lists()]
        self.theme = theme
        self.clear_widgets()
        self.build()
        for each, place in zip(self._lists(), places, strict=False):
            each.scrolled = place

    def _lists(self) -> list[Scroller]:
        return [each for each in self.walk(restrict=True) if isinstance(each, Scroller)]

    def build(self) -> None:
        """Add the widgets."""

    def enter(self) -> None:
        """It has come on show."""

    def leave(self) -> None:
        """It is covered or closed, or the app is paused."""

    def is_typing(self) -> bool:
        """Whether a text field has the keys, so that none of them is a shortcut."""
        return False

    def news(self) -> list[str]:
        """What has just happened that only the board shows, for a screen reader."""
        return []

    def skippable(self) -> Callable[[], None] | None:
        """While something is playing that any tap or key skips: the way to skip it."""
        return None

    def step(self, direction: int) -> None:
        """Page Down (1) or Page Up (-1). Where there is nothing to step through, lists scroll."""
        for each in self._lists():
            each.turn_page(direction)

    def targets_at(self, point: Point) -> list[TouchTarget]:
        skip = self.skippable()
        return [_TapAnywhere(skip)] if skip else super().targets_at(point)

    def first_control(self) -> Control | None:
        """Where the keyboard starts: the yellow button, else the first after Back."""
        controls = [each for each in controls_of(self) if not isinstance(each, IconButton)]
        main = [each for each in controls if isinstance(each, Button) and each.is_main]
        return next(iter(main[::-1] + controls), None)
