"""The one interface of every CPU: a `Turn` goes in, a `Decision` comes out."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from math import inf
from threading import Event
from time import monotonic
from typing import TYPE_CHECKING

from marubatsu.borrowing import lend
from marubatsu.budget import Budget
from marubatsu.dice import Dice
from marubatsu.errors import IllegalMove
from marubatsu.game import Game, Move, State
from marubatsu.grid import cell_name
from marubatsu.limits import checked_nodes, checked_seconds
from marubatsu.search.value import Score
from marubatsu.text import Text
from marubatsu.tricks import Trick

if TYPE_CHECKING:
    from marubatsu.search.trace import Trace

_NODES_A_MOVE = 5000  # in place of a limit in seconds
_MOST_NODES = 100_000
SHARE_TO_THINK = 0.8  # of a hard limit; the rest is for handing in the answer

HUMAN = "human"
ADAPTIVE = "adaptive"
RESERVED = (HUMAN, ADAPTIVE)  # choices of opponent that no strategy may be named after
WINS_AT_ONCE = Text("Wins at once")


@dataclass
class _History:
    """Shared by the copies of a turn, so that an audit learns whether any of them was asked."""

    moves: tuple[Move, ...]
    state: State  # that they lead to
    was_read: bool = False


class Turn:
    """All that a strategy may know and use: the position, the dice, and when to stop."""

    def __init__(
        self,
        game: Game,
        state: State,
        seed: int | None = None,
        *,
        dice: Dice | None = None,
        seconds: float | None = None,
        cancel: Event | None = None,
        history: Iterable[Move] = (),
        clock: bool = True,
        trace: Trace | None = None,
    ) -> None:
        self.game = game
        self._history = _History(tuple(history), state)
        self.dice = dice or Dice(seed)
        # Less than nothing is allowed: a caller may pass on what is left of its own time.
        self.seconds = seconds = checked_seconds(seconds, -inf)
        self._deadline = None if seconds is None else monotonic() + seconds
        self.cancel = cancel
        self.clock = clock  # without it, budgets count positions alone, and repeat exactly
        self.trace = trace  # given where someone wants to see the search
        self._look_at(state)

    @cached_property
    def board(self) -> tuple[tuple[int | None, ...], ...]:
        """Rows from the top. Each cell is the side that shows on it, or None."""
        game = self.game
        owners = tuple([game.owner(self.state, cell) for cell in game.cells])
        return tuple([owners[at : at + game.width] for at in range(0, len(owners), game.width)])

    def move_at(self, row: int, column: int) -> Move:
        """The legal move on a cell, counted from 0. `IllegalMove` unless there is just one."""
        game = self.game
        if row not in range(game.grid_height) or column not in range(game.width):
            limits = f"rows run from 0 to {game.grid_height - 1}, and columns to {game.width - 1}"
            raise IllegalMove(f"move_at({row!r}, {column!r}) is off the board: {limits}")
        cell = cell_name(int(column), int(row))
        moves = [move for move in self.moves if game.gesture(self.state, move)[1] == cell]
        if len(moves) == 1:
            return moves[0]
        names = ", ".join(map(game.format_move, moves))
        why = (
            f"Pick one of {names} from turn.moves" if moves else game.why_illegal(self.state, cell)
        )
        raise IllegalMove(f"move_at({row}, {column}) is {cell}. {why}")

    @property
    def history(self) -> tuple[Move, ...]:
        """The moves that led here, without any tricks; empty where they are unknown."""
        self._history.was_read = True
        return self._history.moves if self._history.state == self.state else ()

    @property
    def has_read_history(self) -> bool:
        """Whether the answer may depend on the way here, and not on the position alone."""
        return self._history.was_read

    def ending_in(self, seconds: float) -> Turn:
        """A copy, in which it should stop after `seconds` at the latest."""
        turn, end = copy(self), monotonic() + seconds
        turn._deadline = end if self._deadline is None else min(end, self._deadline)
        return turn

    def again(self) -> Turn:
        """A copy, with unused dice that will fall as these did."""
        turn = copy(self)
        turn.dice = self.dice.again()
        return turn

    def at(self, state: State) -> Turn:
        """The same turn, with the same dice and deadline, in another position."""
        turn = copy(self)
        turn.trace = None  # a trace is of one position
        turn._look_at(state)
        return turn

    def watched(self, search: Callable[..., float]) -> Callable[..., float]:
        """A decorator that lets the lab record a recursive `search(state, ply, *window)`."""
        return self.trace.watch(search) if self.trace else search

    def should_stop(self) -> bool:
        """Whether time is up or the answer is no longer wanted. Long searches ask often."""
        return self._is_past(self._deadline)

    def budget(self, seconds: float | None = None, nodes: int | None = None) -> Budget:
        """A search budget that also ends when this turn should stop."""
        checked_seconds(seconds, -inf)
        nodes = checked_nodes(nodes, 0)
        if seconds is not None and not self.clock:
            seconds, nodes = None, min(nodes or _NODES_A_MOVE, _MOST_NODES)
        own = None if seconds is None else monotonic() + seconds
        deadline = min((end for end in (own, self._deadline) if end is not None), default=None)
        return Budget(nodes=nodes, stop=lambda: self._is_past(deadline))

    def __copy__(self) -> Turn:
        """Quicker than the default. Every move makes one."""
        turn = object.__new__(type(self))
        turn.__dict__ = self.__dict__.copy()
        return turn

    def _is_past(self, deadline: float | None) -> bool:
        late = deadline is not None and monotonic() >= deadline
        if late or (self.cancel is not None and self.cancel.is_set()):
            self.dice.enumerable = False
            return True
        return False

    def _look_at(self, state: State) -> None:
        self.state = state
        vars(self).pop("board", None)
        self.side = self.game.to_move(state)
        self.moves = tuple(self.game.moves(state))
        if not self.moves:
            raise IllegalMove("the game is over, so there is no move to choose")


@dataclass(frozen=True)
class Decision:
    """A move, and whatever the strategy can tell about why."""

    move: Move | None  # None only where a trick ends the game
    reason: str = ""
    _: KW_ONLY
    nodes: int = 0  # positions searched
    tricks: tuple[Trick, ...] = ()  # played in order, before the move
    rule: str | None = None  # the rule that fired
    scores: Mapping[Move, Score] = field(default_factory=dict, hash=False)
    line: tuple[Move, ...] = ()  # the play that it expects, from this move on
    depth: int | None = None


class Strategy(ABC):
    """A CPU opponent. Subclasses are frozen dataclasses whose fields are their YAML settings."""

    @abstractmethod
    def exec(self, turn: Turn) -> Decision:
        """Choose a move. Changes nothing, and takes all its chance from `turn.dice`."""

    def cannot_play(self, game: Game) -> str | None:
        """Why this strategy makes no sense in `game`, or None if it does."""
        return None

    @property
    def cheats(self) -> bool:
        """Whether it plays tricks, and so needs a mode that allows them."""
        return any(each.cheats for each in self._deputies())

    def _deputies(self) -> Iterable[Strategy]:
        """The strategies to which it may hand over a whole turn."""
        return ()

    def _last_word(self, game: Game, state: State) -> Trick | None:
        """The trick by which it wins a game that the other side has just won or drawn."""
        return next(filter(None, (each._last_word(game, state) for each in self._deputies())), None)

    def _time_for_inner(self, seconds: list[float]) -> float:
        """How long the strategies in its settings may take together, given how long each may."""
        return sum(seconds)


@dataclass(frozen=True)
class Named(Strategy):
    """A strategy under the name by which another one's settings refer to it."""

    name: str
    strategy: Strategy = field(hash=False)  # a plug-in need not be hashable

    def exec(self, turn: Turn) -> Decision:
        lend(f"'{self.name}'")
        return self.strategy.exec(turn)

    def cannot_play(self, game: Game) -> str | None:
        for known, answer in tuple(self._answers):  # no dict, as a game need not be hashable
            if known == game:
                return answer
        answer = self.strategy.cannot_play(game)
        self._answers.append((game, answer))
        return answer

    def _deputies(self) -> Iterable[Strategy]:
        return [self.strategy]

    def __reduce__(self) -> tuple[object, ...]:
        """Without the cache, which may name games that another process does not know."""
        return Named, (self.name, self.strategy)

    @cached_property
    def _answers(self) -> deque[tuple[Game, str | None]]:
        """Cached, or nested mixes would check their shared strategies exponentially often."""
        return deque(maxlen=16)

    @cached_property
    def cheats(self) -> bool:
        return self.strategy.cheats
