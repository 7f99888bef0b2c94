"""The one reader of positions: it tells the forms apart, and turns each into moves."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable

from marubatsu.errors import MarubatsuError
from marubatsu.formats.board import is_board, moves_to, read_board
from marubatsu.formats.game_file import EXACTLY_FIVE, GameFile
from marubatsu.formats.move_list import from_the_centre, play_words, require_few_tricks
from marubatsu.formats.playable import Playable
from marubatsu.formats.psq import is_psq, read_psq
from marubatsu.formats.refusals import OtherGame, not_our_rules, require_short
from marubatsu.formats.sgf import is_sgf, read_sgf
from marubatsu.formats.shared_line import is_shared_line, read_shared_line
from marubatsu.text import words


def read_moves(
    game: Playable,
    text: str,
    play: Callable[[str], None],
    *,
    tricks: bool = False,
    at_start: bool = True,
) -> None:
    """Call `play` with each move that `text` stands for, in any of its forms.

    `play` makes the move, or raises `IllegalMove` and changes nothing. With `tricks` it takes those
    too. Unless the game is `at_start`, only a list of moves can follow.
    """
    require_short(text)
    moves = words(text.lstrip("\ufeff"))
    if at_start and moves and not _opens_with_moves(game, moves):
        whole_game = _whole_game(game, tidy(text))
        moves = moves if whole_game is None else whole_game
    if tricks:
        require_few_tricks(moves)
    play_words(game, moves, play)


def tidy(text: str) -> str:
    """Without full-width letters, or the padding and quotes that come along with a paste."""
    require_short(text)
    if is_sgf(bare := _unquoted(text)):
        return bare  # a full-width bracket in a comment must not become one that ends it
    return _unquoted(unicodedata.normalize("NFKC", text))


def read_file(text: str) -> GameFile | None:
    """What tidied text says, if it is SGF or a Piskvork file."""
    return read_sgf(text) if is_sgf(text) else read_psq(text) if is_psq(text) else None


def _unquoted(text: str) -> str:
    return text.lstrip("\ufeff").strip().strip("\"'`“”").strip()


def _whole_game(game: Playable, text: str) -> list[str] | None:
    """The moves of any form that begins at the empty board; None for a plain list."""
    if file := read_file(text):
        if file.rules and not (file.rules == EXACTLY_FIVE and getattr(game, "exact", False)):
            raise OtherGame(not_our_rules(file.rules))
        return file.moves_in(game)
    if offsets := from_the_centre(game, text):
        return offsets
    if is_board(text):
        return moves_to(game, read_board(game, text))
    if is_shared_line(text):
        line = read_shared_line(text)
        line.require_fit(game)
        return (
            moves_to(game, read_board(game, line.moves))
            if is_board(line.moves)
            else words(line.moves)
        )
    return None


def _opens_with_moves(game: Playable, moves: list[str]) -> bool:
    """Whether the text is the game's own move names, whatever other form it looks like.

    `Mb1` is a move in stacking, so there the next word decides: a name makes it a shared line.
    """
    if is_shared_line(" ".join(moves[:2])) and re.fullmatch(r"[a-zA-Z_]{3,}", moves[1]):
        return False
    try:
        game.parse_move(game.start(), moves[0])
    except MarubatsuError:
        return False
    return True
