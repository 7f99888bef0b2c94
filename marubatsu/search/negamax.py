"""The search that suits any game: iterative deepening over alpha-beta, with a table of bounds.

A number is for the side to move, so it changes sign only where a move hands over the turn.
The search never looks at how a position was reached, so what it stores is true on every path.
Endless play is never found to win or lose; `retrograde` proves it a draw.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import suppress

from marubatsu.budget import Budget, Exhausted
from marubatsu.game import Game, Move, State
from marubatsu.search.proof import SMALL, make_room
from marubatsu.search.result import SearchResult
from marubatsu.search.retrograde import drawing_moves, proven_draws
from marubatsu.search.scale import DECISIVE, WIN
from marubatsu.search.value import UNKNOWN, Score, Value, exact_score, final_number, is_win

_TABLE_SIZE = 200_000  # positions; about 60 MB on the largest board
_DEEPEST = 440  # more than the 400 cells of the largest board, and within Python's stack
_WORTH_A_LOOK = 4  # plies to go, from which it pays to try every move for a win at once
_LOOK_FIRST = 4  # plies, within which a quick win is looked for before the result is
_SHORT_GAME = 9  # with no more plies left, one search to the end costs less than deepening


class Negamax:
    """Searches one game within one budget, and remembers what it learns between calls."""

    def __init__(self, game: Game, budget: Budget) -> None:
        self.game = game
        self.budget = budget
        # key -> (depth, at least, at most, best move, the mirror image that the move is for),
        # with the distance of a line counted from that position
        self._table: dict[Hashable, tuple[int, int, int, Move, State]] = {}
        self._successes: Counter[Move] = Counter()  # how much each move has cut off, anywhere
        self._has_own_order = type(game).candidates is not Game.candidates
        self._guesses = 0  # a search that leaves this unchanged is a proof

    def value(self, state: State) -> Value:
        """The value for the side to move; "unknown" if the budget ends before a proof."""
        with suppress(Exhausted):
            for depth in self._depths(state):
                guesses, left = self._guesses, self.game.plies_left(state)
                if left and self._can_ask_for_the_result(depth, left):
                    number = self._result_then_distance(state, left)
                else:
                    number = self._search(state, depth, -WIN, WIN, 0)
                if self._is_proof(number, depth, guesses):
                    return exact_score(self.game, number).value
                if proven_draws(self.game, [state], depth, self._wins_at_once):
                    return exact_score(self.game, 0).value
        return UNKNOWN

    def analyse(self, state: State, *, every_move: bool = False) -> SearchResult:
        """Score the moves of an unfinished position, as deeply as the budget allows.

        Without `every_move`, only the best moves get their own scores and the rest get bounds.
        """
        analysis = self._without_search(state)
        with suppress(Exhausted):
            for depth in self._depths(state):
                analysis = self._score_moves(state, depth, analysis, every_move)
                guessed = any(score.kind == "estimate" for score in analysis.scores.values())
                if not guessed or (analysis.is_proven and not every_move):
                    break
        return analysis

    def expected_line(self, state: State, move: Move, depth: int) -> tuple[Move, ...]:
        """`move`, and the replies that the search found best, as far as the table recalls them."""
        line = [move]
        while len(line) < depth:
            state = self.game.play(state, line[-1])
            entry = self._table.get(self.game.key(state))
            wins = self.game.winning_moves(state)
            if wins and is_win(self._ending(state, wins[0], 0)):
                return (*line, wins[0])
            if entry is None or entry[4] != state:
                return (*line, *wins[:1])
            line.append(entry[3])
        return tuple(line)

    def _can_ask_for_the_result(self, depth: int, left: int) -> bool:
        """Whether to go to the end now. Points have too many results to ask for one at a time."""
        is_due = depth == left or (depth > _LOOK_FIRST and left <= SMALL)
        return is_due and self.game.points(self.game.start()) is None

    def _result_then_distance(self, state: State, left: int) -> int:
        """First only who wins, which is cheap. Then whether the winner can be any quicker."""
        number = self._search(state, left, -1, 1, 0)
        while number:
            sign = 1 if number > 0 else -1
            low, high = sorted((number, number + sign))
            closer = self._search(state, left, low, high, 0)
            if closer * sign <= number * sign:
                break
            number = closer
        return number

    def _depths(self, state: State) -> Iterator[int]:
        left = self.game.plies_left(state)
        if left is not None and left <= _SHORT_GAME:
            yield from {min(2, left): None, left: None}  # a shallow one first, for tiny budgets
        else:
            yield from range(1, _DEEPEST)

    def _without_search(self, state: State) -> SearchResult:
        """Scores without a search: immediate wins first, then the game's own move order."""
        order = {move: rank for rank, move in enumerate(self.game.candidates(state))}
        scores = {move: Score(-order.get(move, len(order))) for move in self.game.moves(state)}
        for move in self.game.winning_moves(state):
            scores[move] = exact_score(self.game, self._ending(state, move, 0))
        return _summed_up(scores, 0)

    def _ending(self, state: State, move: Move, ply: int) -> int:
        """The number of a move that ends the game, for the side that plays it."""
        game, after = self.game, self.game.play(state, move)
        outcome = game.outcome(after)
        return final_number(game, after, outcome, ply + 1, game.to_move(state)) if outcome else 0

    def _score_moves(
        self, state: State, depth: int, last: SearchResult, every_move: bool
    ) -> SearchResult:
        scores = dict(last.scores)
        best = -WIN
        for move in sorted(scores, key=lambda move: -scores[move].number):
            if scores[move].kind != "exact":
                # One below the best so far, so that equally good moves are told from worse ones.
                floor = -WIN if every_move else max(best - 1, -WIN)
                guesses, after = self._guesses, self.game.play(state, move)
                if self.game.to_move(after) == self.game.to_move(state):
                    number = self._search(after, depth - 1, floor, WIN, 1)
                else:
                    number = -self._search(after, depth - 1, -WIN, -floor, 1)
                if not self._is_proof(number, depth, guesses):
                    scores[move] = Score(number)
                elif number <= floor:
                    scores[move] = Score(number, "bound")
                else:
                    scores[move] = exact_score(self.game, number)
            best = max(best, int(scores[move].number))
        guessed = (move for move in scores if scores[move].kind == "estimate")
        for move in drawing_moves(self.game, state, guessed, depth, self._wins_at_once):
            scores[move] = exact_score(self.game, 0)
        return _summed_up(scores, depth)

    def _wins_at_once(self, state: State) -> int:
        self.budget.spend()
        return bool(self.game.winning_moves(state))

    def _is_proof(self, number: int, depth: int, guesses_before: int) -> bool:
        """Whether `number` is exact: it used no estimate, or no faster line can exist."""
        return self._guesses == guesses_before or WIN - abs(number) <= depth + 1

    def _search(self, state: State, depth: int, alpha: int, beta: int, ply: int) -> int:
        """Fail-soft negamax: exact between alpha and beta, a bound outside them."""
        game = self.game
        self.budget.spend()
        if outcome := game.outcome(state):
            return final_number(game, state, outcome, ply, game.to_move(state))
        soonest = WIN - ply - 1
        if alpha >= soonest:
            return soonest
        if beta <= -soonest:
            return -soonest
        if depth <= 0:
            if wins := game.winning_moves(state):
                number = self._ending(state, wins[0], ply)
                if not is_win(number) and len(game.moves(state)) > 1:
                    self._guesses += 1  # a win on points is only the least to be had
                return number
            self._guesses += 1
            return game.evaluate(state)

        key, first = game.key(state), None
        if entry := self._table.get(key):
            known_depth, low, high, move, image = entry
            first = move if image == state else None
            low, high = _from_root(low, ply), _from_root(high, ply)
            if known_depth >= depth and (low >= beta or high <= alpha or low == high):
                if known_depth < _DEEPEST:
                    self._guesses += 1  # that entry rests on one
                return low if low >= beta else high

        moves = game.candidates(state)
        if not self._has_own_order:
            moves = sorted(moves, key=self._successes.__getitem__, reverse=True)
            if depth >= _WORTH_A_LOOK and (wins := game.winning_moves(state)):
                first = wins[0]
        if first is not None and first in moves:
            moves = [first, *(move for move in moves if move != first)]
        guesses, best, best_move = self._guesses, -WIN, None
        side = game.to_move(state)
        for move in moves:
            after, floor = game.play(state, move), best if best > alpha else alpha
            if game.to_move(after) == side:
                number = self._search(after, depth - 1, floor, beta, ply + 1)
            else:
                number = -self._search(after, depth - 1, -beta, -floor, ply + 1)
            if number > best:
                best, best_move = number, move
                if best >= beta or best == soonest:
                    self._successes[move] += depth * depth
                    break

        make_room(self._table, _TABLE_SIZE)
        here = _from_root(best, -ply)
        self._table[key] = (
            _DEEPEST if self._guesses == guesses else depth,
            here if best > alpha else -WIN,
            here if best < beta else WIN,
            best_move,
            state,
        )
        return best


def _summed_up(scores: dict[Move, Score], depth: int) -> SearchResult:
    """A win is the fastest only if the other moves were searched deep enough to show a faster."""
    analysis = SearchResult(scores, depth)
    is_whole = all(score.kind != "estimate" for score in scores.values())
    plies = analysis.best.value.plies
    is_proven = is_whole or (plies is not None and plies <= depth + 1)
    return SearchResult(scores, depth, analysis.best.value) if is_proven else analysis


def _from_root(number: int, ply: int) -> int:
    """Count a line's distance from `ply` moves earlier."""
    if number > DECISIVE:
        return number - ply
    return number + ply if number < -DECISIVE else number
