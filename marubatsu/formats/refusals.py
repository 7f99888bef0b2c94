"""The reader's limits, and the errors that several forms share."""

from __future__ import annotations

from marubatsu.errors import IllegalMove
from marubatsu.formats.playable import Playable
from marubatsu.text import Text

MOST_CHARACTERS = 1_000_000
MOST_MOVES = 10_000
MOST_TRICKS = 2_000
MOST_TRICKS_IN_A_TURN = 500  # enough to change every cell of the largest board, one at a time

_LONGEST_QUOTE = 60


class OtherGame(IllegalMove):
    """The record may be sound, but it is not of this game."""


class BadMove(IllegalMove):
    """A record goes wrong at its move `number`, counted from 1."""

    number = 0


def numbered(error: IllegalMove, number: int, text: str) -> IllegalMove:
    """The same refusal, naming its place in a list of moves."""
    why = error.message
    if len(text) > _LONGEST_QUOTE:
        if text.casefold() in why.casefold():
            why = Text("That is not a move")
        text = f"{text[:_LONGEST_QUOTE]}…"
    refusal = BadMove(Text("Move {number} ({move}): {why}", number=number, move=text, why=why))
    refusal.number = number
    return refusal


def cut_short(number: int) -> IllegalMove:
    """For a record that stops, or stops making sense, where the move `number` should be."""
    return IllegalMove(Text("The record is cut short or damaged at move {number}", number=number))


def too_many_moves() -> IllegalMove:
    """For a record that goes on past `MOST_MOVES`."""
    return IllegalMove(Text("A record may have at most {most} moves", most=MOST_MOVES))


def too_many_tricks() -> IllegalMove:
    """For a turn past `MOST_TRICKS_IN_A_TURN`, or a game past `MOST_TRICKS`."""
    return IllegalMove(
        Text(
            "A turn may have at most {turn} tricks, and a record {all}",
            turn=MOST_TRICKS_IN_A_TURN,
            all=MOST_TRICKS,
        )
    )


def not_our_rules(rules: str) -> str:
    """Why a record can be replayed, but not judged."""
    name = Text("exactly five") if rules == "exactly five" else rules
    return Text("That game was played by other rules ({rules}), so it is not judged", rules=name)


def require_short(text: str) -> None:
    """Refuse text that is too long, before any work is spent on it."""
    if len(text) > MOST_CHARACTERS:
        raise IllegalMove(Text("A record may have at most {most} characters", most=MOST_CHARACTERS))


def require_size(game: Playable, width: int, height: int) -> None:
    """Refuse a record of another size than the game."""
    if (width, height) not in (
        (game.width, game.height),
        (game.width, len(game.cells) // game.width),
    ):
        theirs, ours = f"{width}×{height}", f"{game.width}×{game.height}"
        raise OtherGame(
            Text("That board is {theirs}, but this game's is {ours}", theirs=theirs, ours=ours)
        )
