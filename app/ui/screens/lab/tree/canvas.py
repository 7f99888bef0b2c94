"""The surface on which a tree is drawn. It pans by drag, and zooms by pinch or wheel."""

from __future__ import annotations

from functools import partial

from kivy.graphics import ScissorPop

from marubatsu.app.model.display.palette import faded
from marubatsu.app.model.lab.tree.controller import TreeController
from marubatsu.app.model.lab.tree.layout import Detail, Layout, Node, thumbnail
from marubatsu.app.ui.board import cells
from marubatsu.app.ui.board.look import Arrival
from marubatsu.app.ui.board.looks import look_of
from marubatsu.app.ui.board.marks import draw_side
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, Point
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import Control
from marubatsu.text import Text

_LEAST, _FOLLOWING, _MOST = 28, 48, 96  # dp a board: to fit, where it cannot fit, and at most
# At the end the whole shape matters most. So many dp a board each amount of detail needs:
_AT_END: tuple[tuple[Detail, int], ...] = (("all", 44), ("value", 28), ("no board", 14))
_ON_THE_WAY: tuple[tuple[Detail, int], ...] = (("all", _LEAST),)
_GUTTER = 50  # dp, for the bands' names
_ZOOMS = (0.4, 4.0)
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class TreeCanvas(Control):
    """Fits a tree, or else follows its steps. The arrow keys walk the tree, and Enter opens."""

    name, role = "tree", "group"

    def __init__(self, theme: Theme, tree: TreeController, pane: int) -> None:
        super().__init__(theme)
        self._tree, self._pane = tree, pane
        self.layout: Layout | None = None
        self.zoom = self._fitted = 1.0
        self._middle: Point = (0, 0)  # the point of the layout in the middle of the room
        self._followed: object = None
        self._pointed: object = None  # the branch that the keyboard is on

    @property
    def nodes(self) -> list[Node]:
        """The boards on show."""
        return list(self.layout.nodes.values()) if self.layout else []

    def spoken(self) -> str:
        return self.theme.translate(Text("Tree"))

    def update(self) -> None:
        """Draw the tree as it is now, bringing a new step into view."""
        self.lay_out(self.box)
        self.redraw()

    def lay_out(self, box: Box) -> None:
        self.layout = None
        if self.is_placed and self._tree.recordings and self._pane < self._tree.panes:
            self.layout, self._fitted = self._best_layout()
            if (step := self._tree.wording(self._pane).step) != self._followed:
                self._followed, self._pointed = step, step.branch
            self._reveal()

    def _best_layout(self) -> tuple[Layout, float]:
        """The most detail at which all of it can be read, and the size of a board in that."""
        laid_out, dp = partial(self._tree.layout, self._pane), self.theme.dp
        full = max((laid_out(beside=beside) for beside in (True, False)), key=self._fit)
        is_over = (
            self._tree.cursor == self._tree.last and not self._tree.recordings[self._pane].is_mcts
        )
        for detail, least in _AT_END if is_over else _ON_THE_WAY:
            fit = self._fit(layout := full if detail == "all" else laid_out(detail=detail))
            if fit >= dp(least):
                if detail != "all":  # its rows would be too low for their names
                    fit = min(fit, dp(_FOLLOWING))
                    layout = laid_out(detail=detail, height=self._room.height / fit)
                return layout, min(fit, dp(_MOST))
        for rows in (3, 2, 1) if is_over else ():  # a tap opens what is folded away
            fit = min(self._fit(laid_out(detail="value", rows=rows)), dp(_FOLLOWING))
            if fit >= dp(_LEAST) or rows == 1:
                fit = max(fit, dp(_LEAST))
                return laid_out(detail="value", rows=rows, height=self._room.height / fit), fit
        return full, dp(_FOLLOWING)

    def box_of(self, node: Node) -> Box:
        """Where a board is on screen."""
        return Box(*self._at(node.x - 0.5, node.y + 1), self._size, self._size)

    def draw(self) -> None:
        theme, dp = self.theme, self.theme.dp
        if self.layout is None:
            paint.fill(self.box, theme["panel"], dp(14))
            return
        paint.clip(self.box)
        self._draw_bands(self.layout)
        ScissorPop()
        paint.clip(self._room)
        near = self.box.inset(-2 * self._size)
        seen = [node for node in self.nodes if near.holds(self.box_of(node).centre)]
        for node in seen:
            if node.branch.parent:
                self._draw_edge(self.layout.nodes[node.branch.parent], node)
        for node in seen:
            self._draw_node(node, self.box_of(node))
        for node in seen:
            if node.is_current and 0 < self._tree.cursor < self._tree.last:
                self._point_at(node)
        ScissorPop()
        self.draw_focus(dp(14))

    def on_tap(self, point: Point) -> None:
        for node in self.nodes:
            if self.box_of(node).holds(self.local(point)):
                self._open(node)
                return

    def start_drag(self, start: Point, now: Point) -> bool:
        return True

    def on_drag(self, was: Point, now: Point) -> None:
        self.on_pinch(was, now, 1)

    def can_pinch(self) -> bool:
        return True

    def on_pinch(self, was: Point, now: Point, factor: float) -> None:
        if layout := self.layout:
            x = self._middle[0] - (now[0] - was[0]) / self._size
            y = self._middle[1] + (now[1] - was[1]) / self._size
            # Never so far that the whole tree is lost from view.
            self._middle = (_within(x, layout.left, layout.right), _within(y, 0, layout.height))
            self.zoom = _within(self.zoom * factor, *_ZOOMS)
            self.redraw()

    def on_wheel(self, point: Point, across: float, up: float) -> bool:
        self.on_pinch(point, (point[0] - across * self._size, point[1]), 1.2**up)
        return True

    def on_key(self, key: str) -> bool:
        here = next((node for node in self.nodes if node.branch is self._pointed), None)
        if here is None or key not in (*_ARROWS, "enter"):
            return False
        if key == "enter":
            self._open(here)
            return True
        across, down = _ARROWS[key]
        row = [node for node in self.nodes if node.row == here.row + down]
        if ahead := [node for node in row if down or (node.x - here.x) * across > 0]:
            self._pointed = min(ahead, key=lambda node: abs(node.x - here.x)).branch
            self._reveal()
            self.redraw()
        return bool(ahead)

    @property
    def _size(self) -> float:
        return self._fitted * self.zoom

    @property
    def _room(self) -> Box:
        return self.box.cut_left(self.theme.dp(_GUTTER))[1]

    def _fit(self, layout: Layout) -> float:
        return min(self._room.width / layout.width, self._room.height / layout.height)

    def _at(self, x: float, y: float) -> Point:
        (left, up), (middle_x, middle_y) = self._room.centre, self._middle
        return left + (x - middle_x) * self._size, up - (y - middle_y) * self._size

    def _open(self, node: Node) -> None:
        self._pointed = node.branch
        self._tree.tap(node)

    def _reveal(self) -> None:
        """Show all of the tree if it fits, or else move as little as shows the pointed board."""
        if (layout := self.layout) is None:
            return
        node = next((each for each in self.nodes if each.branch is self._pointed), self.nodes[0])
        across, down = self._room.width / self._size / 2, self._room.height / self._size / 2
        x, y = (layout.left + layout.right) / 2, down
        if layout.width > 2 * across + 0.01:
            x = _within(self._middle[0], node.x + 2 - across, node.x - 1 + across)
            x = _within(x, layout.left + across, layout.right - across)
        if layout.height > 2 * down + 0.01:
            y = min(node.y + 2 * layout.row_height - down, node.y - 0.2 + down)
            y = _within(y, down, layout.height - down)
        self._middle = (x, y)

    def _draw_bands(self, layout: Layout) -> None:
        theme, dp, height = self.theme, self.theme.dp, layout.row_height
        for row, band in enumerate(layout.bands):
            bottom = self._at(0, (row + 1) * height)[1]
            strip = Box(self.x, bottom + dp(3), self.width, height * self._size - dp(3))
            paint.fill(strip, theme["panel"], dp(10))
            colour = theme["dim"] if band.side is None else theme.side_colour(band.side, 0)
            x, y = self.x + dp(_GUTTER / 2 + 2), strip.centre[1]
            name = Box(self.x + dp(4), y, dp(_GUTTER - 4), dp(18))
            paint.write(theme.translate(band.title), name, dp(15), colour, bold=True)
            if band.side is not None:
                game = self._tree.context.game
                draw_side(theme, game, band.side, (x, y - dp(10)), dp(13), colour)

    def _draw_edge(self, above: Node, node: Node) -> None:
        theme, start, end = self.theme, self._at(*above.foot), self._at(node.x, node.y)
        colour = faded(theme["dim"], 0.25 if node.is_waiting else 0.8)
        if node.is_cut:
            for dash in range(0, 13, 2):
                ends = [paint.between(start, end, (dash + half) / 13) for half in (0, 1)]
                paint.curve(ends, theme.dp(1), theme["player"])
        elif node.is_lit:
            paint.curve([start, end], theme.dp(2), theme["accent"])
        else:
            paint.curve([start, end], theme.dp(0.7), colour)

    def _point_at(self, node: Node) -> None:
        """Tag the board that the caption names with its move, and lead a line to the caption."""
        theme, dp, box = self.theme, self.theme.dp, self.box_of(node)
        x, foot = self._at(*node.foot)
        paint.curve([(x, foot - dp(4)), (x, self.y)], dp(1), faded(theme["accent"], 0.35))
        arrow = [(x - dp(7), self.y + dp(2)), (x, self.y + dp(10)), (x + dp(7), self.y + dp(2))]
        paint.stroke(arrow, dp(3), theme["accent"])
        if node.branch.move is not None:
            tag = Box(max(box.x - dp(22), self._room.x), box.y + box.height - dp(6), dp(36), dp(20))
            paint.fill(tag, theme["action"], dp(10))
            name = self._tree.context.game.format_move(node.branch.move)
            paint.write(name, tag.inset(dp(3), 0), dp(15), theme["on_action"], bold=True)

    def _draw_node(self, node: Node, box: Box) -> None:
        theme, size = self.theme, box.width
        paint.fill(box, theme["background"], size * 0.08)
        if self.layout and self.layout.detail != "no board":
            self._draw_board(node, box)
        if node.is_cut:
            paint.fill(box, faded(theme["player"], 0.3), size * 0.08)
        if node.is_unsound:
            paint.outline(box.inset(-size * 0.04), theme["player"], size * 0.12, theme.dp(3))
            paint.write("!", box, size * 0.8, theme["ink"], bold=True)
        if node.is_current or (self.has_focus and node.branch is self._pointed):
            colour = theme["accent" if node.is_current else "ink"]
            paint.outline(box.inset(-size * 0.06), colour, size * 0.12, theme.dp(2))
        for line, x, y, height, room, at_left in node.words:
            place = Box(*self._at(x - room / 2, y), room * size, 0)
            text = theme.translate(line.text)
            paint.write(text, place, height * size, theme[line.tone], bold=True, at_left=at_left)
        if node.row == 1 and node.branch.move is not None and self._tree.cursor == self._tree.last:
            name, dp = self._tree.context.game.format_move(node.branch.move), theme.dp
            tag = Box(box.centre[0] - dp(14), box.y + size + dp(1), dp(28), dp(15))
            paint.fill(tag, theme["panel"], dp(4))
            paint.write(name, tag, dp(13), theme["ink"], bold=True)
        for dot in (-1, 0, 1) if node.has_more else ():
            centre = self._at(node.x + dot * 0.12, node.foot[1] + 0.12)
            paint.disc(centre, size * 0.03, theme["dim"])

    def _draw_board(self, node: Node, box: Box) -> None:
        theme, size = self.theme, box.width
        picture = thumbnail(self._tree.context.game, node.branch, has_room=self.zoom >= 1.4)
        geometry = look_of(picture.look)(theme, picture, box.inset(size * 0.03))
        if len(geometry.cells) <= 25 or node.branch.parent is None:
            cells.draw_open_regions(geometry)
            geometry.draw_board()
        else:
            for region in picture.regions:
                paint.fill(geometry.around(region), theme["card"])
        geometry.draw_at_rest(Arrival(), scale=1.15)
        cells.draw_won_regions(geometry)
        for cell in picture.frames:
            geometry.draw_frame(cell, "accent", size * 0.035)
        for line in picture.lines:
            ends = [geometry.centre(line[0]), geometry.centre(line[-1])]
            paint.stroke(ends, size * 0.06, theme["ink"])


def _within(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)
