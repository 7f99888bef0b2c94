"""The base classes of all other widgets."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from kivy.clock import Clock
from kivy.graphics import Color, Rectangle
from kivy.uix.widget import Widget

from marubatsu.app.model.display.palette import Colour, mix
from marubatsu.app.model.input.gestures import Point, TouchTarget
from marubatsu.app.ui.drawing import paint, text_layout
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme

P = TypeVar("P", bound="Component")

TARGET = 48  # dp; nothing that can be tapped is smaller


class Component(Widget):
    """A widget that its parent places in a box. It then places its own children, and draws."""

    is_status = False  # whether its words are the screen's latest, which a screen reader says
    redraws_itself = False  # after each change, so that `place` may skip an unchanged box

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.theme = theme
        self.box, self.is_placed = Box(0, 0, 100, 100), False

    def apply_class_lang_rules(self, *args: object, **kwargs: object) -> None:
        """Take no kv rules: they go by class name, so Kivy's grey `Button` would style ours."""

    def add(self, child: P, *, on_top: bool = False) -> P:
        """Add a child, and return it."""
        self.add_widget(child, canvas="after" if on_top else None)
        return child

    def place(self, box: Box) -> None:
        """Move here, then lay out and draw."""
        if not (self.redraws_itself and self.is_placed and box == self.box):
            self.box, self.pos, self.size, self.is_placed = box, box[:2], box[2:], True
            self.lay_out(box)
            self.redraw()

    def redraw(self) -> None:
        """Draw again, beneath the children."""
        if self.is_placed:
            self.canvas.before.clear()
            with self.canvas.before:
                self.draw()

    def lay_out(self, box: Box) -> None:
        """Place the children."""

    def draw(self) -> None:
        """Paint this component itself."""

    def height_for(self, width: float) -> float:
        """How tall it wants to be in a list."""
        return self.theme.dp(TARGET)

    def local(self, point: Point) -> Point:
        """A point of the window, in the coordinates of `box`. They differ in a scrolled list."""
        x, y = self.to_widget(*point)
        return x, y

    def words(self) -> list[str]:
        """What its labels say, in the order in which they were added."""
        labels = (each for each in self.walk(restrict=True) if isinstance(each, Label))
        return [label.text for label in labels if label.text.strip()]

    def targets_at(self, point: Point) -> list[TouchTarget]:
        """What is under a finger at this point of the window, the innermost first."""
        found = (child.targets_at(point) for child in self.children)
        return next(filter(None, found), [])


class Label(Component):
    """A label that translates its text and makes it fit."""

    redraws_itself = True

    def __init__(
        self,
        theme: Theme,
        text: str = "",
        size: float = 16,
        tone: str = "ink",
        *,
        bold: bool = False,
        align: str = "left",
    ) -> None:
        super().__init__(theme)
        self.text, self.tone = theme.translate(text), tone
        self.is_cut = False
        self._font_size, self._bold, self._align = theme.sp(size), bold, align

    def say(self, text: str, tone: str | None = None) -> None:
        """Show other words."""
        shown = (self.theme.translate(text), tone or self.tone)
        if shown != (self.text, self.tone):
            self.text, self.tone = shown
            self.redraw()

    def height_for(self, width: float) -> float:
        if not self.text:
            return 0
        return float(self._laid_out(width, self.theme.dp(600)).label.texture.height + 2)

    def draw(self) -> None:
        self.is_cut = False
        if not self.text.strip():
            return
        self._block = self._laid_out(self.width, self.height)
        self.is_cut, texture = self._block.is_cut, self._block.label.texture
        slack = (self.width - texture.width) * {"left": 0, "center": 0.5, "right": 1}[self._align]
        Color(*self.theme[self.tone])
        corner = (round(self.x + slack), round(self.center_y - texture.height / 2))
        Rectangle(texture=texture, pos=corner, size=texture.size)

    def _laid_out(self, width: float, height: float) -> text_layout.Block:
        room = (width, height)
        return text_layout.block(
            self.text, self._font_size, room, bold=self._bold, align=self._align
        )


class Control(Component, TouchTarget):
    """Something to operate by touch, or by keyboard while it has the focus."""

    name = ""  # in English
    role = "button"  # as a page would call it
    longest = 0  # characters, for a text field

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self.has_focus = False
        self.enabled = True

    def targets_at(self, point: Point) -> list[TouchTarget]:
        return [self] if self.box.holds(self.local(point)) else []

    @property
    def is_on(self) -> bool | None:
        """Whether it is the chosen one, or switched on. None for what is no choice."""
        return None

    def spoken(self) -> str:
        """What a screen reader calls it."""
        return ", ".join(self.words()) or self.name

    def value_as_text(self) -> str | None:
        """What a text field or a slider holds."""
        return None

    def set_value(self, text: str) -> None:
        """Set that, for a page that has a field or a slider of its own in this one's place."""

    def set_focus(self, has_focus: bool) -> None:
        """Take or lose the keyboard."""
        self.has_focus = has_focus
        self.redraw()

    def on_key(self, key: str) -> bool:
        """Whether it made use of the key."""
        return False

    def draw_focus(self, radius: float) -> None:
        """The ring that shows where the keyboard is."""
        if self.has_focus:
            paint.outline(self.box, self.theme["ink"], radius, self.theme.dp(2.5))


class Tappable(Control):
    """Acts on a tap, or on Enter."""

    def __init__(self, theme: Theme, action: Callable[[], object]) -> None:
        super().__init__(theme)
        self.action = action
        self._is_pressed = False

    def surface(self, token: str) -> Colour:
        """A fill colour, dimmed while pressed."""
        return mix(self.theme[token], self.theme["dim"], 0.25 * self._is_pressed)

    def on_key(self, key: str) -> bool:
        if key == "enter" and self.enabled:
            self.action()
        return key == "enter"

    def on_press(self, point: Point | None) -> None:
        self._is_pressed = self.enabled and point is not None
        self.redraw()

    def on_tap(self, point: Point) -> None:
        if self.enabled and self.get_root_window():  # it may have been replaced under the finger
            self.action()


class Ticker:
    """Calls `step` each frame for as long as it returns True, so that an idle screen rests."""

    def __init__(self, step: Callable[[], bool]) -> None:
        self._event = Clock.create_trigger(lambda _: step(), 0, interval=True, release_ref=False)

    def start(self) -> None:
        self._event()

    def stop(self) -> None:
        self._event.cancel()


def after_a_frame(callback: Callable[[], None]) -> None:
    """Call back once what has been drawn is on show. A tap may come before the clock's tick."""
    Clock.schedule_once(lambda _: Clock.schedule_once(lambda _: callback()))


def now() -> float:
    """The time of this frame, in seconds."""
    return float(Clock.get_time())
