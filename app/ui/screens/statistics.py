"""Wins, draws, losses and streaks."""

from __future__ import annotations

from collections.abc import Sequence

from marubatsu.app.model.setup import option
from marubatsu.app.ui import paint
from marubatsu.app.ui.charts import RESULT_TONES, draw_results
from marubatsu.app.ui.controls import Button
from marubatsu.app.ui.lists import Column, Scroller
from marubatsu.app.ui.look import Look
from marubatsu.app.ui.paint import Box
from marubatsu.app.ui.screens.base import Header, Screen
from marubatsu.app.ui.screens.past import PastGamesScreen
from marubatsu.app.ui.widgets import Part, Words
from marubatsu.storage.record import Result, Standing
from marubatsu.strategy import ADAPTIVE, HUMAN
from marubatsu.text import Text

_CHARTED = 24


class StatisticsScreen(Screen):
    def build(self) -> None:
        look, shell, archive = self.look, self.shell, self.shell.services.archive
        self._header = self.add(Header(self, Text("Statistics")))
        games = [each for each in archive.games(2 * _CHARTED) if each.opponent != HUMAN]
        results = [each.result for each in games if each.result][:_CHARTED]
        cards = [
            self._card(*pairing, standing) for pairing, standing in archive.standings().items()
        ]
        parts: list[Part] = [
            Words(look, Text("Finish a game against a CPU, and it shows here."), 15, "dim")
        ]
        if cards:
            caption = Words(look, Text("Latest games: wins point up, losses down"), 14, "dim")
            parts = [caption, _Chart(look, results[::-1]), Column(look, cards, 8, narrowest=290)]
        self._list = self.add(Scroller(look, Column(look, parts)))
        self._past = self.add(
            Button(look, Text("Past games"), lambda: shell.open(PastGamesScreen(shell)))
        )

    def arrange(self, box: Box) -> None:
        self._list.place(self.page(box, self._header, self._past))

    def _card(self, mode: str, opponent: str, standing: Standing) -> Part:
        catalog = self.shell.catalog
        if opponent == ADAPTIVE or opponent in catalog.strategies:
            opponent = option(catalog, opponent).title
        mode = catalog.modes[mode].title if mode in catalog.modes else mode
        return _Tally(self.look, Text("{mode} · {name}", mode=mode, name=opponent), standing)


class _Chart(Part):
    """One bar for each game, the oldest on the left."""

    def __init__(self, look: Look, results: Sequence[Result]) -> None:
        super().__init__(look)
        self.results = results

    def height_for(self, width: float) -> float:
        return self.look.dp(84)

    def draw(self) -> None:
        look = self.look
        paint.fill(self.box, look["panel"], look.dp(16))
        room = self.box.inset(look.dp(14))
        paint.fill(room.at_most(room.width, 1), look["card"])
        for result, slot in zip(self.results, room.columns(_CHARTED, look.dp(3)), strict=False):
            upper, lower = slot.cut_top(slot.height / 2)
            bar = {"win": upper, "loss": lower, "draw": slot.at_most(slot.width, look.dp(6))}[
                result
            ]
            paint.fill(bar, look[RESULT_TONES[result]], look.dp(3))


class _Tally(Part):
    """One pairing, in words and as a bar."""

    def __init__(self, look: Look, title: str, standing: Standing) -> None:
        super().__init__(look)
        tally = {"win": standing.wins, "draw": standing.draws, "loss": standing.losses}
        self._amounts = list(tally.values())
        counts = Text("Won {win} · drawn {draw} · lost {loss}", **tally)
        streaks = Text("Streak {now} · best {best}", now=standing.streak, best=standing.best)
        lines = [
            Words(look, title, 16, bold=True),
            Words(look, counts, 14),
            Words(look, streaks, 14, "dim"),
        ]
        self._lines = [self.add(line) for line in lines]

    def height_for(self, width: float) -> float:
        return self.look.dp(108)

    def arrange(self, box: Box) -> None:
        rest = box.inset(self.look.dp(14), self.look.dp(10))
        for line in self._lines:
            row, rest = rest.cut_top(self.look.dp(23))
            line.place(row)

    def draw(self) -> None:
        look = self.look
        paint.fill(self.box, look["panel"], look.dp(16))
        draw_results(look, self.box.inset(look.dp(14)).cut_bottom(look.dp(8))[0], self._amounts)
