"""What runs in an entrant's process: it loads the entrant, questions it, and asks it for moves."""

from __future__ import annotations

import os
import random
import sys
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, replace
from functools import partial
from multiprocessing.connection import Connection
from time import process_time
from typing import ClassVar, NamedTuple

from marubatsu.analysis.audit import Audit, audit, is_small
from marubatsu.borrowing import noting
from marubatsu.budget import Deadline
from marubatsu.errors import MarubatsuError, blame
from marubatsu.game import Game, Move, State
from marubatsu.grading.guards import EngineCode, Stopwatch, isolate
from marubatsu.grading.questioning import Questioning, WantsInput
from marubatsu.grading.questions import Answers, Exam, Pruning
from marubatsu.grading.submission import Chosen, HandedIn, Unmarkable
from marubatsu.jobs import finish
from marubatsu.learner import train_ahead
from marubatsu.referee.ask import ask
from marubatsu.strategy import SHARE_TO_THINK, Decision, Strategy, Turn

LOAD_SECONDS = 60  # a learner is trained then too
_SECONDS_TO_THINK = 4  # at most, before `turn.should_stop()`
_AUDIT_SECONDS, _SMALL_AUDIT_SECONDS = 10, 60  # for each seat
_WATCHED = 5  # times the limit, for a move that is watched or recorded, which slows it


@dataclass(frozen=True)
class Contest:
    """What every entrant's process is told."""

    exam: Exam
    seed: int
    move_seconds: float

    @property
    def game(self) -> Game:
        """As it is dealt for the exam and the audits."""
        return self.exam.game


class Reply(NamedTuple):
    """A move's name, or else why there is none."""

    move: str | None
    failure: str
    seconds: float


def serve(pipe: Connection, submission: HandedIn) -> None:
    """Answer requests, each a method of `Worker` and its arguments, until the process is ended.

    What is sent back is `("done", result)`, `("failed", why)` or `("unmarkable", why)`, and
    before that `("thinking", board)` for each move. The process's id comes first.
    """
    worker = Worker(submission, lambda board: pipe.send(("thinking", board)))
    pipe.send(os.getpid())
    while True:
        method, *arguments = pipe.recv()
        try:
            pipe.send(("done", getattr(worker, method)(*arguments)))
        except Unmarkable as error:
            pipe.send(("unmarkable", str(error)))
        except MarubatsuError as error:
            pipe.send(("failed", str(error)))
        except Exception as error:
            pipe.send(("failed", str(blame(error))))


class Worker:
    """Its public methods are the requests."""

    def __init__(self, submission: HandedIn, tell: Callable[[str], None]) -> None:
        catalog = submission.sources.load()
        self._load = partial(submission.load, catalog)
        isolate(submission.work.folder)
        self._stopwatch, self._tell, self._borrowed = Stopwatch(), tell, dict[str, None]()
        self._shipped = {f"'{name}'" for name in catalog.strategies}
        self._patience, self._seconds, self._slowest = 1, 0.0, 0.0
        _Timed.run = self._run
        self._engine = EngineCode()

    def load(self, contest: Contest) -> Chosen:
        """Raises `MarubatsuError` if there is no strategy that can play."""
        self._contest = contest
        _seed_other_chance(contest.seed)
        with self._stopwatch.limit(LOAD_SECONDS), noting(self._borrowed):
            try:
                strategy, chosen = self._load(contest.game)
            finally:
                self.check_engine()
            train_ahead(strategy, contest.game)
        self._strategy = _Timed(strategy)
        return chosen

    def check_engine(self) -> None:
        """Raises `MarubatsuError` if the entrant has patched the package."""
        self._engine.require_unchanged()

    def answer_all(self) -> Answers:
        """In a seeded order, so that a part is a fair sample if time runs out."""
        exam, self._patience = self._contest.exam, 1
        questioning = Questioning(self._strategy, exam, self._stopwatch.now)
        with noting(self._borrowed):
            list(questioning.ask(random.Random(0).sample(exam.questions, len(exam.questions))))
        self.check_engine()
        borrowed = (each for each in self._borrowed if each in self._shipped or each[0] != "'")
        return replace(questioning.answers, slowest=self._slowest, borrowed=", ".join(borrowed))

    def audit(self, seat: int) -> Audit:
        """From one seat."""
        game, seed, self._patience = self._contest.game, self._contest.seed, _WATCHED
        _seed_other_chance(seed)
        seconds = _SMALL_AUDIT_SECONDS if is_small(game) else _AUDIT_SECONDS
        job = audit(
            game, self._strategy, seat, seed=seed, seconds=seconds, patient=False, clock=False
        )
        found = finish(job)
        self.check_engine()
        return replace(found, game=None)

    def check_cuts(self) -> Pruning:
        """How its search prunes."""
        self._patience = _WATCHED
        return Questioning(self._strategy, self._contest.exam).check_cuts()

    def move(self, dealt: Game | None, state: State, history: list[Move], seed: int) -> Reply:
        """In the contest's game, unless another was `dealt`."""
        game, self._patience = dealt or self._contest.game, 1
        _seed_other_chance(seed)
        ply = ask(self._strategy, Turn(game, state, seed, history=history, clock=False))
        move = None if ply.is_forfeit else ply.notation(game)
        return Reply(move, str(ply.decision.reason), self._seconds)

    def _run(self, strategy: Strategy, turn: Turn) -> Decision:
        self._tell(turn.game.format_state(turn.state))
        limit, start, turn = self._contest.move_seconds, process_time(), copy(turn)
        turn.seconds = min(limit * SHARE_TO_THINK, _SECONDS_TO_THINK)
        turn.cancel = Deadline(start + turn.seconds, turn.cancel, process_time)
        try:
            with self._stopwatch.limit(limit * self._patience):
                return strategy.exec(turn)
        except WantsInput as error:
            cause = MarubatsuError("it waits for input, but nobody types while it is marked")
            raise cause.with_traceback(error.__traceback__) from None
        finally:
            self._seconds = process_time() - start
            self._slowest = max(self._slowest, self._seconds)


@dataclass(frozen=True)
class _Timed(Strategy):
    """Lets the worker time each move, whoever asks for it."""

    inner: Strategy
    run: ClassVar[Callable[[Strategy, Turn], Decision]]  # no field, as an audit copies those
    seconds = None  # so that the referee sets no limit by the wall's clock

    def exec(self, turn: Turn) -> Decision:
        return _Timed.run(self.inner, turn)


def _seed_other_chance(seed: int) -> None:
    """So that the seed repeats an entrant that draws from `random` or NumPy instead of its dice."""
    random.seed(seed)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(seed % 2**32)
