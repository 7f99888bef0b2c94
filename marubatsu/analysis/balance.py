"""Whether a game is worth playing: what is proved of it, and how imperfect players fare."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from statistics import mean, median
from typing import Any, Literal

from marubatsu.budget import Budget
from marubatsu.game import Game, Move, State
from marubatsu.jobs import Job
from marubatsu.search.negamax import Negamax
from marubatsu.search.solver import Solver
from marubatsu.search.value import UNKNOWN, Value

ENOUGH = 8  # games, before anything is concluded from them
NODES = 200  # that each of the even players looks at for a move
# Where there are more moves than _WIDE, a search of them all would see nothing. The players then
# look only at the few that promise most, and at fewer positions, since each costs more.
_WIDE, _FEW, _FEW_NODES = 36, 5, 30
_SLIP = 0.15  # how often a player takes any move that it does not see to lose
_FIRST_LOOK = 0.15  # seconds for a proof, before any game is played
_ONE_SIDED, _DRAWISH, _LUCKY = 0.65, 0.5, 0.58  # shares of the points, the games and the points
_QUICK_WIN = 7  # plies

Flaw = Literal["first", "second", "draws", "luck"]


@dataclass(frozen=True)
class Balance:
    """`value` is the first side's. The shares are of `games` between two even players."""

    value: Value = UNKNOWN
    games: int = 0
    first: float = 0
    draw: float = 0
    second: float = 0
    length: float = 0  # the median number of moves
    skill: float | None = None  # the points that a player takes from one with a tenth of its budget

    @property
    def first_share(self) -> float:
        """Of the points."""
        return self.first + self.draw / 2

    @property
    def is_quickly_won(self) -> bool:
        return 0 < (self.value.plies or 0) <= _QUICK_WIN

    @property
    def flaw(self) -> Flaw | None:
        """What is most wrong with the game."""
        if self.is_quickly_won:
            return "first" if self.value.result == "win" else "second"
        if self.games and max(self.first_share, 1 - self.first_share) > _ONE_SIDED:
            return "first" if self.first > self.second else "second"
        if self.draw >= _DRAWISH:
            return "draws"
        return "luck" if self.skill is not None and self.skill < _LUCKY else None

    def as_json(self) -> dict[str, Any]:
        figures = {key: value for key, value in vars(self).items() if key != "value"}
        return {"result": self.value.result, "plies": self.value.plies, **figures}


def weigh(
    game: Game, games: int, seed: int = 0, proof: float = 0.9, stop: Callable[[], bool] = bool
) -> Iterator[Balance | None]:
    """Ever surer findings, with None wherever it may pause. A proof may take so many seconds."""
    rng, start = Random(seed), game.dealt(seed)
    nodes = _FEW_NODES if _is_wide(start) else NODES
    winners, lengths, skill = Counter[int | None](), list[int](), list[float]()

    def prove(seconds: float) -> Value:
        solver = Solver(start, Budget(seconds=seconds, stop=stop))
        return solver.analyse(start.start(), "none").value

    yield Balance(value := prove(min(_FIRST_LOOK, proof)))
    for number in range(1, games + 1):
        dealt = game.dealt(seed + number)
        winner, length = yield from _play(dealt, (nodes, nodes), rng, stop)
        winners[winner] += 1
        lengths.append(length)
        # The first sentence of a verdict waits for the even games, so those come first.
        while (number > ENOUGH or number == games) and len(skill) < number // 2:
            seat = 1 - len(skill) % 2
            budgets = (nodes // 10, nodes) if seat else (nodes, nodes // 10)
            winner, _ = yield from _play(dealt, budgets, rng, stop)
            skill.append(0.5 if winner is None else winner == seat)
        if number == min(10, games) and value == UNKNOWN and proof > _FIRST_LOOK:
            value = prove(proof)
        first, draw, second = (winners[side] / number for side in (0, None, 1))
        from_both_seats = skill[: len(skill) // 2 * 2]
        pays = mean(map(float, from_both_seats)) if from_both_seats else None
        yield Balance(value, number, first, draw, second, median(lengths), pays)


def _play(
    game: Game, budgets: tuple[int, int], rng: Random, stop: Callable[[], bool]
) -> Job[tuple[int | None, int]]:
    """The winner, and the number of moves. A position's third time, or move 400, draws."""
    state, seen = game.start(), Counter[State]()
    searched: Any = _FewMoves(game) if _is_wide(game) else game
    while not (outcome := game.outcome(state)) and seen[state] < 2 and seen.total() < 400:
        seen[state] += 1
        budget = Budget(nodes=budgets[game.to_move(state)], stop=stop)
        state = game.play(state, _move(searched, state, budget, rng))
        yield
    return outcome.winner if outcome else None, seen.total()


def _move(game: Game, state: State, budget: Budget, rng: Random) -> Move:
    found = Negamax(game, budget).analyse(state)
    if found.best.outlook != "win" and rng.random() < _SLIP:
        safe = [move for move, score in found.scores.items() if score.outlook != "loss"]
        return rng.choice(safe or found.best_moves)
    return rng.choice(found.best_moves)


def _is_wide(game: Game) -> bool:
    return len(game.cells) > _WIDE < len(game.moves(game.start()))


class _FewMoves:
    """A game that offers a search only its most promising moves."""

    def __init__(self, game: Game) -> None:
        self._game, self._prover = game, game.prover(Budget())
        self._best_moves = lru_cache(maxsize=_FEW_NODES)(self._find_best_moves)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._game, name)

    def candidates(self, state: State) -> Sequence[Move]:
        return self._best_moves(state)

    moves = candidates

    def _find_best_moves(self, state: State) -> Sequence[Move]:
        if self._prover and (promise := self._prover.promise(state)):
            wins = self._game.winning_moves(state)
            return wins or sorted(promise, key=promise.__getitem__, reverse=True)[:_FEW]
        return self._game.candidates(state)[:_FEW]
