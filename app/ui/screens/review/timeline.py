"""The turns of a reviewed game in a strip, between a step back and a step on."""

from __future__ import annotations

from marubatsu.app.model.review.review import GRADES, Review
from marubatsu.app.ui.board.marks import draw_side
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, Point
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import TARGET, Component, Control
from marubatsu.app.ui.widgets.controls import IconButton, draw_icon
from marubatsu.text import Text

# Much as in chess, so that colour is never the only sign.
_SIGNS = {"unclear": "–", "inaccurate": "?", "losing": "??"}


class Timeline(Component):
    """The strip of turns and its two arrow buttons."""

    def __init__(self, theme: Theme, review: Review) -> None:
        super().__init__(theme)
        self._back = self.add(IconButton(theme, "previous", lambda: review.go(review.cursor - 1)))
        self.strip = self.add(_Strip(theme, review))
        self._on = self.add(IconButton(theme, "next", lambda: review.go(review.cursor + 1)))

    def lay_out(self, box: Box) -> None:
        back, rest = box.cut_left(self.theme.dp(TARGET), self.theme.dp(4))
        on, strip = rest.cut_right(self.theme.dp(TARGET), self.theme.dp(4))
        for component, room in ((self._back, back), (self.strip, strip), (self._on, on)):
            component.place(room)


class _Strip(Control):
    """As many turns as fit, around the cursor."""

    name, role = "timeline", "group"

    def __init__(self, theme: Theme, review: Review) -> None:
        super().__init__(theme)
        self._review = review

    def spoken(self) -> str:
        review = self._review
        return self.theme.translate(Text("Move {n} of {all}", n=review.cursor, all=review.length))

    def slots(self) -> dict[int, Box]:
        """Where each turn on show is."""
        review = self._review
        count = min(review.length, max(int(self.width // self.theme.dp(21)), 1))
        first = max(min(review.cursor - count // 2, review.length - count + 1), 1)
        boxes = self.box.at_most(count * self.theme.dp(TARGET)).columns(count, 0)
        return dict(enumerate(boxes, first))

    def draw(self) -> None:
        theme, review = self.theme, self._review
        for turn, box in self.slots().items():
            if turn == review.cursor:
                paint.fill(box, theme["card"], theme.dp(8))
                paint.outline(box, theme["ink"], theme.dp(8), theme.dp(1))
            ply, verdict = review.match.history[turn - 1], review.verdict(turn)
            upper, lower = box.inset(0, theme.dp(3)).cut_top(box.height / 2 - theme.dp(3))
            colour = theme.side_colour(ply.side, review.record.player)
            stones, shared = review.match.game.drawn_as_stones, review.match.game.shares_marks
            draw_side(
                theme, ply.side, upper.centre, theme.dp(11), colour, stones=stones, shared=shared
            )
            if verdict is None:
                paint.write("!" if ply.decision.tricks else "·", lower, theme.dp(15), theme["dim"])
            elif verdict.grade == "best":
                draw_icon(theme, "tick", lower.centre, "good", 6)
            else:
                tone = GRADES[verdict.grade][1]
                paint.write(_SIGNS[verdict.grade], lower, theme.dp(15), theme[tone], bold=True)
        self.draw_focus(theme.dp(8))

    def on_key(self, key: str) -> bool:
        if step := {"left": -1, "right": 1}.get(key):
            self._review.go(self._review.cursor + step)
        return bool(step)

    def on_tap(self, point: Point) -> None:
        for turn, box in self.slots().items():
            if box.holds(self.local(point)):
                return self._review.go(turn)
        return None
