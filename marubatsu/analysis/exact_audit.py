"""Walks every outcome of a strategy's dice and every reply to it, with exact fractions."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, partial
from threading import Event
from typing import TypeVar

from marubatsu.dice import Dice
from marubatsu.errors import MarubatsuError
from marubatsu.game import Game, Move, Outcome, State
from marubatsu.jobs import Job
from marubatsu.plugins.purity import Impure, KeepsMemory, PurityCheck
from marubatsu.ply import Ply, judge
from marubatsu.referee.ask import ask, last_word
from marubatsu.strategy import Decision, Strategy, Turn
from marubatsu.text import Text

T = TypeVar("T")
_Path = tuple[Move, ...]

LONGEST_WALK = 12  # plies
TIME_RAN_OUT = Text("Time ran out before every game was walked through")
TOO_LARGE = Text("The game is too large to walk through")
_MOST_ROLLS = 30  # in one decision
_MOST_OUTCOMES = 3000
_MOST_PATHS = 20_000  # for a strategy that reads the history


class CannotWalk(MarubatsuError):
    """The outcomes cannot all be listed, so the strategy can only be sampled."""


class _ReadsHistory(Exception):
    """The answer in a position may depend on the way there, so each way needs its own."""


class _ScriptedDice(Dice):
    """Dice that give preset outcomes, then always the first, and record the alternatives."""

    def __init__(self, script: Sequence[int]) -> None:
        super().__init__(seed=0)
        self._script = script
        self._rolled: list[int] = []
        self.odds = [1, 1]  # the probability of these rolls, above and below the line
        self.is_endless = False
        self.other_scripts: list[list[int]] = []

    def again(self) -> Dice:
        return _ScriptedDice(self._script)

    def _pick_evenly(self, count: int) -> int:
        self.odds[1] *= count
        return self._roll(count)

    def _pick(self, weights: Sequence[Fraction | int]) -> int:
        index = self._roll(len(weights))
        share = Fraction(weights[index], sum(weights))
        self.odds = [self.odds[0] * share.numerator, self.odds[1] * share.denominator]
        return index

    def _roll(self, count: int) -> int:
        if len(self._rolled) >= _MOST_ROLLS or count > _MOST_OUTCOMES:
            self.is_endless = True  # as in "roll again until it fits", which real rolls will end
            return self._random.randrange(count)
        if len(self._rolled) < len(self._script):
            index = self._script[len(self._rolled)]
        else:
            index = 0
            self.other_scripts += [[*self._rolled, other] for other in range(1, count)]
        self._rolled.append(index)
        return index


def every_roll(act: Callable[[Dice], T]) -> Iterator[tuple[Fraction, T]]:
    """Run `act` once for each way that its dice can fall; yield each probability and result."""
    scripts: list[list[int]] = [[]]
    for done in itertools.count():
        if not scripts:
            return
        dice = _ScriptedDice(scripts.pop())
        result = act(dice)
        if dice.is_endless or done + len(scripts) > _MOST_OUTCOMES:
            raise CannotWalk(Text("Its dice can fall in too many ways"))
        if not dice.enumerable:
            raise CannotWalk(Text("It uses bulk randomness, or the clock cut its search short"))
        scripts += dice.other_scripts
        yield Fraction(*dice.odds), result


@dataclass(frozen=True)
class Prospect:
    """How a strategy fares from some position on."""

    loss_chance: Fraction  # against the opponent who tries hardest to beat it
    win_chance: Fraction  # against the opponent who tries hardest to deny it a win
    against_random: tuple[Fraction, ...]  # win, draw, loss
    losing_line: tuple[str, ...] | None  # of the shortest lost games, one with the surest trap
    failure: str = ""  # why it forfeits that game, if it does
    fewest_tricks: int = 0  # that it plays in any game
    certain_tricks: frozenset[str] = frozenset()  # the names of those that it plays in every game
    keeps_memory: bool = False  # then another order of games might get other answers


def walk(
    game: Game,
    strategy: Strategy,
    seat: int,
    *,
    tricks: bool = False,
    clock: bool = True,
    cancel: Event | None = None,
    mirrors: bool = False,
) -> Job[Prospect]:
    """The exact prospect of `strategy` in `seat`, from the start of a small finite game.

    Raises `CannotWalk` where there is none to be had, or once `cancel` is set. For a strategy
    that treats `mirrors` alike, each is walked once; the losing line then keeps only its length.
    """
    walker = _Walker(game, strategy, seat, tricks, clock, cancel, mirrors)
    try:
        found = yield from walker.from_the_start()
        walker.purity.ask_again()
    except KeepsMemory:
        return replace(found, keeps_memory=True)
    except Impure as error:
        raise CannotWalk(error.message) from None
    return found


@dataclass
class _Walker:
    game: Game
    strategy: Strategy
    seat: int
    tricks: bool
    clock: bool
    cancel: Event | None
    mirrors: bool

    def __post_init__(self) -> None:
        self.purity = PurityCheck(self.strategy, self._ask_in_time)
        # A game that does not say how long it lasts may go on for ever. Tricks make any longer.
        self._longest = LONGEST_WALK if self.game.plies_left(self.game.start()) is None else 200
        self._known: dict[tuple[State, _Path], Prospect] = {}
        self._by_path = False

    def from_the_start(self) -> Job[Prospect]:
        """Each position once; or, if it turns out to read the history, each way to a position."""
        try:
            return (yield from self._prospect(self.game.start(), 0, ()))
        except _ReadsHistory:
            self._by_path, self._known = True, {}
            return (yield from self._prospect(self.game.start(), 0, ()))

    def _prospect(self, state: State, depth: int, path: _Path) -> Job[Prospect]:
        position = (self.game.key(state), self.game.to_move(state)) if self.mirrors else state
        if (key := (position, path if self._by_path else ())) not in self._known:
            if depth >= self._longest:
                raise CannotWalk(Text("Its games can last too long to walk through them all"))
            if self._by_path and len(self._known) > _MOST_PATHS:
                raise CannotWalk(Text("It reads the history, and there are too many to walk"))
            is_own = self.game.to_move(state) == self.seat
            turns = self._own_turns(state, path) if is_own else self._replies(state)
            yield
            branches = []
            for chance, ply in turns:
                after = yield from self._after(ply, depth, path)
                branches.append((chance, ply.notation(self.game), after))
            self._known[key] = _combine(branches, is_own)
        return self._known[key]

    def _after(self, ply: Ply, depth: int, before: _Path) -> Job[Prospect]:
        path = before if ply.decision.move is None else (*before, ply.decision.move)
        if self.tricks and ply.side != self.seat:
            ply = last_word(self.strategy, self.game, ply) or ply
        if ply.outcome:
            rest = _finished(ply.outcome, self.seat)
        else:
            rest = yield from self._prospect(ply.state, depth + 1, path)
        if names := [trick.name for trick in ply.decision.tricks]:
            fewest, certain = rest.fewest_tricks + len(names), rest.certain_tricks.union(names)
            return replace(rest, fewest_tricks=fewest, certain_tricks=certain)
        return rest

    def _own_turns(self, state: State, path: _Path) -> list[tuple[Fraction, Ply]]:
        """With the chance of each. Rolls that lead to the same turn are taken together."""
        merged: dict[object, tuple[Fraction, Ply]] = {}
        for chance, ply in every_roll(partial(self._own_turn, state, path)):
            names = tuple([trick.name for trick in ply.decision.tricks])
            key = (ply.state, ply.outcome, names, self._by_path and ply.notation(self.game))
            twin = merged.get(key)
            merged[key] = (twin[0] + chance, twin[1]) if twin else (chance, ply)
        return list(merged.values())

    def _own_turn(self, state: State, path: _Path, dice: Dice) -> Ply:
        turn = Turn(self.game, state, dice=dice, cancel=self.cancel, history=path, clock=self.clock)
        ply = self.purity.ask(turn)
        if turn.has_read_history and not self._by_path:
            raise _ReadsHistory
        return ply

    def _replies(self, state: State) -> list[tuple[Fraction, Ply]]:
        chance = Fraction(1, len(moves := self.game.moves(state)))
        return [(chance, judge(self.game, state, Decision(m), may_cheat=False)) for m in moves]

    def _ask_in_time(self, strategy: Strategy, turn: Turn) -> Ply:
        ply = ask(strategy, turn, may_cheat=self.tricks)
        if self.cancel and self.cancel.is_set():
            raise CannotWalk(TIME_RAN_OUT)
        return ply


@cache
def _finished(outcome: Outcome, seat: int) -> Prospect:
    won, drawn, lost = (Fraction(outcome.winner == side) for side in (seat, None, 1 - seat))
    return Prospect(
        lost,
        won,
        (won, drawn, lost),
        () if lost else None,
        outcome.detail if outcome.cause == "forfeit" else "",
    )


def _combine(branches: list[tuple[Fraction, str, Prospect]], own_turn: bool) -> Prospect:
    """The strategy's own branches are averaged; the opponent picks the worst of its own."""

    def mean(values: list[Fraction]) -> Fraction:
        if len(values) == 1:
            return values[0]
        # Over one common denominator, which is several times faster than adding fractions.
        above, below = 0, 1
        for (a, b), value in zip(chances, values, strict=True):
            c, d = value.as_integer_ratio()
            above, below = above * b * d + a * c * below, below * b * d
        return Fraction(above, below)

    chances = [chance.as_integer_ratio() for chance, _, _ in branches]
    prospects = [after for _, _, after in branches]
    loss = (mean if own_turn else max)([after.loss_chance for after in prospects])
    win = (mean if own_turn else min)([after.win_chance for after in prospects])
    shares = tuple(mean([after.against_random[at] for after in prospects]) for at in range(3))
    losses = [
        ((turn, *after.losing_line) if turn else (), after.failure, after.loss_chance)
        for _, turn, after in branches
        if after.losing_line is not None
    ]
    line, failure, _ = min(losses, key=lambda loss: (len(loss[0]), -loss[2]), default=(None, "", 0))
    if not (fewest := min([after.fewest_tricks for after in prospects])):
        return Prospect(loss, win, shares, line, failure)
    certain = frozenset.intersection(*(after.certain_tricks for after in prospects))
    return Prospect(loss, win, shares, line, failure, fewest, certain)
