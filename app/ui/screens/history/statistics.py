"""Wins, draws, losses and streaks."""

from __future__ import annotations

from collections.abc import Sequence

from marubatsu.app.model.history.statistics import CHARTED, Statistics, StatisticsRow
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.screens.common.base import ListScreen
from marubatsu.app.ui.screens.history.past_games import PastGamesScreen
from marubatsu.app.ui.widgets.base import Component, Label
from marubatsu.app.ui.widgets.charts import RESULT_TONES, draw_results
from marubatsu.app.ui.widgets.controls import Button
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.storage.record import Result
from marubatsu.text import Text


class StatisticsScreen(ListScreen):
    """A chart of the latest results, and a tally for each mode and opponent."""

    def build(self) -> None:
        theme, shell, statistics = self.theme, self.shell, Statistics(self.shell.services)
        cards = [_Tally(theme, row) for row in statistics.rows]
        components: list[Component] = [
            Label(theme, Text("Finish a game against a CPU, and it shows here."), 15, "dim")
        ]
        if cards:
            caption = Label(theme, Text("Latest games: wins point up, losses down"), 14, "dim")
            components = [
                caption,
                _Chart(theme, statistics.chart),
                Column(theme, cards, 8, narrowest=290),
            ]
        past = Button(theme, Text("Past games"), lambda: shell.open(PastGamesScreen(shell)))
        self.add_page(Text("Statistics"), Column(theme, components), past)


class _Chart(Component):
    """One bar for each game, the oldest on the left."""

    def __init__(self, theme: Theme, results: Sequence[Result]) -> None:
        super().__init__(theme)
        self.results = results

    def height_for(self, width: float) -> float:
        return self.theme.dp(84)

    def draw(self) -> None:
        theme = self.theme
        paint.fill(self.box, theme["panel"], theme.dp(16))
        room = self.box.inset(theme.dp(14))
        paint.fill(room.at_most(room.width, 1), theme["card"])
        for result, slot in zip(self.results, room.columns(CHARTED, theme.dp(3)), strict=False):
            upper, lower = slot.cut_top(slot.height / 2)
            bars = {"win": upper, "loss": lower, "draw": slot.at_most(slot.width, theme.dp(6))}
            paint.fill(bars[result], theme[RESULT_TONES[result]], theme.dp(3))


class _Tally(Component):
    """One pairing, in words and as a bar."""

    def __init__(self, theme: Theme, row: StatisticsRow) -> None:
        super().__init__(theme)
        self._amounts = row.amounts
        lines = [
            Label(theme, row.title, 16, bold=True),
            Label(theme, row.counts, 14),
            Label(theme, row.streaks, 14, "dim"),
        ]
        self._lines = [self.add(line) for line in lines]

    def height_for(self, width: float) -> float:
        return self.theme.dp(108)

    def lay_out(self, box: Box) -> None:
        rest = box.inset(self.theme.dp(14), self.theme.dp(10))
        for line in self._lines:
            row, rest = rest.cut_top(self.theme.dp(23))
            line.place(row)

    def draw(self) -> None:
        theme = self.theme
        paint.fill(self.box, theme["panel"], theme.dp(16))
        draw_results(theme, self.box.inset(theme.dp(14)).cut_bottom(theme.dp(8))[0], self._amounts)
