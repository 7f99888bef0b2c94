"""Today's puzzle, which is the same for everybody on a date, and the days solved in a row."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from zlib import crc32

from marubatsu.analysis.puzzles.puzzle import Puzzle, rule_sentences
from marubatsu.app.model.puzzles.task import Task
from marubatsu.app.model.services import Services
from marubatsu.config.shipped_puzzles import shipped_game, shipped_names, shipped_puzzles
from marubatsu.game import Game
from marubatsu.text import Text

_TOPIC, _HELPED = "daily", "daily-helped"
_MOST_WARM_UPS = 2
_WEEKS = 13  # at least, before a puzzle comes again
_LEAST_CHOICE = 4  # legal moves
_DATE_LINE = 12 * 60  # minutes; a clock that jumps ahead by less skips no date


@dataclass(frozen=True)
class SolvedDay:
    """What is stored under a date whose puzzle was solved."""

    game: str
    offset: int  # minutes by which the clock was ahead of UTC


def days_in_a_row(solved: Mapping[date, int], today: date, offset: int) -> int:
    """The length of the run that is still open. `solved` has each day's `offset`.

    It is worked out from the dates, so a wrong clock hides a run only until it is put right.
    Where the clock has jumped ahead, as over the date line, one day may be missing.
    """
    run, last = 0, today + timedelta(2)  # the date line can put the clock back that far
    for day in sorted((day for day in solved if day <= last), reverse=True):
        gap = (min(last, today) if run == 0 else last) - day
        if gap.days > (2 if offset - solved[day] >= _DATE_LINE else 1):
            break
        run, last, offset = run + 1, day, solved[day]
    return run


class DailyPuzzle:
    """A win in two moves. Someone who has never met its game first gets a win in one or two."""

    def __init__(self, services: Services, now: datetime | None = None) -> None:
        now = now or datetime.now().astimezone()
        self._progress, self._today = services.archive.progress, now.date()
        self._offset = (now.utcoffset() or timedelta()) // timedelta(minutes=1)
        names = shipped_names()
        week, weekday = divmod(self._today.toordinal(), len(names))
        self._name = names[weekday]
        self.mode = services.catalog.modes[self._name]
        self._game = shipped_game(services.catalog, self._name)
        puzzles = shipped_puzzles(services.catalog, self._game)
        easy = _emptiest(self._game, puzzles, own_moves=2)
        rules = rule_sentences(self._game)[:-1]  # the last is about draws, or picking a side
        self.task = self._task(easy[week % len(easy)], Text("Today's puzzle"), rules[0])
        self._queue = [self.task]
        has_met = any(each.game == self._name for each in self._solved().values())
        if not (has_met or services.archive.latest_mode([self._name])):
            warm_ups = zip(
                _emptiest(self._game, puzzles, own_moves=1), rules[:_MOST_WARM_UPS], strict=False
            )
            self._queue[:0] = [self._task(each, Text("Warm-up"), rule) for each, rule in warm_ups]

    @property
    def is_solved(self) -> bool:
        """Whether today's is done."""
        return self._today in self._solved()

    @property
    def summary(self) -> str:
        """A line for the home screen. It never speaks of a run that has ended or might."""
        offsets = {day: each.offset for day, each in self._solved().items()}
        run = days_in_a_row(offsets, self._today, self._offset)
        first = Text("Solved") if self.is_solved else self.mode.title
        if run > 1:
            return Text("{what} · {n} days in a row", what=first, n=run)
        return first if self.is_solved else Text("{mode} · win in 2 moves", mode=first)

    def current(self) -> Task | None:
        return self._queue[0] if self._queue else None

    def helped(self, task: Task) -> None:
        self._progress.write(_HELPED, task.moves, self._today.isoformat())

    def finished(self, task: Task, *, flawless: bool) -> str:
        if task is not self.task:
            return Text("Today's puzzle comes next") if self._queue[1] is self.task else ""
        if not self.is_solved:
            day = SolvedDay(self._name, self._offset)
            self._progress.write(_TOPIC, self._today.isoformat(), day)
        return Text("There is a new one every day") if len(self._solved()) < 2 else self.summary

    def advance(self) -> bool:
        del self._queue[:1]
        return bool(self._queue)

    def _solved(self) -> dict[date, SolvedDay]:
        return self._progress.read_days(_TOPIC, SolvedDay)

    def _task(self, puzzle: Puzzle, title: str, note: str) -> Task:
        game = self._game.dealt(crc32(puzzle.moves.encode()))
        was_helped = self._progress.read(_HELPED, str).get(puzzle.moves) == self._today.isoformat()
        return Task.of(puzzle, self._name, game, title, note, was_helped=was_helped)


def _emptiest(game: Game, puzzles: list[Puzzle], own_moves: int) -> list[Puzzle]:
    """Of those that leave a real choice, the `_WEEKS` with the fewest marks, and any that tie."""
    states = {each: game.position(each.moves) for each in puzzles if each.own_moves == own_moves}
    marks = {
        puzzle: len(game.marks(state))
        for puzzle, state in states.items()
        if len(game.moves(state)) >= _LEAST_CHOICE
    }
    most = sorted(marks.values())[:_WEEKS][-1]
    return sorted((each for each in marks if marks[each] <= most), key=marks.__getitem__)
