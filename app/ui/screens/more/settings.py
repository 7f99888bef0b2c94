"""The settings. Each takes effect, and is saved, as it is chosen."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from marubatsu.app.model.display.language import LANGUAGES
from marubatsu.app.model.display.wording import SIDE_NAMES
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.screens.common.base import Header, Screen
from marubatsu.app.ui.widgets.base import Component, Control, Label
from marubatsu.app.ui.widgets.controls import Button, Slider
from marubatsu.app.ui.widgets.lists import Column, Scroller
from marubatsu.app.ui.widgets.tabs import Tabs
from marubatsu.text import Text

_AUTO = Text("Auto")
_SWITCH = {False: Text("Off"), True: Text("On")}
_CHOICES: dict[str, tuple[str, Mapping[Any, str]]] = {
    "language": (Text("Language"), {"auto": _AUTO, **LANGUAGES}),
    "theme": (Text("Theme"), {"dark": Text("Dark"), "light": Text("Light")}),
    "pause": (Text("CPU pause"), {0.0: Text("None"), 0.8: Text("Short"), 1.6: Text("Long")}),
    "reduce_motion": (Text("Reduce motion"), _SWITCH),
    "see_through": (Text("See through pieces"), _SWITCH),
    "speech": (Text("Speech"), _SWITCH),
    "one_tap": (Text("Play small cells in one tap"), _SWITCH),
    "circle": (
        Text("Who plays circles"),
        {"auto": _AUTO, "first": SIDE_NAMES[0], "second": SIDE_NAMES[1]},
    ),
}


class SettingsScreen(Screen):
    """One group of controls for each preference."""

    _list: Scroller | None = None

    def build(self) -> None:
        theme, shell = self.theme, self.shell
        self._header = self.add(Header(self, Text("Settings")))
        groups = [self._group(title, self._choice(key)) for key, (title, _) in _CHOICES.items()]
        slider = Slider(
            theme,
            Text("Volume"),
            shell.preferences.volume,
            lambda volume: shell.change(volume=volume),
        )
        test = Button(theme, Text("Test"), lambda: shell.sounds.play("win"))
        groups.insert(1, self._group(Text("Volume"), _VolumeRow(theme, slider, test)))
        scrolled = self._list.view.scroll_y if self._list else 1
        self._list = self.add(Scroller(theme, Column(theme, groups, gap=16, narrowest=290)))
        self._list.view.scroll_y = scrolled  # a new theme or language builds the screen anew

    def lay_out(self, box: Box) -> None:
        if self._list:
            self._list.place(self.page(box, self._header))

    def first_control(self) -> Control | None:
        return None

    def _group(self, title: str, control: Component) -> Component:
        return Column(self.theme, [Label(self.theme, title, 14, "dim"), control], gap=6)

    def _choice(self, key: str) -> Component:
        shell = self.shell
        chosen = getattr(shell.preferences, key)
        return Tabs(
            self.theme, _CHOICES[key][1], chosen, lambda value: shell.change(**{key: value})
        )


class _VolumeRow(Component):
    def __init__(self, theme: Theme, slider: Slider, test: Button) -> None:
        super().__init__(theme)
        self._slider, self._test = self.add(slider), self.add(test)

    def lay_out(self, box: Box) -> None:
        test, slider = box.cut_right(self.theme.dp(80), self.theme.dp(6))
        self._slider.place(slider)
        self._test.place(test)
