"""The audit of one strategy."""

from __future__ import annotations

from marubatsu.analysis.audit import Audit
from marubatsu.app.model.lab.auditor import against_random, basis, risk
from marubatsu.app.model.lab.trial import Trial
from marubatsu.app.ui.charts import ResultBar
from marubatsu.app.ui.controls import Button, ButtonBar, Row
from marubatsu.app.ui.lists import Column, Scroller, Tray
from marubatsu.app.ui.paint import Box
from marubatsu.app.ui.screens.base import Header
from marubatsu.app.ui.screens.lab.base import LabScreen
from marubatsu.app.ui.screens.slideshow import SlideshowScreen
from marubatsu.app.ui.widgets import Part, Words
from marubatsu.text import Text


class AuditScreen(LabScreen[Trial]):
    def build(self) -> None:
        look = self.look
        self._header = self.add(Header(self, self.title))
        self._page = Column(look, [], gap=14)
        self._list = self.add(Scroller(look, self._page))
        self._buttons = self.add(ButtonBar(look))
        self._buttons.offer([self.strategies_action()])

    def arrange(self, box: Box) -> None:
        self._list.place(self.page(box, self._header, self._buttons))
        self.refresh()

    def refresh(self) -> None:
        look, view = self.look, self.view
        title = Words(look, view.bench.title(view.names[0]), 22, bold=True)
        self._page.show([title, Column(look, [self._seat(0), self._seat(1)], 10, narrowest=280)])
        self._list.fit()

    def _seat(self, seat: int) -> Part:
        look, auditor = self.look, self.view.auditor
        headline, tone = auditor.verdict(seat)
        parts: list[Part] = [Words(look, headline, 18, tone, bold=True)]
        for found in auditor.audits[seat : seat + 1]:
            parts += [
                Words(look, basis(found), 14, "dim"),
                Words(look, risk(found), 15),
                Words(look, found.failure, 14, "player"),
                Row(look, self._ways_to_lose(seat, found)),
                Words(look, Text("Against random play"), 14, "dim"),
                ResultBar(look, [float(share) for share in found.against_random]),
            ]
            parts += [
                Words(look, Text("{name}: {move}", name=name, move=share), 15)
                for name, share in against_random(found)
            ]
        return Tray(look, parts, gap=6)

    def _ways_to_lose(self, seat: int, found: Audit) -> list[Button]:
        """The losing moves stay hidden until asked for, so that a class can look for them."""
        look, view, shell, title = self.look, self.view, self.shell, Text("See it lose")
        is_safe = found.exact and not found.loss_chance
        words = Text("Play it") if is_safe else Text("Try to beat it")
        buttons = [Button(look, words, lambda: shell.play(view.attempt(seat)))]
        if found.losing_line:

            def show() -> None:
                shell.open(SlideshowScreen(shell, title, view.loss(seat)))

            buttons.append(Button(look, title, show, main=True))
        return buttons
