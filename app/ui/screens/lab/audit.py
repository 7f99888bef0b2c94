"""The audit of one strategy."""

from __future__ import annotations

from marubatsu.app.model.lab.trial import Trial
from marubatsu.app.ui.controls import Button, ButtonBar, Row
from marubatsu.app.ui.lists import Column, Scroller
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
        self._list.place(self.page(box, self._header, self._buttons).inset(self.look.dp(4)))
        self.refresh()

    def refresh(self) -> None:
        look, view = self.look, self.view
        title = Words(look, view.bench.title(view.names[0]), 22, bold=True)
        self._page.show([title, Column(look, [self._seat(0), self._seat(1)], 20, narrowest=280)])
        self._list.fit()

    def _seat(self, seat: int) -> Part:
        look, view, shell = self.look, self.view, self.shell
        headline, tone, lines = view.report(seat)
        parts: list[Part] = [Words(look, headline, 17, tone, bold=True)]
        parts += [
            Words(look, line, 14, "ink" if number else "dim") for number, line in enumerate(lines)
        ]
        if seat < len(view.audits):
            buttons = [Button(look, Text("Try to beat it"), lambda: shell.play(view.attempt(seat)))]
            if view.audits[seat].losing_line:
                title = Text("See it lose")
                show = Button(
                    look,
                    title,
                    lambda: shell.open(SlideshowScreen(shell, title, view.loss(seat))),
                    main=True,
                )
                buttons.insert(0, show)
            parts.append(Row(look, buttons))
        return Column(look, parts, gap=6)
