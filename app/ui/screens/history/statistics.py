"""Wins, draws, losses and streaks."""

from __future__ import annotations

from collections.abc import Sequence

from marubatsu.app.model.history.statistics import CHARTED, Statistics, StatisticsRow
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.screens.common.base import ListScreen
from marubatsu.app.ui.screens.common.tab import sectioned
from marubatsu.app.ui.screens.history.past_games import PastGamesScreen
from marubatsu.app.ui.widgets.base import Component, Label
from marubatsu.app.ui.widgets.charts import RESULT_TONES, draw_results
from marubatsu.app.ui.widgets.controls import Button
from marubatsu.app.ui.widgets.face import FaceView
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.storage.record import Result
from marubatsu.text import Text


class StatisticsScreen(ListScreen):
    """A chart of the latest results, and a tally for each opponent."""

    def build(self) -> None:
        theme, shell, statistics = self.theme, self.shell, Statistics(self.shell.services)
        cards = {
            title: [_Tally(theme, row) for row in rows]
            for title, rows in statistics.sections.items()
        }
        components: list[Component] = [
            Label(
                theme,
                Text("Finish a fair game against a CPU without help, and it shows here."),
                15,
                "dim",
            )
        ]
        if cards:
            caption = Label(theme, Text("Latest games: wins point up, losses down"), 14, "dim")
            components = [
                caption,
                _Chart(theme, statistics.chart),
                sectioned(theme, cards),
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
        self._face = self.add(FaceView(theme, row.face))
        lines = [
            Label(theme, row.title, 16, bold=True),
            Label(theme, row.counts, 14),
        ]
        self._lines = [self.add(line) for line in lines]

    def height_for(self, width: float) -> float:
        return self.theme.dp(84)

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        face, rest = box.inset(dp(14), dp(10)).cut_left(dp(44), dp(12))
        self._face.place(face)
        self._bar = rest.cut_bottom(dp(12))[0].cut_top(dp(8))[0]
        for line in self._lines:
            row, rest = rest.cut_top(self.theme.dp(23))
            line.place(row)

    def draw(self) -> None:
        theme = self.theme
        paint.fill(self.box, theme["panel"], theme.dp(16))
        draw_results(theme, self._bar, self._amounts)
