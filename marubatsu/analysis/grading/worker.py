"""What runs in an entrant's process: it loads the entrant, audits it, and asks it for moves."""

from __future__ import annotations

import os
import random
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from multiprocessing.connection import Connection
from pathlib import Path
from typing import ClassVar, NamedTuple, Protocol

from marubatsu.analysis.audit import Audit, audit, is_small
from marubatsu.analysis.grading.guards import EngineCode, shut_in
from marubatsu.errors import MarubatsuError, blame
from marubatsu.game import Game, Move, State
from marubatsu.jobs import finish
from marubatsu.learner import train_ahead
from marubatsu.referee.ask import ask
from marubatsu.strategy import SHARE_TO_THINK, Decision, Strategy, Turn

_AUDIT_SECONDS, _SMALL_AUDIT_SECONDS = 10, 60  # for each seat


@dataclass(frozen=True)
class Contest:
    """What every entrant's process is told."""

    game: Game  # as it is dealt for the audits
    seed: int
    move_seconds: float


class Chosen(NamedTuple):
    """The name of what plays, and out of how many in its file."""

    name: str
    among: int = 1


class Submission(Protocol):
    """What was handed in. It is sent to the entrant's process, and read only there."""

    @property
    def file(self) -> Path | None:
        """None for a shipped strategy, which serves as a yardstick."""

    def prepare(self) -> Callable[[Game], tuple[Strategy, Chosen]]:
        """Load all but the student's work, and return what loads that, to play a game."""


class Reply(NamedTuple):
    """A move's name, or else why there is none."""

    move: str | None
    failure: str
    seconds: float


def serve(pipe: Connection, submission: Submission, folder: str) -> None:
    """Answer requests, each a method of `Worker` and its arguments, until the process is ended.

    What is sent back is `("done", result)` or `("failed", why)`, and before that perhaps
    `("thinking", board)` for each move of an audit. The process's id comes first of all.
    """
    worker = Worker(submission, folder, lambda board: pipe.send(("thinking", board)))
    pipe.send(os.getpid())
    while True:
        method, *arguments = pipe.recv()
        try:
            pipe.send(("done", getattr(worker, method)(*arguments)))
        except MarubatsuError as error:
            pipe.send(("failed", str(error)))
        except Exception as error:
            pipe.send(("failed", str(blame(error))))


class Worker:
    """Its methods are the requests. The entrant may write files into `folder`."""

    def __init__(self, submission: Submission, folder: str, tell: Callable[[str], None]) -> None:
        self._output, self._tell = shut_in(), tell
        self._load = submission.prepare()
        self._engine = EngineCode()
        self._known: dict[State, Reply] = {}
        if submission.file and submission.file.suffix.lower() == ".py":
            os.chdir(folder)

    def load(self, contest: Contest) -> Chosen:
        """Raises `MarubatsuError` if there is no strategy that can play."""
        self._contest, self._seconds = contest, contest.move_seconds * SHARE_TO_THINK
        _seed_other_chance(contest.seed)
        try:
            self._strategy, chosen = self._load(contest.game)
        finally:
            self.check_engine()
        train_ahead(self._strategy, contest.game)
        return chosen

    def check_engine(self) -> None:
        """Raises `MarubatsuError` if the entrant has patched the package."""
        self._engine.require_unchanged()

    def audit(self, seat: int) -> Audit:
        """From one seat."""
        game, seed = self._contest.game, self._contest.seed

        def before_move(turn: Turn) -> Turn:
            self._tell(game.format_state(turn.state))
            self._output.printed = 0
            return turn.ending_in(self._seconds)

        _Announced.before_move = before_move
        _seed_other_chance(seed)
        seconds = _SMALL_AUDIT_SECONDS if is_small(game) else _AUDIT_SECONDS
        announced = _Announced(self._strategy)
        job = audit(game, announced, seat, seed=seed, seconds=seconds, patient=False, clock=False)
        try:
            found = finish(job)
        finally:
            del _Announced.before_move
        self.check_engine()
        return replace(found, game=None)

    def move(
        self, dealt: Game | None, state: State, history: list[Move], seed: int, is_exact: bool
    ) -> Reply:
        """In the contest's game, unless another was `dealt`.

        If this seat's audit `is_exact`, an answer that needs no dice is asked for only once.
        """
        game, is_audited = dealt or self._contest.game, is_exact and not dealt
        if is_audited and state in self._known:
            return self._known[state]
        _seed_other_chance(seed)
        self._output.printed = 0
        turn = Turn(game, state, seed, seconds=self._seconds, history=history, clock=False)
        ply = ask(self._strategy, turn)
        if ply.is_forfeit:
            return Reply(None, str(ply.decision.reason), ply.effort.seconds)
        reply = Reply(ply.notation(game), "", ply.effort.seconds)
        if is_audited and turn.dice.enumerable and not (turn.dice.rolls or turn.has_read_history):
            self._known[state] = reply
        return reply


@dataclass(frozen=True)
class _Announced(Strategy):
    """Lets the worker act before each move that an audit asks for."""

    inner: Strategy
    before_move: ClassVar[Callable[[Turn], Turn]]  # no field, as an audit copies and compares those

    def exec(self, turn: Turn) -> Decision:
        return self.inner.exec(_Announced.before_move(turn))


def _seed_other_chance(seed: int) -> None:
    """So that the seed repeats an entrant that draws from `random` or NumPy instead of its dice."""
    random.seed(seed)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(seed % 2**32)
