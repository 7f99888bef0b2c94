"""Scores the moves of one position with a game's prover, most useful findings first."""

from __future__ import annotations

from contextlib import suppress

from marubatsu.budget import Budget, Exhausted
from marubatsu.game import Game, Move, State
from marubatsu.search.proof import DEEPEST, EXHAUSTIBLE, SMALL, Prover, narrow
from marubatsu.search.result import SearchResult
from marubatsu.search.retrograde import drawing_moves
from marubatsu.search.scale import DECISIVE, WIN
from marubatsu.search.value import UNKNOWN, Score, a_ply_earlier, exact_score, final_number

# Positions for a first look for a forced win on 5×5. Each costs more on a larger board, which
# gets fewer: 197 on 15×15, where the threat search finds such wins sooner.
_EFFORT = 16_000


class RootSearch:
    """Whenever the budget ends, the scores so far are sound, and the top one is the best bet.

    Without `every_move`, it stops as soon as the best moves are known.
    """

    def __init__(
        self, game: Game, prover: Prover, state: State, budget: Budget, *, every_move: bool
    ) -> None:
        self._game, self._prover, self._state, self._every_move = game, prover, state, every_move
        self._budget = budget
        self._side, self._left = game.to_move(state), game.plies_left(state)
        self._scores: dict[Move, Score] = {}
        self._open: dict[Move, State] = {}
        self._depth = 1  # no open move wins or loses within so many plies
        self._seen = 1  # how deep any search has looked
        self._number: int | None = None  # the position's own, once it is proven
        promise = prover.promise(state)
        top = max(promise.values()) + 1 if promise else 0  # so that a proven draw outranks a guess
        for move in game.moves(state):
            after = game.play(state, move)
            self._open[move] = after
            guess = promise[move] - top if promise else self._of_move(move, game.evaluate(after))
            self._scores[move] = Score(guess)
            if outcome := game.outcome(after):
                number = final_number(game, after, outcome, 1, self._side)
                self._settle(move, number, is_fastest=True)

    def prove(self) -> SearchResult:
        """Proofs only, the position's own value first."""
        with suppress(Exhausted):
            *_, self._number = narrow(self._game, self._prover, self._state)
            if (
                self._left is None
                or self._left > EXHAUSTIBLE
                or (self._number and not self._every_move)
            ):
                self._deepen(self._left or DEEPEST)
            else:
                self._solve_each(self._left)
        return self._analysis()

    def advise(self) -> SearchResult:
        """For a player: the opening book, then cheap proofs, then whatever the board allows."""
        left = self._left
        self._use_book()
        with suppress(Exhausted):
            if left is None:
                self._deepen(DEEPEST if self._every_move else self._prover.enough)
                return self._analysis()
            self._deepen(2)
            if left > SMALL and not self._prover.guesses_first:
                with self._budget.at_most(_EFFORT * 25**2 // len(self._game.cells) ** 2):
                    self._find_win(left)
                self._deepen(self._prover.enough)
            if (left > EXHAUSTIBLE or self._prover.guesses_first) and not self._is_done():
                self._estimate()
            if left <= EXHAUSTIBLE:
                self._solve_each(left)
            elif not self._is_done():
                best = max(score.number for score in self._scores.values())
                if self._every_move or best > DECISIVE:
                    self._find_win(left)  # there may be a faster one than it has seen
                if self._every_move or abs(best) > DECISIVE:
                    self._deepen(left)  # or a longer defence
        return self._analysis()

    def _analysis(self) -> SearchResult:
        if self._number is None and all(s.kind != "estimate" for s in self._scores.values()):
            self._number = int(max(score.number for score in self._scores.values()))
        value = UNKNOWN if self._number is None else exact_score(self._game, self._number).value
        return SearchResult(self._scores, max(self._depth, self._seen), value)

    def _is_done(self) -> bool:
        is_best_known = any(
            s.kind == "exact" and s.number == self._number for s in self._scores.values()
        )
        return not self._open or (is_best_known and not self._every_move)

    def _by_promise(self) -> list[Move]:
        return sorted(self._open, key=lambda move: -self._scores[move].number)

    def _moves_again(self, move: Move) -> bool:
        return self._game.to_move(self._open[move]) == self._side

    def _of_move(self, move: Move, number: int) -> int:
        """An open move's number, from that of the position after it."""
        return a_ply_earlier(number, moves_again=self._moves_again(move))

    def _wins(self, move: Move, plies: int) -> bool:
        """Whether an open move wins within so many plies, itself included."""
        ask = self._prover.wins if self._moves_again(move) else self._prover.loses
        return ask(self._open[move], plies - 1)

    def _loses(self, move: Move, plies: int) -> bool:
        ask = self._prover.loses if self._moves_again(move) else self._prover.wins
        return ask(self._open[move], plies - 1)

    def _use_book(self) -> None:
        plies, fastest = self._game.book_moves(self._state) or (0, ())
        for move, after in list(self._open.items()):
            if move in fastest:
                self._settle(move, WIN - plies, is_fastest=True)
            elif entry := self._game.book_moves(after):
                self._settle(move, self._of_move(move, WIN - entry[0]))

    def _find_win(self, most: int) -> None:
        """Prove the position's own value, which is far cheaper than proving each move's."""
        for plies in range(self._depth + 1, most + 1) if self._number is None else ():
            if self._prover.wins(self._state, plies):
                # That proof names no move, but the one that it used is now cheap to prove again.
                for move in self._by_promise():
                    with self._budget.at_most(2 * len(self._open)):
                        self._settle_if_it_wins(move, plies)
                for move in self._by_promise():
                    self._settle_if_it_wins(move, plies)
                return

    def _settle_if_it_wins(self, move: Move, plies: int) -> None:
        if self._wins(move, plies):
            self._settle(move, WIN - plies, is_fastest=True)

    def _deepen(self, most: int) -> None:
        """Try to prove every undecided move, at increasing depths."""
        for plies in range(self._depth + 1, most + 1):
            if self._is_done():
                return
            for move in self._by_promise():
                if self._wins(move, plies):
                    self._settle(move, WIN - plies, is_fastest=True)
                elif self._loses(move, plies):
                    self._settle(move, plies - WIN)
                elif self._scores[move].number < (outlasts := (plies | 1) - WIN):
                    self._scores[move] = Score(outlasts)  # odd, so it ties with no proven loss
            self._depth = plies
            quick_result = self._prover.quick_result
            for move in drawing_moves(self._game, self._state, self._open, plies, quick_result):
                self._settle(move, 0)

    def _solve_each(self, left: int) -> None:
        """First who wins after each move, the likeliest first; then how soon, if that matters."""
        if self._is_done():
            return
        for move in self._by_promise():
            number = self._of_move(move, next(narrow(self._game, self._prover, self._open[move])))
            if not number:
                self._settle(move, 0)
            elif number < 0:
                self._scores[move] = Score(self._depth + 1 - WIN)  # at worst
            else:
                self._scores[move] = Score(number)
                if not self._every_move:
                    self._find_win(left)
                    return
        self._seen = left
        holds = any(score.number >= 0 for score in self._scores.values())
        if not holds:
            self._deepen(left)  # the quickest losses drop out first, whenever the budget ends
        for move in list(self._open):
            if holds and not self._every_move:
                self._scores[move] = Score(left - WIN, "bound")
            else:
                *_, number = narrow(self._game, self._prover, self._open[move])
                self._settle(move, self._of_move(move, number))

    def _estimate(self) -> None:
        estimates = {move: self._scores[move].number for move in self._open}
        for depth, numbers in self._prover.estimates(self._state):
            # What was not looked at ranks below all that was, but above a move seen to lose.
            hopeful = [number for number in numbers.values() if number > -DECISIVE]
            floor = min(0, *hopeful) if hopeful else min(numbers.values())
            for move in self._open:
                if move in numbers:
                    self._scores[move] = Score(numbers[move])
                elif self._scores[move].number > -DECISIVE:
                    self._scores[move] = Score(max(floor + estimates[move], 3 - WIN))
            self._seen = depth

    def _settle(self, move: Move, number: int, *, is_fastest: bool = False) -> None:
        """`is_fastest` where every shorter win has been ruled out."""
        self._scores[move] = exact_score(self._game, number)
        del self._open[move]
        if is_fastest and number > DECISIVE and self._number is None:
            self._number = number
            for other in self._open:
                if self._scores[other].number >= number:  # a guess that was too hopeful
                    self._scores[other] = Score(number - 1)
