"""A game as another program's file gives it, and the check of it against a game of ours."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from marubatsu.errors import IllegalMove
from marubatsu.formats.board import moves_to
from marubatsu.formats.playable import Playable
from marubatsu.formats.refusals import OtherGame, numbered, require_size
from marubatsu.text import Text

EXACTLY_FIVE = "exactly five"
# What records call them: by name, or by the number in Gomocup's protocol.
_OTHER_RULES = {
    "renju": "renju|rif|^4$|yamaguchi|taraguchi|soosyrv|sakata",
    EXACTLY_FIVE: "standard|exact|^1$",
    "caro": "caro|^[89]$",
}


def other_rules(declared: str) -> str:
    """Our name for the rules that a record declares, or "" where they are not known to differ."""
    names = (name for name, signs in _OTHER_RULES.items() if re.search(signs, declared.lower()))
    return next(names, "")


@dataclass(frozen=True)
class GameFile:
    """What an SGF or Piskvork file says."""

    size: tuple[int, int] | None  # width and height, if stated
    moves: Sequence[tuple[int | None, str]]  # the side, if stated, and the cell
    setup: Mapping[str, int] = field(default_factory=dict)  # marks that stand before the moves
    ending: str = ""  # as in a shared line, such as `first-resigns`
    starter: int | None = None  # the side to move after the setup, if stated
    rules: str = ""  # that it was played by, unless five or more in a row simply win
    says_go: bool = False  # as it does from some programs that were made for go

    def moves_in(self, game: Playable) -> list[str]:
        """Its moves, after some that reach its setup. Each is legal, and made by the right side."""
        if self.size:
            require_size(game, *self.size)
        if not game.placement:
            raise OtherGame(
                Text("That record is of gomoku, but this game is {name}", name=type(game).__name__)
            )
        if outside := self.setup.keys() - set(game.cells):
            raise IllegalMove(Text("A mark on {cell} would be off the board", cell=min(outside)))
        opening = moves_to(game, self.setup) if self.setup else []
        state = game.start()
        for name in opening:
            state = game.play(state, game.parse_move(state, name))
        if not self.moves and self.starter not in (None, game.to_move(state)):
            raise IllegalMove(Text("Play cannot reach that board with that side to move"))
        for number, (side, name) in enumerate(self.moves, 1):
            try:
                move = game.parse_move(state, name)
                if side not in (None, game.to_move(state)):
                    raise IllegalMove(Text("It is the other side's turn"))
            except IllegalMove as error:
                raise numbered(error, number, name) from None
            state = game.play(state, move)
        return [*opening, *(name for _, name in self.moves)]
