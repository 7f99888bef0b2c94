"""The one way to ask a strategy for its move. One that fails, hangs or cheats forfeits."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from time import perf_counter

from marubatsu.budget import patience_of
from marubatsu.errors import IllegalMove, blame
from marubatsu.game import Game, Outcome
from marubatsu.plugins.parts import has_user_code, thinking_time
from marubatsu.plugins.watchdog import Overrun, was_debugged, within
from marubatsu.ply import Effort, Ply, judge, require_room_for_tricks
from marubatsu.referee.advice import why_illegal, why_no_decision
from marubatsu.registry import is_built_in
from marubatsu.strategy import Decision, Strategy, Turn
from marubatsu.text import Plural, Text

MOVE_LIMIT = 30.0  # seconds beyond its thinking time, after which a strategy forfeits


def ask(
    strategy: Strategy,
    turn: Turn,
    *,
    may_cheat: bool = False,
    earlier: Sequence[Ply] = (),
    limit: float | None = None,
    stopped: Collection[str] = (),
) -> Ply:
    """The turn that `strategy` makes, or its forfeit. It changes nothing, so any thread may ask.

    `earlier` is the game so far, `limit` replaces the usual generous seconds, and `stopped` names
    the tricks that are refused.
    """
    # Our own code stops when its turn says so. Anyone else's needs a thread to give up on.
    is_ours = is_built_in(turn.game) and not has_user_code(strategy)
    may_be_late = is_ours and not limit  # so that a slow or sleeping device forfeits nothing
    limit, start = limit or time_limit(strategy, turn), perf_counter()

    def effort() -> Effort:
        return Effort(perf_counter() - start, turn.dice.rolls)

    def forfeit(why: str) -> Ply:
        outcome = Outcome(1 - turn.side, "forfeit", why)
        return Ply(turn.side, Decision(None, why), (turn.state,), turn.state, outcome, (), effort())

    def decide() -> Ply:
        try:  # it gets a copy, so that what it assigns to the turn changes no game
            decision = strategy.exec(turn.ending_in(min(limit, patience_of(turn.cancel))))
        except (Exception, SystemExit) as error:
            return forfeit(str(blame(error)))
        if (spent := effort()).seconds >= limit and not (may_be_late or was_debugged()):
            raise Overrun
        if why := why_no_decision(turn, decision):
            return forfeit(why)
        if refused := [trick.name for trick in decision.tricks if trick.name in stopped]:
            return forfeit(Text("A precaution has stopped the trick {name}", name=refused[0]))
        try:
            require_room_for_tricks(decision, earlier)
            return judge(turn.game, turn.state, decision, may_cheat=may_cheat, effort=spent)
        except IllegalMove as error:
            return forfeit(why_illegal(turn, decision, error))

    try:
        return decide() if is_ours else within(limit, decide, turn.cancel)
    except Overrun:
        return forfeit(_no_answer(limit))


def last_word(strategy: Strategy, game: Game, ply: Ply) -> Ply | None:
    """A cheater's answer to the other side's turn, if that has ended the game without its win."""
    has_lost = ply.outcome and ply.outcome.winner != 1 - ply.side and not ply.decision.tricks
    if has_lost and (trick := strategy._last_word(game, ply.state)):
        return judge(game, ply.state, Decision(None, tricks=(trick,)), may_cheat=True)
    return None


def time_limit(strategy: Strategy, turn: Turn) -> float:
    """The seconds that a move may take before the strategy forfeits."""
    own = thinking_time(strategy)
    return MOVE_LIMIT + (own if turn.seconds is None else min(own, max(turn.seconds, 0)))


def _no_answer(limit: float) -> str:
    count = 1 if limit == 1 else 2  # gettext takes whole numbers, and any fraction is a plural
    return Plural(
        "No answer within {limit} second",
        "No answer within {limit} seconds",
        n=count,
        limit=f"{limit:g}",
    )
