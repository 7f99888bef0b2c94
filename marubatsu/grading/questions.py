"""The positions in which every entrant is questioned, and what its answers come to."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache
from itertools import islice
from typing import NamedTuple

from marubatsu.analysis.agreement import SAMPLE, SAMPLE_NODES
from marubatsu.analysis.audit import Audit, audit
from marubatsu.analysis.positions import every_position, random_positions
from marubatsu.budget import Budget
from marubatsu.game import Game, Move, State
from marubatsu.jobs import finish
from marubatsu.search.result import SearchResult
from marubatsu.search.solver import Solver
from marubatsu.strategy import Decision, Strategy, Turn

_SAMPLED = 100
_RANKS = {"loss": 0, "draw": 1, "win": 2}


class Question(NamedTuple):
    """A position, and the moves that are proved to give its best result away."""

    state: State
    history: tuple[Move, ...]
    wrong: frozenset[Move]


@dataclass(frozen=True)
class Exam:
    """The simplest questions come first. A `complete` one has every position of the game."""

    game: Game
    questions: list[Question]
    complete: bool

    @classmethod
    def of(cls, game: Game) -> Exam:
        """The same on any machine, as the solver's budget counts positions."""
        if every := every_position(game):
            return cls(
                game, sorted(_all_questions(game, every), key=lambda q: len(q.history)), True
            )

        def question(state: State, way: tuple[str, ...]) -> Question:
            found = Solver(game, Budget(nodes=SAMPLE_NODES)).analyse(state, "all")
            return Question(state, _moves(game, way), _wrong(found))

        asked = (question(*each) for each in random_positions(game, SAMPLE))
        telling = islice((each for each in asked if each.wrong), _SAMPLED)
        return cls(game, sorted(telling, key=lambda q: len(q.history)), False)

    def way_to(self, question: Question) -> str:
        return " ".join(map(self.game.format_move, question.history))


def _all_questions(game: Game, every: list[tuple[State, tuple[str, ...]]]) -> Iterator[Question]:
    """Where every game ends, trying all moves once is far quicker than asking the solver."""
    solver, ends = Solver(game), game.plies_left(game.start()) is not None
    by_name = {game.format_move(move): move for move in game.moves(game.start())}

    @cache
    def first_sides_result(state: State) -> int:
        if outcome := game.outcome(state):
            return {0: 1, None: 0, 1: -1}[outcome.winner]
        results = [first_sides_result(game.play(state, move)) for move in game.moves(state)]
        return min(results) if game.to_move(state) else max(results)

    for state, way in every:
        if ends:
            best, moves = first_sides_result(state), game.moves(state)
            wrong = frozenset(m for m in moves if first_sides_result(game.play(state, m)) != best)
        else:
            wrong = _wrong(solver.analyse(state, "all"))
        history = tuple(map(by_name.get, way)) if game.allows_any_free_cell else (None,)
        yield Question(state, _moves(game, way) if None in history else history, wrong)


def _moves(game: Game, way: tuple[str, ...]) -> tuple[Move, ...]:
    state, moves = game.start(), []
    for name in way:
        moves.append(game.parse_move(state, name))
        state = game.play(state, moves[-1])
    return tuple(moves)


def _wrong(analysis: SearchResult) -> frozenset[Move]:
    ranks = {move: _RANKS.get(score.value.result) for move, score in analysis.scores.items()}
    best = max((rank for rank in ranks.values() if rank is not None), default=0)
    return frozenset(move for move, rank in ranks.items() if rank is not None and rank < best)


@dataclass
class Answers:
    """By position, the chance of each move. None stands for a failure to make one."""

    moves: dict[State, dict[Move | None, Fraction]] = field(default_factory=dict)
    failures: dict[State, str] = field(default_factory=dict)
    seconds: float = 0  # for all of them
    slowest: float = 0
    doubt: str = ""  # why it might make other moves too
    needs_tries: bool = False  # time ran out before its chance was tried often enough
    borrowed: str = ""  # what of Marubatsu's own play it has used

    def missed(self, exam: Exam) -> list[Question]:
        """Those in which it may fail, or make a wrong move."""
        asked = (each for each in exam.questions if each.state in self.moves)
        return [q for q in asked if not {None, *q.wrong}.isdisjoint(self.moves[q.state])]

    def cover(self, exam: Exam) -> bool:
        """Whether there is one for every position of the game."""
        return exam.complete and len(self.moves) == len(exam.questions)

    def losing_line(self, game: Game, seat: int) -> tuple[str, ...] | None:
        """The shortest game that it loses by the answers that it has given, however few."""
        ways: dict[State, tuple[str, ...]] = {game.start(): ()}
        for state in (waiting := [game.start()]):
            if outcome := game.outcome(state):
                if outcome.winner == 1 - seat:
                    return ways[state]
                continue
            is_own = game.to_move(state) == seat
            for move in self.moves.get(state, ()) if is_own else game.moves(state):
                if move is None:
                    return ways[state]
                if (after := game.play(state, move)) not in ways:
                    ways[after] = (*ways[state], game.format_move(move))
                    waiting.append(after)
        return None

    def audit(self, game: Game, seat: int) -> Audit:
        """From these answers, which must `cover` the game. A loss that it finds is real."""
        found = finish(audit(game, _Recorded(self.moves), seat))
        ending = found.failure and self.failures[game.position(" ".join(found.losing_line or ()))]
        if not self.doubt:
            return replace(
                found, kind="walked", note="Each position was asked once", failure=ending
            )
        verdict = found.verdict if found.losing_line is not None else "no loss found"
        return replace(
            found,
            kind="sampled",
            verdict=verdict,
            loss_chance=None,
            note=self.doubt,
            failure=ending,
        )


class _Recorded(Strategy):
    def __init__(self, moves: Mapping[State, Mapping[Move | None, Fraction]]) -> None:
        self._moves = moves

    def exec(self, turn: Turn) -> Decision:
        return Decision(turn.dice.weighted(self._moves[turn.state]))


class Pruning(NamedTuple):
    """How a recorded search did on some positions."""

    visited: int = 0
    of_minimax: int = 0
    cuts: int = 0
    unsound_after: str | None = None  # the moves to a position in whose search a cut is unsound
    uses_bounds: frozenset[bool] = frozenset()  # whether MAX (True) and MIN cut by α and β
