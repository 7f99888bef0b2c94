"""Gomoku in the Smart Game Format, FF[4]. Black is the first side, and `aa` is the top left."""

from __future__ import annotations

import re
from codecs import BOM_UTF8
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, product
from string import ascii_lowercase

from marubatsu.errors import IllegalMove
from marubatsu.formats.game_file import GameFile, other_rules
from marubatsu.formats.refusals import MOST_MOVES, cut_short, numbered, too_many_moves
from marubatsu.grid import cell_name, cell_place
from marubatsu.text import Text

_COLOURS = ("B", "W")
_GO, _GOMOKU = "1", "4"
_RESULTS = {
    "second-resigns": "B+R",
    "first-resigns": "W+R",
    "second-forfeits": "B+F",
    "first-forfeits": "W+F",
    "first-wins": "B+",
    "second-wins": "W+",
    "drawn": "0",
}
# A loss on time is a forfeit.
_ENDINGS = {result: ending for ending, result in _RESULTS.items()} | {
    "B+T": "second-forfeits",
    "W+T": "first-forfeits",
    "DRA": "drawn",
}

_Node = Mapping[str, Sequence[str]]


def is_sgf(text: str) -> bool:
    """Whether `text` starts as SGF does, or has some after a note."""
    return bool(re.match(r"\(\s*;", text) or re.search(r"\(\s*+;\s*+[A-Z]{1,2}\[", text))


def declared_charset(data: bytes) -> str | None:
    """What the record's `CA` names, unless a byte order mark shows that it has been converted."""
    found = re.search(rb"[;\]]\s*CA\s*\[\s*([\w.:-]{1,40})\s*\]", data)
    return found[1].decode() if found and not data.startswith(BOM_UTF8) else None


def read_sgf(text: str) -> GameFile:
    """The main line of the first game in `text`."""
    nodes = _main_line(text)
    root = {key: values[0] for key, values in nodes[0].items()}
    if (number := root.get("GM", _GOMOKU)) not in (_GO, _GOMOKU):
        raise IllegalMove(
            Text("That SGF is of another game, GM[{number}]. Gomoku is GM[4]", number=number[:9])
        )
    setup, starter = _setup(nodes)
    moves = _moves(nodes)
    if len(moves) > MOST_MOVES:
        raise too_many_moves()
    result = root.get("RE", "").upper()
    return GameFile(
        _size(root["SZ"]) if "SZ" in root else None,
        moves,
        setup,
        _ENDINGS.get(result[:3]) or _ENDINGS.get(result[:2], ""),
        starter,
        other_rules(root.get("RU", "")),
        says_go=root.get("GM") == _GO,
    )


def write_sgf(width: int, height: int, cells: Sequence[str], result: str = "") -> str:
    """A game of alternating moves. `result` is a shared line's ending, or SGF's own word for it."""
    size = width if width == height else f"{width}:{height}"
    heading = f"(;FF[4]GM[{_GOMOKU}]CA[UTF-8]SZ[{size}]"
    if result:
        heading += f"RE[{_RESULTS.get(result, result)}]"
    points = ("".join(ascii_lowercase[at] for at in cell_place(cell)) for cell in cells)
    moves = "".join(f";{_COLOURS[ply % 2]}[{point}]" for ply, point in enumerate(points))
    return f"{heading}\n{moves})\n"


def _setup(nodes: Sequence[_Node]) -> tuple[dict[str, int], int | None]:
    """The stones that stand before the first move, and who is said to make it."""
    setup: dict[str, int] = {}
    starter, played = None, 0
    for node in nodes:
        if "AE" in node or (played and ("AB" in node or "AW" in node)):
            why = Text("The record edits the board before move {number}", number=played + 1)
            raise IllegalMove(why)
        if not played and (player := node.get("PL", [""])[0].upper()) in _COLOURS:
            starter = _COLOURS.index(player)
        for side, colour in enumerate(_COLOURS):
            played += len(node.get(colour, ()))
            for cell in _cells(node.get(f"A{colour}", ())):
                if cell in setup:
                    raise IllegalMove(Text("The record sets up {cell} twice", cell=cell))
                setup[cell] = side
    return setup, starter


def _moves(nodes: Sequence[_Node]) -> list[tuple[int, str]]:
    moves: list[tuple[int, str]] = []
    for node, (side, colour) in product(nodes, enumerate(_COLOURS)):
        for point in node.get(colour, ()):
            if not re.fullmatch("[a-z]{2}", point):
                refusal = IllegalMove(Text("That is not a move"))
                raise numbered(refusal, len(moves) + 1, f"{colour}[{point}]")
            moves.append((side, cell_name(*_place(point))))
    return moves


def _main_line(text: str) -> list[_Node]:
    from sgfmill import sgf_grammar  # the app starts sooner without it

    data = text.encode(errors="replace")
    try:
        tree = sgf_grammar.parse_sgf_game(data)
    except ValueError:
        tokens, whole = sgf_grammar.tokenise(data)[0], 0
        for (kind, name), (next_kind, _) in pairwise(tokens):
            if (kind, name) == ("D", b")"):  # the main line ends at the first bracket that closes
                break
            if kind == "I" and name in (b"B", b"W") and next_kind == "V":
                whole += 1
        raise cut_short(whole + 1) from None
    return [
        {key: [value.decode().strip() for value in values] for key, values in node.items()}
        for node in sgf_grammar.main_sequence_iter(tree)
    ]


def _size(text: str) -> tuple[int, int]:
    if not (size := re.fullmatch("([0-9]{1,4})(?::([0-9]{1,4}))?", text)):
        raise IllegalMove(Text("The record's size, SZ, is not a number"))
    return int(size[1]), int(size[2] or size[1])


def _place(point: str) -> tuple[int, int]:
    return ascii_lowercase.index(point[0]), ascii_lowercase.index(point[1])


def _cells(points: Sequence[str]) -> Iterator[str]:
    """`aa:bc` stands for the rectangle between those corners."""
    for point in filter(None, points):
        if not re.fullmatch("[a-z]{2}(:[a-z]{2})?", point):
            raise cut_short(1)
        (left, top), (right, bottom) = _place(point[:2]), _place(point[-2:])
        if left > right or top > bottom:
            raise cut_short(1)
        for row in range(top, bottom + 1):
            yield from (cell_name(column, row) for column in range(left, right + 1))
