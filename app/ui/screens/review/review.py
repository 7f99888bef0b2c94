"""Review: a game turn by turn, on a board that takes any move."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.explain.slides import what_really_happened
from marubatsu.app.model.play.setup import Option
from marubatsu.app.model.review import showing
from marubatsu.app.model.review.review import Review
from marubatsu.app.model.review.sharing import fits_sgf, to_line, to_sgf
from marubatsu.app.model.review.summary import summary
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.screens.common.base import Header
from marubatsu.app.ui.screens.common.panels import StatusPanel
from marubatsu.app.ui.screens.common.picker import PickerScreen
from marubatsu.app.ui.screens.common.playable import PlayableScreen
from marubatsu.app.ui.screens.common.share import ShareScreen
from marubatsu.app.ui.screens.explain.slideshow import SlideshowScreen
from marubatsu.app.ui.screens.review.graph import Graph
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Control
from marubatsu.app.ui.widgets.controls import ButtonBar
from marubatsu.formats.link import Link
from marubatsu.storage.record import Record
from marubatsu.text import Text

_WAYS_TO_SHARE = (
    Option("link", Text("Send as a link"), Text("It opens in review")),
    Option("line", Text("Copy as a line"), Text("To open in Marubatsu")),
    Option("sgf", Text("Copy as SGF"), Text("For other gomoku programs")),
    Option("file", Text("Save as SGF"), Text("A file for other gomoku programs")),
)


class ReviewScreen(PlayableScreen):
    """A reviewed game's board, graph and verdicts."""

    def __init__(self, shell: Shell, record: Record) -> None:
        super().__init__(shell)
        self.review = Review(shell.services, record)

    def build(self) -> None:
        theme, review = self.theme, self.review
        title = Text("Review") if review.length else Text("Analysis board")
        self._header = self.add(Header(self, title, ("copy", self._copy)))
        self.summary, self.graph = StatusPanel(theme, size=15, height=42), Graph(theme, review)
        is_judged = review.length and not review.record.rules
        is_short = self.shell.height < theme.dp(600) and self.shell.height > self.shell.width
        above = [self.graph] if is_short else [self.summary, self.graph]
        self._above = list(map(self.add, above)) if is_judged else []
        self.add_board(showing.picture(review), review)
        self.status = self.add(StatusPanel(theme, size=17, height=64))
        self._bars = [self.add(ButtonBar(theme)), self.add(ButtonBar(theme))]
        self.refresh()

    def lay_out(self, box: Box) -> None:
        self.around_board(box, self._header, self.board, self._above, self.status, self._bars)

    def step(self, direction: int) -> None:
        self.review.step(direction)

    def first_control(self) -> Control | None:
        return self.graph if self._above else self.board

    def refresh(self) -> None:
        review = self.review
        self.summary.show(summary(review.match, review.findings, review.names, review.player))
        self.graph.redraw()
        self.show_board(showing.picture(review))
        self.status.show(showing.status(review))
        values = Action(Text("Values"), review.toggle_values, lit=review.shows_values)
        back, on = (
            Action(Text("Previous"), partial(review.step, -1)),
            Action(Text("Next"), partial(review.step, 1)),
        )
        self._bars[0].offer([back, on] if review.record.rules else [back, values, on])
        self._bars[1].offer([] if review.record.rules else self._actions())

    def _actions(self) -> list[Action]:
        """The last is the one to press next."""
        review = self.review
        actions = [Action(Text("Play from here"), lambda: self.shell.play(review.play_on()))]
        if review.trial:
            words = Text("Back to the game") if review.length else Text("Clear")
            actions.append(Action(words, lambda: review.go(review.cursor)))
        elif any(ply.decision.tricks for ply in review.match.history):
            actions.append(Action(Text("What really happened"), self._reveal))
        elif others := set(review.mistakes()) - {review.cursor}:
            words = Text("Next mistake") if max(others) > review.cursor else Text("First mistake")
            actions.append(Action(words, review.next_mistake))
        if review.has_win_to_show and not review.is_playing_out:
            actions.append(Action(Text("Show the win"), review.show_the_win))
        return [*actions[:-1], replace(actions[-1], main=True)]

    def _reveal(self) -> None:
        record = self.review.record
        pages = what_really_happened(self.review.match, record.player, record.excuses)
        self.shell.open(SlideshowScreen(self.shell, Text("What really happened"), pages))

    def _copy(self) -> None:
        shell, record = self.shell, self.review.as_record()
        count = 3 + shell.platform.has_files if fits_sgf(record) else 2
        shell.open(
            PickerScreen(shell, Text("Share"), _WAYS_TO_SHARE[:count], (), (1, 1), self._share)
        )

    def _share(self, picked: list[str]) -> None:
        shell, record = self.shell, self.review.as_record()
        if picked == ["link"]:
            link = Link("game", to_line(shell.catalog, record))
            shell.open(ShareScreen(shell, Text("Share"), link), replacing=1)
        elif picked == ["file"]:
            shell.back()
            shell.export("gomoku", "sgf", to_sgf(record).encode())
        else:
            shell.back()
            self._to_clipboard(
                to_sgf(record) if picked == ["sgf"] else to_line(shell.catalog, record)
            )

    def _to_clipboard(self, text: str) -> None:
        then = Text("Paste, under Friends, opens it")
        self.shell.platform.copy(text, lambda report: self.status.show(report.status(then)))
