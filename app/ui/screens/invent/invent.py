"""The board, its rules and their verdict stay in sight, above whatever is being changed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.friends.by_link import begin
from marubatsu.app.model.friends.two_people import TwoPeople
from marubatsu.app.model.invent.choices import GROUPS, Choice, summary
from marubatsu.app.model.invent.invention import Invention
from marubatsu.app.model.play.opening import left_in
from marubatsu.app.model.play.setup import Option
from marubatsu.app.ui.board.playable import PlayableBoard
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.screens.common.base import Header, Screen
from marubatsu.app.ui.screens.common.picker import pick_act, pick_one
from marubatsu.app.ui.screens.common.share import ShareScreen
from marubatsu.app.ui.screens.friends.by_link import LinkGameScreen
from marubatsu.app.ui.screens.invent.parts import GroupRow, Stepper, VerdictPanel
from marubatsu.app.ui.screens.opponents.two_people import TwoPeopleScreen
from marubatsu.app.ui.screens.play.entrance import start_game
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import TARGET, Component, Label
from marubatsu.app.ui.widgets.controls import ButtonBar, Switch
from marubatsu.app.ui.widgets.lists import Column, Scroller
from marubatsu.app.ui.widgets.tabs import Tabs
from marubatsu.app.ui.widgets.text_field import TextField
from marubatsu.config.entries import Mode
from marubatsu.text import Text

_LONGEST_TITLE = 20
_WHOLE_LIST = 6 * (TARGET + 6)  # dp


class InventScreen(Screen):
    """Its list shows the groups of settings, or the settings of one group."""

    def __init__(self, shell: Shell, mode: Mode, draft: str | None = None) -> None:
        super().__init__(shell)
        self.invention = Invention(shell.services, mode, draft)
        self.invention.changed, self.invention.play_sound = self.refresh, shell.sounds.play
        self._group: str | None = None
        self._shown: object = None

    def build(self) -> None:
        theme, invention = self.theme, self.invention
        self._header = self.add(Header(self, invention.mode.title, ("copy", self._share)))
        self.board = self.add(PlayableBoard(theme, invention.picture(), invention))
        self.board.one_tap = True
        self._title = self.add(Label(theme, size=16, bold=True))
        self._rules = Label(theme, size=13, tone="dim")
        self._rules_list = self.add(Scroller(theme, Column(theme, [self._rules])))
        self._verdict = self.add(VerdictPanel(theme))
        self._page = Column(theme, [], gap=6)
        self._list = self.add(Scroller(theme, self._page))
        self._buttons, self._shown = self.add(ButtonBar(theme)), None
        self.refresh()

    def lay_out(self, box: Box) -> None:
        dp, room = self.theme.dp, self.page(box, self._header, self._buttons)
        if box.is_sideways:
            panel, room = room.cut_left(room.width * 0.52, dp(12))
        else:  # the list needs less than all of a tablet, and shows three rows on a small phone
            spare = max(room.height - dp(_WHOLE_LIST), room.height * 0.55)
            panel, room = room.cut_top(spare, dp(6))
        card, panel = panel.cut_bottom(self._verdict.height_for(panel.width), dp(6))
        self._verdict.place(card)
        board, words = panel.cut_left(min(panel.height, panel.width * 0.58), dp(10))
        self.board.place(board)
        title, words = words.at_most(words.width, max(board.width, dp(240))).cut_top(dp(24))
        self._title.place(title)
        self._rules_list.place(words.cut_right(dp(6))[1])
        self._list.place(room)

    def enter(self) -> None:
        self.invention.activate()

    def leave(self) -> None:
        super().leave()
        self.invention.deactivate()

    def refresh(self) -> None:
        invention, game = self.invention, self.invention.game
        self._verdict.show(invention.balance, game, invention.advice)
        self._title.say(invention.draft.title)
        if (shown := (game, self._group, invention.remark)) != self._shown:
            self._shown = shown
            self.board.show(invention.picture())
            self._rules.say(" ".join(map(self.theme.translate, invention.sentences())))
            self._page.show(self._settings(self._group) if self._group else self._groups())
            self._list.fit()
            self._rules_list.fit()
        self._buttons.offer(self._actions())

    def _actions(self) -> list[Action]:
        invention = self.invention
        if self._group:
            return [Action(Text("Done"), partial(self._open, None), main=True)]
        if invention.searched:
            return [Action(Text("Stop"), invention.activate)]
        surprise = [Action(Text("Surprise me"), invention.surprise)] * invention.is_variant
        save = Action(Text("Save"), partial(self.shell.reload, invention.save))
        return [*surprise, save, Action(Text("Play"), self._play, main=True)]

    def _groups(self) -> list[Component]:
        theme, invention = self.theme, self.invention
        rows: list[Component] = [
            GroupRow(theme, name, summary(name, invention.draft.rules), partial(self._open, name))
            for name in GROUPS
            if self._choices(name)
        ]
        if invention.is_variant:
            rows.append(GroupRow(theme, Text("Start from another game"), "", self._pick_starter))
        if waiting := left_in(self.shell.services, invention.mode):
            go_on = partial(self.shell.play, waiting.setup)
            rows.insert(0, GroupRow(theme, Text("Continue"), waiting.setup.mode.title, go_on))
        title = theme.translate(invention.draft.title) if invention.is_named else ""
        return [*rows, TextField(theme, Text("Name"), title, _LONGEST_TITLE, self._rename)]

    def _rename(self, title: str) -> None:
        self.invention.rename(title)
        self._title.say(self.invention.draft.title)

    def _choices(self, group: str) -> list[Choice]:
        return [each for each in GROUPS[group] if each.key in self.invention.draft.rules]

    def _settings(self, group: str) -> list[Component]:
        theme, invention, rows = self.theme, self.invention, list[Component]()
        for choice in self._choices(group):
            value, change = invention.draft.rules[choice.key], partial(invention.change, choice.key)
            if choice.options:
                rows += [
                    Label(theme, choice.title, 13, "dim"),
                    Tabs(theme, choice.options, value, change),
                ]
            elif choice.steps:
                shown = choice.when_off if value is None else str(value)
                rows.append(Stepper(theme, choice, shown, partial(invention.step, choice)))
            else:
                rows.append(Switch(theme, choice.title, value, change))
        if invention.draft.rules.get("layers") == 1 and group == next(iter(GROUPS)):
            rows.insert(0, Label(theme, Text("Tap the board for a hole"), 13, "dim"))
        return rows

    def _open(self, group: str | None) -> None:
        self._group, self.invention.remark, self._list.scrolled = group, "", 0
        self.refresh()

    def _pick_starter(self) -> None:
        starters = self.invention.starters()
        titles = {str(n): title for n, title in enumerate(starters)}
        options = [Option(name, title, "") for name, title in titles.items()]

        def start(name: str) -> None:
            self.invention.start_from(self.theme.translate(titles[name]), starters[titles[name]])

        pick_one(self.shell, Text("Start from another game"), options, start)

    def _play(self) -> None:
        shell, invention = self.shell, self.invention
        acts: dict[Option, Callable[[], object]] = {}
        acts[Option("cpu", Text("Play the CPU"), "")] = self._play_the_cpu
        acts[Option("two", Text("Two people"), Text("Take turns on this device"))] = self._seat_two
        acts[Option("link", Text("Play by link"), "")] = lambda: shell.open(
            LinkGameScreen(shell, begin(shell.services, invention.game))
        )
        pick_act(shell, invention.draft.title, acts)

    def _play_the_cpu(self) -> None:
        setup, title = self.invention.setup(), self.theme.translate(self.invention.draft.title)
        start_game(self.shell, replace(setup, mode=replace(setup.mode, title=title)))

    def _seat_two(self) -> None:
        people = TwoPeople(self.shell.services, self.invention.setup().mode)
        self.shell.open(TwoPeopleScreen(self.shell, people))

    def _share(self) -> None:
        self.shell.open(ShareScreen(self.shell, self.invention.draft.title, self.invention.link()))
