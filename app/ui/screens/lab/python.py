"""An editor for Python, beside what its run has shown."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from marubatsu.app.model.display.plain_text import plain_text
from marubatsu.app.model.display.status import Action
from marubatsu.app.model.lab.context import LabContext
from marubatsu.app.model.lab.python.writing import LONGEST, STARTERS, Writing
from marubatsu.app.model.play.setup import Option, Setup
from marubatsu.app.model.preferences import Choice
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.screens.common.base import Header, Screen
from marubatsu.app.ui.screens.common.picker import pick_act
from marubatsu.app.ui.screens.lab.menu import open_view
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import TARGET, Component, Label
from marubatsu.app.ui.widgets.charts import Meter
from marubatsu.app.ui.widgets.controls import Button, ButtonBar
from marubatsu.app.ui.widgets.lists import Column, PanelColumn, Scroller
from marubatsu.config.lab_views import VIEWS
from marubatsu.text import Text

_MOST_LINES = 30  # of what it has printed


class PythonScreen(Screen):
    """Where the editor is another program, a button stands in its place."""

    def __init__(self, shell: Shell, draft: str | None = None) -> None:
        super().__init__(shell)
        self.writing, self._editor = Writing(shell.services, draft), shell.platform.code_editor()
        self.writing.changed = self.refresh

    def build(self) -> None:
        theme = self.theme
        self._header = self.add(Header(self, Text("Write Python")))
        self._launcher = None
        if not self._editor.is_on_screen:
            self._launcher = self.add(Button(theme, Text("Open it in your editor"), self._launch))
        self._status = self.add(_Result(theme, size=16, bold=True))
        self._meter = self.add(Meter(theme, 0))
        self._page = Column(theme, [], gap=8)
        self._shown: object = None
        self._list = self.add(Scroller(theme, self._page))
        self._buttons = self.add(ButtonBar(theme))
        self.refresh()

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        header, room = box.inset(dp(12), dp(8)).cut_top(dp(TARGET), dp(4))
        self._header.place(header)
        if self._launcher:
            code, room = room.cut_top(dp(TARGET), dp(8))
            self._launcher.place(code)
        elif box.is_sideways:
            code, room = room.cut_left(min(room.width * 0.6, room.width - dp(280)), dp(12))
        else:
            code, room = room.cut_top(room.height * 0.52, dp(6))
        self._editor.place(*code)
        for part, height in ((self._status, 46), (self._meter, 6)):
            strip, room = room.cut_top(dp(height), dp(4))
            part.place(strip)
        buttons, room = room.cut_bottom(dp(TARGET), dp(6))
        self._buttons.place(buttons)
        self._list.place(room)

    def enter(self) -> None:
        self._editor.open(self.writing.name, self.writing.draft.source, self.writing.edit)
        self.writing.prepare()

    def leave(self) -> None:
        self.writing.stop()
        self._editor.close()

    def refresh(self) -> None:
        writing, status = self.writing, self.writing.status
        self._status.say(status.detail or status.headline, status.tone)
        self._meter.share = writing.progress
        self._meter.redraw()
        if (shown := (writing.mistake, writing.marks, writing.printed)) != self._shown:
            self._shown = shown
            self._page.show(self._findings())
            self._list.fit() if self.is_placed else None
        run = (
            Action(Text("Stop"), writing.stop)
            if writing.is_running
            else Action(Text("Run"), self._run, main=True)
        )
        use = Action(Text("Use it"), self._use, enabled=writing.can_play)
        self._buttons.offer([Action(Text("File"), self._files), use, run])

    def _findings(self) -> list[Component]:
        theme, writing = self.theme, self.writing
        parts: list[Component] = []
        if writing.mistake:
            picture, words = writing.mistake
            parts.append(
                Column(theme, [BoardView(theme, picture), Label(theme, words, 15)], 10, 130, 2)
            )
        parts += [Label(theme, line, 14) for line in writing.marks]
        if lines := writing.printed.splitlines()[:_MOST_LINES]:
            printed = [Label(theme, plain_text(line[:200]) or " ", 13, "dim") for line in lines]
            parts.append(PanelColumn(theme, printed, 2))
        return parts

    def _run(self) -> None:
        self._editor.catch_up()
        self.writing.run()

    def _launch(self) -> None:
        self.shell.tell(Text("Edit and save this file, and then press Run:"), self._editor.launch())

    def _use(self) -> None:
        shell, mode, opponent = self.shell, self.writing.mode, self.writing.opponent
        assert mode
        acts: dict[Option, Callable[[], object]] = {
            Option("play", Text("Play it"), mode.title): partial(
                shell.play, Setup(mode, Choice(opponent))
            )
        }
        for view in ("compare", "audit", "tree"):
            acts[Option(view, VIEWS[view].title, VIEWS[view].about)] = partial(self._study, view)
        pick_act(self.shell, Text("Use it"), acts)

    def _study(self, view: str) -> None:
        assert self.writing.mode
        context = LabContext(self.shell.services, self.writing.mode)
        beside = ["minimax"] * (view == "compare" and "minimax" in context.candidates)
        context.choose(view, [self.writing.opponent, *beside])
        open_view(self.shell, context, view, VIEWS[view].title)

    def _files(self) -> None:
        shell, writing = self.shell, self.writing
        kept = Text("This draft stays under More, in Made by you")
        acts: dict[Option, Callable[[], object]] = {
            Option("save", Text("Save to a file"), Text("To hand in")): lambda: shell.export(
                writing.draft.lesson or "strategy",
                "py",
                writing.draft.source.encode(errors="replace"),
            ),
            Option("open", Text("Open a file"), kept): partial(
                shell.platform.choose_file, "*.py", self._take, self._pick_file
            ),
        }
        for name, title in STARTERS.items():
            acts[Option(name, title, Text("A new draft"))] = partial(writing.start, name)
        pick_act(self.shell, Text("File"), acts)

    def _pick_file(self, paths: list[Path]) -> None:
        acts = {Option(str(p), p.name, str(p.parent)): partial(self._take, p) for p in paths}
        if acts:
            pick_act(self.shell, Text("Open a file"), acts)
        else:
            self.shell.tell(
                Text("No file was found. Put it in your Downloads folder, and try again.")
            )

    def _take(self, path: Path) -> None:
        try:
            source = path.read_text("utf-8-sig") if path.stat().st_size <= LONGEST else None
        except (OSError, UnicodeError):
            source = None
        if source is None:
            self.shell.tell(Text("That file cannot be opened. It must be UTF-8, and under 200 KB."))
        else:
            self.writing.take(path.name if path.suffix else Text("From a file"), source)
            self.shell.open()


class _Result(Label):
    is_status = ends_in_a_figure = True
