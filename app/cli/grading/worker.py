"""What runs in an entrant's process: it loads the entrant, audits it, and asks it for moves."""

from __future__ import annotations

import os
import random
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from multiprocessing.connection import Connection
from pathlib import Path
from time import perf_counter
from typing import Any, ClassVar, NamedTuple

from marubatsu.analysis.audit import Audit, audit, is_small
from marubatsu.app.cli.grading import submission
from marubatsu.app.cli.grading.guards import EngineCode, shut_in
from marubatsu.config.loader import Sources
from marubatsu.errors import MarubatsuError, blame
from marubatsu.game import Move, State
from marubatsu.learner import train_ahead
from marubatsu.referee.plugin_call import on_behalf_of
from marubatsu.referee.strategy_call import StrategyCall
from marubatsu.steps import finish
from marubatsu.strategy import Decision, Strategy, Turn

_AUDIT_SECONDS, _SMALL_AUDIT_SECONDS = 10, 60  # for each seat


@dataclass(frozen=True)
class Contest:
    """What every entrant's process is told."""

    sources: Sources
    mode: str
    settings: dict[str, Any]
    seed: int
    move_seconds: float


class Reply(NamedTuple):
    """A move's name, or else why there is none."""

    move: str | None
    failure: str
    seconds: float


def serve(pipe: Connection, contest: Contest, source: Path | str, folder: str) -> None:
    """Answer requests, each a method of `Worker` and its arguments, until the process is ended.

    What is sent back is `("done", result)` or `("failed", why)`, and before that perhaps
    `("thinking", board)` for each move of an audit. The process's id comes first of all.
    """
    worker = Worker(contest, source, folder, lambda board: pipe.send(("thinking", board)))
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
    """`source` is a file, or the name of a shipped strategy. It may write files into `folder`."""

    def __init__(
        self, contest: Contest, source: Path | str, folder: str, tell: Callable[[str], None]
    ) -> None:
        self._output = shut_in()
        self._contest, self._source, self._folder, self._tell = contest, source, folder, tell
        self._catalog = contest.sources.load()
        self._dealt = cache(self._catalog.undealt(contest.mode, contest.settings).dealt)
        self._game = self._dealt(contest.seed)
        self._engine = EngineCode()
        self._known: dict[State, Reply] = {}

    def load(self) -> submission.Choice:
        """Raises `MarubatsuError` if there is no strategy that can play."""
        source, catalog = self._source, self._catalog
        _seed_other_chance(self._contest.seed)
        if isinstance(source, str):
            self._strategy, choice = catalog.strategy(source), submission.Choice(source)
        elif source.suffix.lower() == ".py":
            os.chdir(self._folder)
            self._strategy, choice = submission.from_python(source, catalog)
        else:
            self._strategy, choice = submission.from_yaml(source, self._contest.sources)
        self.check_engine()
        strategy = self._strategy
        if on_behalf_of(type(strategy), lambda: strategy.cheats):
            raise MarubatsuError("It plays tricks, and entrants may not")
        catalog.seat(strategy, self._game, tricks=False)
        train_ahead(strategy, Turn(self._game, self._game.start()))
        return choice

    def check_engine(self) -> None:
        """Raises `MarubatsuError` if the entrant has patched the package."""
        self._engine.require_unchanged()

    def audit(self, seat: int) -> Audit:
        """From one seat."""
        game, contest = self._game, self._contest

        def before_move(turn: Turn) -> Turn:
            self._tell(game.format_state(turn.state))
            self._output.printed, turn.on_the_clock = 0, False
            return turn.hurried(contest.move_seconds)

        _Announced.before_move = before_move
        _seed_other_chance(contest.seed)
        seconds = _SMALL_AUDIT_SECONDS if is_small(game) else _AUDIT_SECONDS
        announced = _Announced(self._strategy)
        try:
            found = finish(
                audit(game, announced, seat, seed=contest.seed, seconds=seconds, patient=False)
            )
        finally:
            del _Announced.before_move
        self.check_engine()
        return replace(found, game=None)

    def move(
        self, deal: int, state: State, history: list[Move], seed: int, is_exact: bool
    ) -> Reply:
        """If this seat's audit `is_exact`, an answer that needs no dice is asked for once."""
        game = self._dealt(deal)
        is_audited = is_exact and game == self._game
        if is_audited and state in self._known:
            return self._known[state]
        _seed_other_chance(seed)
        turn = Turn(game, state, seed, history=history).hurried(self._contest.move_seconds)
        self._output.printed, turn.on_the_clock = 0, False
        call, start = StrategyCall(self._strategy, turn), perf_counter()
        answer, seconds = call.exec(), perf_counter() - start
        ply = call.settle(answer)
        if ply.is_forfeit:
            return Reply(None, str(ply.decision.reason), seconds)
        reply = Reply(ply.notation(game), "", seconds)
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
