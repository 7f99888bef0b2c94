"""A round robin: progress, ratings and the cross table."""

from __future__ import annotations

from functools import partial

from marubatsu.analysis.arena import Rated
from marubatsu.app.model.display.status import Action
from marubatsu.app.model.lab.arena import LENGTHS, ArenaController
from marubatsu.app.model.lab.context import LabContext
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.screens.common.base import ListScreen
from marubatsu.app.ui.screens.common.picker import PickerScreen
from marubatsu.app.ui.screens.lab.base import LabScreen
from marubatsu.app.ui.screens.lab.sketch import Stroke
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component, Label
from marubatsu.app.ui.widgets.charts import Meter
from marubatsu.app.ui.widgets.controls import Button, ButtonBar, Row
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.app.ui.widgets.tabs import Tabs
from marubatsu.text import Text


class ArenaScreen(LabScreen[ArenaController], ListScreen):
    """Runs a round robin, and shows its ratings and cross table."""

    def build(self) -> None:
        theme = self.theme
        self._page = Column(theme, [], gap=8)
        self._buttons = ButtonBar(theme)
        self.add_page(self.title, self._page, self._buttons)
        self.refresh()

    def step(self, direction: int) -> None:
        if direction > 0 and not (self.controller.is_running or self.controller.is_finished):
            self.controller.toggle()
        else:
            super().step(direction)

    def refresh(self) -> None:
        theme, controller, arena = self.theme, self.controller, self.controller.arena
        lengths = {n: Text("{n} each", n=n) for n in LENGTHS}
        progress = Text("{n} of {total} games", n=len(controller.games), total=arena.total)
        standings = arena.standings()
        components: list[Component] = [
            Tabs(theme, lengths, controller.length, controller.set_length),
            Label(theme, progress, 14, "dim"),
            Meter(theme, len(controller.games) / arena.total),
            Column(
                theme, [self._ratings(standings), self._cross_table(standings)], 16, narrowest=290
            ),
        ]
        components += [Label(theme, note, 14, "dim") for note in controller.notes]
        for name, cause in arena.causes.items():
            forfeit = Text(
                "{name} forfeits: {cause}", name=controller.context.title(name), cause=cause
            )
            components.append(Label(theme, forfeit, 14, "player"))
        self._page.show(components)
        self._list.fit()
        run = Text("Pause") if controller.is_running else Text("Run")
        self._buttons.offer(
            [
                self.strategies_action(),
                Action(
                    Text("Run again") if controller.is_finished else run,
                    controller.toggle,
                    main=True,
                ),
            ]
        )

    def _ratings(self, standings: list[Rated]) -> Component:
        theme = self.theme
        scale = (
            min(each.rating_low for each in standings),
            max(each.rating_high for each in standings),
        )
        components: list[Component] = [Label(theme, Text("Ratings, with 95% intervals"), 14, "dim")]
        for rank, each in enumerate(standings, 1):
            name, figure = self.controller.rating_row(rank, each)
            components.append(
                Row(
                    theme,
                    [Label(theme, name, 15, bold=True), Label(theme, figure, 14, align="right")],
                )
            )
            components += [_Interval(theme, each, scale)] if self.controller.games else []
        return Column(theme, components, gap=4)

    def _cross_table(self, standings: list[Rated]) -> Component:
        theme, names = self.theme, [each.strategy for each in standings]
        rows: list[Component] = [
            Label(
                theme, Text("Won–drawn–lost, row against column. Tap one for its games"), 14, "dim"
            )
        ]
        for one in names:
            cells: list[Component] = []
            for other in names:
                if one == other:
                    title = self.controller.context.title(one)
                    cells.append(Label(theme, title, 12, "accent", bold=True, align="center"))
                else:
                    score = self.controller.arena.score(one, other)
                    games = partial(self._list_games, one, other)
                    cells.append(
                        _Score(theme, "–".join(map(str, score)), games, enabled=any(score))
                    )
            rows.append(Row(theme, cells, gap=4))
        return Column(theme, rows, gap=4)

    def _list_games(self, one: str, other: str) -> None:
        controller, shell, games = self.controller, self.shell, self.controller.between(one, other)
        options = controller.game_rows(games)

        def review(picked: list[str]) -> None:
            shell.review(lambda: controller.record(games[int(picked[0])]))

        shell.open(PickerScreen(shell, Text("Games"), options, [], (1, 1), review))


class _Score(Button):
    """A square button whose figures shrink to fit."""

    def lay_out(self, box: Box) -> None:
        self.clear_widgets()

    def draw(self) -> None:
        theme = self.theme
        paint.fill(self.box, self.surface("card"), theme.dp(8))
        paint.write(
            self.name,
            self.box.inset(theme.dp(3)),
            theme.sp(14),
            theme["ink" if self.enabled else "dim"],
        )
        self.draw_focus(theme.dp(8))


class _Interval(Component):
    def __init__(self, theme: Theme, rated: Rated, scale: tuple[float, float]) -> None:
        super().__init__(theme)
        ratings = (rated.rating_low, rated.rating, rated.rating_high)
        self._shares = [paint.ramp(rating, *scale) for rating in ratings]

    def height_for(self, width: float) -> float:
        return self.theme.dp(14)

    def draw(self) -> None:
        theme, track = self.theme, self.box.inset(self.theme.dp(6))
        low, middle, high = (
            (track.x + share * track.width, self.center_y) for share in self._shares
        )
        paint.fill(track, theme["card"])
        paint.stroke([low, high], theme.dp(5), theme["cpu"])
        paint.disc(middle, theme.dp(6), theme["accent"])


SKETCH: list[Stroke] = [
    (tone, 1.4, [(2, y), (end, y)])
    for tone, y, end in (("accent", 7.3, 8.2), ("cpu", 5, 6.2), ("dim", 2.7, 3.8))
]


def screen(shell: Shell, context: LabContext, title: str) -> ArenaScreen:
    return ArenaScreen(shell, ArenaController(context), title)
