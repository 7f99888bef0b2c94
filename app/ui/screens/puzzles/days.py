"""The run of days: a calendar of the last weeks' puzzles."""

from __future__ import annotations

from datetime import date, timedelta
from functools import partial

from marubatsu.app.model.display.dates import WEEKDAY_LETTERS, day_in_words
from marubatsu.app.model.display.status import Action
from marubatsu.app.model.puzzles.daily import DailyPuzzle
from marubatsu.app.model.puzzles.days import Days
from marubatsu.app.ui.screens.common.base import ListScreen
from marubatsu.app.ui.screens.common.share import ShareScreen
from marubatsu.app.ui.screens.puzzles.number_tile import NumberTile
from marubatsu.app.ui.screens.puzzles.puzzle import PuzzleScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component, Label
from marubatsu.app.ui.widgets.controls import ButtonBar
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.formats.link import Link
from marubatsu.text import Plural, Text

_WEEKS = 5


def open_daily(shell: Shell, day: date | None = None) -> None:
    """Go to a day's puzzle, or to today's. The calendar comes after it."""
    is_there = isinstance(shell.screen, DaysScreen)
    puzzle = PuzzleScreen(
        shell,
        DailyPuzzle(shell.services, day=day),
        shell.back if is_there else lambda: shell.open(DaysScreen(shell), replacing=1),
    )
    shell.open(puzzle)


class DaysScreen(ListScreen):
    """A tap on a day opens its puzzle."""

    shows_dates = True

    def build(self) -> None:
        theme, days = self.theme, Days(self.shell.services.archive.progress)
        solved, run = days.solved(), days.run
        monday = days.today - timedelta(days.today.weekday(), weeks=_WEEKS - 1)
        cells: list[Component] = [
            Label(theme, n, 13, "dim", align="center") for n in WEEKDAY_LETTERS
        ]
        for day in (monday + timedelta(n) for n in range((days.today - monday).days + 1)):
            tile = NumberTile(
                theme,
                day.day,
                partial(open_daily, self.shell, day),
                "tick" if day in solved else None,
            )
            tile.name, tile.is_ringed = day.isoformat(), day == days.today
            cells.append(tile)
        advice = Text("Tap any day since {day} to play it", day=day_in_words(monday, days.today))
        parts = [
            Label(theme, str(run), 56, "good" if run else "dim", bold=True, align="center"),
            Label(
                theme,
                Plural("day in a row", "days in a row", n=run),
                17,
                align="center",
            ),
            Column(theme, cells, 0, narrowest=1, most=7),
            Label(theme, advice, 14, "dim", align="center"),
        ]
        self._buttons = ButtonBar(theme)
        boast = Text("I solved today's puzzle. Can you?") if days.today in solved else ""
        link = Link("daily", days.today.isoformat())
        share = partial(ShareScreen, self.shell, Text("Today's puzzle"), link, message=boast)
        self._buttons.offer(
            [
                Action(Text("Share"), lambda: self.shell.open(share())),
                Action(Text("Done"), self.shell.back, main=True),
            ]
        )
        self.add_page(Text("A puzzle a day"), Column(theme, parts), self._buttons)
