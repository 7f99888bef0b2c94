"""The settings. Each takes effect, and is saved, as it is chosen."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

from marubatsu.app.model.display.language import LANGUAGES
from marubatsu.app.model.display.wording import SIDE_NAMES
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.screens.common.base import ListScreen
from marubatsu.app.ui.widgets.base import Component, Control, Label
from marubatsu.app.ui.widgets.controls import Button, Slider, Switch
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.app.ui.widgets.tabs import Tabs
from marubatsu.app.ui.widgets.text_field import TextField
from marubatsu.text import Text

_AUTO = Text("Auto")
_SWITCHES = {
    "speech": Text("Speech"),
    "reduce_motion": Text("Reduce motion"),
    "see_through": Text("See through pieces"),
    "one_tap": Text("Play small cells in one tap"),
}
_CHOICES: dict[str, tuple[str, Mapping[Any, str]]] = {
    "language": (Text("Language"), {"auto": _AUTO, **LANGUAGES}),
    "theme": (Text("Theme"), {"dark": Text("Dark"), "light": Text("Light")}),
    "pause": (Text("CPU pause"), {0.0: Text("None"), 0.8: Text("Short"), 1.6: Text("Long")}),
    "circle": (
        Text("Who plays circles"),
        {"auto": _AUTO, "first": SIDE_NAMES[0], "second": SIDE_NAMES[1]},
    ),
}


class SettingsScreen(ListScreen):
    """One control for each preference."""

    def build(self) -> None:
        theme, shell = self.theme, self.shell
        groups = [self._group(title, self._choice(key)) for key, (title, _) in _CHOICES.items()]
        slider = Slider(
            theme, Text("Volume"), shell.preferences.volume, partial(self._set, "volume")
        )
        test = Button(theme, Text("Test"), lambda: shell.sounds.play("win"))
        groups.insert(1, self._group(Text("Volume"), _VolumeRow(theme, slider, test)))
        switches = [
            Switch(theme, title, getattr(shell.preferences, key), partial(self._set, key))
            for key, title in _SWITCHES.items()
        ]
        parts = [
            Column(theme, groups, 16, narrowest=290),
            Column(theme, switches, 8, narrowest=290),
        ]
        if not shell.platform.site:
            field = TextField(theme, "https://", shell.preferences.site, 200, self._set_site)
            parts.append(self._group(Text("The site that your links point at"), field))
        self.add_page(Text("Settings"), Column(theme, parts, 20))

    def _set_site(self, typed: str) -> None:
        address = "".join(typed.split()).partition("#")[0]
        self._set("site", address if "://" in address or not address else f"https://{address}")

    def _set(self, key: str, value: object) -> None:
        self.shell.change(**{key: value})

    def first_control(self) -> Control | None:
        return None

    def _group(self, title: str, control: Component) -> Component:
        return Column(self.theme, [Label(self.theme, title, 14, "dim"), control], gap=6)

    def _choice(self, key: str) -> Component:
        chosen = getattr(self.shell.preferences, key)
        return Tabs(self.theme, _CHOICES[key][1], chosen, partial(self._set, key))


class _VolumeRow(Component):
    def __init__(self, theme: Theme, slider: Slider, test: Button) -> None:
        super().__init__(theme)
        self._slider, self._test = self.add(slider), self.add(test)

    def lay_out(self, box: Box) -> None:
        test, slider = box.cut_right(self.theme.dp(80), self.theme.dp(6))
        self._slider.place(slider)
        self._test.place(test)
