"""A round robin: progress, ratings and the cross table."""

from __future__ import annotations

from functools import partial

from marubatsu.analysis.arena import Placing
from marubatsu.app.model import wording
from marubatsu.app.model.lab.tournament import LENGTHS, Tournament
from marubatsu.app.model.setup import Option
from marubatsu.app.ui import paint
from marubatsu.app.ui.charts import Meter
from marubatsu.app.ui.controls import Action, Button, ButtonBar, Row, Segments
from marubatsu.app.ui.lists import Column, Scroller
from marubatsu.app.ui.look import Look
from marubatsu.app.ui.paint import Box
from marubatsu.app.ui.screens.base import Header
from marubatsu.app.ui.screens.lab.base import LabScreen
from marubatsu.app.ui.screens.picker import PickerScreen
from marubatsu.app.ui.widgets import Part, Words
from marubatsu.text import Text


class ArenaScreen(LabScreen[Tournament]):
    def build(self) -> None:
        look = self.look
        self._header = self.add(Header(self, self.title))
        self._page = Column(look, [], gap=8)
        self._list = self.add(Scroller(look, self._page))
        self._buttons = self.add(ButtonBar(look))
        self.refresh()

    def arrange(self, box: Box) -> None:
        self._list.place(self.page(box, self._header, self._buttons))

    def refresh(self) -> None:
        look, view, arena = self.look, self.view, self.view.arena
        lengths = {n: Text("{n} each", n=n) for n in LENGTHS}
        progress = Text("{n} of {total} games", n=len(view.games), total=arena.total)
        standings = arena.standings()
        parts: list[Part] = [
            Segments(look, lengths, view.length, view.set_length),
            Words(look, progress, 14, "dim"),
            Meter(look, len(view.games) / arena.total),
            Column(
                look, [self._ratings(standings), self._cross_table(standings)], 16, narrowest=290
            ),
        ]
        for name, cause in arena.causes.items():
            forfeit = Text("{name} forfeits: {cause}", name=view.bench.title(name), cause=cause)
            parts.append(Words(look, forfeit, 14, "player"))
        self._page.show(parts)
        self._list.fit()
        run = Text("Pause") if view.is_running else Text("Run")
        self._buttons.offer(
            [
                self.strategies_action(),
                Action(Text("Run again") if view.is_finished else run, view.toggle, main=True),
            ]
        )

    def _ratings(self, standings: list[Placing]) -> Part:
        look = self.look
        scale = (
            min(each.rating_low for each in standings),
            max(each.rating_high for each in standings),
        )
        parts: list[Part] = [Words(look, Text("Ratings, with 95% intervals"), 14, "dim")]
        for rank, each in enumerate(standings, 1):
            title = self.view.bench.title(each.strategy)
            name = Text(
                "{n}. {rule}",
                n=rank,
                rule=Text("{name} (cheats)", name=title) if each.cheats else title,
            )
            figure = (
                f"{each.rating:.0f} ± {each.rating_high - each.rating:.0f}"
                if self.view.games
                else ""
            )
            parts.append(
                Row(
                    look, [Words(look, name, 15, bold=True), Words(look, figure, 14, align="right")]
                )
            )
            parts += [_Interval(look, each, scale)] if self.view.games else []
        return Column(look, parts, gap=4)

    def _cross_table(self, standings: list[Placing]) -> Part:
        look, names = self.look, [each.strategy for each in standings]
        rows: list[Part] = [
            Words(
                look,
                Text("Won–drawn–lost, row against column. Tap one for its games"),
                14,
                "dim",
            )
        ]
        for one in names:
            cells: list[Part] = []
            for other in names:
                score = self.view.arena.score(one, other)
                games = partial(self._list_games, one, other)
                cell = _Score(look, "–".join(map(str, score)), games, enabled=any(score))
                cells.append(
                    Words(look, self.view.bench.title(one), 12, "accent", bold=True, align="center")
                    if one == other
                    else cell
                )
            rows.append(Row(look, cells, gap=4))
        return Column(look, rows, gap=4)

    def _list_games(self, one: str, other: str) -> None:
        view, shell, games = self.view, self.shell, self.view.between(one, other)
        options = []
        for number, played in enumerate(games):
            titles = [view.bench.title(name) for name in played.names]
            title = Text("{n}. {rule}", n=number + 1, rule=wording.winner(played.outcome, titles))
            options.append(Option(str(number), title, Text("{name} moved first", name=titles[0])))

        def review(picked: list[str]) -> None:
            shell.review(lambda: view.record(games[int(picked[0])]))

        shell.open(PickerScreen(shell, Text("Games"), options, [], (1, 1), review))


class _Score(Button):
    """A square button whose figures shrink to fit."""

    def arrange(self, box: Box) -> None:
        self.clear_widgets()

    def draw(self) -> None:
        look = self.look
        paint.fill(self.box, self.surface("card"), look.dp(8))
        paint.write(
            self.name,
            self.box.inset(look.dp(3)),
            look.sp(14),
            look["ink" if self.enabled else "dim"],
        )
        self.draw_focus(look.dp(8))


class _Interval(Part):
    def __init__(self, look: Look, placing: Placing, scale: tuple[float, float]) -> None:
        super().__init__(look)
        ratings = (placing.rating_low, placing.rating, placing.rating_high)
        self._shares = [paint.ramp(rating, *scale) for rating in ratings]

    def height_for(self, width: float) -> float:
        return self.look.dp(14)

    def draw(self) -> None:
        look, track = self.look, self.box.inset(self.look.dp(6))
        low, middle, high = (
            (track.x + share * track.width, self.center_y) for share in self._shares
        )
        paint.fill(track, look["card"])
        paint.stroke([low, high], look.dp(5), look["cpu"])
        paint.disc(middle, look.dp(6), look["accent"])
