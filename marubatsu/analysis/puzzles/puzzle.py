"""A puzzle: the proof that makes a position one, how it plays out, and what its solver is told."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from marubatsu.budget import Budget, Exhausted
from marubatsu.game import Game, Move, State
from marubatsu.search.forced_wins import ForcedWins
from marubatsu.text import Text

_FEW = 2  # solutions
_SLOWER_BY = 6  # plies, at most, for which a slower win is looked for


@dataclass(frozen=True)
class Puzzle:
    """After `moves`, the side to move wins in exactly `plies`, by each of `solutions` alone."""

    moves: str
    plies: int
    solutions: tuple[str, ...]
    effort: int = 0  # positions that the proof visited

    @property
    def own_moves(self) -> int:
        """How many moves the solver makes, where turns alternate."""
        return (self.plies + 1) // 2

    def turns_alternate(self, game: Game) -> bool:
        """Judged by the moves so far, and by one way to play on from each solution."""
        for solution in self.solutions if self.plies > 1 else ():
            state, known = game.start(), [*self.moves.split(), solution]
            for at in range(len(known) + self.plies - 1):
                move = (
                    game.parse_move(state, known[at]) if at < len(known) else game.moves(state)[0]
                )
                before, state = state, game.play(state, move)
                if game.outcome(state):
                    break
                if game.to_move(before) == game.to_move(state):
                    return False
        return True

    def difficulty(self, game: Game) -> tuple[int, int]:
        """A key to sort by. A win in one move takes no search, and is easier among fewer marks."""
        if self.own_moves == 1:
            return self.plies, len(game.marks(game.position(self.moves)))
        return self.plies, self.effort


def prove(
    game: Game, moves: Sequence[str], state: State, plies: int, budget: Budget
) -> Puzzle | None:
    """The puzzle in `state`, which `moves` lead to, if its fastest win takes just so many plies."""
    if game.points(state) is not None and plies == game.plies_left(state):
        return None  # a win on points would take just as long, and be a solution too
    wins, before = ForcedWins(game, budget), budget.spent
    if game.outcome(state) or wins.fastest(state, game.to_move(state), plies) != plies:
        return None
    solutions = tuple(map(game.format_move, wins.winning(state, plies)))
    return Puzzle(" ".join(moves), plies, solutions, budget.spent - before + len(game.moves(state)))


def wins_slowly(game: Game, state: State, side: int, plies: int, budget: Budget) -> bool:
    """Whether `side` is proved to win in a few more than `plies`. False proves nothing."""
    wins = ForcedWins(game, budget)
    with suppress(Exhausted):
        return any(wins.within(state, side, plies + n) for n in range(2, _SLOWER_BY + 1))
    return False


def is_good(game: Game, state: State, puzzle: Puzzle) -> bool:
    """Whether it has few solutions, and the most obvious move is not one of them."""
    moves = game.moves(state)
    wrong = [move for move in moves if game.format_move(move) not in puzzle.solutions]
    if len(puzzle.solutions) > min(_FEW, len(wrong)):
        return False
    return puzzle.plies == 1 or any(move in wrong for move in _obvious_moves(game, state))


def _obvious_moves(game: Game, state: State) -> Sequence[Move]:
    """A forced block; else every threat; else the move that a search would try first."""
    if game.placement:
        if blocks := game.winning_moves(game.passed(state)):
            return blocks
        after = ((move, game.play(state, move)) for move in game.moves(state))
        if threats := [move for move, each in after if game.winning_moves(game.passed(each))]:
            return threats
    return game.candidates(state)[:1]


def main_line(game: Game, puzzle: Puzzle, budget: Budget) -> list[str]:
    """The first solution, played to the end against a longest defence."""
    wins, state, line = ForcedWins(game, budget), game.position(puzzle.moves), []
    solver = game.to_move(state)
    for left in range(puzzle.plies, 0, -1):
        if game.to_move(state) == solver:
            moves = game.moves(state)
            move = next(m for m in moves if wins.within(game.play(state, m), solver, left - 1))
        elif left > 1:
            move = next(wins.defences(state, left - 1))
        else:
            move = game.moves(state)[0]
        line.append(game.format_move(move))
        state = game.play(state, move)
    return line


_LATEST = 6  # moves


def rule_sentences(game: Game) -> list[str]:
    """The captions of a game's lessons, without the first, which says how to tap."""
    return [caption for caption, _ in game.lessons()[1:]]


def last_moves(game: Game, moves: Sequence[str]) -> str:
    """A note for a plug-in's position, which may hold what no board shows, such as a mark's age."""
    if (
        game.has_own_threats
        or game.shares_marks
        or game.regions(game.start())
        or game.hand(game.start(), 0)
        or not moves
    ):
        return ""
    return Text("Last moves: {moves}", moves=" ".join(moves[-_LATEST:]))
