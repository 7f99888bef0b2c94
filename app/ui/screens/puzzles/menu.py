"""The Puzzles menu, and the page of one game's ladder."""

from __future__ import annotations

from functools import partial

from marubatsu.app.model.home.shelf import preview
from marubatsu.app.model.puzzles.days import Days
from marubatsu.app.model.puzzles.ladders import PuzzleLadder, puzzle_ladders
from marubatsu.app.model.puzzles.own_mistakes import OwnMistakes
from marubatsu.app.model.puzzles.task import win_in
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.screens.common.base import ListScreen
from marubatsu.app.ui.screens.common.tab import TabScreen, sectioned
from marubatsu.app.ui.screens.puzzles.days import DaysScreen, open_daily
from marubatsu.app.ui.screens.puzzles.number_tile import NumberTile, Sign
from marubatsu.app.ui.screens.puzzles.puzzle import PuzzleScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component, Label
from marubatsu.app.ui.widgets.controls import Button, Card
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.text import Text

_SIGNS: dict[bool | None, Sign] = {True: "star", False: "tick"}  # by whether it was flawless


class PuzzlesScreen(TabScreen):
    """Cards for the puzzle of the day, the player's own mistakes, and each ladder."""

    tab, shows_dates = "puzzles", True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.mistakes, self._is_awaited = OwnMistakes(shell.services), False

    def build(self) -> None:
        theme, shell = self.theme, self.shell
        days = Days(shell.services.archive.progress)
        about = Text("Solved") if days.is_solved(days.today) else win_in(2)
        run = (
            Text("{n} days in a row", n=days.run) if days.run > 1 else Text("Play any day's puzzle")
        )
        daily = [
            Card(theme, Text("Today's puzzle"), about, partial(open_daily, shell)),
            Card(theme, Text("Past days"), run, lambda: shell.open(DaysScreen(shell))),
        ]
        self._own = Card(self.theme, Text("Your mistakes"), self.mistakes.summary, self._put_right)
        cards = [
            Card(
                self.theme,
                ladder.mode.title,
                ladder.summary,
                partial(self._open, ladder),
                picture=BoardView(theme, preview(ladder.mode)),
            )
            for ladder in puzzle_ladders(self.shell.services)
        ]
        self.add_tab(sectioned(theme, {"": [*daily, self._own], Text("By game"): cards}))

    def enter(self) -> None:
        self.mistakes = OwnMistakes(self.shell.services)  # the day or the catalog may be new
        self.mistakes.search(self._refresh)

    def leave(self) -> None:
        self.mistakes.cancel()
        self._is_awaited = False

    def _refresh(self) -> None:
        self._own.say(self.mistakes.summary)
        if self._is_awaited:
            self._put_right()

    def _put_right(self) -> None:
        self._is_awaited = False
        if self.mistakes.current():
            self.shell.open(PuzzleScreen(self.shell, self.mistakes))
        elif self.mistakes.is_searching:
            self._is_awaited = True
            self._own.say(Text("The first that is found will open"))
        else:
            self.shell.sounds.play("refused")
            self._refresh()

    def _open(self, ladder: PuzzleLadder) -> None:
        self.shell.open(LadderScreen(self.shell, ladder))


class LadderScreen(ListScreen):
    """Every puzzle, grouped by length, and a button for the one that is due."""

    def __init__(self, shell: Shell, ladder: PuzzleLadder) -> None:
        super().__init__(shell)
        self.ladder = ladder

    def build(self) -> None:
        theme, ladder = self.theme, self.ladder
        words = ladder.summary if ladder.is_ready else Text("Looking for puzzles…")
        rows: list[Component] = [Label(theme, words, 17, bold=True, align="center")]
        go_on = None
        if ladder.is_ready and ladder.puzzles:
            key = Text("A tick for solved, a star for no help")
            rows.append(Label(theme, key, 14, "dim", align="center"))
            for heading, numbers in ladder.groups():
                tiles = [
                    NumberTile(theme, n + 1, partial(self._solve, n), _SIGNS.get(ladder.result(n)))
                    for n in numbers
                ]
                rows += [Label(theme, heading, 16, bold=True), Column(theme, tiles, 0, 56)]
            words = Text("Solve puzzle {n}", n=ladder.due + 1)
            go_on = Button(theme, words, partial(self._solve, ladder.due), main=True)
        self.add_page(ladder.mode.title, Column(theme, rows), go_on)

    def enter(self) -> None:
        self.ladder.prepare(self.shell.open)

    def leave(self) -> None:
        self.ladder.cancel()

    def _solve(self, number: int) -> None:
        self.ladder.at = number
        self.shell.open(PuzzleScreen(self.shell, self.ladder))
