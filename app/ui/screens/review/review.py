"""Review: a game turn by turn, with every move marked."""

from __future__ import annotations

from marubatsu.app.model.display.status import Action, Status
from marubatsu.app.model.explain.slides import what_really_happened
from marubatsu.app.model.play.setup import Option
from marubatsu.app.model.review.review import Review
from marubatsu.app.model.review.sharing import fits_sgf, to_line, to_sgf
from marubatsu.app.ui.board.playable import PlayableBoard
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.screens.common.base import Header, Screen
from marubatsu.app.ui.screens.common.notice import NoticeScreen
from marubatsu.app.ui.screens.common.panels import StatusPanel
from marubatsu.app.ui.screens.common.picker import PickerScreen
from marubatsu.app.ui.screens.explain.slideshow import SlideshowScreen
from marubatsu.app.ui.screens.review.timeline import Timeline
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Control
from marubatsu.app.ui.widgets.controls import ButtonBar
from marubatsu.storage.record import Record
from marubatsu.text import Text

_WAYS_TO_SHARE = (
    Option("line", Text("Copy as a line"), Text("To open in Marubatsu")),
    Option("sgf", Text("Copy as SGF"), Text("For other gomoku programs")),
    Option("file", Text("Save as SGF"), Text("A file for other gomoku programs")),
)


class ReviewScreen(Screen):
    """A reviewed game's board, timeline and verdicts."""

    def __init__(self, shell: Shell, record: Record) -> None:
        super().__init__(shell)
        self.review = Review(shell.services, record)
        self.review.changed = self._refresh

    def build(self) -> None:
        theme = self.theme
        self._header = self.add(Header(self, Text("Review"), ("copy", self._copy)))
        self.summary = self.add(StatusPanel(theme, size=16, height=48))
        self.timeline = self.add(Timeline(theme, self.review))
        self.board = self.add(PlayableBoard(theme, self.review.picture(), self.review))
        self.status = self.add(StatusPanel(theme, size=17))
        self._bars = [self.add(ButtonBar(theme)), self.add(ButtonBar(theme))]
        self._refresh()

    def lay_out(self, box: Box) -> None:
        self.around_board(
            box, self._header, self.board, [self.summary, self.timeline], self.status, self._bars
        )

    def enter(self) -> None:
        self.review.activate()

    def leave(self) -> None:
        self.review.deactivate()

    def step(self, direction: int) -> None:
        self.review.go(self.review.cursor + direction)

    def first_control(self) -> Control | None:
        return self.timeline.strip

    def _refresh(self) -> None:
        review, shell = self.review, self.shell
        self.summary.show(review.summary())
        self.timeline.strip.redraw()
        self.board.show(review.picture())
        self.status.show(review.status())
        goes_on = not (review.cursor and review.match.history[review.cursor - 1].outcome)
        self._bars[0].offer(
            [
                Action(Text("Values"), review.toggle_values, lit=review.shows_values),
                Action(
                    Text("Best move"), review.toggle_best, enabled=goes_on, lit=review.shows_best
                ),
                Action(Text("Mistake"), self._jump, enabled=review.turning_point() is not None),
            ]
        )
        self._bars[1].offer(
            [
                Action(Text("What really happened"), self._reveal)
                if any(ply.decision.tricks for ply in review.match.history)
                else Action(Text("End review"), shell.back),
                Action(Text("Same board"), lambda: shell.play(review.replay())),
                Action(Text("Try from here"), lambda: shell.play(review.try_again()), main=True),
            ]
        )

    def _reveal(self) -> None:
        record = self.review.record
        pages = what_really_happened(self.review.match, record.player, record.excuses)
        self.shell.open(SlideshowScreen(self.shell, Text("What really happened"), pages))

    def _jump(self) -> None:
        self.review.go(self.review.turning_point() or 0)

    def _copy(self) -> None:
        shell, record = self.shell, self.review.record
        if fits_sgf(record):
            ways = [way for way in _WAYS_TO_SHARE if way.name != "file" or shell.platform.has_files]
            shell.open(PickerScreen(shell, Text("Share"), ways, (), (1, 1), self._share))
        else:
            self._to_clipboard(to_line(shell.catalog, record))

    def _share(self, picked: list[str]) -> None:
        shell, record = self.shell, self.review.record
        if picked == ["file"]:
            news = shell.export("gomoku", "sgf", to_sgf(record).encode())
            shell.open(NoticeScreen(shell, [news]), replacing=1)
        else:
            shell.back()
            self._to_clipboard(
                to_sgf(record) if picked == ["sgf"] else to_line(shell.catalog, record)
            )

    def _to_clipboard(self, text: str) -> None:
        self.shell.platform.copy(text)
        self.status.show(
            Status(Text("Copied"), "good", Text("Paste it under Past games to open it"))
        )
