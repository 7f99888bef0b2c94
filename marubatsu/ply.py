"""One side's turn, checked against the rules: its tricks, then its move."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeAlias

from marubatsu.errors import IllegalMove
from marubatsu.formats.refusals import MOST_TRICKS, MOST_TRICKS_IN_A_TURN, too_many_tricks
from marubatsu.game import GAME_OVER, Game, Outcome, State
from marubatsu.strategy import Decision, Strategy, Turn
from marubatsu.text import Text
from marubatsu.tricks import LAST_STAND, Trick, lines_beyond


class Effort(NamedTuple):
    """What went into a strategy's decision."""

    seconds: float = 0
    rolls: int = 0  # of its dice, that could have fallen another way


_NO_EFFORT = Effort()


@dataclass(frozen=True)
class Ply:
    """A turn that the referee has accepted."""

    side: int
    decision: Decision
    stages: tuple[State, ...]  # the board before the turn, then after each trick
    state: State  # the board after the turn
    outcome: Outcome | None
    line_beyond: tuple[str, ...] = ()  # a winning line whose last cell is off the board
    effort: Effort = field(default=_NO_EFFORT, compare=False)

    @property
    def is_forfeit(self) -> bool:
        """Whether no turn was made at all, because the strategy failed."""
        return self.outcome is not None and self.outcome.cause == "forfeit"

    def notation(self, game: Game) -> str:
        """The tricks and the move, separated by spaces."""
        tricks, move = self.decision.tricks, self.decision.move
        text = "" if move is None else game.format_move(move)
        return " ".join((*map(str, tricks), text)).rstrip() if tricks else text


# `referee.ask`, or something that does more around it.
Ask: TypeAlias = Callable[[Strategy, Turn], Ply]


def require_room_for_tricks(decision: Decision, history: Sequence[Ply]) -> None:
    """Refuse more tricks than a record may have: the game could not be opened again."""
    if count := len(decision.tricks):
        earlier = sum(len(ply.decision.tricks) for ply in history)
        if count > MOST_TRICKS_IN_A_TURN or earlier + count > MOST_TRICKS:
            raise too_many_tricks()


def judge(
    game: Game, state: State, decision: Decision, *, may_cheat: bool, effort: Effort = _NO_EFFORT
) -> Ply:
    """What `decision` does to `state`. Raises `IllegalMove` unless every part of it is allowed."""
    stages: tuple[State, ...] = (state,)
    if decision.tricks:
        ply = judge_tricks(game, state, decision, may_cheat=may_cheat)
        if ply.outcome and decision.move is None:
            return replace(ply, effort=effort)
        if ply.outcome:
            raise IllegalMove(GAME_OVER)
        stages, state = ply.stages, ply.state
    # 1.0 and True equal the move 1, so play the game's own object rather than the one handed in.
    moves = game.moves(state)
    if decision.move not in moves:
        if isinstance(decision.move, str) and decision.move in map(game.format_move, moves):
            raise IllegalMove(f"{decision.move!r} is a move's name, not a move")
        raise IllegalMove(Text("{move} is not a legal move", move=repr(decision.move)))
    move = moves[moves.index(decision.move)]
    if move is not decision.move:
        decision = replace(decision, move=move)
    after = game.play(state, move)
    return Ply(game.to_move(state), decision, stages, after, game.outcome(after), (), effort)


def judge_tricks(game: Game, state: State, decision: Decision, *, may_cheat: bool) -> Ply:
    """The turn as far as its tricks take it, before any move."""
    if decision.tricks and not may_cheat:
        raise IllegalMove(Text("This seat may not play tricks"))
    side, stages = game.to_move(state), [state]
    outcome = None if is_last_word(decision.tricks) else game.outcome(state)
    beyond: tuple[str, ...] = ()
    for trick in decision.tricks:
        if outcome:
            raise IllegalMove(GAME_OVER)
        state = trick.apply(game, state)
        stages.append(state)
        outcome = game.outcome(state)
        for cell in trick.places:
            if cell not in game.cells:
                if beyond:
                    raise IllegalMove(GAME_OVER)
                beyond = _line_ending_on(cell, game, state)
                outcome = Outcome(1 - side if game.misere else side)
    return Ply(side, decision, tuple(stages), state, outcome, beyond)


def is_last_word(tricks: Sequence[Trick]) -> bool:
    """Whether these tricks are a turn that may follow the end of a game."""
    return [trick.name for trick in tricks] == [LAST_STAND]


def _line_ending_on(cell: str, game: Game, state: State) -> tuple[str, ...]:
    for line in lines_beyond(game, state):
        if line[-1] == cell:
            return line
    raise IllegalMove(Text("A mark on {cell} would be off the board", cell=cell))
