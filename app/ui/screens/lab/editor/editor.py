"""The strategy editor: a draft under the verdicts of its audit, and its name and face."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.status import Action
from marubatsu.app.model.lab.editor.editor import Editor
from marubatsu.app.model.play.setup import Option
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.screens.common.base import Header, ListScreen, Screen
from marubatsu.app.ui.screens.common.picker import pick_act, pick_one
from marubatsu.app.ui.screens.common.share import ShareScreen
from marubatsu.app.ui.screens.lab.editor.forms import Forms
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Label
from marubatsu.app.ui.widgets.controls import Button, ButtonBar, Card
from marubatsu.app.ui.widgets.face import FaceView
from marubatsu.app.ui.widgets.lists import Column, Scroller
from marubatsu.app.ui.widgets.tabs import Tabs
from marubatsu.app.ui.widgets.text_field import TextField
from marubatsu.errors import MarubatsuError
from marubatsu.text import Text

_KINDS = {"rules": Text("Rule list"), "alphabeta": Text("Search"), "cheater": Text("Cheater")}
_PARTS = {
    "colour": Text("Colour"),
    "eyes": Text("Eyes"),
    "mouth": Text("Mouth"),
    "extra": Text("Extra"),
}
_LONGEST_TITLE, _LONGEST_DESCRIPTION = 20, 60


class EditorScreen(Screen):
    """The verdicts stay in sight, so that each change shows its effect at once."""

    def __init__(self, shell: Shell, editor: Editor) -> None:
        super().__init__(shell)
        self.editor, editor.changed = editor, self._show_verdicts
        self._forms = Forms(shell, editor, self._show_form)

    def build(self) -> None:
        theme = self.theme
        self._header = self.add(Header(self, Text("Strategy editor"), ("copy", self._share)))
        self._verdicts = [self.add(Label(theme, size=15, bold=True)) for _ in range(2)]
        self._why = self.add(Label(theme, size=13, tone="dim"))
        self._board = self.add(BoardView(theme, Picture(3, 3, {})))
        self._page = Column(theme, [], gap=6)
        self._list = self.add(Scroller(theme, self._page))
        self._buttons = self.add(ButtonBar(theme))
        self._show_form()
        self._show_verdicts()

    def lay_out(self, box: Box) -> None:
        dp, room = self.theme.dp, self.page(box, self._header, self._buttons)
        if box.is_sideways:
            panel, room = room.cut_left(dp(250), dp(12))
            words, board = panel.cut_top(dp(96), dp(4))
            board = board.cut_top(min(board.width, board.height))[0]
        else:
            panel, room = room.cut_top(dp(96), dp(8))
            board, words = panel.cut_right(dp(96), dp(8))
        for label in self._verdicts:
            line, words = words.cut_top(dp(21))
            label.place(line)
        self._why.place(words)
        self._board.place(board)
        self._list.place(room)

    def enter(self) -> None:
        self.editor.activate()

    def leave(self) -> None:
        self.editor.deactivate()

    def _show_form(self) -> None:
        theme, shell, editor, draft = self.theme, self.shell, self.editor, self.editor.draft
        state = Text("Changed since it was saved") if editor.has_changes else Text("Saved")
        card = Card(
            theme,
            draft.title,
            state if editor.is_saved else Text("Not saved yet. Tap for its name and face"),
            lambda: shell.open(_LooksScreen(shell, editor)),
            picture=FaceView(theme, draft.face),
        )
        self._page.show(
            [card, Tabs(theme, _KINDS, draft.kind, self._set_kind), *self._forms.rows()]
        )
        if self.is_placed:
            self._list.fit()

    def _show_verdicts(self) -> None:
        editor, flaw, mode = self.editor, self.editor.flaw, self.editor.mode
        for words, verdict in zip(self._verdicts, editor.verdicts(), strict=True):
            words.say(*verdict)
        where = Text("Game: {mode}", mode=mode.title) if mode else ""
        if flaw and mode:  # a step may have moved the audit to another game
            where = Text("{mode} · {result}", mode=mode.title, result=flaw.words)
        self._why.say(editor.advice or where, "accent" if editor.advice else "dim")
        self._board.show(flaw.picture if flaw else Picture(3, 3, {}))
        self._buttons.offer(
            [
                Action(Text("Others"), self._others),
                Action(Text("Play it"), self._play, enabled=bool(mode)),
                Action(Text("Save"), lambda: self.shell.reload(editor.saving()), main=True),
            ]
        )

    def _set_kind(self, kind: str) -> None:
        self.editor.set_kind(kind)
        self._show_form()

    def _others(self) -> None:
        editor, shell = self.editor, self.shell
        cost = Text("This draft stays under More, in Made by you") if editor.has_changes else ""
        acts: dict[Option, Callable[[], object]] = {
            Option("open", Text("Open"), cost): lambda: pick_one(
                shell, Text("Open"), editor.openable(), editor.open
            ),
            Option("new", Text("New"), cost): editor.start_anew,
        }
        if editor.is_saved:
            acts[Option("copy", Text("Make a copy"), "")] = editor.make_copy
            acts[Option("delete", Text("Delete"), editor.draft.title)] = lambda: shell.reload(
                editor.deleting()
            )
        pick_act(shell, Text("Others"), acts)

    def _play(self) -> None:
        setup, catalog = self.editor.trial_game()
        self.shell.play(setup, catalog=catalog)

    def _share(self) -> None:
        try:
            self.shell.open(ShareScreen(self.shell, self.editor.draft.title, self.editor.link()))
        except MarubatsuError as error:
            self.shell.tell(error.message)


class _LooksScreen(ListScreen):
    """A draft's name, description and face."""

    def __init__(self, shell: Shell, editor: Editor) -> None:
        super().__init__(shell)
        self._editor, self._draft = editor, editor.draft

    def build(self) -> None:
        theme, draft = self.theme, self._draft
        self._face = _Portrait(theme, draft.face)
        fields = [
            TextField(
                theme,
                name,
                theme.translate(getattr(draft, key)),
                most,
                partial(self._write, key),
            )
            for key, name, most in (
                ("title", Text("Name"), _LONGEST_TITLE),
                ("description", Text("Description"), _LONGEST_DESCRIPTION),
            )
        ]
        turns = [Button(theme, words, partial(self._turn, part)) for part, words in _PARTS.items()]
        parts = [*fields, self._face, Column(theme, turns, 8, narrowest=130)]
        done = Button(theme, Text("Done"), self.shell.back, main=True)
        self.add_page(Text("Name and face"), Column(theme, parts), done)

    def _write(self, key: str, text: str) -> None:
        setattr(self._draft, key, text)
        self._editor.keep()

    def _turn(self, part: str) -> None:
        self._draft.turn_face(part)
        self._editor.keep()
        self._face.show(self._draft.face, "calm")


class _Portrait(FaceView):
    def height_for(self, width: float) -> float:
        return self.theme.dp(130)
