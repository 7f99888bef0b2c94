"""Each game's puzzles in order, and how far the player has come."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from itertools import groupby
from time import monotonic
from zlib import crc32

from marubatsu.analysis.puzzles.finder import tries
from marubatsu.analysis.puzzles.puzzle import Puzzle, prove, rule_sentences
from marubatsu.app.model.puzzles.task import Task
from marubatsu.app.model.scheduler import TaskGroup
from marubatsu.app.model.services import Services
from marubatsu.budget import Budget, Exhausted
from marubatsu.config.entries import Mode
from marubatsu.config.shipped_puzzles import rules_key, shipped_puzzles
from marubatsu.errors import MarubatsuError
from marubatsu.game import Game
from marubatsu.jobs import Job
from marubatsu.storage.topics.puzzles import FOUND, HELPED, SOLVED
from marubatsu.storage.values import UNREADABLE, read_value
from marubatsu.text import Text

_MOST_PLIES = 7
_EASY = 3  # stars at one length, after which the player is moved on
_EACH, _SECONDS = 8, 1.5  # puzzles of each length, and how long they are looked for


class PuzzleLadder:
    """One game's ladder. As a `PuzzleSource`, it offers the puzzle numbered `at`, from 0."""

    def __init__(self, services: Services, mode: Mode) -> None:
        self.mode, self._progress = mode, services.archive.progress
        self.rules = rules_key(services.catalog, mode.game)
        self.puzzles = shipped_puzzles(services.catalog, mode.game)
        self.is_ready = self._is_shipped = bool(self.puzzles)
        if not self._is_shipped:
            with suppress(*UNREADABLE):
                self.puzzles = read_value(self._progress.get(FOUND, self.rules), list[Puzzle])
        self._solved = self._progress.read(SOLVED, self.rules)  # by moves: whether flawlessly
        self._helped = self._progress.read(HELPED, self.rules)
        self._tasks = TaskGroup(services.scheduler)
        self.at, self._moves_on = self.due, False

    @property
    def due(self) -> int:
        """The first unsolved puzzle of a length that the player has not yet found easy."""
        unsolved = [n for n in range(len(self.puzzles)) if self.result(n) is None]
        return next((n for n in unsolved if self._stars(n) < _EASY), unsolved[0] if unsolved else 0)

    def _stars(self, number: int) -> int:
        """How many of this puzzle's length were solved flawlessly."""
        plies = self.puzzles[number].plies
        return sum(self._solved.get(p.moves, False) for p in self.puzzles if p.plies == plies)

    @property
    def summary(self) -> str:
        """How far the player is."""
        if not self.puzzles:
            return Text("No puzzles were found") if self.is_ready else Text("Open to find puzzles")
        solved = sum(each.moves in self._solved for each in self.puzzles)
        return Text("{n} of {total} solved", n=solved, total=len(self.puzzles))

    def groups(self) -> list[tuple[str, list[int]]]:
        """The numbers of the puzzles of each length, under what they ask."""
        by_length = groupby(range(len(self.puzzles)), lambda n: self.puzzles[n].plies)
        groups = [list(numbers) for _, numbers in by_length]
        return [(self._task(numbers[0]).wording, numbers) for numbers in groups]

    def result(self, number: int) -> bool | None:
        """Whether a puzzle was solved flawlessly; `None` if not at all."""
        return self._solved.get(self.puzzles[number].moves)

    def prepare(self, done: Callable[[], None]) -> None:
        """Where none are shipped, find puzzles in the background, or prove the kept ones again."""

        def keep(puzzles: list[Puzzle]) -> None:
            if puzzles != self.puzzles:
                self._progress.write(FOUND, self.rules, list(map(vars, puzzles)))
            self.puzzles, self.is_ready = puzzles, True
            done()

        if not self.is_ready:
            game, kept, stop = self.mode.game.dealt(0), self.puzzles, self._tasks.cancelled.is_set
            self._tasks.run_job(_kept_or_new(game, kept, stop), keep)

    def cancel(self) -> None:
        """Stop looking for puzzles."""
        self._tasks.cancel()

    def current(self) -> Task | None:
        return self._task(self.at) if self.at < len(self.puzzles) else None

    def helped(self, task: Task) -> None:
        self._keep_help(task, is_helped=True)

    def finished(self, task: Task, *, flawless: bool) -> str:
        was_easy = self._stars(self.at) >= _EASY
        self._solved[task.moves] = flawless or self._solved.get(task.moves, False)
        self._progress.write(SOLVED, (self.rules, task.moves), self._solved[task.moves])
        if not flawless:
            self._keep_help(task, is_helped=False)  # playing it again is a new try
        is_harder = self.puzzles[self.due].plies > self.puzzles[self.at].plies
        self._moves_on = is_harder and not was_easy and self._stars(self.at) >= _EASY
        return (
            Text("You find these easy. The next is a longer win")
            if self._moves_on
            else self.summary
        )

    def advance(self) -> bool:
        self.at = self.due if self._moves_on else self.at + 1
        return self.at < len(self.puzzles)

    def _task(self, number: int) -> Task:
        puzzle, mode = self.puzzles[number], self.mode
        game = mode.game.dealt(crc32(puzzle.moves.encode()) if self._is_shipped else 0)
        title = Text("{mode} {n}", mode=mode.title, n=number + 1)
        # The first puzzles remind the player of the rules, one at a time.
        rules = rule_sentences(game)
        note = rules[number] if number < len(rules) else ""
        was_helped = self._helped.get(puzzle.moves, False)
        return Task.of(puzzle, mode.name, game, title, note, was_helped=was_helped)

    def _keep_help(self, task: Task, *, is_helped: bool) -> None:
        self._helped[task.moves] = is_helped
        self._progress.write(HELPED, (self.rules, task.moves), is_helped)


def puzzle_ladders(services: Services) -> list[PuzzleLadder]:
    """One for each set of rules, under the first mode that has them."""
    ladders: dict[str, PuzzleLadder] = {}
    for mode in services.catalog.modes.values():
        if not mode.custom:
            ladder = PuzzleLadder(services, mode)
            ladders.setdefault(ladder.rules, ladder)
    return list(ladders.values())


def _still_hold(game: Game, puzzles: list[Puzzle], stop: Callable[[], bool]) -> Job[bool]:
    """A plug-in's code may have changed since its puzzles were kept."""
    with suppress(MarubatsuError, Exhausted):
        for each in puzzles:
            yield
            state = game.position(each.moves)
            proved = prove(game, each.moves.split(), state, each.plies, Budget(stop=stop))
            if proved is None or proved.solutions != each.solutions:
                return False
        return bool(puzzles)
    return False


def _kept_or_new(game: Game, kept: list[Puzzle], stop: Callable[[], bool]) -> Job[list[Puzzle]]:
    if (yield from _still_hold(game, kept, stop)):
        return kept
    puzzles = []
    for plies in range(1, _MOST_PLIES + 1):
        puzzles += yield from _of_length(game, plies, stop)
    return puzzles


def _of_length(game: Game, plies: int, stop: Callable[[], bool]) -> Job[list[Puzzle]]:
    found, end = list[Puzzle](), monotonic() + _SECONDS
    for puzzle in tries(game, plies, 0, lambda: stop() or monotonic() > end):
        if puzzle:
            found.append(puzzle)
        if len(found) == _EACH:
            break
        yield
    return sorted(found, key=lambda puzzle: puzzle.difficulty(game))
