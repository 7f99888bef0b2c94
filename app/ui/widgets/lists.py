"""Components one above the other: still, or scrolling."""

from __future__ import annotations

import math
from collections.abc import Sequence

from kivy.graphics import PopMatrix, PushMatrix, ScissorPop, Translate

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
    """Scrolls its content where that is taller than the room."""

    def __init__(self, theme: Theme, content: Component) -> None:
        super().__init__(theme)
        self.scrolled = 0.0  # from 0 at the top to 1 at the end
        self.content = self.add(content)
        self._speed = self._glided_at = 0.0
        self._ticker = Ticker(self._glide_on)
        with self.canvas.after:
            PopMatrix()
            ScissorPop()
        with self.canvas.before:  # what those undo has to be there before it is placed
            self.draw()

    @property
    def is_gliding(self) -> bool:
        """Whether it is still moving from a fling."""
        return bool(self._speed)

    @property
    def hidden(self) -> float:
        """How much of the content's height is out of view."""
        return max(float(self.content.height - self.height), 0)

    def lay_out(self, box: Box) -> None:
        self.content.place(Box(0, 0, box.width, self.content.height_for(box.width)))

    def draw(self) -> None:
        dp = self.theme.dp
        if self.hidden:  # the bar runs in the screen's margin, clear of the content
            length = max(self.height**2 / self.content.height, dp(12))
            bottom = self.y + (self.height - length) * (1 - self.scrolled)
            bar = Box(self.right + dp(3), bottom, dp(3), length)
            paint.fill(bar, faded(self.theme["dim"], 0.45), dp(3))
        x, y = self.to_window(*self.pos)
        paint.clip(Box(x, y, self.width + dp(3), self.height))
        PushMatrix()
        Translate(*self.to_parent(0, 0))

    def to_parent(self, x: float, y: float, relative: bool = False) -> Point:
        """Kivy carries points out of a widget through this, and into it through `to_local`."""
        bottom = self.top - self.content.height + self.scrolled * self.hidden
        return x + round(self.x), y + round(bottom)  # whole pixels keep text sharp

    def to_local(self, x: float, y: float, relative: bool = False) -> Point:
        left, bottom = self.to_parent(0, 0)
        return x - left, y - bottom

    def fit(self) -> None:
        """Lay the content out again after it has changed."""
        if self.is_placed:
            self.place(self.box)

    def reveal(self, component: Component) -> None:
        """Scroll until `component` shows, or as much of it as can from its top."""
        margin, (_, bottom) = self.theme.dp(8), self.to_parent(*component.pos)
        above = bottom + component.height + margin - self.top
        self._scroll(min(max(self.y + margin - bottom, 0), -above))

    def turn_page(self, direction: int) -> None:
        """Scroll down (1) or up (-1) by nearly what is on show."""
        self.stop_gliding()
        self._scroll(direction * self.height * 0.85)

    def targets_at(self, point: Point) -> list[TouchTarget]:
        is_inside = self.box.holds(self.to_parent(*self.local(point)))
        return [*self.content.targets_at(point), self] if is_inside else []

    def start_drag(self, start: Point, now: Point) -> bool:
        return bool(self.hidden)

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
        if not self.hidden:
            return False
        wanted = self.scrolled + up / self.hidden
        self.scrolled = paint.ramp(wanted)
        self.redraw()
        return 0 <= wanted <= 1

    def _glide_on(self) -> bool:
        distance, speed = glide(self._speed, now() - self._glided_at)
        goes_on = self._scroll(distance) and abs(speed) > self.theme.dp(_AT_REST)
        self._speed, self._glided_at = speed if goes_on else 0, now()
        return goes_on
