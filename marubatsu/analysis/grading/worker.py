"""What runs in an entrant's process: it loads the entrant, questions it, and asks it for moves."""

from __future__ import annotations

import os
import random
import sys
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from multiprocessing.connection import Connection
from time import process_time
from typing import ClassVar, NamedTuple, Protocol

from marubatsu.analysis.audit import Audit, audit, is_small
from marubatsu.analysis.exact_audit import CannotWalk, every_roll
from marubatsu.analysis.grading.guards import EngineCode, Stopwatch, shut_in
from marubatsu.analysis.grading.intake import Work
from marubatsu.analysis.grading.questions import Answers, Exam, Pruning, Question
from marubatsu.analysis.recording import Recording, beneath
from marubatsu.budget import Deadline
from marubatsu.dice import Dice
from marubatsu.errors import MarubatsuError, blame
from marubatsu.game import Game, Move, State
from marubatsu.jobs import finish
from marubatsu.learner import train_ahead
from marubatsu.plugins.draws import DrawWatch
from marubatsu.plugins.parts import user_code
from marubatsu.ply import Ply
from marubatsu.referee.ask import ask
from marubatsu.strategy import SHARE_TO_THINK, Decision, Strategy, Turn

LOAD_SECONDS = 60  # a learner is trained then too
EXAM_SECONDS = 300  # after which no new question is put
_SECONDS_TO_THINK = 4  # at most, before `turn.should_stop()`
_AUDIT_SECONDS, _SMALL_AUDIT_SECONDS = 10, 60  # for each seat
_WATCHED = 5  # times the limit, for a move that is watched or recorded, which slows it
_TRIES, _LATE = 4, 4  # where its chance cannot be listed: so many, from so many plies on
_SEARCHES, _MOST_CHOICE = 40, 6  # positions in which its cuts are checked, and their most moves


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


class Chosen(NamedTuple):
    """The name of what plays, and out of how many in its file."""

    name: str
    among: int = 1


class Submission(Protocol):
    """What was handed in. It is sent to the entrant's process, and read only there."""

    @property
    def work(self) -> Work | None:
        """None for a shipped strategy, which serves as a yardstick."""

    def prepare(self, borrowed: list[str]) -> Callable[[Game], tuple[Strategy, Chosen]]:
        """Load all but the student's work, and return what loads that, to play a game.

        Whatever the student then uses of Marubatsu's own play is named in `borrowed`.
        """


class Reply(NamedTuple):
    """A move's name, or else why there is none."""

    move: str | None
    failure: str
    seconds: float


def serve(pipe: Connection, submission: Submission) -> None:
    """Answer requests, each a method of `Worker` and its arguments, until the process is ended.

    What is sent back is `("done", result)` or `("failed", why)`, and before that
    `("thinking", board)` for each move. The process's id comes first of all.
    """
    worker = Worker(submission, lambda board: pipe.send(("thinking", board)))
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
    """Its public methods are the requests."""

    def __init__(self, submission: Submission, tell: Callable[[str], None]) -> None:
        shut_in()
        self._stopwatch, self._tell, self._borrowed = Stopwatch(), tell, list[str]()
        self._load = submission.prepare(self._borrowed)
        self._patience, self._seconds = 1, 0.0
        _Timed.run = self._run
        self._engine = EngineCode()

    def load(self, contest: Contest) -> Chosen:
        """Raises `MarubatsuError` if there is no strategy that can play."""
        self._contest = contest
        _seed_other_chance(contest.seed)
        with self._stopwatch.limit(LOAD_SECONDS):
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
        questions, answers = self._contest.exam.questions, Answers()
        watch, start = DrawWatch(user_code(self._strategy)), self._stopwatch.now()
        self._patience = 1
        for question in random.Random(0).sample(questions, len(questions)):
            if answers.seconds < EXAM_SECONDS:
                self._answer(question, watch, answers)
                answers.seconds = self._stopwatch.now() - start
        self.check_engine()
        answers.borrowed = ", ".join(dict.fromkeys(self._borrowed))
        return answers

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
        """Record its search in some positions, and compare it with minimax to the same depth."""
        exam, found, self._patience = self._contest.exam, Pruning(), _WATCHED
        wide = [q for q in exam.questions if 2 < len(exam.game.moves(q.state)) <= _MOST_CHOICE]
        wide = wide or exam.questions[-_SEARCHES:]
        chosen = random.Random(0).sample(wide, min(len(wide), _SEARCHES))
        for question in sorted(chosen, key=lambda each: -len(each.history)):
            recording = Recording(self._strategy, exam.game, question.state, seed=0)
            if recording.trace.is_whole and recording.can_be_ordered:
                depth = max(len(each.lineage()) for each in beneath(recording.root)) - 1
                unsound = exam.way_to(question) if recording.unsound_cuts else None
                found = Pruning(
                    found.visited + recording.root.size,
                    found.of_minimax + _tree_size(exam.game, question.state, depth),
                    found.cuts + recording.trace.cuts,
                    unsound if found.unsound_after is None else found.unsound_after,
                )
        return found

    def move(self, dealt: Game | None, state: State, history: list[Move], seed: int) -> Reply:
        """In the contest's game, unless another was `dealt`."""
        game, self._patience = dealt or self._contest.game, 1
        _seed_other_chance(seed)
        ply = ask(self._strategy, Turn(game, state, seed, history=history, clock=False))
        move = None if ply.is_forfeit else ply.notation(game)
        return Reply(move, str(ply.decision.reason), self._seconds)

    def _answer(self, question: Question, watch: DrawWatch, answers: Answers) -> None:
        """Every way that its dice can fall; or a few tries, where it has other chance."""
        game, state, plies = self._contest.game, question.state, list[Ply]()

        def once(dice: Dice) -> Ply:
            turn = Turn(game, state, dice=dice, history=question.history, clock=False)
            plies.append(watch.run(partial(ask, self._strategy, turn), dice, closely=False))
            answers.slowest = max(answers.slowest, self._seconds)
            if turn.has_read_history:
                answers.doubt = "It reads the history, and each position was reached in one way"
            return plies[-1]

        try:
            rolls = list(every_roll(once))
        except CannotWalk as error:
            rolls, answers.doubt = [], str(error)
        if watch.source or not rolls:
            answers.doubt = str(watch.source) or answers.doubt
            is_cheap = self._contest.exam.complete and len(question.history) >= _LATE
            while is_cheap and len(plies) < _TRIES:
                once(Dice(len(plies)))
            rolls = [(Fraction(1, len(plies)), ply) for ply in plies]
        chances = answers.moves[state] = {}
        for chance, ply in rolls:
            chances[ply.decision.move] = chances.get(ply.decision.move, 0) + chance
            if ply.is_forfeit:
                answers.failures[state] = str(ply.decision.reason)

    def _run(self, strategy: Strategy, turn: Turn) -> Decision:
        self._tell(turn.game.format_state(turn.state))
        limit, start, turn = self._contest.move_seconds, process_time(), copy(turn)
        turn.seconds = min(limit * SHARE_TO_THINK, _SECONDS_TO_THINK)
        turn.cancel = Deadline(start + turn.seconds, turn.cancel, process_time)
        try:
            with self._stopwatch.limit(limit * self._patience):
                return strategy.exec(turn)
        finally:
            self._seconds = process_time() - start


@dataclass(frozen=True)
class _Timed(Strategy):
    """Lets the worker time each move, whoever asks for it."""

    inner: Strategy
    run: ClassVar[Callable[[Strategy, Turn], Decision]]  # no field, as an audit copies those
    seconds = None  # so that the referee sets no limit by the wall's clock

    def exec(self, turn: Turn) -> Decision:
        return _Timed.run(self.inner, turn)


def _tree_size(game: Game, state: State, depth: int) -> int:
    moves = game.moves(state) if depth else ()
    return 1 + sum(_tree_size(game, game.play(state, move), depth - 1) for move in moves)


def _seed_other_chance(seed: int) -> None:
    """So that the seed repeats an entrant that draws from `random` or NumPy instead of its dice."""
    random.seed(seed)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(seed % 2**32)
