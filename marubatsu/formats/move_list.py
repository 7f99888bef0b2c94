"""Moves with any usual separator, numbered or joined: `1. h8 i9 2. j10`, `h8i9j10`, `h8_i9`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence

from marubatsu.errors import IllegalMove, MarubatsuError
from marubatsu.formats.playable import Playable
from marubatsu.formats.refusals import (
    MOST_MOVES,
    MOST_TRICKS,
    MOST_TRICKS_IN_A_TURN,
    cut_short,
    numbered,
    too_many_moves,
    too_many_tricks,
)
from marubatsu.grid import cell_name
from marubatsu.text import Text

_NUMBERING = re.compile(r"\(?[0-9]+[.):]+(?![0-9])")
_BARE_NUMBERS = re.compile(r"[\[(]*[0-9][-0-9.:;/_()\[\]]*")
_SEPARATORS = r"->|[;_/|>→・。]"
_DASHES = "|[-‐–—−ー]"
_OFFSETS = re.compile(r"(?:-?[0-9]{1,3}+,\s*+-?[0-9]{1,3}+(?:[,\s]++|$))++")
_SMALLEST_FOR_OFFSETS = 9
_PUNCTUATION = "\"'`“”‘’[]()."
# A cell, a piece and a cell, or one cell to another.
_MOVE = re.compile(r"[a-z]{1,2}[0-9]++(?:-[a-z][0-9]++)?", re.IGNORECASE)
_JOINED = re.compile(f"(?:{_MOVE.pattern})++", re.IGNORECASE)


def play_words(game: Playable, words: Sequence[str], play: Callable[[str], None]) -> None:
    """Give `play` each move in `words`.

    A word is taken apart only if `play` refuses it whole, so a game may name its moves as it likes.
    """
    if len(words) > 2 * MOST_MOVES + MOST_TRICKS:  # each move may have its number
        raise too_many_moves()
    played, separators = 0, None
    for at, word in enumerate(words, 1):
        try:
            play(word)
            played += 1
        except MarubatsuError:
            if _NUMBERING.fullmatch(word):
                if at == len(words):
                    raise cut_short(played + 1) from None
                continue
            is_columns = game.takes_columns and word.isdecimal()
            if not is_columns and _BARE_NUMBERS.fullmatch(word) and _names_moves_by_cell(game):
                raise _ambiguous(game) from None
            separators = separators or _separators(game)
            parts = list(word if is_columns else _parts(word, separators))
            if parts == [word]:
                raise
        else:
            parts = []
        played += len(parts)
        if played > MOST_MOVES:
            raise too_many_moves()
        for part in parts:
            play(part)


def from_the_centre(game: Playable, text: str) -> list[str]:
    """The cells of an opening in Gomocup's form, `2,1, 3,-1`. Only a minus sign shows that."""
    if not (_takes_offsets(game) and "-" in text and _OFFSETS.fullmatch(text)):
        return []
    numbers = [int(number) for number in re.findall("-?[0-9]+", text)]
    cells = []
    for number, (right, down) in enumerate(zip(numbers[::2], numbers[1::2], strict=True), 1):
        x, y = game.width // 2 + right, game.height // 2 + down
        if not (0 <= x < game.width and 0 <= y < game.height):
            raise numbered(IllegalMove(Text("That is off the board")), number, f"{right},{down}")
        cells.append(cell_name(x, y))
    return cells


def _takes_offsets(game: Playable) -> bool:
    return game.placement and min(game.width, game.height) >= _SMALLEST_FOR_OFFSETS


def require_few_tricks(words: Sequence[str]) -> None:
    """Refuse a list with too many tricks, before any of them is played."""
    turn, in_turn, in_all = 1, 0, 0
    for word in words:
        if _NUMBERING.fullmatch(word):
            continue
        if ":" not in word:
            turn, in_turn = turn + 1, 0
            continue
        in_turn, in_all = in_turn + 1, in_all + 1
        if in_turn > MOST_TRICKS_IN_A_TURN or in_all > MOST_TRICKS:
            raise numbered(too_many_tricks(), turn, word)


def _parts(word: str, separators: re.Pattern[str]) -> Iterator[str]:
    if ":" in (bare := _bare(word)):  # a trick, whose signs are no separators
        yield bare.rstrip(";")
        return
    for part in filter(None, map(_bare, separators.split(word))):
        yield from _MOVE.findall(part) if _JOINED.fullmatch(part) else [part]


def _bare(part: str) -> str:
    number = _NUMBERING.match(part)
    return part[number.end() if number else 0 :].strip(_PUNCTUATION)


def _separators(game: Playable) -> re.Pattern[str]:
    """Where a move can go from one cell to another, a dash is part of it."""
    cells = set(game.cells)
    is_one_tap = all(game.format_move(move) in cells for move in game.moves(game.start()))
    return re.compile(
        _SEPARATORS + _DASHES if is_one_tap and not _may_move_marks(game) else _SEPARATORS
    )


def _may_move_marks(game: Playable) -> bool:
    return game.registered_as == "variant" and not game.placement


def _names_moves_by_cell(game: Playable) -> bool:
    return all(_MOVE.fullmatch(game.format_move(move)) for move in game.moves(game.start()))


def _ambiguous(game: Playable) -> IllegalMove:
    why = Text(
        "Bare numbers are ambiguous. Name the cells: {first} is the top left, "
        "{right} the top right and {last} the bottom right",
        first=game.cells[0],
        right=game.cells[: game.width][-1],
        last=game.cells[-1],
    )
    if _takes_offsets(game):
        why = Text(
            "{why}. Gomocup's offsets from the centre are read if one has a minus sign, as in -0,1",
            why=why,
        )
    return IllegalMove(why)
