"""Says what is wrong with what `exec` returned, and shows a student the line that was meant."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from marubatsu.errors import IllegalMove
from marubatsu.game import Move
from marubatsu.search.value import Score
from marubatsu.strategy import Decision, Turn
from marubatsu.text import Text
from marubatsu.tricks import Trick


def why_no_decision(turn: Turn, reply: object) -> str | None:
    """Unless it is a `Decision` whose fields the screens and commands can rely on."""
    if not isinstance(reply, Decision):
        return f"exec must return a Decision, not {reply!r:.60}. {_advice(turn, reply)}"
    if not isinstance(reply.reason, str):
        return f"reason must be text, not {reply.reason!r}"
    if not isinstance(reply.nodes, int):
        return f"nodes must be a whole number, not {reply.nodes!r}"
    if reply.tricks != () and not _all_are(Trick, reply.tricks):
        return f"tricks must be a tuple of Trick, not {reply.tricks!r}"
    if (scores := reply.scores) != {}:
        if not (isinstance(scores, Mapping) and _all_are(Score, [*scores.values()])):
            return f"scores must be a mapping from moves to Score, not {scores!r}"
        if not reply.tricks and not set(scores) <= set(turn.moves):
            return "scores must be for legal moves"
    return None


def why_illegal(turn: Turn, decision: Decision, error: IllegalMove) -> str:
    """The rules' refusal, with advice where it is the move that they refuse."""
    if decision.tricks:
        return error.message
    return Text("{why}. {hint}", why=error.message, hint=_advice(turn, decision.move))


def _all_are(kind: type, items: object) -> bool:
    return isinstance(items, tuple | list) and all(isinstance(item, kind) for item in items)


def _advice(turn: Turn, given: object) -> str:
    """For what was given in place of a `Decision`, or in place of its move."""
    match given:
        case None:
            return "Every path needs a line such as: return Decision(turn.moves[0])"
        case int() | str() | tuple() if given in turn.moves:
            return "Write: return Decision(move)"
        case str() if _works(turn, lambda: turn.game.parse_move(turn.state, given)):
            return f"Write: return Decision(turn.game.parse_move(turn.state, {given!r}))"
        case [int() as row, int() as column] if _works(turn, lambda: turn.move_at(row, column)):
            return f"Write: return Decision(turn.move_at({row}, {column}))"
        case [move, str()] if move in turn.moves:
            return "Write: return Decision(move, reason)"
    return "Pick one of turn.moves, and write: return Decision(move)"


def _works(turn: Turn, line: Callable[[], Move]) -> bool:
    try:
        return line() in turn.moves
    except Exception:  # a plug-in's game may raise anything
        return False
