"""Buttons, switches, sliders and cards."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from kivy.clock import Clock

from marubatsu.app.model.display.palette import faded
from marubatsu.app.model.display.status import Action
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, Point
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import TARGET, Component, Control, Label, Tappable
from marubatsu.text import Text

# Strokes on a square from -1 to 1.
_ICONS: dict[str, Sequence[Sequence[Point]]] = {
    "back": [[(0.35, 0.8), (-0.45, 0), (0.35, -0.8)]],
    "previous": [[(0.35, 0.8), (-0.45, 0), (0.35, -0.8)]],
    "camera": [
        [(-1.2, -0.85), (1.2, -0.85), (1.2, 0.65), (0.6, 0.65), (0.4, 1), (-0.4, 1)],
        [(-0.4, 1), (-0.6, 0.65), (-1.2, 0.65), (-1.2, -0.85)],
    ],
    "copy": [
        [(-0.8, -0.9), (0.4, -0.9), (0.4, 0.45), (-0.8, 0.45), (-0.8, -0.9)],
        [(-0.35, 0.95), (0.9, 0.95), (0.9, -0.45)],
    ],
    "next": [[(-0.35, 0.8), (0.45, 0), (-0.35, -0.8)]],
    "down": [[(-0.8, 0.35), (0, -0.45), (0.8, 0.35)]],
    "up": [[(-0.8, -0.35), (0, 0.45), (0.8, -0.35)]],
    "remove": [[(-0.65, -0.65), (0.65, 0.65)], [(-0.65, 0.65), (0.65, -0.65)]],
    "play": [[(x, -1), (x, 1)] for x in (-0.38, 0.38)] + [[(-1, y), (1, y)] for y in (-0.38, 0.38)],
    "friends": [
        [(x - 0.5, -0.85), (x - 0.25, -0.3), (x + 0.25, -0.3), (x + 0.5, -0.85)]
        for x in (-0.65, 0.65)
    ],
    "lab": [[(0, 0.95), (0, 0.15), (-0.8, -0.9)], [(0, 0.15), (0.8, -0.9)]],
    "more": [[(-0.9, y), (0.9, y)] for y in (-0.7, 0, 0.7)],
    "tick": [[(-0.85, 0), (-0.25, -0.6), (0.85, 0.65)]],
}
_ICON_NAMES = {
    "back": Text("Back"),
    "camera": Text("Save a picture"),
    "copy": Text("Share"),
    "help": Text("How to play"),
    "next": Text("Next"),
    "previous": Text("Previous"),
    "remove": Text("Remove"),
    "up": Text("Move up"),
}


def draw_icon(theme: Theme, name: str, centre: Point, tone: str = "ink", size: float = 10) -> None:
    """One of the app's few icons."""
    reach, colour = theme.dp(size), theme[tone]
    if name == "friends":
        for side in (-0.65, 0.65):
            paint.disc((centre[0] + side * reach, centre[1] + reach * 0.45), reach * 0.36, colour)
    if name in ("help", "puzzles"):
        paint.ring(centre, reach * 1.15, theme.dp(1.8), colour)
        box = Box(centre[0] - reach, centre[1] - reach, 2 * reach, 2 * reach)
        paint.write("?", box, reach * 1.55, colour, bold=True)
    if name == "camera":
        paint.ring(centre, reach * 0.42, reach / 5, colour)
    for points in _ICONS.get(name, ()):
        placed = [(centre[0] + x * reach, centre[1] + y * reach) for x, y in points]
        paint.stroke(placed, reach / 4.5, colour)


class Button(Tappable):
    """A pill with words on it. The `main` one of a screen is yellow."""

    redraws_itself = True

    def __init__(
        self,
        theme: Theme,
        text: str,
        action: Callable[[], object],
        *,
        main: bool = False,
        enabled: bool = True,
        lit: bool = False,
        done: bool = False,
    ) -> None:
        """One that is `done` has a tick."""
        super().__init__(theme, action)
        self.is_done = done
        self.is_lit = lit and enabled  # a switch that is on
        self.name, self.enabled, self.is_main = str(text), enabled, main and enabled
        tone = "on_action" if self.is_main else "ink" if enabled else "dim"
        self._words = self.add(Label(theme, text, 15, tone, bold=enabled, align="center"))

    @property
    def is_on(self) -> bool | None:
        return self.is_lit or None

    def lay_out(self, box: Box) -> None:
        room = box.inset(self.theme.dp(8), self.theme.dp(3))
        self._words.place(room.cut_right(self.theme.dp(22))[1] if self.is_done else room)

    def draw(self) -> None:
        colour = self.surface("action" if self.is_main else "card")
        paint.fill(self.box, faded(colour, 1 if self.enabled else 0.45), self.height / 2)
        if self.is_done:
            draw_icon(
                self.theme, "tick", (self.right - self.theme.dp(22), self.center_y), "good", 7
            )
        if self.is_lit:
            paint.outline(self.box, self.theme["accent"], self.height / 2, self.theme.dp(2))
        self.draw_focus(self.height / 2)


class IconButton(Tappable):
    """A bare icon. `name` says what it does."""

    def __init__(self, theme: Theme, name: str, action: Callable[[], object]) -> None:
        super().__init__(theme, action)
        self.name = name

    def spoken(self) -> str:
        return self.theme.translate(_ICON_NAMES[self.name])

    def draw(self) -> None:
        is_bare = self.name in ("back", "help", "copy", "camera")  # those of the header
        paint.fill(self.box, self.surface("background" if is_bare else "card"), self.height / 2)
        tone = {"help": "dim", "copy": "dim", "camera": "accent"}.get(self.name, "ink")
        draw_icon(self.theme, self.name, self.box.centre, tone)
        self.draw_focus(self.height / 2)


class Row(Component):
    """Components side by side, in equal widths."""

    def __init__(self, theme: Theme, components: Sequence[Component] = (), gap: float = 8) -> None:
        super().__init__(theme)
        self._gap = theme.dp(gap)
        self.is_upright = False  # one above the other instead
        self.show(components)

    def show(self, components: Sequence[Component]) -> None:
        """Replace the components."""
        self.clear_widgets()
        self.components = [self.add(component) for component in components]
        if self.is_placed:
            self.lay_out(self.box)

    def height_for(self, width: float) -> float:
        return max(
            component.height_for(width / len(self.components)) for component in self.components
        )

    def lay_out(self, box: Box) -> None:
        divide = box.rows if self.is_upright else box.columns
        for component, room in zip(
            self.components, divide(len(self.components), self._gap), strict=True
        ):
            component.place(room)


class ButtonBar(Row):
    """Buttons that are replaced only when they differ, so a finger resting on one is not lost."""

    _actions: Sequence[Action] = ()

    def offer(self, actions: Sequence[Action]) -> None:
        """Show these buttons."""
        kept = dict(zip(self._actions, self.components, strict=True))
        if actions != self._actions:
            before, self._actions = [each.meaning for each in self._actions], actions
            self.show([kept.get(action) or self._button(action) for action in actions])
            for action, button in zip(actions, self.components, strict=True):
                is_new = before and action.meaning not in before
                if is_new and isinstance(button, Button):
                    button.replaced_at = Clock.time()

    def height_for(self, width: float) -> float:
        return self.theme.dp(TARGET)

    def _button(self, action: Action) -> Button:
        text, act, lit = action.text, action.act, action.lit or action.confirms
        return Button(self.theme, text, act, main=action.main, enabled=action.enabled, lit=lit)


class Switch(Tappable):
    """A setting that is on or off: its name, and a knob."""

    def __init__(self, theme: Theme, title: str, on: bool, turn: Callable[[bool], object]) -> None:
        super().__init__(theme, self._toggle)
        self.name, self._on, self._turn = str(title), on, turn
        self._title = self.add(Label(theme, title, 16))

    @property
    def is_on(self) -> bool:
        return self._on

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        corner, words = box.inset(dp(14), dp(2)).cut_right(dp(48), dp(8))
        self._track = corner.at_most(dp(48), dp(28))
        self._title.place(words)

    def draw(self) -> None:
        theme, track = self.theme, self._track
        paint.fill(self.box, self.surface("panel"), theme.dp(14))
        paint.fill(track, theme["action" if self._on else "card"], track.height)
        knob = (track.cut_right if self._on else track.cut_left)(track.height)[0]
        paint.disc(knob.centre, theme.dp(10), theme["on_action" if self._on else "dim"])
        self.draw_focus(theme.dp(14))

    def _toggle(self) -> None:
        self._on = not self._on
        self.redraw()
        self._turn(self._on)


class Slider(Control):
    """A value from 0 to 1, in twentieths. `settle` is told when the finger lifts."""

    name = role = "slider"

    def __init__(
        self, theme: Theme, title: str, value: float, settle: Callable[[float], object]
    ) -> None:
        super().__init__(theme)
        self._title, self.value, self._settle = title, value, settle

    def spoken(self) -> str:
        return self.theme.translate(self._title)

    def value_as_text(self) -> str:
        return str(self.value)

    def set_value(self, text: str) -> None:
        self._slide(float(text))
        self._settle(self.value)

    @property
    def track(self) -> Box:
        """The bar along which the knob travels."""
        _, rest = self.box.cut_right(self.theme.dp(44))
        return rest.inset(self.theme.dp(16), self.height / 2 - self.theme.dp(3))

    def draw(self) -> None:
        theme, track = self.theme, self.track
        filled = track._replace(width=max(track.width * self.value, track.height))
        paint.fill(track, theme["card"], track.height)
        paint.fill(filled, theme["action"], track.height)
        paint.disc(
            (track.x + track.width * self.value, self.center_y), theme.dp(12), theme["action"]
        )
        figure, _ = self.box.cut_right(theme.dp(44))
        paint.write(f"{self.value:.0%}", figure, theme.sp(14), theme["dim"])
        self.draw_focus(self.height / 2)

    def on_key(self, key: str) -> bool:
        if step := {"left": -0.05, "right": 0.05}.get(key):
            self._slide(self.value + step)
            self._settle(self.value)
        return bool(step)

    def on_tap(self, point: Point) -> None:
        self.on_drag(point, point)
        self._settle(self.value)

    def start_drag(self, start: Point, now: Point) -> bool:
        """An upright drag is left to the list that it lies in."""
        return abs(now[0] - start[0]) > abs(now[1] - start[1])

    def on_drag(self, was: Point, now: Point) -> None:
        self._slide((self.local(now)[0] - self.track.x) / self.track.width)

    def end_drag(self, point: Point | None, velocity: Point) -> None:
        self._settle(self.value)

    def _slide(self, value: float) -> None:
        self.value = round(paint.ramp(value) * 20) / 20
        self.redraw()


class Card(Tappable):
    """A title and a line about it, perhaps beside a picture. A `chosen` one is ticked."""

    def __init__(
        self,
        theme: Theme,
        title: str,
        about: str,
        action: Callable[[], object],
        *,
        chosen: bool = False,
        picture: Component | None = None,
        tone: str = "dim",
    ) -> None:
        super().__init__(theme, action)
        self.name, self.chosen = str(title), chosen
        self._title = self.add(Label(theme, title, 16, bold=True))
        self._about = self.add(Label(theme, about, 13, tone))
        self._picture = picture and self.add(picture)

    @property
    def is_on(self) -> bool | None:
        return self.chosen or None

    def say(self, about: str) -> None:
        """Change the line under the title."""
        self._about.say(about)
        self.lay_out(self.box)

    def height_for(self, width: float) -> float:
        return self.theme.dp(TARGET + (28 if self._picture else 16))

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        rest = box.inset(dp(16), dp(6)).cut_right(dp(24))[1]
        if self._picture:
            square, rest = box.inset(dp(8), dp(6)).cut_left(dp(60), dp(12))
            self._picture.place(square.at_most(dp(60), dp(60)))
        title_height = min(self._title.height_for(rest.width), dp(28))
        about_height = min(self._about.height_for(rest.width), rest.height - title_height - dp(3))
        text = rest.at_most(rest.width, title_height + dp(3) + about_height)
        title, about = text.cut_top(title_height, dp(3))
        self._title.place(title)
        self._about.place(about)

    def draw(self) -> None:
        theme = self.theme
        paint.fill(self.box, self.surface("panel"), theme.dp(16))
        if self.chosen:
            paint.outline(self.box, theme["accent"], theme.dp(16), theme.dp(2))
            draw_icon(theme, "tick", (self.right - theme.dp(24), self.center_y), "accent", 8)
        self.draw_focus(theme.dp(16))
