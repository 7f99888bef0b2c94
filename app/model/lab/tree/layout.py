"""Where everything in a tree is drawn, on a screen or in a file.

Lengths are in boards, and y points down. The top board's middle is at x = 0.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from marubatsu.analysis.recording import Recording
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.lab.tree.wording import Line, Wording
from marubatsu.game import Game
from marubatsu.search.trace import Branch
from marubatsu.text import Text

Point = tuple[float, float]
Detail = Literal["all", "value", "no board"]  # what is shown of each position
Children = Callable[[Branch], Sequence[Branch]]

WHOLE = 24  # boards: a tree of no more is small enough to see whole
_TOP = 0.2  # from the top of a band to its boards
_VALUE, _SMALL, _ONLY_VALUE = 0.36, 0.29, 0.58  # sizes of text


class Words(NamedTuple):
    """A line of text, in a space `room` wide, whose middle is at `x`, `y`."""

    line: Line
    x: float
    y: float
    size: float
    room: float
    at_left: bool = False  # of that space, so that it stays close to its board


class Band(NamedTuple):
    """One row, and the side that is to move all along it, if one is."""

    title: str
    side: int | None


@dataclass(frozen=True)
class Node:
    """A board on show, by the middle of its top edge."""

    branch: Branch
    x: float
    y: float
    row: int
    words: list[Words]
    foot: Point  # where the lines to its children start
    is_lit: bool  # on the way to where the search is
    is_current: bool
    is_cut: bool
    is_unsound: bool  # cut without grounds
    is_waiting: bool  # not reached yet
    has_more: bool  # closed, with children


class Layout:
    """A tree at one step. `children` says what hangs under a board; labels go beside or below.

    A tree that is lower than `height` has its rows spread out over that.
    """

    def __init__(
        self,
        wording: Wording,
        children: Children,
        *,
        beside: bool = False,
        height: float = 0,
        detail: Detail = "all",
    ) -> None:
        self._wording, self._children, self._beside = wording, children, beside
        recording, self._lit = wording.recording, wording.step.branch.lineage()
        is_tall = recording.is_mcts or wording.has_long_numbers
        self._text = _VALUE + _SMALL * (2 if is_tall else wording.has_windows) * 1.1
        self._across = 2.6 if beside else 1.7 if recording.is_mcts else 1.5
        self.row_height = 1.6 if beside else 1.6 + self._text
        self.detail = detail
        if detail != "all":
            self._across, self.row_height = (1.15, 2.0) if detail == "value" else (1.08, 1.5)
        self._offsets: dict[Branch, float] = {}
        outline = self._arrange(recording.root)
        self._top = _TOP + max(height / len(outline) - self.row_height, 0) / 2
        self.row_height = max(self.row_height, height / len(outline))
        self.left = min(left for left, _ in outline) - 0.8
        self.right = max(right for _, right in outline) + (2.1 if beside else 0.8)
        self.width, self.height = self.right - self.left, len(outline) * self.row_height
        self.nodes: dict[Branch, Node] = {}
        self.bands: list[Band] = []
        row = [(recording.root, 0.0)]
        while row:
            movers = {_mover(recording, branch) for branch, _ in row} - {None}
            for branch, x in row:
                self.nodes[branch] = self._node(branch, x, len(self.bands), len(movers) > 1)
            self.bands.append(_band(recording, movers))
            row = [(each, x + self._offsets[each]) for at, x in row for each in children(at)]

    def _arrange(self, branch: Branch) -> list[Point]:
        """Pack its subtrees as close as they go. Returns its leftmost and rightmost x by row."""
        outline: list[Point] = []
        shifts = []
        for child in (children := self._children(branch)):
            own = self._arrange(child)
            gaps = (taken[1] - row[0] for taken, row in zip(outline, own, strict=False))
            shifts.append(shift := max(gaps, default=-self._across) + self._across)
            for depth, (left, right) in enumerate(own):
                left = outline[depth][0] if depth < len(outline) else left + shift
                outline[depth : depth + 1] = [(left, right + shift)]
        middle = shifts[-1] / 2 if shifts else 0
        self._offsets |= {each: x - middle for each, x in zip(children, shifts, strict=True)}
        return [(0, 0), *((left - middle, right - middle) for left, right in outline)]

    def _node(self, branch: Branch, x: float, row: int, says_who: bool) -> Node:
        wording, y = self._wording, row * self.row_height + self._top
        recording, lines = wording.recording, wording.label(branch)
        large = _VALUE if self.detail == "all" else _ONLY_VALUE
        lines = [line for line in lines if line.is_value or self.detail == "all"]
        heights = [large if line.is_value else _SMALL * 1.1 for line in lines]
        middle, top = (x + 1.33, y + 0.5 - sum(heights) / 2) if self._beside else (x, y + 1.08)
        top = y + (1 - large) / 2 if self.detail == "no board" else top
        room, words = 1.38 if self._beside else self._across - 0.06, []
        for line, height in zip(lines, heights, strict=True):
            size = large if line.is_value else _SMALL
            words.append(Words(line, middle, top + height / 2, size, room, self._beside))
            top += height
        if says_who and not recording.is_mcts and _mover(recording, branch) is not None:
            who = Line("MAX" if recording.is_max(branch) else "MIN", "dim")
            words.append(Words(who, x - 0.3, y - 0.13, 0.2, 0.6))
        is_reached = branch.born <= wording.cursor
        has_children = any(child.born <= wording.cursor for child in branch.children)
        return Node(
            branch,
            x,
            y,
            row,
            words,
            foot=(x, max(top + 0.04, y + 1.03) if lines and not self._beside else y + 1.03),
            is_lit=branch in self._lit,
            is_current=branch is wording.step.branch,
            is_cut=wording.is_cut(branch),
            is_unsound=wording.is_unsound(branch),
            is_waiting=not is_reached,
            has_more=has_children and not self._children(branch),
        )


def thumbnail(game: Game, branch: Branch, *, has_room: bool = False) -> Picture:
    """A position in small, with its move framed. Of a large board, the cells around its move."""
    picture = Picture.of(game, branch.state)
    cell = cell_played(game, branch)
    if picture.weights and has_room:
        return replace(picture, frames=(cell,) if cell else ())
    small = picture.as_thumbnail(cell)
    is_whole = (small.width, small.height) == (picture.width, picture.height)
    return replace(small, lines=picture.lines) if is_whole else small


def cell_played(game: Game, branch: Branch) -> str | None:
    """Where the move that led to a position was made."""
    parent, move = branch.parent, branch.move
    return game.gesture(parent.state, move)[1] if parent and move is not None else None


def _mover(recording: Recording, branch: Branch) -> int | None:
    game = recording.game
    return None if game.outcome(branch.state) else game.to_move(branch.state)


def _band(recording: Recording, movers: set[int | None]) -> Band:
    if not movers:
        return Band(Text("End"), None)
    side = next(iter(movers)) if len(movers) == 1 else None
    if recording.is_mcts:
        return Band(Text("To move"), side)
    if side is None:
        return Band("MAX/MIN", None)
    return Band("MAX" if side == recording.game.to_move(recording.root.state) else "MIN", side)
