"""Piskvork's `.psq`: a heading, then `x,y,milliseconds` for each move, then the players' names."""

from __future__ import annotations

import re
from itertools import takewhile

from marubatsu.errors import IllegalMove
from marubatsu.formats.game_file import GameFile, other_rules
from marubatsu.formats.refusals import MOST_MOVES, cut_short, numbered, too_many_moves
from marubatsu.grid import cell_name
from marubatsu.text import Text

_HEADING = re.compile(r"piskvorky ?([0-9]{1,4})x([0-9]{1,4}),", re.IGNORECASE)
_MOVE = re.compile(r"(-?[0-9]{1,4}),(-?[0-9]{1,4})(?:,[-0-9.,]*)?")  # the time is of no use
_PART_OF_A_MOVE = re.compile(r"[1-9][0-9]*,?")
_RULES = re.compile(r"[0-9]+,(standard|renju|caro)", re.IGNORECASE)  # Gomocup's last line
_COLUMNS = 26


def is_psq(text: str) -> bool:
    """Whether `text` starts as a Piskvork file does."""
    return text[:9].casefold() == "piskvorky"


def read_psq(text: str) -> GameFile:
    """`x` and `y` count from 1, from the top left. What follows the moves is ignored."""
    heading, *lines = ("".join(line.split()) for line in text.splitlines() if line.strip())
    if not (size := _HEADING.match(heading)):
        raise cut_short(1)
    width, height = int(size[1]), int(size[2])
    moves: list[tuple[None, str]] = []
    for number, line in enumerate(lines, 1):
        if not (move := _MOVE.fullmatch(line)):
            footer = takewhile(lambda later: later != "-1", lines[number - 1 :])
            if _PART_OF_A_MOVE.fullmatch(line) or any(map(_MOVE.fullmatch, footer)):
                raise cut_short(number)
            break
        if number > MOST_MOVES:
            raise too_many_moves()
        x, y = int(move[1]), int(move[2])
        if not (1 <= x <= min(width, _COLUMNS) and 1 <= y <= height):
            raise numbered(IllegalMove(Text("That is off the board")), number, f"{x},{y}")
        moves.append((None, cell_name(x - 1, y - 1)))
    rules = next((found[1] for line in lines if (found := _RULES.match(line))), "")
    return GameFile((width, height), moves, rules=other_rules(rules))
