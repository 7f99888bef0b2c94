"""A search that has run, and what it knew about each position at each of its steps."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from functools import cached_property, partial
from math import inf, isinf, isnan, log, sqrt
from threading import Event
from typing import TypeGuard

from marubatsu.game import Game, Move, State
from marubatsu.referee.ask import ask
from marubatsu.search.trace import MOST_NODES, Branch, Trace, Visits
from marubatsu.search.value import Score
from marubatsu.strategy import Strategy, Turn


class Recording:
    """Runs a strategy on a position. A `cursor` is the number of one of its steps."""

    def __init__(
        self,
        strategy: Strategy,
        game: Game,
        state: State,
        *,
        seed: int | None = None,
        tricks: bool = False,
        cancel: Event | None = None,
    ) -> None:
        self.game = game
        self._again = partial(Recording, strategy, state=state, seed=seed, tricks=tricks)
        for whole in (False, True):  # only the first run shows whether all of it can be kept
            self.trace = trace = Trace(game, state, whole=whole)
            turn = Turn(game, state, seed, cancel=cancel, trace=trace)
            self.ply = ask(strategy, turn, may_cheat=tricks)
            if trace.is_whole or trace.simulations or trace.root.size > MOST_NODES:
                break
        trace.finish(self.ply.decision.move)
        self.root, self.steps, self.last = trace.root, trace.steps, len(trace.steps) - 1
        self.is_mcts = trace.simulations > 0
        self.kept = sum(not branch.is_pruned for branch in beneath(self.root))
        # A plug-in may pass and return anything, such as a value with its move.
        self._windows = {
            step.branch: step.window[:2] if all(map(_is_number, step.window[:2])) else ()
            for step in self.steps
            if step.kind == "enter"
        }
        self._returns = {
            step.branch: (cursor, step.value)
            for cursor, step in enumerate(self.steps)
            if step.kind == "leave" and _is_number(step.value)
        }
        self.has_windows = any(len(window) == 2 for window in self._windows.values())
        if self.has_windows:
            # The top starts with what it hands down first, unless each move gets that afresh.
            given = [self.given_window(each) for each in self.root.children if not each.is_pruned]
            is_fresh = len(given) > 1 and len(set(given)) == 1
            self._windows[self.root] = given[0] if given and not is_fresh else ()
        # Beside points or estimates, "+1" would not be the highest value.
        self.has_numbers = any(
            value and not isinf(value) and Score(value).plies is None
            for _, value in self._returns.values()
        )
        # A plug-in may be a negamax, say. Then only what it passed and returned is shown.
        self.is_textbook = all(
            branch in self._returns and self._follows_the_textbook(branch)
            for branch in self._windows
            if branch is not self.root
        )
        self.all_windows = {
            window
            for branch in self._windows
            for window in (self.given_window(branch), self.window(branch, self.last))
            if window
        }

    @property
    def nodes(self) -> int:
        """The decision's count; or the record's, for a plug-in that searched but did not count."""
        return self.ply.decision.nodes or (self.root.size if self._windows else 0)

    @property
    def can_be_ordered(self) -> bool:
        """Whether it is a search that goes through the moves in turn."""
        return bool(self._windows)

    @cached_property
    def unsound_cuts(self) -> set[Branch]:
        """Where the search skipped moves that nothing seen so far had ruled out.

        A search to the end is judged by the games that it finished, whatever numbers it uses. Any
        other is judged by its own α and β, if it hands those down as the textbook does.
        """
        cut = [each for each in beneath(self.root) if self._skips_anything_new(each)]
        leaves = (each for each in beneath(self.root) if not (each.children or each.is_pruned))
        if all(self.game.outcome(leaf.state) for leaf in leaves):
            self._judge(self.root, -1, 1, still_open := set[Branch]())
            return still_open.intersection(cut)
        return {each for each in cut if self.is_textbook and self._is_still_open(each)}

    def with_ordering(self, cancel: Event | None = None) -> Recording:
        """The same search, run again with the promising moves first, if that applies to it."""
        return (
            self._again(best_moves_first(self.game), cancel=cancel) if self.can_be_ordered else self
        )

    def is_max(self, branch: Branch) -> bool:
        """Whether the side that searches is to move there."""
        return self.game.to_move(branch.state) == self.game.to_move(self.root.state)

    def given_window(self, branch: Branch) -> tuple[float, ...]:
        """The α and β with which the search entered a position, if it has any."""
        window = self._windows.get(branch, ())
        return window if len(window) == 2 else ()

    def returned(self, branch: Branch, cursor: int) -> float | None:
        """The number that came back from a position, once it has."""
        if branch is self.root and cursor == self.last:
            return self.best(branch, cursor)
        when, value = self._returns.get(branch, (inf, None))
        return value if when <= cursor else None

    def best(self, branch: Branch, cursor: int) -> float | None:
        """The best number so far among a position's moves, for the side to move."""
        return self._best(branch, cursor) if self.is_textbook else None

    def window(self, branch: Branch, cursor: int) -> tuple[float, ...]:
        """A position's α and β, as its moves have narrowed them so far."""
        return self._narrowed(branch, self.best(branch, cursor))

    def tallies(self, cursor: int) -> dict[Branch, Visits]:
        """What MCTS has counted so far."""
        steps = self.steps[: cursor + 1] if self.is_mcts else ()
        return {branch: tally for step in steps for branch, tally in step.tallies}

    def ucb(self, tally: Visits, parent: Visits) -> tuple[float, float]:
        """The two terms by which MCTS selects: the mean, and the bonus for few visits."""
        bonus = self.trace.exploration * sqrt(log(parent.visits) / tally.visits)
        return tally.points / tally.visits, bonus

    def _skips_anything_new(self, branch: Branch) -> bool:
        """A mirror image of a move that was searched is nothing new."""
        skipped = {self.game.key(each.state) for each in branch.children if each.is_pruned}
        return bool(skipped) and bool(
            skipped - {self.game.key(each.state) for each in branch.children if not each.is_pruned}
        )

    def _result(self, branch: Branch) -> int | None:
        """Of a finished game, for the side that searches: 1, 0 or −1."""
        outcome, side = self.game.outcome(branch.state), self.game.to_move(self.root.state)
        return {None: 0, side: 1}.get(outcome.winner, -1) if outcome else None

    def _judge(self, branch: Branch, alpha: int, beta: int, still_open: set[Branch]) -> int:
        """Alpha-beta over what was visited. It notes where α was still below β at the end."""
        if (result := self._result(branch)) is not None:
            return result
        is_max, values = self.is_max(branch), []
        for child in (each for each in branch.children if not each.is_pruned):
            values.append(value := self._judge(child, alpha, beta, still_open))
            alpha, beta = (max(alpha, value), beta) if is_max else (alpha, min(beta, value))
        if alpha < beta:
            still_open.add(branch)
        return max(values) if is_max else min(values)

    def _is_still_open(self, branch: Branch) -> bool:
        win = 1 if self.is_max(branch) else -1
        has_won = any(self._result(each) == win for each in branch.children if not each.is_pruned)
        window = self.window(branch, self.last)
        return bool(window) and window[0] < window[1] and not has_won

    def _best(self, branch: Branch, cursor: int) -> float | None:
        values = [v for each in branch.children if (v := self.returned(each, cursor)) is not None]
        return (max if self.is_max(branch) else min)(values) if values else None

    def _narrowed(self, branch: Branch, best: float | None) -> tuple[float, ...]:
        if not (window := self.given_window(branch)) or best is None:
            return window
        alpha, beta = window
        return (max(alpha, best), beta) if self.is_max(branch) else (alpha, min(beta, best))

    def _follows_the_textbook(self, branch: Branch) -> bool:
        parent = branch.parent or self.root
        handed_down = self._narrowed(parent, self._best(parent, branch.born))
        if parent is self.root and not handed_down:
            handed_down = self.given_window(parent.children[0])
        is_partial = branch.size != 1 + sum(child.size for child in branch.children)
        return (
            branch.move is not None
            and self.given_window(branch) == handed_down
            and (is_partial or self._best(branch, self.last) in (None, self._returns[branch][1]))
        )


def best_moves_first(game: Game) -> Game:
    """The same game, listing wins first, then the moves that it thinks promising, then the rest."""

    def moves(state: State) -> list[Move]:
        if not (legal := game.moves(state)):
            return []
        return list(dict.fromkeys([*game.winning_moves(state), *game.candidates(state), *legal]))

    # A copy keeps the game's class, which a strategy or an evaluation may ask for.
    ordered = copy(game)
    object.__setattr__(ordered, "moves", moves)
    return ordered


def _is_number(value: object) -> TypeGuard[float]:
    return isinstance(value, int | float) and not isinstance(value, bool) and not isnan(value)


def beneath(branch: Branch) -> Iterator[Branch]:
    """A position and all that is kept under it."""
    yield branch
    for child in branch.children:
        yield from beneath(child)
