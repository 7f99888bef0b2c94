"""The picture of a crime: the board before and after, and the excuse."""

from __future__ import annotations

from marubatsu.app.model.cheater.moment import Crime
from marubatsu.app.ui.board.effects import effect_of
from marubatsu.app.ui.board.emblems import draw_emblem
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.screens.cheater.picture import HEIGHT, WIDTH, FileCard
from marubatsu.app.ui.screens.cheater.quote import Quote
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Label
from marubatsu.app.ui.widgets.controls import draw_icon
from marubatsu.text import Text


class CrimeCard(FileCard):
    """The two boards side by side, over the cheater and its words."""

    def __init__(self, shell: Shell, crime: Crime) -> None:
        super().__init__(shell, "crime")
        theme, self._trick = self.theme, crime.trick.name
        self._boards = [self.add(BoardView(theme, each)) for each in (crime.before, crime.after)]
        self._captions = [
            self.add(Label(theme, words, 14, "dim", bold=True, align="center"))
            for words in (Text("Before"), Text("After"))
        ]
        self._title = self.add(Label(theme, crime.title, 16, "accent", bold=True, align="center"))
        self._app = self.add(Label(theme, Text("Marubatsu"), 16, bold=True, align="right"))
        verdict = Text("No wrongdoing was found.")
        self._verdict = self.add(Label(theme, verdict, 10, "dim", align="right"))
        self.quote = self.add(Quote(theme, crime.face, crime.excuse))
        self.place(Box(0, 0, WIDTH, HEIGHT))

    def lay_out(self, box: Box) -> None:
        footer, room = box.inset(56, 28).cut_bottom(136, 26)
        signature, quote = footer.cut_right(290, 12)
        self.quote.place(quote)
        name, verdict = signature.at_most(signature.width, 78).cut_top(44)
        self._app.place(name)
        self._verdict.place(verdict)
        left, room = room.cut_left(410)
        right, middle = room.cut_right(410)
        for board, caption, side in zip(self._boards, self._captions, (left, right), strict=True):
            words, square = side.cut_top(40, 6)
            caption.place(words)
            board.place(square)
        self._emblem, middle = middle.cut_top(130)[1].inset(12, 0).cut_top(124, 4)
        title, middle = middle.cut_top(80)
        self._title.place(title)
        self._arrow = middle.cut_top(44)[0]

    def draw(self) -> None:
        paint.fill(self.box, self.theme["background"])
        draw_emblem(self.theme, effect_of(self._trick).emblem, self._emblem)
        draw_icon(self.theme, "next", self._arrow.centre, "dim", 11)
