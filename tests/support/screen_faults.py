"""Finds what is cut, overlapping or too small on a screen."""

from itertools import combinations


def faults(robot):
    from marubatsu.app.ui.board.view import BoardView
    from marubatsu.app.ui.widgets.base import Control, Label
    from marubatsu.app.ui.widgets.lists import Scroller

    def label(part):
        return getattr(part, "text", None) or getattr(part, "name", type(part).__name__)

    def overlap(a, b):
        across = min(a.right, b.right) - max(a.x, b.x)
        return across > 0.5 and min(a.top, b.top) - max(a.y, b.y) > 0.5

    def is_shown(part):
        return not isinstance(part, Label) or part.text

    scrolled = {
        w for s in robot.screen.walk() if isinstance(s, Scroller) for w in s.content.walk(True)
    }
    for part in filter(is_shown, robot.screen.walk(restrict=True)):
        if isinstance(part, Label) and part.is_cut:
            yield f"cut off: {part.text}"
        is_a_day = type(robot.screen).__name__ == "DaysScreen"  # seven must share a row
        if isinstance(part, Control) and min(part.size) < (42 if is_a_day else 47.9):
            yield f"too small: {label(part)} {part.size}"
        if isinstance(part, Label | Control | BoardView):
            room = part.parent if part in scrolled or isinstance(part, Label) else robot.shell
            if not (room.x - 1 <= part.x and part.right <= room.right + 1) or not (
                room.y - 1 <= part.y and part.top <= room.top + 1
            ):
                yield f"out of bounds: {label(part)}"
        for a, b in combinations(filter(is_shown, part.children), 2):
            if overlap(a, b):
                yield f"overlap: {label(a)} and {label(b)}"
