"""The lab's menu: the mode, the views, and the demonstrations."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from marubatsu.app.model.explain.slides import line_by_line
from marubatsu.app.model.lab.arena import ArenaController
from marubatsu.app.model.lab.audit import AuditController
from marubatsu.app.model.lab.compare import CompareController
from marubatsu.app.model.lab.context import LabContext
from marubatsu.app.model.lab.evaluate import EvaluateController
from marubatsu.app.model.lab.learn.controller import LearnController
from marubatsu.app.model.lab.menu import VIEW_CAPTIONS, LabMenu
from marubatsu.app.model.lab.tree.controller import TreeController
from marubatsu.app.model.lab.watch import WatchController
from marubatsu.app.ui.screens.common.base import Screen
from marubatsu.app.ui.screens.common.picker import pick_mode
from marubatsu.app.ui.screens.common.tab import TabScreen
from marubatsu.app.ui.screens.explain.slideshow import SlideshowScreen
from marubatsu.app.ui.screens.lab.arena import ArenaScreen
from marubatsu.app.ui.screens.lab.audit import AuditScreen
from marubatsu.app.ui.screens.lab.compare import CompareScreen
from marubatsu.app.ui.screens.lab.editor.editor import EditorScreen
from marubatsu.app.ui.screens.lab.evaluate import EvaluateScreen
from marubatsu.app.ui.screens.lab.learn import LearnScreen
from marubatsu.app.ui.screens.lab.sketch import Sketch
from marubatsu.app.ui.screens.lab.tree.tree import TreeScreen
from marubatsu.app.ui.screens.lab.watch import WatchScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component, Label
from marubatsu.app.ui.widgets.controls import Button, Card
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.config.entries import Demo
from marubatsu.config.pasted_yaml import keep_pasted
from marubatsu.text import Text

_SCREENS: dict[str, Callable[[Shell, LabContext, str], Screen]] = {
    "compare": lambda shell, lab, title: CompareScreen(shell, CompareController(lab), title),
    "watch": lambda shell, lab, title: WatchScreen(shell, WatchController(lab), title),
    "tree": lambda shell, lab, title: TreeScreen(shell, TreeController(lab), title),
    "evaluate": lambda shell, lab, title: EvaluateScreen(shell, EvaluateController(lab), title),
    "audit": lambda shell, lab, title: AuditScreen(shell, AuditController(lab), title),
    "arena": lambda shell, lab, title: ArenaScreen(shell, ArenaController(lab), title),
    "learn": lambda shell, lab, title: LearnScreen(shell, LearnController(lab), title),
    "lines": lambda shell, lab, title: SlideshowScreen(shell, title, line_by_line(lab.position)),
}


def open_view(shell: Shell, context: LabContext, view: str, title: str) -> None:
    """Go to one of the lab's views."""
    shell.open(_SCREENS[view](shell, context, title))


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
            Card(theme, *words, partial(self._open, view, words[0]), picture=Sketch(theme, view))
            for view, words in VIEW_CAPTIONS.items()
        ]
        reloaded = Text("Your YAML files and plug-ins were read again.")
        own = [
            Card(
                theme,
                Text("Strategy editor"),
                Text("Make an opponent of your own, with no code"),
                lambda: shell.open(EditorScreen(shell, self.menu.editor)),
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
        sources = self.shell.services.sources
        self.shell.reload(
            lambda: [Text("Saved as {file}.", file=keep_pasted(text, sources()).name)]
        )

    def _demonstrate(self, demo: Demo) -> None:
        self.menu.context = LabContext.for_demo(self.shell.services, demo)
        self._open(demo.view, demo.title)

    def _pick_mode(self) -> None:
        modes, menu = self.shell.catalog.modes.values(), self.menu
        pick_mode(self.shell, modes, lambda mode: menu.choose_mode(mode.name), menu.context.mode)
