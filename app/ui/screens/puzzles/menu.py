"""The Puzzles menu, and the page of one game's ladder."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from marubatsu.app.model.display.palette import mix
from marubatsu.app.model.puzzles.ladders import PuzzleLadder, puzzle_ladders
from marubatsu.app.model.puzzles.own_mistakes import OwnMistakes
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.screens.common.base import ListScreen
from marubatsu.app.ui.screens.puzzles.puzzle import PuzzleScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component, Label, Tappable
from marubatsu.app.ui.widgets.controls import Button, Card, draw_icon
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.text import Text


class PuzzlesScreen(ListScreen):
    """A card for the player's own mistakes, and one for each ladder."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.mistakes = OwnMistakes(shell.services)

    def build(self) -> None:
        self._own = Card(self.theme, Text("Your mistakes"), self.mistakes.summary, self._put_right)
        cards = [
            Card(self.theme, ladder.mode.title, ladder.summary, partial(self._open, ladder))
            for ladder in puzzle_ladders(self.shell.services)
        ]
        self.add_page(Text("Puzzles"), Column(self.theme, [self._own, *cards], 8, narrowest=290))

    def enter(self) -> None:
        self.mistakes.search(self._refresh)

    def leave(self) -> None:
        self.mistakes.cancel()

    def _refresh(self) -> None:
        self._own.say(self.mistakes.summary)

    def _put_right(self) -> None:
        if self.mistakes.current():
            self.shell.open(PuzzleScreen(self.shell, self.mistakes))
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
            key = Text("A tick for solved, a star for the first try")
            rows.append(Label(theme, key, 14, "dim", align="center"))
            reached = ladder.reached
            for heading, numbers in ladder.groups():
                tiles = [
                    _Tile(theme, n, partial(self._solve, n), ladder.result(n), enabled=n < reached)
                    for n in numbers
                ]
                rows += [Label(theme, heading, 16, bold=True), Column(theme, tiles, 8, 60)]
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


class _Tile(Tappable):
    """A puzzle's number, with its `result`. It has no `Label`, as sixty would be slow to open."""

    def __init__(
        self,
        theme: Theme,
        number: int,
        action: Callable[[], object],
        result: bool | None,
        *,
        enabled: bool,
    ) -> None:
        super().__init__(theme, action)
        self.name, self.result, self.enabled = str(number + 1), result, enabled

    def draw(self) -> None:
        theme, box, radius = self.theme, self.box, self.theme.dp(12)
        # Mixed, because the edge of a see-through shape shows outside a scrolling list.
        colour = mix(self.surface("card"), theme["background"], 0 if self.enabled else 0.55)
        paint.fill(box, colour, radius)
        if self.result is not None:
            icon, box = box.inset(theme.dp(6), 0).cut_right(theme.dp(22))
            if self.result:
                paint.star(icon.centre, theme.dp(8), theme["accent"])
            else:
                draw_icon(theme, "tick", icon.centre, "good", 7)
        ink = theme["ink" if self.enabled else "dim"]
        paint.write(self.name, box, theme.sp(15), ink, bold=self.enabled)
        self.draw_focus(radius)
