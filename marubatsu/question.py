"""Asking a strategy for its move, however badly it behaves."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from time import perf_counter

from marubatsu import watchdog
from marubatsu.errors import IllegalMove, blame
from marubatsu.game import Outcome
from marubatsu.ply import Ply, judge
from marubatsu.search.value import Score
from marubatsu.strategy import Decision, Strategy, Turn
from marubatsu.text import Text
from marubatsu.tricks import Trick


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


@dataclass(frozen=True)
class Question:
    """A turn that waits for its strategy. It shares nothing mutable with the match."""

    strategy: Strategy
    turn: Turn
    history: tuple[Ply, ...] = ()  # as it was, which tells a late answer

    def exec(self) -> Decision | Failure:
        """The strategy's reply, however badly it behaves."""
        try:
            reply: object = self.strategy.exec(self.turn)
        except (Exception, SystemExit) as error:
            return Failure(str(blame(error)))
        if not isinstance(reply, Decision):
            return Failure(f"exec must return a Decision, not {reply!r}")
        if flaw := _flaw(reply):
            name, wanted = flaw
            return Failure(f"{name} must be {wanted}, not {getattr(reply, name)!r}")
        if not reply.tricks and reply.scores and not set(reply.scores) <= set(self.turn.moves):
            return Failure("scores must be for legal moves")
        return reply

    def settle(self, reply: Decision | Failure, *, may_cheat: bool) -> Ply:
        """The turn that a reply makes. One that is not allowed has no move, and forfeits."""
        turn = self.turn
        if isinstance(reply, Decision):
            try:
                return judge(turn.game, turn.state, reply, may_cheat=may_cheat)
            except IllegalMove as error:
                reply = Failure(error.message)
        forfeit = Outcome(1 - turn.side, "forfeit", reply.cause)
        return Ply(turn.side, Decision(None, reply.cause), (turn.state,), turn.state, forfeit)

    def exec_in_time(self) -> Decision | Failure:
        """Like `exec`, but a strategy that never answers fails too."""
        return self.exec_timed()[0]

    def exec_timed(self) -> tuple[Decision | Failure, float]:
        """Like `exec_in_time`, with the seconds taken, less those of starting its thread."""

        def timed() -> tuple[Decision | Failure, float]:
            start = perf_counter()
            return self.exec(), perf_counter() - start

        dog = watchdog.Watchdog(time_limit(self.strategy), self.turn.cancel)
        try:
            return dog.run(timed)
        except watchdog.Overrun:
            return overrun(dog.limit), dog.limit


def time_limit(strategy: Strategy) -> float:
    """The seconds that a move may take before the strategy forfeits."""
    own = getattr(strategy, "seconds", None)
    return watchdog.MOVE_LIMIT + (own if isinstance(own, int | float) else 0)


def overrun(limit: float) -> Failure:
    """The failure of a strategy that ran out of time."""
    return Failure(Text("No answer within {n} seconds", n=f"{limit:g}"))
