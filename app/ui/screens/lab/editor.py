"""The strategy editor."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.lab.editor import Editor
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, Point
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.screens.common.base import Header, Screen
from marubatsu.app.ui.screens.common.picker import PickerScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import TARGET, Component, Label, Tappable
from marubatsu.app.ui.widgets.controls import Button, ButtonBar, Row, Slider, draw_icon
from marubatsu.app.ui.widgets.lists import Column, Scroller
from marubatsu.app.ui.widgets.tabs import Tabs
from marubatsu.text import Text

_KINDS: dict[str, str] = {"rules": Text("Rule list"), "search": Text("Search")}


class EditorScreen(Screen):
    """Edits a rule list or a search, under the verdicts of its audit."""

    def __init__(self, shell: Shell, editor: Editor) -> None:
        super().__init__(shell)
        self.editor = editor
        self.editor.changed = self._refresh
        editor.detach_from_file()

    def build(self) -> None:
        theme, editor = self.theme, self.editor
        editor.follow_reload()
        self._header = self.add(Header(self, Text("Strategy editor")))
        self._verdicts = [self.add(Label(theme, size=15, bold=True)) for _ in range(2)]
        self._kinds = Tabs(theme, _KINDS, editor.kind, lambda kind: editor.change(kind=kind))
        self._hint = Label(
            theme, Text("Tap to switch a rule on. Drag its handle to reorder."), 13, "dim"
        )
        self.rows = {name: _RuleRow(theme, editor, name, self._drag_rule) for name in editor.order}
        self._depth = Label(theme, "…", 16, bold=True, align="center")
        less, more = (
            Button(theme, sign, partial(self._deepen, step)) for sign, step in (("−", -1), ("+", 1))
        )
        self._search: list[Component] = [
            Row(theme, [less, self._depth, more]),
            Label(
                theme,
                Text("So many moves ahead, it stops and counts each side's open lines."),
                13,
                "dim",
            ),
            Label(theme, Text("Chance of a random slip"), 14, "dim"),
            Slider(
                theme,
                Text("Chance of a random slip"),
                editor.slip,
                lambda slip: editor.change(slip=slip),
            ),
        ]
        self._page, self._layout = Column(theme, [], gap=6), ("", [""])
        self._list = self.add(Scroller(theme, self._page))
        self._buttons = self.add(ButtonBar(theme))
        self._buttons.offer(
            [
                Action(Text("Open"), self._open),
                Action(Text("Play it"), self._play),
                Action(Text("Save"), self._save, main=True),
            ]
        )
        self._refresh()

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        verdicts, rest = self.page(box, self._header, self._buttons).cut_top(dp(44), dp(8))
        for words, row in zip(self._verdicts, verdicts.inset(dp(4), 0).rows(2, 0), strict=True):
            words.place(row)
        self._list.place(rest)

    def enter(self) -> None:
        self.editor.activate()

    def leave(self) -> None:
        self.editor.deactivate()

    def _drag_rule(self, dragged: _RuleRow, height: float) -> None:
        nearest = min(self.rows.values(), key=lambda row: abs(row.center_y - height))
        self.editor.move(dragged.name, self.editor.order.index(nearest.name))
        self._list.reveal(dragged)

    def _refresh(self) -> None:
        editor = self.editor
        for words, verdict in zip(self._verdicts, editor.verdicts(), strict=True):
            words.say(*verdict)
        self._depth.say(Text("Depth {n}", n=editor.depth))
        if (layout := (editor.kind, list(editor.order))) != self._layout:
            self._layout, rules = layout, [self._hint, *map(self.rows.__getitem__, editor.order)]
            self._page.show([self._kinds, *(rules if editor.kind == "rules" else self._search)])
            self._list.fit()
        for row in self.rows.values():
            row.redraw()

    def _deepen(self, step: int) -> None:
        self.editor.change(depth=self.editor.depth + step)

    def _open(self) -> None:
        def choose(names: list[str]) -> None:
            self.editor.open(names[0])
            self.shell.back()

        options = self.editor.openable()
        self.shell.open(PickerScreen(self.shell, Text("Open"), options, [], (1, 1), choose))

    def _play(self) -> None:
        setup, catalog = self.editor.trial_game()
        self.shell.play(setup, catalog=catalog)

    def _save(self) -> None:
        try:
            path = self.editor.save()
        except OSError as error:
            self.shell.tell(Text("It could not be saved: {why}", why=str(error.strerror)))
        else:
            news = Text(
                "Saved. It is now among the opponents and in the lab. To rename it, edit {file}",
                file=str(path),
            )
            self.shell.reload(lambda: [news])


class _RuleRow(Tappable):
    """One rule, with a tick and a drag handle. The left and right keys move it up and down."""

    def __init__(
        self, theme: Theme, editor: Editor, name: str, drag: Callable[[_RuleRow, float], None]
    ) -> None:
        super().__init__(theme, partial(editor.toggle, name))
        self._drag = drag
        self.name, self._editor, self._is_lifted = name, editor, False
        self._words = self.add(Label(theme, editor.rules[name].reason, 15))

    @property
    def is_on(self) -> bool:
        return self.name in self._editor.switched_on

    @property
    def handle(self) -> Box:
        return self.box.cut_right(self.theme.dp(TARGET + 8))[0]

    def start_drag(self, start: Point, now: Point) -> bool:
        self._is_lifted = self.handle.holds(self.local(start))
        self.redraw()
        return self._is_lifted

    def on_drag(self, was: Point, now: Point) -> None:
        self._drag(self, self.local(now)[1])

    def end_drag(self, point: Point | None, velocity: Point) -> None:
        self._is_lifted = False
        self.redraw()

    def lay_out(self, box: Box) -> None:
        self._words.place(box.inset(self.theme.dp(TARGET), self.theme.dp(2)))

    def draw(self) -> None:
        theme, dp = self.theme, self.theme.dp
        paint.fill(self.box, self.surface("card" if self._is_lifted else "panel"), dp(12))
        tick = self.box.cut_left(dp(TARGET))[0].at_most(dp(24), dp(24))
        if self.is_on:
            paint.fill(tick, theme["action"], dp(6))
            draw_icon(theme, "tick", tick.centre, "on_action", 7)
        else:
            paint.outline(tick, theme["dim"], dp(6), dp(1.5))
        draw_icon(theme, "handle", self.handle.centre, "accent" if self._is_lifted else "dim")
        self.draw_focus(dp(12))

    def on_key(self, key: str) -> bool:
        if step := {"left": -1, "right": 1}.get(key):
            self._editor.move(self.name, self._editor.order.index(self.name) + step)
        return bool(step) or super().on_key(key)
