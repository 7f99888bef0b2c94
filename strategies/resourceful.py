"""The cheater of the second season, which wins by whichever tricks are left to it.

It plays on honestly for as long as a winning trick is sure to be there next turn, and then plays
one. Failing that, an accident buys time. With nothing left it lets the other side win, and has the
last word.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from marubatsu.errors import SettingError
from marubatsu.game import Game
from marubatsu.game.rules import Move, State
from marubatsu.registry import register
from marubatsu.strategies.tricks import (
    ACCIDENTS,
    TRICKS,
    TrickName,
    after_tricks,
    cells_of,
    small_print,
    why_no_tricks,
)
from marubatsu.strategy import WINS_AT_ONCE, Decision, Strategy, Turn
from marubatsu.text import Text
from marubatsu.tricks import LAST_STAND, Trick

RESOURCEFUL = "resourceful"
_NO_DANGER = Text("Sees no danger in it")
_MOST_CELLS = 25
_SMALL = 9  # cells, on which it looks ahead to the end; on a larger board, one turn


@register(RESOURCEFUL)
@dataclass(frozen=True)
class Resourceful(Strategy):
    """Plays none of the tricks that are `stopped`, and never wins without a trick."""

    stopped: tuple[TrickName, ...] = ()

    def __post_init__(self) -> None:
        if LAST_STAND in self.stopped:
            raise SettingError("stopped", f"cannot have {LAST_STAND}: nothing stops the last stand")

    @property
    def cheats(self) -> bool:
        return True

    def cannot_play(self, game: Game) -> str | None:
        if len(game.cells) > _MOST_CELLS:
            return f"it plans its tricks on boards of up to {_MOST_CELLS} cells"
        return why_no_tricks(game)

    def exec(self, turn: Turn) -> Decision:
        game = turn.game
        plan = _Plan(turn, [name for name in TRICKS if name not in (*self.stopped, LAST_STAND)])
        turns = len(game.cells) if len(game.cells) <= _SMALL else 1
        if (move := plan.waiting_move(turn.state, turns, len(self.stopped))) is not None:
            return Decision(move, _NO_DANGER)
        if finishes := list(plan.finishes(turn.state)):
            # The board chooses, as dice would make the proof several times longer.
            return finishes[sum(map(game.cell_number, cells_of(turn, None))) % len(finishes)]
        if accidents := [name for name in ACCIDENTS if name not in self.stopped]:
            if safe := plan.safe_moves(turn.state):
                return Decision(safe[-1], _NO_DANGER)
            for tricks in TRICKS[accidents[0]](turn):
                rest = self.exec(turn.at(after_tricks(tricks, turn).state))
                return replace(rest, tricks=(*tricks, *rest.tricks))
        if quiet := plan.quiet_moves(turn.state):
            move = max(quiet, key=lambda m: len(game.winning_moves(game.play(turn.state, m))))
            return Decision(move, Text("Has nothing to hide"))
        return Decision(None, WINS_AT_ONCE, tricks=(small_print(game, turn.state),))

    def _last_word(self, game: Game, state: State) -> Trick:
        return small_print(game, state)


class _Plan:
    """A search for the longest honest game that one of `tricks` is still sure to win."""

    def __init__(self, turn: Turn, tricks: list[str]) -> None:
        self._turn, self._game, self._tricks = turn, turn.game, tricks
        self._is_won = cache(self._can_be_won)

    def waiting_move(self, state: State, turns: int, first: int = 0) -> Move | None:
        """One after which, whatever the reply, a trick wins within so many turns.

        `first` says which to try first, so that each precaution leads to another game.
        """
        if not (self._tricks and (moves := self.safe_moves(state))):
            return None
        first %= len(moves)
        for move in moves[first:] + moves[:first]:
            if all(self._is_won(each, turns - 1) for each in self._replies(state, move)):
                return move
        return None

    def safe_moves(self, state: State) -> list[Move]:
        """Those after which it is sure to have another turn."""
        moves = self.quiet_moves(state)
        return [m for m in moves if not any(map(self._game.outcome, self._replies(state, m)))]

    def quiet_moves(self, state: State) -> list[Move]:
        """Those that do not end the game. The poorest cells come first, to raise hopes."""
        game = self._game
        quiet = [move for move in game.moves(state) if not game.outcome(game.play(state, move))]
        return sorted(quiet, key=lambda m: sum(game.format_move(m) in line for line in game.lines))

    def finishes(self, state: State) -> Iterator[Decision]:
        """For each trick that can win this very turn, a way to do it."""
        turn = self._turn.at(state)
        for name in reversed(self._tricks):  # the outrageous ones win most often
            for way in TRICKS[name](turn):
                if any(trick.name not in self._tricks for trick in way):
                    continue
                so_far = after_tricks(way, turn)
                if wins := [None] if so_far.outcome else self._game.winning_moves(so_far.state):
                    yield Decision(wins[0], WINS_AT_ONCE, tricks=way)
                    break

    def _can_be_won(self, state: State, turns: int) -> bool:
        if any(self.finishes(state)):
            return True
        return turns > 0 and self.waiting_move(state, turns) is not None

    def _replies(self, state: State, move: Move) -> list[State]:
        after = self._game.play(state, move)
        return [self._game.play(after, reply) for reply in self._game.moves(after)]
