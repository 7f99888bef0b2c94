"""A game in progress, which only its `Match` changes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection
from functools import partial
from random import getrandbits
from threading import Event

from marubatsu.errors import IllegalMove
from marubatsu.formats.reader import read_moves
from marubatsu.game import GAME_OVER, SIDES, Game, Move, Outcome, State
from marubatsu.game.notation import board_text
from marubatsu.jobs import Job, as_job
from marubatsu.learner import after_training, train_ahead
from marubatsu.limits import checked_seconds, checked_seed
from marubatsu.ply import Ply, judge, judge_tricks
from marubatsu.referee.ask import ask, last_word
from marubatsu.referee.replay import Replay, with_repetition
from marubatsu.strategy import SHARE_TO_THINK, Decision, Strategy, Turn
from marubatsu.text import Text
from marubatsu.tricks import Trick

_PLIES_PER_SEED = 1 << 20


class Match:
    """One game between two seats, each a `Strategy` or None for a person.

    With `tricks`, the strategies' seats may cheat, except by the tricks that are `stopped`. A
    person may play only the tricks that are `held`, each once. Without `clock`, searches are
    limited by positions instead of seconds. A strategy that takes more than `move_seconds` for a
    move forfeits; training does not count.
    """

    def __init__(
        self,
        game: Game,
        first: Strategy | None = None,
        second: Strategy | None = None,
        *,
        tricks: bool = False,
        seed: int | None = None,
        clock: bool = True,
        move_seconds: float | None = None,
        stopped: Collection[str] = (),
        held: Collection[str] = (),
    ) -> None:
        self.game = game
        self.seats = (first, second)
        self.tricks, self._clock, self._stopped = tricks, clock, stopped
        self._held = Counter(held)
        self._move_seconds = checked_seconds(move_seconds)
        self.seed = getrandbits(32) if seed is None else checked_seed(seed)
        self.history: tuple[Ply, ...] = ()
        self._verdict: Outcome | None = None  # an ending that the board does not show

    @classmethod
    def from_notation(cls, game: Game, notation: str) -> Match:
        """A recorded game to look at, whoever played it, tricks included."""
        match = cls(game)
        match.replay(notation, any_tricks=True)
        return match

    @property
    def state(self) -> State:
        """The position now."""
        return self.history[-1].state if self.history else self.game.start()

    @property
    def outcome(self) -> Outcome | None:
        """The result, if the game is over, including by a trick, repetition or forfeit."""
        return self._verdict or (self.history[-1].outcome if self.history else None)

    @property
    def moves(self) -> list[Move]:
        """The moves so far, without any tricks."""
        return [ply.decision.move for ply in self.history if ply.decision.move is not None]

    @property
    def to_move(self) -> int:
        """The side on turn."""
        return self.game.to_move(self.state)

    def play(self, move: str | Move) -> None:
        """Make a person's move. Raises `IllegalMove` and changes nothing if it is not allowed."""
        self._require_running()
        if self.seats[self.to_move] is not None:
            raise IllegalMove(Text("It is not your turn"))
        if isinstance(move, str):
            move = self.game.parse_move(self.state, move)
        self._append(judge(self.game, self.state, Decision(move), may_cheat=False))

    @property
    def held(self) -> list[str]:
        """The names of the tricks that a person may still play."""
        own = (ply for ply in self.history if self.seats[ply.side] is None)
        played = Counter(trick.name for ply in own for trick in ply.decision.tricks)
        return list((self._held - played).elements())

    def play_trick(self, trick: Trick) -> None:
        """Play one of a person's tricks. The same side is then still to move."""
        self._require_running()
        may_cheat = self.seats[self.to_move] is None and trick.name in self.held
        alone = Decision(None, tricks=(trick,))
        self.history += (judge_tricks(self.game, self.state, alone, may_cheat=may_cheat),)

    def step(self) -> Decision:
        """Let the strategy on turn play.

        One that raises, breaks the rules or passes its time limit forfeits. The decision then has
        no move, and its reason, like `outcome.detail`, says what went wrong.
        """
        return self.accept(self.thinking()())

    def thinking(self, cancel: Event | None = None) -> Callable[[], Ply]:
        """The first half of `step`: work for any thread, whose result goes to `accept`."""
        self._require_running()
        if (strategy := self.seats[self.to_move]) is None:
            raise IllegalMove("it is a person's turn: use play()")
        if limit := self._move_seconds:
            train_ahead(strategy, self.game, cancel)
        turn = Turn(
            self.game,
            self.state,
            turn_seed(self.seed, len(self.history)),
            seconds=limit * SHARE_TO_THINK if limit else None,
            cancel=cancel,
            history=self.moves,
            clock=self._clock,
        )
        return partial(
            ask,
            strategy,
            turn,
            may_cheat=self.tricks,
            earlier=self.history,
            limit=limit,
            stopped=self._stopped,
        )

    def thinking_in_steps(self, cancel: Event | None = None) -> Job[Ply]:
        """The same as a job, in which a learner trains before its move."""
        work, seat = as_job(self.thinking(cancel)), self.seats[self.to_move]
        return after_training([seat] if seat else [], self.game, cancel, work)

    def accept(self, ply: Ply) -> Decision:
        """The second half of `step`. Raises `IllegalMove` if the game has moved on meanwhile."""
        self._require_running()
        if ply.stages[0] != self.state:
            raise IllegalMove("that answer is to another position")
        if ply.is_forfeit:
            self._verdict = ply.outcome
        else:
            self._append(ply)
        return ply.decision

    def play_out(self, cancel: Event | None = None) -> Job[None]:
        """Let two strategies play to the end, or until `cancel`. A move cut short is not made."""
        while not (self.outcome or (cancel and cancel.is_set())):
            ply = (yield from self.thinking_in_steps(cancel)) if cancel else self.thinking()()
            if not (cancel and cancel.is_set()):
                self.accept(ply)
                yield

    def resign(self, side: int) -> None:
        """End the game in the other side's favour."""
        if side not in (0, 1):
            raise IllegalMove(f"a side is 0 or 1, not {side!r}")
        self.declare(Outcome(1 - side, "resignation"))

    def declare(self, outcome: Outcome) -> None:
        """End the game for a reason that the board does not show."""
        self._require_running()
        self._verdict = outcome

    def rewind(self, plies: int) -> None:
        """Go back to the position after the first `plies` turns."""
        self.history, self._verdict = self.history[:plies], None

    def notation(self) -> str:
        """Every trick and move so far, as `replay` reads them."""
        return " ".join(ply.notation(self.game) for ply in self.history)

    def replay(self, notation: str, *, any_tricks: bool = False) -> None:
        """Make recorded turns for both seats. On `IllegalMove`, nothing has changed.

        A match that has not begun also takes every other form that `Game.position` reads.
        """
        cheaters = [any_tricks or (self.tricks and seat is not None) for seat in self.seats]
        replay = Replay(self.game, self.history, cheaters, is_over=bool(self.outcome))
        read_moves(self.game, notation, replay.play, tricks=True, at_start=not self.history)
        if len(history := replay.finish()) > len(self.history):
            self.history = history

    def __repr__(self) -> str:
        return f"<Match {self.notation() or 'at the start'}: {self._standing()}>"

    def __str__(self) -> str:
        lines = (board_text(self.game, self.state), self.notation(), self._standing())
        return "\n".join(filter(None, lines))

    def _repr_svg_(self) -> str:
        """The picture that a notebook shows."""
        from marubatsu.svg.position import figure  # the app starts sooner without it

        last = self.history[-1] if self.history else None
        has_move = last and last.decision.move is not None
        cells = (
            [self.game.gesture(last.stages[-1], last.decision.move)[1]] if last and has_move else []
        )
        return figure([self._standing()], self.game, self.state, cells)

    def _standing(self) -> str:
        if not (outcome := self.outcome):
            return f"{SIDES[self.to_move]} ({'xo'[self.to_move]}) to move"
        if outcome.winner is None:
            return f"a draw ({outcome.cause})"
        how = ": ".join(filter(None, (outcome.cause, outcome.detail)))
        return f"{SIDES[outcome.winner]} ({'xo'[outcome.winner]}) wins by {how}"

    def _append(self, ply: Ply) -> None:
        times_seen = [past.stages[0] for past in self.history].count(ply.state)
        self.history += (with_repetition(ply, times_seen),)
        other = self.seats[1 - ply.side]
        if self.tricks and other and (answer := last_word(other, self.game, ply)):
            self.history += (answer,)

    def _require_running(self) -> None:
        if self.outcome:
            raise IllegalMove(GAME_OVER)


def turn_seed(match_seed: int, plies: int) -> int:
    """Each turn has dice of its own, so cancelled thinking and undo never shift later turns."""
    return match_seed * _PLIES_PER_SEED + plies
