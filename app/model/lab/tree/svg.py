"""A tree as an SVG file, for slides."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from xml.etree.ElementTree import Element

from marubatsu.app.model.display.palette import hex_palette
from marubatsu.app.model.lab.tree.layout import WHOLE, Band, Layout, Node, cell_played
from marubatsu.app.model.lab.tree.wording import Wording
from marubatsu.game import Game
from marubatsu.search.trace import Branch
from marubatsu.svg.elements import PAPER, add, add_group, add_text, as_text, document, element
from marubatsu.svg.position import add_mark, draw_position
from marubatsu.text import Text

MOST_BOARDS = 120
_SIZE, _GUTTER, _HEAD, _FOOT, _LEAST_WIDTH = 80, 140, 56, 110, 1200  # pixels
_INKS = hex_palette("light")

Translate = Callable[[str], str]


def tree_svg(panes: Sequence[tuple[str, Wording]], translate: Translate = str) -> str:
    """Searches side by side, each under its title and at its step."""
    drawings = [_Drawing(title, wording, translate) for title, wording in panes]
    width, height = sum(each.width for each in drawings), max(each.height for each in drawings)
    root, left = document(width, height, " / ".join(translate(title) for title, _ in panes)), 0.0
    for drawing in drawings:
        add_group(root, left, 0, drawing.group)
        left += drawing.width
    return as_text(root)


class _Drawing:
    """One search: its title and counts, the top of its tree, and its sentence."""

    def __init__(self, title: str, wording: Wording, translate: Translate) -> None:
        self._translate, self.group = translate, element("g")
        game = wording.recording.game
        self._layout, is_all = layout, _ = _top_of(wording)
        self.width = max(_GUTTER + layout.width * _SIZE + 20, _LEAST_WIDTH)
        self.height = (bottom := _HEAD + layout.height * _SIZE) + _FOOT

        self._write(title, 20, 28, 26, "ink", self.width / 2, anchor="start")
        self._write(wording.counts(), self.width - 20, 28, 24, "accent", 560, anchor="end")
        for row, band in enumerate(layout.bands):
            self._add_band(game, band, _HEAD + row * layout.row_height * _SIZE)
        for node in layout.nodes.values():
            if node.branch.parent:
                self._add_edge(layout.nodes[node.branch.parent], node)
            _add_board(add_group(self.group, *self._at(node.x - 0.5, node.y)), game, node)
            for line, x, y, size, room, at_left in node.words:
                x, y = self._at(x - at_left * room / 2, y)
                anchor = "start" if at_left else "middle"
                self._write(line.text, x, y, size * _SIZE, line.tone, room * _SIZE, anchor)

        status = wording.sentence(title)
        sentence = translate(status.headline)
        sentence += f" ({translate(status.detail)})" if status.detail else ""
        cut = Text(
            "Too large to draw whole: cut at {shown} boards (the limit is {most})",
            shown=len(layout.nodes),
            most=MOST_BOARDS,
        )
        lines = filter(
            None, (sentence, "" if is_all else cut, wording.warning() or wording.what_is_missing())
        )
        for number, text in enumerate(lines):
            tone, y = "dim" if number else status.tone, bottom + 22 + 32 * number
            self._write(text, 20, y, 20, tone, self.width - 40, anchor="start")

    def _at(self, x: float, y: float) -> tuple[float, float]:
        x -= (self._layout.left + self._layout.right) / 2
        return (self.width + _GUTTER - 20) / 2 + x * _SIZE, _HEAD + y * _SIZE

    def _write(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        tone: str,
        room: float,
        anchor: str = "middle",
    ) -> None:
        text = self._translate(text)
        add_text(self.group, text, x, y, size, anchor=anchor, room=room, fill=_INKS[tone])

    def _add_band(self, game: Game, band: Band, top: float) -> None:
        height, fill = self._layout.row_height * _SIZE - 6, _INKS["background"]
        add(self.group, "rect", x=10, y=top, width=self.width - 20, height=height, rx=12, fill=fill)
        middle = top + height / 2
        self._write(band.title, 76, middle - 14, 22, "ink", _GUTTER - 24)
        if band.side is not None:
            add_mark(self.group, band.side, 76, middle + 16, 9, stone=game.look == "wood")

    def _add_edge(self, above: Node, node: Node) -> None:
        (x1, y1), (x2, y2) = self._at(*above.foot), self._at(node.x, node.y)
        stroke, width = (_INKS["accent"], 4) if node.is_lit else (_INKS["dim"], 1.5)
        edge = add(
            self.group, "line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=stroke, stroke_width=width
        )
        if node.is_cut or node.is_waiting:
            edge.set("opacity", "0.4")
        if node.is_cut:
            edge.set("stroke-dasharray", "6")


def _add_board(group: Element, game: Game, node: Node) -> None:
    group.set("class", "cut" if node.is_cut else "board")
    if node.is_cut:
        group.set("opacity", "0.7" if node.is_unsound else "0.25")
    add(group, "rect", width=_SIZE, height=_SIZE, fill=PAPER)
    cell = cell_played(game, node.branch)
    frames = [cell] if cell else []
    group.append(draw_position(game, node.branch.state, _SIZE, names=False, highlight=frames))
    if node.is_current or node.is_unsound:
        side = _SIZE + 8
        frame = add(group, "rect", x=-4, y=-4, width=side, height=side, rx=8, stroke_width=3)
        frame.attrib.update(fill="none", stroke=_INKS["player" if node.is_unsound else "accent"])


def _top_of(wording: Wording) -> tuple[Layout, bool]:
    """As many whole levels as `MOST_BOARDS` allows, and whether that is all of them."""

    def below(row: list[Branch]) -> list[Branch]:
        return [child for branch in row for child in wording.children(branch)]

    first = below([root := wording.recording.root])
    shown = {root, *first[: MOST_BOARDS - 1]}
    row = first if len(first) >= MOST_BOARDS else below(first)
    while row and len(shown) + len(row) <= MOST_BOARDS:
        shown.update(row)
        row = below(row)

    def children(branch: Branch) -> list[Branch]:
        return [child for child in branch.children if child in shown]

    return Layout(wording, children, beside=len(shown) <= WHOLE), not row
