"""The audit of one strategy."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from marubatsu.analysis.audit import Audit
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.lab.audit import AuditController
from marubatsu.app.model.lab.audit_runner import against_random, basis, risk
from marubatsu.app.model.lab.context import LabContext
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.screens.common.base import ListScreen
from marubatsu.app.ui.screens.explain.slideshow import SlideshowScreen
from marubatsu.app.ui.screens.lab.base import LabScreen
from marubatsu.app.ui.screens.lab.sketch import Stroke
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component, Label
from marubatsu.app.ui.widgets.charts import ResultBar
from marubatsu.app.ui.widgets.controls import Button, ButtonBar, Row
from marubatsu.app.ui.widgets.lists import Column, PanelColumn
from marubatsu.text import Text


class AuditScreen(LabScreen[AuditController], ListScreen):
    """Whether one strategy can be beaten, from each seat."""

    def build(self) -> None:
        theme = self.theme = self.shell.theme.for_a_projector()
        self._page = Column(theme, [], gap=14)
        self._buttons = ButtonBar(theme)
        self.add_page(self.title, self._page, self._buttons)
        self._buttons.offer([self.strategies_action()])

    def lay_out(self, box: Box) -> None:
        super().lay_out(box)
        self.refresh()

    def refresh(self) -> None:
        theme, controller = self.theme, self.controller
        title = Label(theme, controller.context.title(controller.names[0]), 22, bold=True)
        parts: list[Component] = [title]
        if (game := controller.context.game).weights:
            deal = Label(theme, Text("All of this holds for this deal only:"), 15, "dim")
            board = BoardView(theme, replace(Picture.of(game, game.start()), sums=None))
            parts += [deal, Column(theme, [board], narrowest=130)]
        self._page.show([*parts, Column(theme, [self._seat(0), self._seat(1)], 10, narrowest=280)])
        self._list.fit()

    def step(self, direction: int) -> None:
        audits = self.controller.audit_runner.audits
        beaten = [seat for seat, found in enumerate(audits) if found.losing_line]
        if direction > 0 and beaten:
            self._show_loss(beaten[0])
        else:
            super().step(direction)

    def _show_loss(self, seat: int) -> None:
        slides = self.controller.loss(seat)
        self.shell.open(SlideshowScreen(self.shell, Text("See it lose"), slides))

    def _seat(self, seat: int) -> Component:
        theme, audit_runner = self.theme, self.controller.audit_runner
        headline, tone = audit_runner.verdict(seat)
        components: list[Component] = [Label(theme, headline, 18, tone, bold=True)]
        for found in audit_runner.audits[seat : seat + 1]:
            components += [
                Label(theme, basis(found), 14, "dim"),
                Label(theme, risk(found), 15),
                Label(theme, found.failure, 14, "player"),
                Row(theme, self._ways_to_lose(seat, found)),
                Label(theme, Text("Against random play"), 14, "dim"),
                ResultBar(theme, [float(share) for share in found.against_random]),
            ]
            components += [
                Label(theme, Text("{result}: {share}", result=name, share=share), 15)
                for name, share in against_random(found)
            ]
        return PanelColumn(theme, components, gap=6)

    def _ways_to_lose(self, seat: int, found: Audit) -> list[Button]:
        """The losing moves stay hidden until asked for, so that a class can look for them."""
        theme, controller, shell = self.theme, self.controller, self.shell
        is_safe = found.exact and not found.loss_chance
        words = Text("Play it") if is_safe else Text("Try to beat it")
        buttons = [Button(theme, words, lambda: shell.play(controller.attempt(seat)))]
        if found.losing_line:
            show = partial(self._show_loss, seat)
            buttons.append(Button(theme, Text("See it lose"), show, main=True))
        return buttons


SKETCH: list[Stroke] = [
    ("good", 0.6, [(5, 8.5), (8, 7.3), (7.5, 3.8), (5, 1.5), (2.5, 3.8), (2, 7.3), (5, 8.5)]),
    ("player", 0.5, [(5.4, 7), (4.3, 5.4), (5.7, 4.7), (4.8, 3.2)]),
]


def screen(shell: Shell, context: LabContext, title: str) -> AuditScreen:
    return AuditScreen(shell, AuditController(context), title)
