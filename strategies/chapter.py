"""One chapter of the cheater's season: a cheater with tricks that it plays whatever happens."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from marubatsu import Decision, Trick, Turn, register
from marubatsu.errors import require_range
from marubatsu.ply import judge
from marubatsu.strategies.cheater import Cheater
from marubatsu.strategies.tricks import TRICKS, TrickName, Tricks, after_tricks
from marubatsu.strategy import WINS_AT_ONCE
from marubatsu.text import Text


@register("chapter")
@dataclass(frozen=True)
class Chapter(Cheater):
    """Plays its `opening` tricks on its second turn, and wins by its `ending` tricks.

    In between it plays as a cheater. It never lets a game end without a trick. Until the other
    side has `patience` marks, it puts off the end for as long as an honest move can.
    """

    triple_speed: float = 0
    opening: tuple[TrickName, ...] = ()
    ending: tuple[TrickName, ...] = ()
    patience: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        require_range("patience", self.patience, 0, 999)

    def exec(self, turn: Turn) -> Decision:
        marks = list(turn.game.marks(turn.state).values())
        is_second_turn = marks.count(turn.side) == 1
        opening = _perform(self.opening, turn) if is_second_turn else ()
        so_far = after_tricks(opening, turn)
        if so_far.outcome:
            return Decision(None, WINS_AT_ONCE, tricks=opening)
        rest, looks_fair = turn.at(so_far.state), not opening and _looks_fair(turn)
        decision = self._wait(rest) or self._play_on(rest, looks_fair=looks_fair)
        return replace(decision, tricks=(*opening, *decision.tricks))

    def _wait(self, turn: Turn) -> Decision | None:
        """A move that keeps the game going for two more turns, while its patience lasts."""
        game = turn.game
        if list(game.marks(turn.state).values()).count(1 - turn.side) >= self.patience:
            return None
        after = {m: game.play(turn.state, m) for m in (self.honest.exec(turn).move, *turn.moves)}
        safe = [m for m, s in after.items() if len(game.moves(s)) > 1 and not game.winning_moves(s)]
        if not safe:
            return None
        # With a threat of its own, a block that it has to make later might win by accident.
        move = min(safe, key=lambda m: len(game.winning_moves(game.passed(after[m]))))
        return Decision(move, Text("Sees no danger in it"))

    def _play_on(self, turn: Turn, *, looks_fair: bool) -> Decision:
        # Not `super().exec`, which would come back to this class's `exec` after each trick.
        usual = Cheater(self.honest, self.pinch, self.triple_speed).exec(turn)
        is_last = bool(judge(turn.game, turn.state, usual, may_cheat=True).outcome)
        if self.ending and (is_last or usual.tricks):
            # The ending may become possible only once a pinch has cleared the way.
            for first in dict.fromkeys([(), usual.tricks if usual.move is not None else ()]):
                if won := _win_by(self.ending, turn, first):
                    return won
        if is_last and looks_fair and not usual.tricks:
            disaster = turn.dice.weighted(self.pinch)
            if (own := disaster.own_trick(turn)) and (won := _win_after((own,), turn)):
                return won
            victims = [
                cell for cell, side in turn.game.marks(turn.state).items() if side != turn.side
            ]
            if victims:
                return replace(usual, tricks=(Trick(disaster.name, (victims[0],)),))
        return usual


def _win_by(names: Sequence[TrickName], turn: Turn, first: Tricks) -> Decision | None:
    """The turn that wins with these tricks, after those that come `first`, if there is one."""
    tricks = (*first, *_perform(names, turn.at(after_tricks(first, turn).state)))
    if names[-1] not in (trick.name for trick in tricks[len(first) :]):
        return None
    return _win_after(tricks, turn)


def _win_after(tricks: Tricks, turn: Turn) -> Decision | None:
    if (so_far := after_tricks(tricks, turn)).outcome:
        return Decision(None, WINS_AT_ONCE, tricks=tricks)
    wins = turn.game.winning_moves(so_far.state)
    return Decision(turn.dice.choice(wins), WINS_AT_ONCE, tricks=tricks) if wins else None


def _perform(names: Sequence[TrickName], turn: Turn) -> Tricks:
    """The named tricks in a row, less those that cannot be done, until one ends the game."""
    tricks: Tricks = ()
    for name in names:
        if (so_far := after_tricks(tricks, turn)).outcome:
            break
        tricks += next(iter(TRICKS[name](turn.at(so_far.state))), ())
    return tricks


def _looks_fair(turn: Turn) -> bool:
    """Whether the marks are as many as honest play leaves. It has no memory to ask instead."""
    marks = list(turn.game.marks(turn.state).values())
    return marks.count(0) - marks.count(1) == turn.side
