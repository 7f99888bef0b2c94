"""Lets the keyboard work every control: Tab and the arrows move, Enter and Space act."""

from __future__ import annotations

from marubatsu.app.ui.widgets.base import Component, Control
from marubatsu.app.ui.widgets.controls import Button
from marubatsu.app.ui.widgets.lists import Scroller

_NAMES = {
    9: "tab",
    13: "enter",
    27: "escape",  # Android's Back too
    32: "enter",
    271: "enter",
    273: "up",
    274: "down",
    275: "right",
    276: "left",
    280: "page-up",
    281: "page-down",
    292: "f11",
    **{48 + digit: str(digit) for digit in range(10)},
    **{256 + pad: str(cell) for cell, pad in enumerate((7, 8, 9, 4, 5, 6, 1, 2, 3), 1)},
}
_STEPS = {"tab": 1, "down": 1, "right": 1, "shift-tab": -1, "up": -1, "left": -1}


def key_name(code: int, modifiers: list[str]) -> str | None:
    """The name of a key that the app uses. The number pad is laid out like the board."""
    name = _NAMES.get(code)
    return "shift-tab" if name == "tab" and "shift" in modifiers else name


def controls_of(screen: Component) -> list[Control]:
    """The controls that can be used, in the order in which they were added."""
    found = screen.walk(restrict=True)
    return [
        component for component in found if isinstance(component, Control) and component.enabled
    ]


class Focus:
    """Which control has the keyboard. None does until a key is pressed."""

    def __init__(self) -> None:
        self._control: Control | None = None

    def clear(self) -> None:
        """Hide the focus, as a touch or another screen does."""
        if self._control:
            self._control.set_focus(False)
        self._control = None

    def press(self, key: str, screen: Component, first: Control | None) -> None:
        """Hand a key to the focused control, or move the focus. `first` is where it starts."""
        controls = controls_of(screen)
        if not controls:
            return
        if key.isdigit():
            any(control.on_key(key) for control in controls)
        elif self._control not in controls:
            self.give(first if first and first in controls else controls[0])
            if key == "enter" and isinstance(first, Button) and first.is_main:
                first.on_key(key)  # the yellow button needs no pointing out
        elif self._control and not self._control.on_key(key) and key in _STEPS:
            place = controls.index(self._control) + _STEPS[key]
            self.give(controls[place % len(controls)])

    def follow(self, screen: Component) -> None:
        """If the focused control was replaced, focus on whatever has taken its place."""
        controls = controls_of(screen)
        if (old := self._control) and old not in controls:
            self.clear()
            for successor in controls:
                if successor.box == old.box and type(successor) is type(old):
                    return self.give(successor)
        return None

    def give(self, control: Control) -> None:
        """Focus on a control, and scroll it into view."""
        self.clear()
        self._control = control
        control.set_focus(True)
        parent = control.parent
        while isinstance(parent, Component):
            if isinstance(parent, Scroller):
                parent.reveal(control)
            parent = parent.parent
