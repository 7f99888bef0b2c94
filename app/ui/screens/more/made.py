"""The list of all that the user has made or imported."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.invent.invention import GameDraft
from marubatsu.app.model.lab.editor.editor import Editor
from marubatsu.app.model.lab.python.writing import CodeDraft
from marubatsu.app.model.more.made import Made, all_made
from marubatsu.app.model.play.setup import Option
from marubatsu.app.ui.screens.common.base import ListScreen
from marubatsu.app.ui.screens.common.notice import NoticeScreen
from marubatsu.app.ui.screens.common.picker import pick_one
from marubatsu.app.ui.screens.invent.invent import InventScreen
from marubatsu.app.ui.screens.lab.editor.editor import EditorScreen
from marubatsu.app.ui.screens.lab.python import PythonScreen
from marubatsu.app.ui.widgets.base import Component, Label
from marubatsu.app.ui.widgets.controls import Card
from marubatsu.app.ui.widgets.face import FaceView
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.text import Text


class MadeScreen(ListScreen):
    """A card for each file and each draft. A tap offers what can be done with it."""

    def build(self) -> None:
        theme, shell = self.theme, self.shell
        cards: list[Component] = [
            Card(
                theme,
                each.title,
                each.about,
                partial(self._offer, each),
                picture=FaceView(theme, each.face) if each.face else None,
            )
            for each in all_made(shell.services, shell.platform.folder)
        ]
        nothing = Text("Nothing yet. In the lab you can make an opponent, or import YAML.")
        cards = cards or [Label(theme, nothing, 15, "dim")]
        self.add_page(Text("Made by you"), Column(theme, cards, 8, narrowest=290))

    def _offer(self, made: Made) -> None:
        shell = self.shell
        acts: dict[Option, Callable[[Made], object]] = {}
        if made.draft:
            acts[Option("edit", Text("Open"), "")] = self._edit
        if shell.platform.has_files:
            acts[Option("export", Text("Export"), Text("As a file"))] = self._export
        acts[Option("copy", Text("Copy"), Text("For Import YAML, in the lab"))] = self._copy
        acts[Option("remove", Text("Remove"), Text("Its games stay in Past games"))] = self._ask
        by_name = {option.name: act for option, act in acts.items()}
        pick_one(shell, made.title, list(acts), lambda name: by_name[name](made))

    def _edit(self, made: Made) -> None:
        shell = self.shell
        if isinstance(made.work, CodeDraft):
            shell.open(PythonScreen(shell, made.draft))
        elif not isinstance(made.work, GameDraft):
            shell.open(EditorScreen(shell, Editor(shell.services, made.draft)))
        elif mode := shell.catalog.modes.get(made.work.mode):
            shell.open(InventScreen(shell, mode, made.draft))

    def _export(self, made: Made) -> None:
        self.shell.export(made.stem, made.suffix, made.content())

    def _copy(self, made: Made) -> None:
        self.shell.platform.copy(made.content().decode(errors="replace"), self.shell.report)

    def _ask(self, made: Made) -> None:
        shell = self.shell

        def remove() -> list[str]:
            made.remove()
            return [Text("{name} is removed.", name=made.title)]

        answers = [
            Action(Text("Remove"), partial(shell.reload, remove)),
            Action(Text("Keep it"), lambda: None, main=True),
        ]
        question = Text("Remove {name}? Only a backup can bring it back.", name=made.title)
        shell.open(NoticeScreen(shell, [question], answers))
