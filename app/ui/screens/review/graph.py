"""Who stood to win after each move of a reviewed game. Proofs are solid, and estimates dotted."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise

from marubatsu.app.model.display.wording import SIDE_NAMES
from marubatsu.app.model.review.review import Review
from marubatsu.app.model.review.showing import GRADES
from marubatsu.app.model.review.summary import standings
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, Point
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import Control
from marubatsu.text import Text

_SIGNS = {"missed": "?", "losing": "??"}  # as in chess, so that colour is never the only sign
_LEVELS = {1: Text("Won"), 0: Text("Level"), -1: Text("Lost")}


class Graph(Control):
    """A tap or a drag goes to a turn. A tap near a mistake goes to that."""

    name, role = "graph", "group"

    def __init__(self, theme: Theme, review: Review) -> None:
        super().__init__(theme)
        self._review = review

    def spoken(self) -> str:
        review = self._review
        return self.theme.translate(Text("Move {n} of {all}", n=review.cursor, all=review.length))

    def height_for(self, width: float) -> float:
        return self.theme.dp(68)

    def place_of(self, turn: int, height: float = 0) -> Point:
        dp = self.theme.dp
        plot = self.box.inset(dp(16), dp(13)).cut_left(dp(40))[1]
        share = turn / max(self._review.length, 1)
        return plot.x + plot.width * share, plot.centre[1] + height * plot.height / 2

    def draw(self) -> None:
        theme, dp, review = self.theme, self.theme.dp, self._review
        paint.fill(self.box, theme["panel"], dp(14))
        (left, level), (right, _) = self.place_of(0), self.place_of(review.length)
        paint.fill(Box(left, level, right - left, 1), theme["card"])
        for height, words in _LEVELS.items():
            if review.player is None and height:
                words = SIDE_NAMES[review.record.player ^ (height < 0)]
            room = Box(self.x + dp(8), self.place_of(0, height)[1] - dp(8), dp(42), dp(16))
            paint.write(theme.translate(words), room, theme.sp(11), theme["dim"], at_left=True)
        cursor = Box(
            self.place_of(review.cursor)[0] - dp(1), self.y + dp(4), dp(2), self.height - dp(8)
        )
        paint.fill(cursor, theme["dim" if review.trial else "cpu"])
        known = standings(review.match, review.findings, review.record.player)
        points = {at: self.place_of(at, known[at].height) for at in sorted(known)}
        for before, at in pairwise(points):
            if known[before].is_proven and known[at].is_proven:
                paint.curve([points[before], points[at]], dp(2), theme["ink"])
            else:
                dots = max(int(math.dist(points[before], points[at]) / dp(6)), 1)
                for n in range(dots + 1):
                    dot = Box(*paint.between(points[before], points[at], n / dots), 0, 0)
                    paint.fill(dot.inset(-dp(1)), theme["dim"])
        for turn in review.mistakes():
            grade, spot = (
                review.findings.verdicts[turn].grade,
                points.get(turn, self.place_of(turn)),
            )
            paint.disc(spot, dp(10.5), theme["background"])  # a rim parts signs that overlap
            paint.disc(spot, dp(9), theme[GRADES[grade][1]])
            room = Box(*spot, 0, 0).inset(-dp(9))
            paint.write(_SIGNS[grade], room, dp(12), theme["background"], bold=True)
        self.draw_focus(dp(14))

    def on_key(self, key: str) -> bool:
        if step := {"left": -1, "right": 1}.get(key):
            self._review.step(step)
        return bool(step)

    def on_tap(self, point: Point) -> None:
        x = self.local(point)[0]
        near = [
            n for n in self._review.mistakes() if abs(self.place_of(n)[0] - x) < self.theme.dp(12)
        ]
        self._go_to(point, near)

    def start_drag(self, start: Point, now: Point) -> bool:
        return True

    def on_drag(self, was: Point, now: Point) -> None:
        self._go_to(now, [])

    def _go_to(self, point: Point, among: Sequence[int]) -> None:
        turns, x = among or range(self._review.length + 1), self.local(point)[0]
        self._review.go(min(turns, key=lambda turn: abs(self.place_of(turn)[0] - x)))
