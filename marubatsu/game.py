"""The game interface, against which every strategy, search and screen is written."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeAlias

from marubatsu.errors import IllegalMove, MarubatsuError
from marubatsu.grid import cell_names
from marubatsu.text import Text, fold, words

if TYPE_CHECKING:
    from marubatsu.search.budget import Budget
    from marubatsu.search.proof import Prover

# Both are immutable, hashable and opaque: only their own game looks inside.
State: TypeAlias = Any
Move: TypeAlias = Any

_LONGEST_PLAYOUT = 500

SIDES = ("first", "second")
GAME_OVER = Text("The game is over")


@dataclass(frozen=True)
class Outcome:
    """How a game ended. `winner` is 0, 1, or None for a draw."""

    winner: int | None
    cause: str = "line"  # or points, full, repetition, resignation, forfeit, or a game's own
    detail: str = ""

    def __post_init__(self) -> None:
        if self.winner not in (0, 1, None):
            raise MarubatsuError(f"a winner is 0, 1 or None, not {self.winner!r}")


class Piece(NamedTuple):
    """In a game whose pieces have sizes, counted from 1."""

    side: int
    size: int


class Region(NamedTuple):
    """A block of cells that is won as a whole, listed from its top left to its bottom right."""

    cells: tuple[str, ...]
    owner: int | None
    is_open: bool  # whether the next move may be played there


class Game(ABC):
    """The rules of one game on a grid. It keeps nothing about any game in progress.

    Subclasses are frozen dataclasses whose fields are their YAML settings. They write the abstract
    methods; the capabilities further down have plain defaults that a game may improve on.
    """

    width: int
    height: int

    @abstractmethod
    def start(self) -> State:
        """The state before the first move."""

    @abstractmethod
    def moves(self, state: State) -> Sequence[Move]:
        """The legal moves; none once the game is over."""

    @abstractmethod
    def play(self, state: State, move: Move) -> State:
        """The next state. The move is not checked, because search calls this most of all."""

    @abstractmethod
    def to_move(self, state: State) -> int:
        """0 for the first side, 1 for the second."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """How the game ended, or None while it goes on."""

    @abstractmethod
    def owner(self, state: State, cell: str) -> int | None:
        """The side that shows on `cell`, or None."""

    @abstractmethod
    def format_move(self, move: Move) -> str:
        """The move in the notation that `parse_move` reads."""

    @property
    @abstractmethod
    def lines(self) -> tuple[tuple[str, ...], ...]:
        """The winning lines, as cell names."""

    # Notation and reading the board

    @cached_property
    def cells(self) -> tuple[str, ...]:
        """The cell names in reading order."""
        return cell_names(self.width, self.height)

    def cell_number(self, cell: str) -> int:
        """A cell's place in `cells`, from its name in any letter case."""
        number = self._numbers.get(cell, -1)
        if number < 0 and (number := self._numbers.get(fold(cell), -1)) < 0:
            raise MarubatsuError(f"there is no cell '{cell}' on this board")
        return number

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {cell: number for number, cell in enumerate(self.cells)}

    def parse_move(self, state: State, text: str) -> Move:
        """The legal move that `text` names. Raises `IllegalMove`, saying why, if there is none."""
        moves, wanted = self.moves(state), fold(text)
        for move in moves:
            if self.format_move(move).casefold() == wanted:
                return move
        raise IllegalMove(self.why_illegal(state, wanted) if moves else GAME_OVER)

    def why_illegal(self, state: State, text: str) -> str:
        """A few words on why `text`, in lower case, names no legal move."""
        if text not in self.cells:
            return Text(
                "'{text}' is not a cell: they run from a1 to {last}", text=text, last=self.cells[-1]
            )
        if self.owner(state, text) is not None:
            return Text("That cell is taken")
        return Text("That cell cannot be played now")

    def position(self, moves: str) -> State:
        """The state after a list of moves such as "b2 a1". Every move is checked."""
        state = self.start()
        for number, text in enumerate(words(moves), 1):
            try:
                state = self.play(state, self.parse_move(state, text))
            except IllegalMove as error:
                raise numbered(error, number, text) from None
        return state

    def format_state(self, state: State) -> str:
        """Rows from the top joined by `/`: `x` first, `o` second, `.` free."""
        signs = "".join({0: "x", 1: "o", None: "."}[self.owner(state, cell)] for cell in self.cells)
        return "/".join(signs[at : at + self.width] for at in range(0, len(signs), self.width))

    def marks(self, state: State) -> dict[str, int]:
        """The owner of every cell that has one, in reading order."""
        return {cell: side for cell in self.cells if (side := self.owner(state, cell)) is not None}

    def completed_lines(self, state: State) -> tuple[tuple[str, ...], ...]:
        """The lines that one side holds whole."""
        marks = self.marks(state)
        return tuple(line for line in self.lines if set(map(marks.get, line)) in ({0}, {1}))

    def lessons(self) -> Sequence[tuple[str, State]]:
        """How to play: a few sentences, each with a position that shows it."""
        state = self.start()
        for _ in range(2):
            state = self.play(state, moves[0]) if (moves := self.moves(state)) else state
        return [(Text("Take turns. Tap a cell to play there."), state)]

    def gesture(self, state: State, move: Move) -> tuple[str | Piece | None, str]:
        """How a finger makes the move: what it picks up first, if anything, and the cell it taps.

        What is picked up is a cell, or a piece in the hand.
        """
        return None, self.format_move(move)

    def regions(self, state: State) -> Sequence[Region]:
        """The boards within the board, in a game that has any."""
        return ()

    # Capability: pieces that wait in a hand, and stack

    def hand(self, state: State, side: int) -> Sequence[Piece]:
        """A side's pieces that are not on the board, smallest first."""
        return ()

    def stack(self, state: State, cell: str) -> Sequence[Piece]:
        """The pieces on a cell, from the bottom up."""
        return ()

    # Capability: a move is one mark on a free cell, and any position can be set up

    placement: ClassVar[bool] = False
    misere: bool = False  # whoever completes a line loses

    def arrange(self, marks: Mapping[str, int], to_move: int) -> State:
        """The state with exactly these marks, whether or not play could reach it."""
        raise NotImplementedError("only placement games can arrange a position")

    def passed(self, state: State) -> State:
        """The same board with the other side to move."""
        return self.arrange(self.marks(state), 1 - self.to_move(state))

    def is_fork(self, state: State, move: Move) -> bool:
        """Whether `move` threatens to win in two ways, of which only one can be blocked."""
        return len(self.winning_moves(self.passed(self.play(state, move)))) >= 2

    # Capability: points

    weights: tuple[int, ...] | None = None  # what each cell is worth, in reading order

    def points(self, state: State) -> tuple[int, int] | None:
        """Both sides' sums, in a game that has points."""
        return None

    def dealt(self, seed: int | None) -> Game:
        """This game, with whatever it leaves to chance settled by `seed`."""
        return self

    # Capability: knowledge that speeds up search

    def winning_moves(self, state: State) -> Sequence[Move]:
        """The moves that win at once."""
        side = self.to_move(state)
        return [
            move
            for move in self.moves(state)
            if (outcome := self.outcome(self.play(state, move))) and outcome.winner == side
        ]

    def candidates(self, state: State) -> Sequence[Move]:
        """The moves worth searching, likely best first.

        A move may be left out only if it is certainly no better than one that is kept.
        """
        return self.moves(state)

    def evaluate(self, state: State) -> int:
        """A guess at how well the side to move stands; 0 is even. Stays within ±10¹²."""
        return 0

    def key(self, state: State) -> Hashable:
        """A value shared only by states that are worth the same, such as mirror images."""
        key: Hashable = state
        return key

    def plies_left(self, state: State) -> int | None:
        """The most moves that the game can still last; None where there is no limit."""
        return None

    def playout(self, state: State, rng: Random) -> int | None:
        """The winner of one game of random moves from here. One that drags on is a draw."""
        for _ in range(_LONGEST_PLAYOUT):
            if outcome := self.outcome(state):
                return outcome.winner
            state = self.play(state, rng.choice(self.moves(state)))
        return None

    def prover(self, budget: Budget) -> Prover | None:
        """A search of its own, where that is much faster than the general one."""
        return None

    def book_moves(self, state: State) -> tuple[int, Sequence[Move]] | None:
        """From an opening book: in how many plies the mover wins, and by which moves."""
        return None


def numbered(error: IllegalMove, number: int, text: str) -> IllegalMove:
    """The same refusal, naming its place in a list of moves."""
    return IllegalMove(
        Text("Move {number} ({move}): {why}", number=number, move=text, why=error.message)
    )
