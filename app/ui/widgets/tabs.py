"""A choice of one among a few, quiet enough to stand beside a main button."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import Label, Tappable
from marubatsu.app.ui.widgets.controls import Row

T = TypeVar("T")


class Tabs(Row, Generic[T]):
    """One pill, divided. The chosen part is filled."""

    def __init__(
        self, theme: Theme, options: Mapping[T, str], chosen: T, choose: Callable[[T], object]
    ) -> None:
        self._choose = choose
        self._tabs = {
            value: _Tab(theme, text, partial(self._pick, value)) for value, text in options.items()
        }
        super().__init__(theme, list(self._tabs.values()), gap=0)
        self._light(chosen)

    def reword(self, options: Mapping[T, str]) -> None:
        """Give the same options other words."""
        for value, text in options.items():
            self._tabs[value].name = str(text)
            self._tabs[value].label.say(text)

    def draw(self) -> None:
        paint.fill(self.box, self.theme["card"], self.height / 2)

    def _light(self, chosen: T) -> None:
        for value, tab in self._tabs.items():
            tab.is_chosen = value == chosen
            tab.label.tone = "background" if tab.is_chosen else "ink"
            tab.label.redraw()
            tab.redraw()

    def _pick(self, value: T) -> None:
        self._light(value)
        self._choose(value)


class _Tab(Tappable):
    def __init__(self, theme: Theme, text: str, action: Callable[[], object]) -> None:
        super().__init__(theme, action)
        self.name, self.is_chosen = str(text), False
        self.label = self.add(Label(theme, text, 15, bold=True, align="center"))

    @property
    def is_on(self) -> bool:
        return self.is_chosen

    def lay_out(self, box: Box) -> None:
        self.label.place(box.inset(self.theme.dp(6), self.theme.dp(3)))

    def draw(self) -> None:
        if self.is_chosen:
            paint.fill(self.box.inset(self.theme.dp(4)), self.surface("ink"), self.height / 2)
        self.draw_focus(self.height / 2)
