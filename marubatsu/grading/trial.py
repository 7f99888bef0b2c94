"""Runs homework in this very process, as the app's Run does. It gives the grader's own marks."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import InitVar, dataclass, field
from functools import cache, lru_cache
from math import inf
from pathlib import Path
from threading import Event
from time import monotonic
from types import ModuleType
from typing import Any, TypeVar

from marubatsu.analysis.audit import Audit
from marubatsu.config.catalog import Catalog
from marubatsu.errors import ConfigError, MarubatsuError, Problem, blame
from marubatsu.game import Game
from marubatsu.grading.questioning import NoInput, Questioning, WantsInput, skip_pauses
from marubatsu.grading.questions import Answers, Exam, Pruning, Question
from marubatsu.grading.submission import Chosen, PlainFunction, compiled, player_in
from marubatsu.grid import cell_names
from marubatsu.plugins.interrupts import watch
from marubatsu.plugins.loading import collected
from marubatsu.plugins.watchdog import Overrun, within
from marubatsu.registry import Registry, private_registry, register
from marubatsu.strategy import Decision, Strategy, Turn
from marubatsu.text import Text

T = TypeVar("T")
NAME = "my_python"  # of the opponent that it becomes
_PATH = Path("/draft/draft.py").absolute()  # only a name: the code is never a file of ours
_FIRST_LIMIT = 3.0  # seconds
_GROWTH = 30  # times its slowest answer. One more free cell makes a plain minimax nine times slower
_MOST_PRINTED = 4000  # characters


class Fault(MarubatsuError):
    """What went wrong in the code, ending with its line."""


class _Output(io.TextIOBase):
    text = ""

    def write(self, text: str) -> int:
        self.text += text[: max(_MOST_PRINTED - len(self.text), 0)]
        return len(text)


@lru_cache(maxsize=2)
def exam_of(game: Game) -> Exam:
    return Exam.of(game)


@dataclass
class Trial:
    """One run. It fills in the `Examined` that a rubric needs."""

    source: str
    cancel: Event
    output: _Output = field(default_factory=_Output)
    problem: str | None = None
    plays: Chosen | None = None
    answers: Answers = field(default_factory=Answers)
    pruning: Pruning = field(default_factory=Pruning)
    audits: list[Audit | None] = field(default_factory=lambda: [None, None])
    optimal: tuple[int, int, bool] | None = None
    lost_games: dict[int, tuple[str, ...]] = field(default_factory=dict)
    is_out: bool = False
    is_unmarkable: bool = False
    _slowest: float = 0

    def load(self, catalog: Catalog) -> tuple[Registry, Strategy | None]:
        """What it adds to the catalog, and its player unless it is only a game. Raises `Fault`."""
        _skip_its_pauses()
        module = sys.modules[_PATH.stem] = ModuleType(_PATH.stem)
        module.__file__ = str(_PATH)

        def run() -> Registry:
            with private_registry() as registry:
                exec(watch(compiled(self.source, _PATH, module)), vars(module))
            return registry

        written = self.guarded(run)
        self._slowest, games = 0, written.games
        if taken := games.keys() & _shipped(catalog):
            raise Fault(Text("The name {name} is taken. Give your game another", name=min(taken)))
        if games and not (written.strategies or hasattr(module, "minimax")):
            return Registry(games=games), None
        try:
            collected(_PATH, lambda: _register_again(written), inf)
            player, self.plays = self.guarded(lambda: player_in(module, written, catalog))
        except ConfigError as error:
            raise Fault(_with_its_line(error.problems[0])) from None
        return Registry({NAME: _as_type(player)}, games), player

    def examine(self, player: Strategy, exam: Exam, *, cuts: bool) -> Iterator[Question]:
        """From the end of the game backwards, where a search is quick. Raises `Fault`."""
        guarded = _Guarded(player, self)
        questioning = Questioning(guarded, exam, monotonic)
        self.answers = answers = questioning.answers
        for question in questioning.ask(exam.questions[::-1], inf):
            if failure := answers.failures.get(question.state):
                self.problem = self.problem or failure
            yield question
            if self.problem:
                raise Fault(self.problem)
        self.optimal = (len(answers.moves) - len(answers.missed(exam)), len(answers.moves), True)
        for seat in (0, 1) if exam.complete else ():
            self.audits[seat] = answers.audit(exam.game, seat)
            if (line := answers.losing_line(exam.game, seat)) is not None:
                self.lost_games[seat] = line
        if cuts:
            self.pruning = questioning.check_cuts()

    def guarded(self, work: Callable[[], T]) -> T:
        """Keep what it prints, and stop it if it takes far longer than it ever has."""
        start, usual = monotonic(), sys.stdin
        no_input: Any = NoInput()
        try:
            sys.stdin = no_input
            with redirect_stdout(self.output), redirect_stderr(self.output):
                return within(max(_FIRST_LIMIT, _GROWTH * self._slowest), work, self.cancel)
        except Overrun as stopped:
            cause = Text("It does not end. Look for an endless loop")
            raise Fault(_with_its_line(Problem(cause, None, stopped.line))) from None
        except WantsInput:
            raise Fault(Text("It waits for input, but nobody can type here")) from None
        except ModuleNotFoundError as error:
            cause = Text("There is no module {name} here", name=str(error.name))
            raise Fault(_with_its_line(Problem(cause, None, blame(error).line))) from None
        except ConfigError:
            raise
        except (Exception, SystemExit) as error:
            raise Fault(_with_its_line(blame(error))) from None
        finally:
            sys.stdin, self._slowest = usual, max(self._slowest, monotonic() - start)


@dataclass(frozen=True)
class _Guarded(Strategy):
    inner: Strategy
    trial: InitVar[Trial]
    seconds = None  # the trial has its own limit

    def __post_init__(self, trial: Trial) -> None:
        vars(self)["_trial"] = trial  # no field, since those are searched for generators of chance

    def exec(self, turn: Turn) -> Decision:
        trial: Trial = vars(self)["_trial"]
        try:
            return trial.guarded(lambda: self.inner.exec(turn))
        except Fault as fault:
            trial.problem = trial.problem or fault.message
            raise


@cache
def _skip_its_pauses() -> None:
    skip_pauses(_PATH.parent)


def _shipped(catalog: Catalog) -> set[str]:
    """The names that a game of the draft's may not take."""
    types = catalog.registry.games
    own = {name for name in types if types[name].__module__ == _PATH.stem}
    return {*types, *catalog.modes} - own


def _register_again(written: Registry) -> None:
    """So that its classes get the checks of any plug-in."""
    for name, cls in (*written.strategies.items(), *written.games.items()):
        register(name)(cls)


def _as_type(player: Strategy) -> type[Strategy]:
    """A catalog takes types, and offers one without settings under its name."""

    class MyPython(Strategy):
        def exec(self, turn: Turn) -> Decision:
            return player.exec(turn)

        def cannot_play(self, game: Game) -> str | None:
            is_too_large = isinstance(player, PlainFunction) and game.cells != cell_names(3, 3)
            return "minimax(board) is for 3×3" if is_too_large else player.cannot_play(game)

    MyPython.__module__ = _PATH.stem
    return MyPython


def _with_its_line(problem: Problem) -> str:
    if problem.line is None:
        return problem.cause
    return Text("{cause}, in line {n}", cause=problem.cause, n=problem.line)
