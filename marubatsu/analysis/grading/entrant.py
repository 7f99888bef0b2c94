"""One entrant as the grader sees it: its process, its audits, and what is wrong with it."""

from __future__ import annotations

import os
from contextlib import suppress
from threading import Event
from typing import Any

from marubatsu.analysis.audit import Audit
from marubatsu.analysis.grading.guards import MOST_MEMORY
from marubatsu.analysis.grading.process import EntrantProcess, Lost, Stopped
from marubatsu.analysis.grading.worker import Chosen, Contest, Reply, Submission
from marubatsu.errors import MarubatsuError
from marubatsu.strategy import Decision, Strategy, Turn

MOST_STRIKES = 3  # moves that were late or ended the process, after which it plays no more
_LOAD_SECONDS = 60  # a learner is trained then too
_LONGEST_PROBLEM = 500  # characters
_PLAINER = {
    "MarubatsuError": "",
    "IllegalMove": "",
    "MemoryError": f"it needs more than {MOST_MEMORY // 2**20} MB of memory. ",
    "SystemExit": "it calls exit(). ",
}
_SLACK = 0.5  # seconds in which a move that was just in time can still arrive
_AUDIT_PATIENCE = 5  # times the limit, and at least so many seconds: watched code runs slower


class Entrant(Strategy):
    """To an arena it is a strategy, which passes each turn on to its process."""

    seconds = None  # the process has a time limit of its own

    def __init__(self, name: str, submission: Submission, contest: Contest, stop: Event) -> None:
        self.name, self.is_yardstick = name, submission.file is None
        self.problem: str | None = None  # the first
        self.plays: Chosen | None = None
        self.audits: list[Audit | None] = [None, None]
        self.slowest: float | None = None
        self.is_out = False  # it cannot play, and its games do not count
        self._submission, self._contest, self._stop = submission, contest, stop
        self._process: EntrantProcess | None = None
        self._strikes = 0

    def audit(self) -> None:
        """Both seats, each in a new process: a memory that has filled up no longer shows."""
        seconds = _AUDIT_PATIENCE * max(self._contest.move_seconds, 1)
        self.check_engine()
        for seat in (0, 1):
            self.end()
            with suppress(MarubatsuError):
                self.audits[seat] = found = self._request(seconds, "audit", seat)
                if found.failure:
                    self._note(f"{_after(' '.join(found.losing_line))}: {found.failure}")

    def exec(self, turn: Turn) -> Decision:
        """Whatever goes wrong is noted, and raised so that it forfeits."""
        game, limit, audit = turn.game, self._contest.move_seconds, self.audits[turn.side]
        where = _after(" ".join(map(game.format_move, turn.history)))
        dealt = None if game == self._contest.game else game
        seed, is_exact = turn.dice.rng.getrandbits(32), bool(audit and audit.exact)
        question = (dealt, turn.state, turn.history, seed, is_exact)
        reply: Reply = self._request(limit + _SLACK, "move", *question, where=where)
        self.slowest = max(self.slowest or 0, reply.seconds)
        moves = {game.format_move(move): move for move in turn.moves}
        if reply.seconds > limit:
            self._strike(f"{where}: {self._too_slow()}")
        elif reply.move is None:
            self._note(f"{where}: {reply.failure}")
        elif reply.move not in moves:
            self.check_engine()  # the likely cause, so it is noted first
            self._note(f"{where}: {reply.move} is not a legal move")
        else:
            return Decision(moves[reply.move])
        raise MarubatsuError(self.problem)

    def check_engine(self) -> None:
        """Put it out if it has patched the package."""
        if self._process:
            with suppress(MarubatsuError):
                self._request(_LOAD_SECONDS, "check_engine")

    def end(self) -> None:
        """End its process."""
        if self._process:
            self._process.end()
        self._process = None

    def _request(self, seconds: float, *request: Any, where: str = "") -> Any:
        """Raises `MarubatsuError` if that fails, having noted why."""
        process = self._running()
        try:
            return process.request(seconds, *request)
        except Lost as error:
            self._process = None
            where = where or f"On the board {process.board}"
            self._strike(f"{where}: {error.message or self._too_slow()}")
            raise
        except MarubatsuError as error:
            self._put_out(str(error))
            raise

    def _running(self) -> EntrantProcess:
        if self._stop.is_set():
            raise Stopped
        if not (self._process or self.is_out):
            self._process = EntrantProcess(self._submission, self._stop)
            try:
                self.plays = self._process.request(_LOAD_SECONDS, "load", self._contest)
            except MarubatsuError as error:
                self._put_out(f"On loading: {str(error) or 'It never finishes'}")
        if self._process is None:
            raise MarubatsuError("it is out")
        return self._process

    def _too_slow(self) -> str:
        remedy = "Look for an endless loop, search less, or allow more with --move-seconds"
        return f"No answer within {self._contest.move_seconds:g} seconds. {remedy}"

    def _strike(self, problem: str) -> None:
        self._note(problem)
        self._strikes += 1
        if self._strikes == MOST_STRIKES:
            self._put_out(problem)

    def _put_out(self, problem: str) -> None:
        self._note(problem)
        self.is_out = True
        self.end()

    def _note(self, problem: str) -> None:
        if file := self._submission.file:
            problem = problem.replace(f"{file.parent}{os.sep}", "")
        for error, plain in _PLAINER.items():
            problem = problem.replace(f"{error}: ", plain)
        self.problem = self.problem or problem.strip()[:_LONGEST_PROBLEM]


def _after(moves: str) -> str:
    return f"After {moves}" if moves else "At the start"
