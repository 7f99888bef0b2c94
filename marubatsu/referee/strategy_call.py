"""The one way to ask a strategy for its move. One that fails, hangs or cheats forfeits."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, replace
from functools import partial
from math import inf
from time import perf_counter
from typing import NamedTuple

from marubatsu.errors import IllegalMove, blame
from marubatsu.game import Outcome
from marubatsu.referee.advice import advice
from marubatsu.referee.parts import thinking_time
from marubatsu.referee.ply import Ply, judge, require_room_for_tricks
from marubatsu.referee.watchdog import HAS_THREADS, Overrun, Watchdog
from marubatsu.search.value import Score
from marubatsu.strategy import Decision, Strategy, Turn
from marubatsu.text import Text
from marubatsu.tricks import Trick

MOVE_LIMIT = 30.0  # seconds beyond its thinking time, after which a strategy forfeits


def _all_are(kind: type, items: object) -> bool:
    return isinstance(items, tuple | list) and all(isinstance(item, kind) for item in items)


def _flaw(decision: Decision) -> tuple[str, str] | None:
    """A field that the screens and commands could not rely on, and what it should be."""
    if not isinstance(decision.reason, str):
        return "reason", "text"
    if not isinstance(decision.nodes, int):
        return "nodes", "a whole number"
    if decision.tricks != () and not _all_are(Trick, decision.tricks):
        return "tricks", "a tuple of Trick"
    scores = decision.scores
    if scores != {} and not (isinstance(scores, Mapping) and _all_are(Score, [*scores.values()])):
        return "scores", "a mapping from moves to Score"
    return None


@dataclass(frozen=True)
class Failure:
    """Why a strategy gave no usable answer."""

    cause: str


class Answer(NamedTuple):
    """The turn that a strategy makes, and how long it took to decide."""

    ply: Ply
    seconds: float


@dataclass(frozen=True)
class StrategyCall:
    """A strategy and its turn, ready to `run` on any thread. It changes no match."""

    strategy: Strategy
    turn: Turn
    may_cheat: bool = False
    history: tuple[Ply, ...] = ()  # of the match that asked, by which it knows a late answer
    limit: float | None = None  # seconds for the move, in place of the usual generous ones

    def run(self, watchdog: Watchdog | None = None) -> Answer:
        """Call the strategy under its time limit, and check its reply.

        Each call gets a thread to itself. Work that makes thousands runs whole under one
        `watchdog` and passes that in; `Overrun` then comes out of the watchdog's own `run`.
        """
        limit = self.limit or time_limit(self.strategy)
        if self.turn.seconds is not None:
            limit = min(limit, MOVE_LIMIT + max(self.turn.seconds, 0))
        if watchdog is None:
            watchdog = Watchdog(limit, self.turn.cancel)
            try:
                return watchdog.run(partial(self.run, watchdog))
            except Overrun:
                return Answer(self.settle(overrun(limit)), limit)
        watchdog.restart(limit)
        # Without threads nothing can break in, so the search itself must stop before the limit.
        call = self if HAS_THREADS or limit == inf else replace(self, turn=self.turn.hurried(limit))
        start = perf_counter()
        reply, seconds = call.exec(), perf_counter() - start
        watchdog.restart(limit)  # if it gave up meanwhile, this ends the thread
        if self.limit and seconds > limit:
            reply = overrun(limit)
        return Answer(self.settle(reply), seconds)

    def exec(self) -> Decision | Failure:
        """The first half of `run`: the strategy's reply, or why it gave none."""
        try:  # it gets a copy, so that what it assigns to the turn changes no game
            reply: object = self.strategy.exec(copy(self.turn))
        except (Exception, SystemExit) as error:
            return Failure(str(blame(error)))
        if not isinstance(reply, Decision):
            return Failure(
                f"exec must return a Decision, not {reply!r:.60}. {advice(self.turn, reply)}"
            )
        if flaw := _flaw(reply):
            name, wanted = flaw
            return Failure(f"{name} must be {wanted}, not {getattr(reply, name)!r}")
        if not reply.tricks and reply.scores and not set(reply.scores) <= set(self.turn.moves):
            return Failure("scores must be for legal moves")
        return reply

    def settle(self, reply: Decision | Failure) -> Ply:
        """The second half: the turn that a reply makes. One that is not allowed forfeits."""
        turn = self.turn
        if isinstance(reply, Decision):
            try:
                require_room_for_tricks(reply, self.history)
                return judge(turn.game, turn.state, reply, may_cheat=self.may_cheat)
            except IllegalMove as error:
                hint = "" if reply.tricks else advice(turn, reply.move)
                reply = Failure(
                    Text("{why}. {hint}", why=error.message, hint=hint) if hint else error.message
                )
        forfeit = Outcome(1 - turn.side, "forfeit", reply.cause)
        return Ply(turn.side, Decision(None, reply.cause), (turn.state,), turn.state, forfeit)


def time_limit(strategy: Strategy) -> float:
    """The seconds that a move may take before the strategy forfeits."""
    return MOVE_LIMIT + thinking_time(strategy)


def overrun(limit: float) -> Failure:
    """The failure of a strategy that ran out of time."""
    return Failure(Text("No answer within {n} seconds", n=f"{limit:g}"))
