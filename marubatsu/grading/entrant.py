"""One entrant as the grader sees it: its process, its answers, and what is wrong with it."""

from __future__ import annotations

import os
from contextlib import suppress
from dataclasses import replace
from threading import Event
from typing import Any

from marubatsu.analysis.audit import Audit
from marubatsu.errors import MarubatsuError
from marubatsu.grading.guards import MOST_MEMORY
from marubatsu.grading.process import EntrantProcess, Lost, Stopped
from marubatsu.grading.questions import Answers, Pruning
from marubatsu.grading.submission import Chosen, HandedIn, Unmarkable
from marubatsu.grading.worker import LOAD_SECONDS, Contest, Reply
from marubatsu.strategy import Decision, Strategy, Turn

MOST_STRIKES = 3  # moves that were late or ended the process, after which it plays no more
_LONGEST_PROBLEM = 500  # characters
_PLAINER = {
    "MarubatsuError": "",
    "IllegalMove": "",
    "MemoryError": f"it needs more than {MOST_MEMORY // 2**20} MB of memory. ",
    "SystemExit": "it calls exit(). ",
}
_SLOW = 5  # seconds for the whole exam; a slower entrant is not asked the same again
_SILENCE = 100  # times the limit, by the wall's clock: for a process that fails to end itself


class Player(Strategy):
    """Whoever takes part, and what has been found out about it."""

    seconds = None  # no limit by the wall's clock
    is_yardstick = False

    def __init__(self, name: str) -> None:
        self.name = name
        self.problem: str | None = None  # the first
        self.plays: Chosen | None = None
        self.audits: list[Audit | None] = [None, None]
        self.answers, self.pruning = Answers(), Pruning()
        self.slowest: float | None = None
        self.is_out = False  # it cannot play, and its games do not count
        self.optimal: tuple[int, int, bool] | None = None  # best moves, of so many; and if certain


class Yardstick(Player):
    """A shipped strategy. It needs no process."""

    is_yardstick = True

    def __init__(self, name: str, strategy: Strategy) -> None:
        super().__init__(name)
        self._strategy, self.plays = strategy, Chosen(name)

    def exec(self, turn: Turn) -> Decision:
        return self._strategy.exec(turn)


class Entrant(Player):
    """A student's work. To an arena it is a strategy, which passes each turn on to its process."""

    def __init__(self, submission: HandedIn, contest: Contest, stop: Event) -> None:
        super().__init__(submission.work.name)
        self.work, self.is_unmarkable = submission.work, bool(submission.work.problem)
        self.lost_games: dict[int, tuple[str, ...]] = {}  # one for each seat from which it lost
        self._submission, self._contest, self._stop = submission, contest, stop
        self._process: EntrantProcess | None = None
        self._strikes, self._is_known = 0, False
        if self.work.problem:
            self._put_out(self.work.problem)

    def examine(self, *, cuts: bool) -> None:
        """Put the exam to it, audit it from both seats, and perhaps check its cuts."""
        exam = self._contest.exam
        try:
            self.answers = answers = self._request("answer_all")
        except MarubatsuError:
            self._put_out("")
            return
        self.slowest = answers.slowest
        for question in (each for each in exam.questions if each.state in answers.failures):
            self._note(f"{_after(exam.way_to(question))}: {answers.failures[question.state]}")
        if answers.slowest > self._contest.move_seconds:
            self._note(self._too_slow())
        is_slow = answers.seconds > _SLOW and answers.cover(exam)
        self.audits = [answers.audit(exam.game, s) if is_slow else self._audit(s) for s in (0, 1)]
        for seat, found in enumerate(self.audits):
            if found and found.losing_line is not None:
                self.lost_games[seat] = found.losing_line
            elif exam.complete and (line := answers.losing_line(exam.game, seat)) is not None:
                self.note_loss(seat, line)
        self.optimal = self._optimal()
        self._is_known = is_slow or (
            all(each and each.exact for each in self.audits) and not answers.doubt
        )
        with suppress(MarubatsuError):
            self.pruning = self._request("check_cuts") if cuts else self.pruning

    def _audit(self, seat: int) -> Audit | None:
        """In a new process, since a memory that has filled up no longer shows."""
        self.end()
        try:
            found: Audit = self._request("audit", seat)
        except MarubatsuError:
            return None
        if found.failure:
            self._note(f"{_after(' '.join(found.losing_line or ()))}: {found.failure}")
        return found

    def note_loss(self, seat: int, line: tuple[str, ...]) -> None:
        """A game that it has lost overrules an audit that found none."""
        self.lost_games.setdefault(seat, line)
        if (found := self.audits[seat]) and found.losing_line is None:
            self.audits[seat] = replace(
                found, kind="sampled", verdict="can lose", losing_line=line, loss_chance=None
            )

    def exec(self, turn: Turn) -> Decision:
        """Whatever goes wrong is noted, and raised so that it forfeits."""
        game, limit = turn.game, self._contest.move_seconds
        where = _after(" ".join(map(game.format_move, turn.history)))
        dealt = None if game == self._contest.game else game
        seed, known = turn.dice.rng.getrandbits(32), self.answers.moves.get(turn.state)
        if self._is_known and known and None not in known and not dealt:
            return Decision(turn.dice.weighted(known))
        reply: Reply = self._request("move", dealt, turn.state, turn.history, seed, where=where)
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

    def _optimal(self) -> tuple[int, int, bool] | None:
        """In so many of so many positions it keeps the best result; and whether that is certain."""
        answers, exam = self.answers, self._contest.exam
        is_sure = not answers.doubt and all(each and each.kind != "sampled" for each in self.audits)
        right = len(answers.moves) - len(answers.missed(exam))
        return (
            (right, len(answers.moves), is_sure and answers.cover(exam)) if answers.moves else None
        )

    def check_engine(self) -> None:
        """Put it out if it has patched the package."""
        if self._process:
            with suppress(MarubatsuError):
                self._request("check_engine")

    def end(self) -> None:
        """End its process."""
        if self._process:
            self._process.end()
        self._process = None

    def _request(self, *request: Any, where: str = "") -> Any:
        """Raises `MarubatsuError` if that fails, having noted why."""
        process = self._running()
        try:
            return process.request(_SILENCE * max(self._contest.move_seconds, 1), *request)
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
                self.plays = self._process.request(_SILENCE * LOAD_SECONDS, "load", self._contest)
            except Unmarkable as error:
                self.is_unmarkable = True
                self._put_out(str(error))
            except MarubatsuError as error:
                self._put_out(f"On loading: {str(error) or 'It never finishes'}")
        if self._process is None:
            raise MarubatsuError("it is out")
        return self._process

    def _too_slow(self) -> str:
        remedy = "Look for an endless loop, search less, or allow more with --move-seconds"
        return (
            f"No answer within {self._contest.move_seconds:g} seconds of processor time. {remedy}"
        )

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
        problem = problem.replace(f"{self.work.folder}{os.sep}", "")
        if "ModuleNotFoundError" in problem and not self.problem:
            self.is_unmarkable = True
            problem += ". Install that, or ask for the missing file"
        for error, plain in _PLAINER.items():
            problem = problem.replace(f"{error}: ", plain)
        self.problem = self.problem or problem.strip()[:_LONGEST_PROBLEM] or None


def _after(moves: str) -> str:
    return f"After {moves}" if moves else "At the start"
