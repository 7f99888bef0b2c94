"""The widgets that only Invent a game has."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from marubatsu.analysis.balance import Balance
from marubatsu.app.model.display.status import Status
from marubatsu.app.model.invent import verdict
from marubatsu.app.model.invent.choices import Choice
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import TARGET, Component, Label, Tappable
from marubatsu.app.ui.widgets.charts import draw_results
from marubatsu.app.ui.widgets.controls import Button, Row, draw_icon
from marubatsu.game import Game
from marubatsu.text import Text


class VerdictPanel(Component):
    """What is proved, what is wrong, and how the even games ended, as a bar and in words."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self._advice = self.add(Label(theme, size=14, bold=True))
        self._advice.is_status = True
        self._proof = self.add(Label(theme, size=13))
        self._figures = self.add(Label(theme, size=12, tone="dim"))
        self._found = Balance()

    def show(self, found: Balance, game: Game, advice: Status) -> None:
        self._advice.say(advice.headline, advice.tone)
        self._proof.say(verdict.best_play(found, game))
        self._figures.say(verdict.figures(found))
        if found != self._found:
            self._found = found
            self.redraw()

    def height_for(self, width: float) -> float:
        return self.theme.dp(112)

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        advice, room = box.inset(dp(12), dp(4)).cut_top(dp(36))
        proof, room = room.cut_top(dp(20), dp(4))
        self._bar, figures = room.cut_top(dp(8), dp(2))
        self._advice.place(advice)
        self._proof.place(proof)
        self._figures.place(figures)

    def draw(self) -> None:
        theme, found = self.theme, self._found
        paint.fill(self.box, theme["panel"], theme.dp(14))
        if found.games:
            shares = (found.first, found.draw, found.second)
            draw_results(theme, self._bar, shares, ("player", "dim", "cpu"))
        else:
            paint.fill(self._bar, theme["card"], theme.dp(4))


class GroupRow(Tappable):
    """A group of settings: its name, and what it is set to."""

    def __init__(self, theme: Theme, title: str, value: str, action: Callable[[], object]) -> None:
        super().__init__(theme, action)
        self.name = str(title)
        self._title = self.add(Label(theme, title, 15, bold=True))
        self._value = self.add(Label(theme, value, 14, "dim", align="right"))

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        self._arrow, room = box.inset(dp(14), dp(3)).cut_right(dp(10), dp(6))
        title, value = room.cut_left(dp(76) if self._value.text else room.width - 1)
        self._title.place(title)
        self._value.place(value)

    def draw(self) -> None:
        paint.fill(self.box, self.surface("panel"), self.theme.dp(14))
        draw_icon(self.theme, "next", self._arrow.centre, "dim", 6)
        self.draw_focus(self.theme.dp(14))


class Stepper(Row):
    """A number between a minus and a plus."""

    def __init__(
        self, theme: Theme, choice: Choice, value: str, step: Callable[[int], object]
    ) -> None:
        words = Text("{result}: {share}", result=choice.title, share=value)
        self._less, self._more = (
            Button(theme, sign, partial(step, by)) for sign, by in (("−", -1), ("+", 1))
        )
        self._less.name, self._more.name = f"{choice.key} -1", f"{choice.key} +1"
        self._words = Label(theme, words, 16, align="center")
        super().__init__(theme, [self._less, self._words, self._more])

    def lay_out(self, box: Box) -> None:
        less, rest = box.cut_left(self.theme.dp(TARGET + 12))
        more, words = rest.cut_right(self.theme.dp(TARGET + 12))
        for part, place in ((self._less, less), (self._words, words), (self._more, more)):
            part.place(place)
