"""Components one above the other: still, or scrolling."""

from __future__ import annotations

import math
from collections.abc import Sequence

from kivy.graphics import ScissorPop
from kivy.uix.scrollview import ScrollView

from marubatsu.app.model.display.palette import faded
from marubatsu.app.model.input.gestures import Point, TouchTarget, glide
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import Component, Ticker, now

_NOTCH = 48  # dp that the wheel scrolls
_AT_REST = 20  # dp a second; a slower glide is over


class Column(Component):
    """Gives each component the height that it wants. With `narrowest`, it has several columns."""

    def __init__(
        self,
        theme: Theme,
        components: Sequence[Component],
        gap: float = 10,
        narrowest: float | None = None,
        most: int = 99,
    ) -> None:
        super().__init__(theme)
        self._gap, self._narrowest, self._most = theme.dp(gap), narrowest, most
        self.show(components)

    def show(self, components: Sequence[Component]) -> None:
        """Replace the components. They appear when the column is next placed."""
        self.clear_widgets()
        self._components = [self.add(component) for component in components]

    def height_for(self, width: float) -> float:
        return max(sum(height + self._gap for height, _ in self._rows(width)) - self._gap, 0)

    def lay_out(self, box: Box) -> None:
        across = self._across(box.width)
        for height, components in self._rows(box.width):
            row, box = box.cut_top(height, self._gap)
            for component, cell in zip(components, row.columns(across, self._gap), strict=False):
                component.place(cell)

    def _across(self, width: float) -> int:
        across = int(width // self.theme.dp(self._narrowest)) if self._narrowest else 1
        return max(min(across, self._most), 1)

    def _rows(self, width: float) -> list[tuple[float, list[Component]]]:
        across = self._across(width)
        each = Box(0, 0, width, 1).columns(across, self._gap)[0].width
        rows = [
            self._components[at : at + across] for at in range(0, len(self._components), across)
        ]
        return [(max(component.height_for(each) for component in row), row) for row in rows]


class PanelColumn(Column):
    """A column on a panel."""

    def height_for(self, width: float) -> float:
        return super().height_for(width - self.theme.dp(20)) + self.theme.dp(20)

    def lay_out(self, box: Box) -> None:
        super().lay_out(box.inset(self.theme.dp(10)))

    def draw(self) -> None:
        paint.fill(self.box, self.theme["panel"], self.theme.dp(14))


class FillingColumns(Column):
    """Several columns, but no empty ones: a few items grow, up to `widest`, to fill the row."""

    def __init__(self, theme: Theme, narrowest: float) -> None:
        super().__init__(theme, [], 8, narrowest)
        self.widest = math.inf

    def _across(self, width: float) -> int:
        return min(super()._across(width), max(len(self._components), 1))

    def height_for(self, width: float) -> float:
        return super().height_for(self._used(width))

    def lay_out(self, box: Box) -> None:
        super().lay_out(box.at_most(self._used(box.width)))

    def _used(self, width: float) -> float:
        across = self._across(width)
        return min(
            width, across * max(self.widest, self.theme.dp(self._narrowest or 0) + self._gap)
        )


class Scroller(Component, TouchTarget):
    """Scrolls its content where that is taller than the room.

    Kivy's `ScrollView` clips and shifts the content and draws the bar, but gets no touches.
    """

    def __init__(self, theme: Theme, content: Component) -> None:
        super().__init__(theme)
        self.view = ScrollView(
            do_scroll_x=False,
            always_overscroll=False,
            bar_width=theme.dp(3),
            bar_inactive_color=faded(theme["dim"], 0.45),
        )
        self._content = content
        content.size_hint = (None, None)
        self.view.add_widget(content)
        self.add_widget(self.view)
        self._speed = self._glided_at = 0.0
        self._ticker = Ticker(self._glide_on)
        with self.canvas.before:
            self.draw()
        with self.canvas.after:
            ScissorPop()

    @property
    def is_gliding(self) -> bool:
        """Whether it is still moving from a fling."""
        return bool(self._speed)

    def lay_out(self, box: Box) -> None:
        margin = self.theme.dp(6)  # the bar runs in the screen's margin, clear of the content
        self.view.pos, self.view.size = box[:2], (box.width + margin, box.height)
        height = self._content.height_for(box.width)
        self._content.place(Box(0, 0, box.width, height))
        self.view.do_scroll_y = height > box.height
        self.view.update_from_scroll()

    def draw(self) -> None:
        """A translucent smooth shape replaces the `ScrollView`'s stencil, and would escape it."""
        paint.clip(Box(*self.to_window(*self.view.pos), *self.view.size))

    def fit(self) -> None:
        """Lay the content out again after it has changed."""
        if self.is_placed:
            self.lay_out(self.box)

    def reveal(self, component: Component) -> None:
        """Scroll until `component` shows."""
        if self.view.do_scroll_y:
            self.view.scroll_to(component, padding=self.theme.dp(8), animate=False)

    def turn_page(self, direction: int) -> None:
        """Scroll down (1) or up (-1) by nearly what is on show."""
        self.stop_gliding()
        self._scroll(direction * self.height * 0.85)

    def targets_at(self, point: Point) -> list[TouchTarget]:
        return [*self._content.targets_at(point), self] if self.box.holds(self.local(point)) else []

    def start_drag(self, start: Point, now: Point) -> bool:
        return bool(self.view.do_scroll_y)

    def on_drag(self, was: Point, now: Point) -> None:
        self._scroll(now[1] - was[1])

    def end_drag(self, point: Point | None, velocity: Point) -> None:
        self._speed, self._glided_at = velocity[1], now()
        self._ticker.start()

    def stop_gliding(self) -> bool:
        was_gliding, self._speed = self.is_gliding, 0
        return was_gliding

    def on_wheel(self, point: Point, across: float, up: float) -> bool:
        self.stop_gliding()
        self._scroll(-up * self.theme.dp(_NOTCH))
        return True

    def _scroll(self, up: float) -> bool:
        """Move the content, and say whether it could go the whole way."""
        if not self.view.do_scroll_y:
            return False
        wanted = self.view.scroll_y - up / (self._content.height - self.height)
        self.view.scroll_y = paint.ramp(wanted)
        self.view.update_from_scroll()
        return bool(0 <= wanted <= 1)

    def _glide_on(self) -> bool:
        distance, speed = glide(self._speed, now() - self._glided_at)
        goes_on = self._scroll(distance) and abs(speed) > self.theme.dp(_AT_REST)
        self._speed, self._glided_at = speed if goes_on else 0, now()
        return goes_on
