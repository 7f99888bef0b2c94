"""The days whose puzzles the player has solved, and how many of them run up to today."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from marubatsu.storage.progress import ProgressStore

_ON_THE_DAY, _LATER = "daily", "daily-later"
_DATE_LINE = 12 * 60  # minutes; a clock that jumps ahead by less skips no date


@dataclass(frozen=True)
class SolvedDay:
    """What is stored under a date whose puzzle was solved."""

    game: str
    offset: int  # minutes by which the clock was ahead of UTC


class Days:
    """A past day's puzzle can be solved too, but only one solved on its day adds to the run."""

    def __init__(self, progress: ProgressStore, now: datetime | None = None) -> None:
        now = now or datetime.now().astimezone()
        self._progress, self.today = progress, now.date()
        self._offset = (now.utcoffset() or timedelta()) // timedelta(minutes=1)

    def solved(self) -> dict[date, SolvedDay]:
        read = self._progress.read_days
        return read(_LATER, SolvedDay) | read(_ON_THE_DAY, SolvedDay)

    def is_solved(self, day: date) -> bool:
        return day in self.solved()

    def mark(self, day: date, game: str) -> None:
        """Store that a day's puzzle is solved."""
        if not self.is_solved(day):
            topic = _ON_THE_DAY if day == self.today else _LATER
            self._progress.write(topic, day.isoformat(), SolvedDay(game, self._offset))

    @property
    def run(self) -> int:
        """How many days in a row."""
        solved = self._progress.read_days(_ON_THE_DAY, SolvedDay)
        return days_in_a_row(
            {day: each.offset for day, each in solved.items()}, self.today, self._offset
        )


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
