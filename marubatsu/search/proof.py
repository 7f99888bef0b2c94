"""Values from yes-or-no questions, for games that can answer "a win within n plies?" quickly."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import suppress

from marubatsu.game import Game, Move, State
from marubatsu.search.analysis import Analysis
from marubatsu.search.budget import Exhausted
from marubatsu.search.value import DECISIVE, WIN, Score, Value, exact_score, final_number

_DEEPEST = 400
_SMALL = 16  # plies left; so near the end, one question about the whole game comes first
_EXHAUSTIBLE = 30  # and beyond this, that question is hopeless
_TABLE_SIZE = 3_000_000  # about 300 MB, which takes minutes to fill


class Prover(ABC):
    """A game's own tuned search. Every question is about the mover in an unfinished position."""

    enough: int  # plies; to choose a move, every move is tried this far

    @abstractmethod
    def wins(self, state: State, plies: int) -> bool:
        """Whether the mover can force a win within so many plies."""

    @abstractmethod
    def loses(self, state: State, plies: int) -> bool:
        """Whether the mover must lose within so many plies."""

    def promise(self, state: State) -> Mapping[Move, int] | None:
        """How good each move looks at a glance, if it knows better than the game's `evaluate`."""
        return None

    def estimates(self, state: State) -> Iterator[tuple[int, Mapping[Move, int]]]:
        """Where proofs are out of reach: ever deeper guesses at the best few moves."""
        return iter(())


class Memory:
    """A bounded table of answers. A win within n is one within more, and none is none in fewer."""

    def __init__(self) -> None:
        self._known: dict[int, int] = {}  # (a win within so many) << 10 | (none within so many)

    def recall(self, key: int, plies: int) -> bool | None:
        """The answer, if it follows from an earlier one."""
        if (known := self._known.get(key)) is None:
            return None
        return True if plies >= known >> 10 else False if plies <= known & 1023 else None

    def note(self, key: int, plies: int, wins: bool) -> bool:
        """Keep an answer, and return it."""
        if len(self._known) >= _TABLE_SIZE:
            self._known.clear()
        known = self._known.get(key, 1023 << 10)
        self._known[key] = plies << 10 | known & 1023 if wins else known & ~1023 | plies
        return wins


def prove_value(game: Game, prover: Prover, state: State) -> Value:
    """The value for the mover; "unknown" if the budget ends first."""
    with suppress(Exhausted):
        *_, number = _narrow(game, prover, state)
        return exact_score(game, number).value
    return Value("unknown")


def _narrow(game: Game, prover: Prover, state: State) -> Iterator[int]:
    """Yields the position's number last. Before it may come that of a win not yet the fastest."""
    left = game.plies_left(state)
    may_win = may_lose = True
    for plies in range(1, _DEEPEST):
        if left is not None and plies == (1 if left <= _SMALL else 6) and left <= _EXHAUSTIBLE:
            may_win = prover.wins(state, left)
            may_lose = not may_win and prover.loses(state, left)
            yield (may_win - may_lose) * (WIN - left)
        if may_win and prover.wins(state, plies):
            yield WIN - plies
        elif may_lose and prover.loses(state, plies):
            yield plies - WIN
        elif (may_win or may_lose) and plies != left:
            continue
        else:
            yield 0
        return
    raise Exhausted


class Survey:
    """Scores the moves of one position: near wins and losses first, then all that time allows."""

    def __init__(self, game: Game, prover: Prover, state: State) -> None:
        self._game, self._prover, self._state = game, prover, state
        self._scores: dict[Move, Score] = {}
        self._open: dict[Move, State] = {}
        self._depth = 1
        promise = prover.promise(state)
        top = max(promise.values()) + 1 if promise else 0  # so that a proven draw outranks a guess
        for move in game.moves(state):
            after = game.play(state, move)
            if outcome := game.outcome(after):
                self._scores[move] = exact_score(game, -final_number(game, after, outcome, 1))
            else:
                self._scores[move] = Score(
                    promise[move] - top if promise else -game.evaluate(after)
                )
                self._open[move] = after

    def use_book(self) -> None:
        """Take over what the game's opening book knows, of this position and of the next ones."""
        plies, fastest = self._game.book_moves(self._state) or (0, ())
        for move, after in list(self._open.items()):
            if move in fastest:
                self._settle(move, WIN - plies)
            elif entry := self._game.book_moves(after):
                self._settle(move, entry[0] + 1 - WIN)

    def run(self, *, every_move: bool) -> Analysis:
        """Without `every_move`, it stops as soon as the best moves are known."""
        left = self._game.plies_left(self._state)
        with suppress(Exhausted):
            if left is None:
                self._deepen(_DEEPEST if every_move else self._prover.enough, every_move)
            elif left > _EXHAUSTIBLE:
                self._estimate(every_move)
            elif not self._deepen(self._prover.enough * (left > _SMALL), every_move):
                self._solve_each(left, every_move)
        return Analysis(self._scores, self._depth)

    def _is_done(self, every_move: bool) -> bool:
        return not self._open or (not every_move and Analysis(self._scores, 0).is_proven)

    def _deepen(self, most: int, every_move: bool) -> bool:
        """Ask about every open move at ever greater lengths. Returns whether that sufficed."""
        for plies in range(self._depth + 1, most + 1):
            if self._is_done(every_move):
                break
            for move, after in list(self._open.items()):
                if self._prover.loses(after, plies - 1):
                    self._settle(move, WIN - plies)
                elif self._prover.wins(after, plies - 1):
                    self._settle(move, plies - WIN)
            self._depth = plies
        return self._is_done(every_move)

    def _solve_each(self, left: int, every_move: bool) -> None:
        """The likeliest first, so that whenever time ends, the top move is the best bet."""
        found: dict[Move, Iterator[int]] = {}
        for move in sorted(self._open, key=lambda move: -self._scores[move].number):
            found[move] = _narrow(self._game, self._prover, self._open[move])
            number = _a_ply_earlier(next(found[move]))
            self._scores[move] = Score(number) if number else exact_score(self._game, 0)
            if number > 0 and not every_move:
                break
        # Who wins is known. How soon matters only for the best moves, unless all are wanted.
        if not every_move and (best := max(score.number for score in self._scores.values())) >= 0:
            if best > 0:
                self._deepen(left, every_move)
                return
            for move in [move for move in found if self._scores[move].number]:
                self._scores[move] = Score(self._scores[move].number, "bound")
        else:
            for move, numbers in found.items():
                *_, number = self._scores[move].number, *map(_a_ply_earlier, numbers)
                self._settle(move, int(number))
        self._depth = left

    def _estimate(self, every_move: bool) -> None:
        if self._deepen(self._prover.enough, every_move):
            return
        if Analysis(self._scores, 0).is_proven:
            return
        glance = {move: self._scores[move].number for move in self._open}
        for depth, numbers in self._prover.estimates(self._state):
            # What was not looked at ranks below all that was, but above a move seen to lose.
            hopeful = [number for number in numbers.values() if number > -DECISIVE]
            floor = min(0, *hopeful) if hopeful else min(numbers.values())
            for move in self._open:
                if move in numbers:
                    self._scores[move] = Score(numbers[move])
                elif self._scores[move].number > -DECISIVE:
                    self._scores[move] = Score(max(floor + glance[move], 3 - WIN))
            self._depth = depth

    def _settle(self, move: Move, number: int) -> None:
        self._scores[move] = exact_score(self._game, number)
        del self._open[move]


def _a_ply_earlier(number: int) -> int:
    """A position's number, for the side that moved into it."""
    return 1 - number if number > 0 else -1 - number if number else 0
