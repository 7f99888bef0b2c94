"""The days whose puzzles the player has solved, and how many of them run up to today.

The run may skip a date where the time zone jumps ahead by 12 hours or more.
"""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date, datetime, timedelta

from marubatsu.storage.progress import ProgressStore
from marubatsu.storage.topics.puzzles import LATER, ON_THE_DAY, SolvedDay

_DATE_LINE = 12 * 60  # minutes; a clock that jumps ahead by less skips no date


class Days:
    """A past day's puzzle can be solved too, but it adds nothing to the run."""

    def __init__(self, progress: ProgressStore, now: datetime | None = None) -> None:
        now = now or datetime.now().astimezone()
        self._progress, self.today = progress, now.date()
        self._offset = (now.utcoffset() or timedelta()) // timedelta(minutes=1)

    def solved(self) -> dict[date, SolvedDay]:
        read = self._progress.read_days
        return read(LATER) | read(ON_THE_DAY)

    def is_solved(self, day: date) -> bool:
        return day in self.solved()

    def mark(self, day: date, game: str) -> None:
        """Store that a day's puzzle is solved."""
        topic = LATER if day < self.today else ON_THE_DAY  # a friend's link may be a day ahead
        if day not in self._progress.read_days(topic):
            self._progress.write(topic, day.isoformat(), SolvedDay(game, self._offset))

    @property
    def run(self) -> int:
        """How many days in a row."""
        offsets = {
            day: each.offset
            for day, each in self._progress.read_days(ON_THE_DAY).items()
            if day <= self.today or each.offset > self._offset  # one solved early awaits its day
        }
        return days_in_a_row(offsets, self.today, self._offset)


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
