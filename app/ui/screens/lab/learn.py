"""Learners in training: their curves, and a board with their numbers."""

from __future__ import annotations

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.lab.context import LabContext
from marubatsu.app.model.lab.learn import chart
from marubatsu.app.model.lab.learn.controller import LearnController
from marubatsu.app.ui.drawing import paint, text_layout
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.screens.common.base import MARGIN, Header
from marubatsu.app.ui.screens.common.playable import PlayableScreen
from marubatsu.app.ui.screens.lab.base import LabScreen
from marubatsu.app.ui.screens.lab.sketch import Stroke
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import TARGET, Component, Label
from marubatsu.app.ui.widgets.controls import ButtonBar
from marubatsu.text import Text


class LearnScreen(LabScreen[LearnController], PlayableScreen):
    """The curves above the board, or beside it."""

    def build(self) -> None:
        theme, controller = self.theme, self.controller
        self._header = self.add(Header(self, self.title))
        self._heading = self.add(Label(theme, "", 14, "dim"))
        self._chart = self.add(CurveChart(theme))
        self.add_board(controller.picture(), controller)
        self._headline = self.add(Label(theme, "", 15, bold=True))
        self._sentence = self.add(Label(theme, "", 14, "dim"))
        self._change = self.add(Label(theme, "", 22, "accent", bold=True))
        self._tools, self._beside, self._main = (self.add(ButtonBar(theme)) for _ in range(3))
        self.refresh()

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        room = box.inset(dp(MARGIN), dp(8))
        if box.is_sideways:
            side, room = room.cut_right(max(room.width * 0.3, dp(190)), dp(MARGIN))
        header, room = room.cut_top(dp(TARGET), dp(2))
        tools, header = header.cut_right(min(header.width * 0.55, dp(260)), dp(4))
        main, room = room.cut_bottom(dp(TARGET), dp(8))
        if box.is_sideways:
            beside, side = side.cut_bottom(dp(TARGET), dp(6))
            words, board = side.cut_bottom(dp(84), dp(4))
        else:
            side, room = room.cut_bottom(max(room.width * 0.45, dp(150)), dp(8))
            board, side = side.cut_left(side.width * 0.45, dp(8))
            beside, words = side.cut_bottom(dp(TARGET), dp(4))
        headline, sentence = words.cut_top(words.height * 0.42)
        heading, plots = room.cut_top(dp(22), dp(4))
        for component, place in (
            (self._header, header),
            (self._tools, tools),
            (self._heading, heading),
            (self._chart, plots),
            (self.board, board),
            (self._headline, headline),
            (self._sentence, sentence),
            (self._change, sentence),
            (self._beside, beside),
            (self._main, main),
        ):
            component.place(place)

    def refresh(self) -> None:
        controller, race = self.controller, self.controller.race
        self._heading.say(chart.heading(race.curves()))
        self._chart.show(race.curves(), race.games)
        self.show_board(controller.picture())
        headline, sentence = controller.words()
        self._headline.say(headline)
        self._sentence.say(sentence, "player" if race.problem else "dim")
        self._change.say(controller.change())
        export = [Action("SVG", self._export)] if self.shell.platform.has_files else []
        self._tools.offer([Action(Text("Learners"), self._pick), *export])
        self._beside.offer(controller.board_actions())
        self._main.offer(controller.main_actions())

    def step(self, direction: int) -> None:
        self.controller.step(direction)

    def _export(self) -> None:
        svg = self.controller.svg(self.theme.translate)
        self.shell.export("learn", "svg", svg.encode())


class CurveChart(Component):
    """Draws the shapes of `chart`."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self._shown: tuple[list[chart.Curve], int] = ([], 0)

    def show(self, curves: list[chart.Curve], games: int) -> None:
        """These curves, on an axis of so many games."""
        if (curves, games) != self._shown:
            self._shown = curves, games
            self.redraw()

    def draw(self) -> None:
        theme, box = self.theme, self.box.inset(self.theme.dp(6))
        paint.fill(self.box, theme["panel"], theme.dp(12))
        size = min(max(box.height / 26, theme.sp(12)), box.height / 13)

        def at(x: float, y: float) -> chart.Point:
            return box.x + x, box.y + box.height - y

        for shape in chart.shapes(*self._shown, box.width, box.height, size):
            colour = theme[shape.tone]
            if isinstance(shape, chart.Stroke):
                paint.stroke([at(*point) for point in shape.points], shape.width, colour)
            elif isinstance(shape, chart.Dot):
                paint.disc(at(*shape.centre), shape.radius, colour)
                if shape.is_hollow:
                    paint.disc(at(*shape.centre), shape.radius * 0.6, theme["panel"])
            else:
                text, (x, y) = theme.translate(shape.text), at(shape.left, shape.middle)
                used = text_layout.one_line(text, size, shape.width, bold=shape.bold).width
                slack = (shape.width - used) * {"left": 0, "center": 0.5, "right": 1}[shape.align]
                place = Box(x + slack - (shape.width - used) / 2, y, shape.width, 0)
                paint.write(text, place, size, colour, bold=shape.bold)


SKETCH: list[Stroke] = [
    ("dim", 0.3, [(1.5, 8.5), (1.5, 1.5), (8.5, 1.5)]),
    ("cpu", 0.6, [(2.5, 8), (3.6, 5), (5, 3.4), (6.5, 2.7), (8.5, 2.5)]),
]


def screen(shell: Shell, context: LabContext, title: str) -> LearnScreen:
    return LearnScreen(shell, LearnController(context), title)
