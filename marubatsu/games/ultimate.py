"""Ultimate tic-tac-toe: nine boards, where each move names the board for the reply."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from random import Random
from typing import TypeAlias

from marubatsu.game import Game, Outcome, Region
from marubatsu.game.placement import set_bits
from marubatsu.games.square import ALL, GAPS, HAS_LINE, LINES
from marubatsu.grid import cell_name
from marubatsu.registry import register
from marubatsu.text import Text

# The mover's marks and the other side's, nine bits for each board; the boards that each has won;
# the finished boards; the boards that may be played in; and the side to move.
# A move is nine times its board's number, plus its cell's number within that board.
Boards: TypeAlias = tuple[int, int, int, int, int, int, int]

_NAMES = [
    cell_name(board % 3 * 3 + cell % 3, board // 3 * 3 + cell // 3)
    for board in range(9)
    for cell in range(9)
]
_MOVES = {name: move for move, name in enumerate(_NAMES)}
_NUMBERS = [tuple(set_bits(cells)) for cells in range(ALL + 1)]
_WON = (Outcome(0), Outcome(1))
_DRAWN = Outcome(None, "full")


@register("ultimate")
@dataclass(frozen=True)
class Ultimate(Game):
    """Three won boards in a row win. A drawn board counts for nobody."""

    width = height = 9

    @property
    def lines(self) -> tuple[tuple[str, ...], ...]:
        """Rows of boards, each board named by its centre cell."""
        return tuple(tuple(_NAMES[9 * board + 4] for board in _NUMBERS[line]) for line in LINES)

    def completed_lines(self, state: Boards) -> tuple[tuple[str, ...], ...]:
        return tuple(
            names for names, line in zip(self.lines, LINES, strict=True) if state[3] & line == line
        )

    def start(self) -> Boards:
        return (0, 0, 0, 0, 0, ALL, 0)

    def moves(self, state: Boards) -> Sequence[int]:
        taken, allowed = state[0] | state[1], _NUMBERS[state[5]]
        moves = [
            9 * board + cell for board in allowed for cell in _NUMBERS[~taken >> 9 * board & ALL]
        ]
        return moves if len(allowed) == 1 else sorted(moves, key=lambda m: (m // 27, m % 9 // 3))

    def play(self, state: Boards, move: int) -> Boards:
        mine, theirs, my_boards, their_boards, finished, _, side = state
        board, cell = divmod(move, 9)
        mine |= 1 << move
        if HAS_LINE[mine >> 9 * board & ALL]:
            my_boards |= 1 << board
            finished |= 1 << board
        elif (mine | theirs) >> 9 * board & ALL == ALL:
            finished |= 1 << board
        allowed = (
            0 if HAS_LINE[my_boards] else ALL ^ finished if finished >> cell & 1 else 1 << cell
        )
        return (theirs, mine, their_boards, my_boards, finished, allowed, 1 - side)

    def to_move(self, state: Boards) -> int:
        return state[6]

    def outcome(self, state: Boards) -> Outcome | None:
        if state[5]:
            return None
        return _WON[1 - state[6]] if HAS_LINE[state[3]] else _DRAWN

    def owner(self, state: Boards, cell: str) -> int | None:
        move = _MOVES[self.cells[self.cell_number(cell)]]
        return state[6] if state[0] >> move & 1 else 1 - state[6] if state[1] >> move & 1 else None

    def regions(self, state: Boards) -> Sequence[Region]:
        _, _, my_boards, their_boards, _, allowed, side = state
        return tuple(
            Region(
                tuple(_NAMES[9 * board : 9 * board + 9]),
                side if my_boards >> board & 1 else 1 - side if their_boards >> board & 1 else None,
                bool(allowed >> board & 1),
            )
            for board in range(9)
        )

    def format_move(self, move: int) -> str:
        return _NAMES[move]

    @cached_property
    def all_moves(self) -> Sequence[int]:
        return tuple(_MOVES[cell] for cell in self.cells)

    def why_illegal(self, state: Boards, text: str) -> str:
        if text in _MOVES and self.owner(state, text) is None:
            if state[4] >> _MOVES[text] // 9 & 1:
                return Text("That board is finished")
            start = 9 * (state[5].bit_length() - 1)
            return Text(
                "Play in the board from {first} to {last}",
                first=_NAMES[start],
                last=_NAMES[start + 8],
            )
        return super().why_illegal(state, text)

    goal_in_words = Text("Three boards in a row win the game. No such row is a draw.")

    def lessons(self) -> Sequence[tuple[str, Boards]]:
        won = "d4 b2 e4 e2 f4"
        pages = (
            (Text("Nine small boards make one large one. Start anywhere."), ""),
            (
                Text("Your cell names the board for the reply: top right sends them top right."),
                "f4",
            ),
            (Text("Three in a row wins a small board."), won),
            (Text("Sent to a finished board, you may play in any other."), f"{won} h2"),
        )
        lessons = [(caption, self.position(moves)) for caption, moves in pages]
        row = (0, sum(0o7 << 9 * board for board in (0, 4, 8)), 0, 0o421, 0o421, 0, 1)
        return [*lessons, (self.goal_in_words, row)]

    def winning_moves(self, state: Boards) -> Sequence[int]:
        mine, theirs = state[:2]
        decisive = GAPS[state[2]] & state[5]
        if not decisive:
            return ()
        wins = {
            9 * board + cell
            for board in _NUMBERS[decisive]
            for cell in _NUMBERS[GAPS[mine >> 9 * board & ALL] & ~theirs >> 9 * board]
        }
        return [move for move in self.moves(state) if move in wins]

    def candidates(self, state: Boards) -> Sequence[int]:
        """Winning a board comes first, and giving a free choice last."""
        if wins := self.winning_moves(state):
            return wins[:1]
        mine, theirs, finished = state[0], state[1], state[4]

        def badness(move: int) -> int:
            cell = move % 9
            takes = GAPS[mine >> move - cell & ALL] >> cell & 1
            gives = finished >> cell & 1 or bool(GAPS[theirs >> 9 * cell & ALL] & ~mine >> 9 * cell)
            return gives - 2 * takes

        return sorted(self.moves(state), key=badness)

    def evaluate(self, state: Boards) -> int:
        """Each row of boards is worth the product of the chances of winning its three."""
        mine, theirs, _, _, _, allowed, _ = state
        both = [_chances(mine >> at & ALL, theirs >> at & ALL) for at in range(0, 81, 9)]
        total = 0.0
        for sign, (a, b, c, d, e, f, g, h, i) in zip((1, -1), zip(*both, strict=True), strict=True):
            rows = a * b * c + d * e * f + g * h * i + a * d * g + b * e * h + c * f * i
            total += (
                sign
                * (rows + a * e * i + c * e * g)
                * (1.15 if sign > 0 and allowed & allowed - 1 else 1)
            )
        return int(1000 * total)

    def plies_left(self, state: Boards) -> int:
        taken = state[0] | state[1]
        return sum((~taken >> 9 * board & ALL).bit_count() for board in _NUMBERS[ALL ^ state[4]])

    def playout(self, state: Boards, rng: Random) -> int | None:
        """As `play` does, but in place, on a list of boards for each side."""
        mine, theirs = ([marks >> at & ALL for at in range(0, 81, 9)] for marks in state[:2])
        _, _, my_boards, their_boards, finished, allowed, side = state
        free = [0 if finished >> n & 1 else ALL ^ mine[n] ^ theirs[n] for n in range(9)]
        random, board = rng.random, allowed.bit_length() - 1 if not allowed & allowed - 1 else None
        if not allowed:
            return 1 - side if HAS_LINE[their_boards] else None
        while True:
            if board is None or not free[board]:
                options = [(n, cell) for n in range(9) for cell in _NUMBERS[free[n]]]
                if not options:
                    return None
                board, cell = options[int(random() * len(options))]
            else:
                cells = _NUMBERS[free[board]]
                cell = cells[int(random() * len(cells))]
            free[board] ^= 1 << cell
            mine[board] |= 1 << cell
            if HAS_LINE[mine[board]]:
                free[board] = 0
                my_boards |= 1 << board
                if HAS_LINE[my_boards]:
                    return side
            mine, theirs, my_boards, their_boards = theirs, mine, their_boards, my_boards
            board, side = cell, 1 - side


@cache
def _chances(mine: int, theirs: int) -> tuple[float, float]:
    """Roughly how likely each side is to win a small board."""
    if HAS_LINE[mine] or HAS_LINE[theirs]:
        return float(HAS_LINE[mine]), float(HAS_LINE[theirs])
    own, other = (
        sum((1, 2, 7)[(marks & line).bit_count()] for line in LINES if not line & blockers)
        for marks, blockers in ((mine, theirs), (theirs, mine))
    )
    return own / (own + other + 8), other / (own + other + 8)
