"""The lab's menu: the mode, the views, and the demonstrations."""

from __future__ import annotations

from functools import partial
from importlib import import_module
from types import ModuleType

from marubatsu.app.model.lab.context import LabContext
from marubatsu.app.model.lab.editor.editor import Editor
from marubatsu.app.model.lab.menu import LabMenu
from marubatsu.app.ui.screens.common.picker import pick_mode
from marubatsu.app.ui.screens.common.tab import TabScreen
from marubatsu.app.ui.screens.lab.editor.editor import EditorScreen
from marubatsu.app.ui.screens.lab.offer import import_yaml
from marubatsu.app.ui.screens.lab.sketch import Sketch
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component, Label
from marubatsu.app.ui.widgets.controls import Button, Card
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.config.entries import Demo
from marubatsu.config.lab_views import VIEWS
from marubatsu.text import Text


def _module_of(view: str) -> ModuleType:
    return import_module(f"marubatsu.app.ui.screens.lab.{view}")


def open_view(shell: Shell, context: LabContext, view: str, title: str) -> None:
    """Go to one of the lab's views."""
    shell.open(_module_of(view).screen(shell, context, title))


def _write_python(shell: Shell) -> None:
    shell.open(_module_of("python").PythonScreen(shell))


class LabMenuScreen(TabScreen):
    """Cards that open the lab's views, demonstrations and tools."""

    tab = "lab"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.menu = LabMenu(shell.services)

    def build(self) -> None:
        theme, shell = self.theme, self.shell
        self.menu.follow_reload()
        mode = Button(
            theme, Text("Game: {mode}", mode=self.menu.context.mode.title), self._pick_mode
        )
        views = [
            Card(
                theme,
                view.title,
                view.about,
                partial(self._open, name, view.title),
                picture=Sketch(theme, _module_of(name).SKETCH),
            )
            for name, view in VIEWS.items()
            if view.title
        ]
        reloaded = Text("Your YAML files and plug-ins were read again.")
        own = [
            Card(
                theme,
                Text("Strategy editor"),
                Text("Make an opponent of your own, with no code"),
                lambda: shell.open(EditorScreen(shell, Editor(shell.services))),
            ),
            Card(
                theme,
                Text("Reload"),
                Text("Pick up changed YAML and plug-ins"),
                lambda: shell.reload(lambda: [reloaded]),
            ),
            Card(
                theme,
                Text("Import YAML"),
                Text("Modes and opponents from the clipboard"),
                lambda: shell.platform.paste(self._import),
            ),
        ]
        if shell.platform.has_files:
            about = Text("A strategy or a game in code, tried in every position")
            own.insert(1, Card(theme, Text("Write Python"), about, partial(_write_python, shell)))
        demos = [
            Card(theme, demo.title, demo.description, partial(self._demonstrate, demo))
            for demo in self.shell.catalog.demos.values()
        ]
        components: list[Component] = [mode, Column(theme, views, 8, narrowest=290)]
        for heading, cards in ((Text("Demonstrations"), demos), (Text("Your own"), own)):
            components += [Label(theme, heading, 14, "dim"), Column(theme, cards, 8, narrowest=290)]
        self.add_tab(Column(theme, components))

    def _open(self, view: str, title: str) -> None:
        open_view(self.shell, self.menu.context, view, title)

    def _import(self, text: str) -> None:
        if "#yaml=" in text:
            self.shell.open_text(text)
            return
        import_yaml(self.shell, text)

    def _demonstrate(self, demo: Demo) -> None:
        self.menu.context = LabContext.for_demo(self.shell.services, demo)
        self._open(demo.view, demo.title)

    def _pick_mode(self) -> None:
        modes, menu = self.shell.catalog.modes.values(), self.menu
        pick_mode(self.shell, modes, lambda mode: menu.choose_mode(mode.name), menu.context.mode)
