"""The lab's front door: the mode, the five views, and the demonstrations."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from marubatsu.app.model import slides
from marubatsu.app.model.editor import Editor
from marubatsu.app.model.lab.bench import Bench
from marubatsu.app.model.lab.compare import Compare
from marubatsu.app.model.lab.tournament import Tournament
from marubatsu.app.model.lab.tree import Tree
from marubatsu.app.model.lab.trial import Trial
from marubatsu.app.model.lab.watch import Watch
from marubatsu.app.model.setup import Option
from marubatsu.app.ui import clipboard
from marubatsu.app.ui.controls import Button, Card
from marubatsu.app.ui.lists import Column, Scroller
from marubatsu.app.ui.paint import Box
from marubatsu.app.ui.screens.base import Header, Screen
from marubatsu.app.ui.screens.editor import EditorScreen
from marubatsu.app.ui.screens.lab.arena import ArenaScreen
from marubatsu.app.ui.screens.lab.audit import AuditScreen
from marubatsu.app.ui.screens.lab.compare import CompareScreen
from marubatsu.app.ui.screens.lab.tree import TreeScreen
from marubatsu.app.ui.screens.lab.watch import WatchScreen
from marubatsu.app.ui.screens.picker import PickerScreen
from marubatsu.app.ui.screens.slideshow import SlideshowScreen
from marubatsu.app.ui.widgets import Part, Words
from marubatsu.config.entries import Demo
from marubatsu.config.pasted import keep_pasted
from marubatsu.text import Text

if TYPE_CHECKING:
    from marubatsu.app.ui.shell import Shell

_VIEWS = {
    "compare": (Text("Compare"), Text("Several strategies on one position")),
    "watch": (Text("Watch"), Text("CPU against CPU, with their reasons")),
    "tree": (Text("Tree"), Text("A search, step by step")),
    "audit": (Text("Audit"), Text("Can it be beaten, and how?")),
    "arena": (Text("Arena"), Text("A round robin, with ratings")),
}
_SCREENS: dict[str, Callable[[Shell, Bench, str], Screen]] = {
    "compare": lambda shell, bench, title: CompareScreen(shell, Compare(bench), title),
    "watch": lambda shell, bench, title: WatchScreen(shell, Watch(bench), title),
    "tree": lambda shell, bench, title: TreeScreen(shell, Tree(bench), title),
    "audit": lambda shell, bench, title: AuditScreen(shell, Trial(bench), title),
    "arena": lambda shell, bench, title: ArenaScreen(shell, Tournament(bench), title),
    "lines": lambda shell, bench, title: SlideshowScreen(
        shell, title, slides.line_by_line(bench.position)
    ),
}


class LabMenuScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._catalog = shell.catalog
        self._editor = Editor(shell.services)  # its draft outlives its screen
        self.bench = Bench(shell.services, next(iter(shell.catalog.modes.values())))

    def build(self) -> None:
        look, shell = self.look, self.shell
        if self._catalog is not shell.catalog:  # it was reloaded
            modes, self._catalog = shell.catalog.modes, shell.catalog
            self.bench = Bench(
                shell.services, modes.get(self.bench.mode.name) or next(iter(modes.values()))
            )
        self._header = self.add(Header(self, Text("Lab")))
        mode = Button(look, Text("Game: {mode}", mode=self.bench.mode.title), self._pick_mode)
        views = [
            Card(look, *words, partial(self._open, view, words[0]))
            for view, words in _VIEWS.items()
        ]
        reloaded = Text("Your YAML files and plug-ins were read again.")
        own = [
            Card(
                look,
                Text("Strategy editor"),
                Text("Make an opponent of your own, with no code"),
                lambda: shell.open(EditorScreen(shell, self._editor)),
            ),
            Card(
                look,
                Text("Reload"),
                Text("Pick up changed YAML and plug-ins"),
                lambda: shell.reload(lambda: reloaded),
            ),
            Card(
                look,
                Text("Import YAML"),
                Text("Modes and opponents from the clipboard"),
                self._import,
            ),
        ]
        demos = [
            Card(look, demo.title, demo.description, partial(self._demonstrate, demo))
            for demo in self.shell.catalog.demos.values()
        ]
        parts: list[Part] = [mode, Column(look, views, 8, narrowest=290)]
        for heading, cards in ((Text("Demonstrations"), demos), (Text("Your own"), own)):
            parts += [Words(look, heading, 14, "dim"), Column(look, cards, 8, narrowest=290)]
        self._list = self.add(Scroller(look, Column(look, parts)))

    def arrange(self, box: Box) -> None:
        self._list.place(self.page(box, self._header))

    def _open(self, view: str, title: str) -> None:
        self.shell.open(_SCREENS[view](self.shell, self.bench, title))

    def _import(self) -> None:
        text, sources = clipboard.paste(), self.shell.services.sources
        self.shell.reload(lambda: Text("Saved as {file}.", file=keep_pasted(text, sources()).name))

    def _demonstrate(self, demo: Demo) -> None:
        bench = Bench.for_demo(self.shell.services, demo)
        self.shell.open(_SCREENS[demo.view](self.shell, bench, demo.title))

    def _pick_mode(self) -> None:
        shell, modes = self.shell, self.shell.catalog.modes
        options = [Option(name, mode.title, mode.description) for name, mode in modes.items()]

        def choose(names: list[str]) -> None:
            self.bench = Bench(shell.services, modes[names[0]])
            shell.back()

        shell.open(
            PickerScreen(shell, Text("Game"), options, [self.bench.mode.name], (1, 1), choose)
        )
