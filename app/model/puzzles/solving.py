"""Solving the tasks of a source, one after another: whose tap counts, and what the CPU does."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from marubatsu.app.model.input.move_input import Mover, Place
from marubatsu.app.model.puzzles.judging import Finding, Judge, Judgement
from marubatsu.app.model.puzzles.task import PuzzleSource, Task
from marubatsu.app.model.scheduler import TaskGroup
from marubatsu.app.model.services import Services
from marubatsu.game import Game, Move, State

_PAUSE = 0.35  # seconds before the CPU's reply, so that the two moves are seen apart
_TAKE_BACK = 2.5  # seconds for which a refutation stays on the board


class PuzzlePhase(Enum):
    """What a puzzle is waiting for."""

    PLAYER = auto()
    JUDGING = auto()
    REFUTED = auto()
    SOLVED = auto()


@dataclass(frozen=True)
class MoveMade:
    """A move, and the position that it was played in."""

    before: State
    move: Move


class Solving(Mover):
    """It starts with `task`."""

    def __init__(self, services: Services, source: PuzzleSource, task: Task) -> None:
        self.services, self._source = services, source
        self._tasks = TaskGroup(services.scheduler)
        self._begin(task)

    def _begin(self, task: Task) -> None:
        self.task, self.game = task, task.game
        self.state = self.game.position(task.moves)
        self.side = self.game.to_move(self.state)
        self.steps: list[MoveMade] = []
        self.is_flawless = not task.was_helped
        self.news = ""  # from the source, once it is solved
        self.finding: Finding | None = None  # of the latest move
        self.cause = ""  # why that move ended the game, if the rules say
        self._kept = 0  # steps that were right
        self.hint_level = 0  # 1 shows where to look, and 2 the move
        self.hint: Move | None = None
        self._await_move()

    @property
    def on_board(self) -> tuple[Game, State]:
        return self.game, self.state

    @property
    def takes_moves(self) -> bool:
        return self.phase is PuzzlePhase.PLAYER

    @property
    def plies_left(self) -> int | None:
        """In how many plies the win is due, not counting a move that may yet be taken back."""
        return self.task.plies and self.task.plies - self._kept

    def deactivate(self) -> None:
        """Stop thinking, and take back a move that is not known to be right."""
        if self.phase is not PuzzlePhase.SOLVED:
            self._rewind()
        self.services.archive.flush()

    def tap(self, place: Place) -> None:
        """A touch on the board."""
        if self.phase is PuzzlePhase.REFUTED:
            self.take_back()
        else:
            super().tap(place)

    def take_back(self) -> None:
        """Undo a wrong move and its refutation."""
        if self.phase is PuzzlePhase.REFUTED:
            self._rewind()
            self.changed()

    def ask_for_hint(self) -> None:
        """At the first call where to look, and at the second the move."""
        if self.phase is not PuzzlePhase.PLAYER or self.hint_level == 2:
            return
        self.hint_level += 1
        self.remark = ""
        self._count_help()
        if not self.steps:
            self.hint = self.game.parse_move(self.state, self.task.solutions[0])
        elif self.hint_level == 1 and self.plies_left:
            find = partial(self._judge().solution, self.state, self.plies_left)
            self._tasks.background(find, self._show_hint)
        self.changed()

    def next(self) -> bool:
        """After a solved task, go on to the source's next. Returns whether there is one."""
        if not (self._source.advance() and (task := self._source.current())):
            return False
        self._begin(task)
        self.changed()
        return True

    def _count_help(self) -> None:
        if self.is_flawless:
            self.is_flawless = False
            self._source.helped(self.task)

    def _show_hint(self, move: Move | None) -> None:
        self.hint = move
        self.changed()

    def _judge(self) -> Judge:
        return Judge(self.game, self.side, self._tasks.cancelled.is_set)

    def make(self, move: Move) -> None:
        self._tasks.cancel()
        is_right = None if self.steps else self.game.format_move(move) in self.task.solutions
        self._play(move)
        self.phase = PuzzlePhase.JUDGING
        self.play_sound("move")
        plies = self.plies_left and self.plies_left - 1
        work = partial(self._judge().judge, self.state, plies, is_right=is_right)
        if self.game.outcome(self.state):
            self._answer(work())  # nothing is left to search
        else:
            self._tasks.background(work, self._answer, at_least=_PAUSE)
            self.changed()

    def _answer(self, judgement: Judgement) -> None:
        outcome = self.game.outcome(self.state)
        self.finding, self.cause = judgement.finding, outcome.detail if outcome else ""
        for move in judgement.replies:
            self._play(move)
        if judgement.finding != "right":
            self.phase = PuzzlePhase.REFUTED
            self._count_help()
            self._tasks.after(_TAKE_BACK, self.take_back)
        elif self.task.plies is None or self.game.outcome(self.state):
            self.phase = PuzzlePhase.SOLVED
            self.news = self._source.finished(self.task, flawless=self.is_flawless)
        else:
            self._kept, self.hint_level, self.hint = len(self.steps), 0, None
            self._await_move()
        if self.phase is PuzzlePhase.SOLVED or judgement.replies:
            self.play_sound("win" if self.phase is PuzzlePhase.SOLVED else "cpu")
        self.changed()

    def _play(self, move: Move) -> None:
        self.steps.append(MoveMade(self.state, move))
        self.state = self.game.play(self.state, move)

    def _rewind(self) -> None:
        while len(self.steps) > self._kept:
            self.state = self.steps.pop().before
        if self.hint is None:  # the search for it was cut short
            self.hint_level = 0
        self._await_move()

    def _await_move(self) -> None:
        self._tasks.cancel()
        self.phase, self.remark = PuzzlePhase.PLAYER, ""
