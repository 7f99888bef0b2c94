"""Today's puzzle, which is the same for everybody on a date."""

from __future__ import annotations

from datetime import date, datetime
from zlib import crc32

from marubatsu.analysis.puzzles.puzzle import Puzzle, rule_sentences
from marubatsu.app.model.display.dates import day_in_words
from marubatsu.app.model.puzzles.days import Days
from marubatsu.app.model.puzzles.task import Task
from marubatsu.app.model.services import Services
from marubatsu.config.shipped_puzzles import shipped_game, shipped_puzzles
from marubatsu.game import Game
from marubatsu.storage.topics.puzzles import DAILY_HELPED
from marubatsu.text import Text

# One for each day of the week. Any change would give past days, and their links, other puzzles.
_GAMES = ("classic", "four", "gomoku", "misere", "stacking", "ultimate", "weighted")
_MOST_WARM_UPS = 2
_WEEKS = 13  # at least, before a puzzle comes again
_LEAST_CHOICE = 4  # legal moves


class DailyPuzzle:
    """A win in two moves. Someone who has never met its game first gets up to two easier ones."""

    def __init__(
        self, services: Services, now: datetime | None = None, *, day: date | None = None
    ) -> None:
        self._progress, self.days = services.archive.progress, Days(services.archive.progress, now)
        self.day, names, solved = day or self.days.today, _GAMES, self.days.solved()
        week, weekday = divmod(self.day.toordinal(), len(names))
        self._name = names[weekday]
        has_met = any(each.game == self._name for each in solved.values())
        has_met = has_met or bool(services.archive.games(1, mode=self._name))
        self.mode = services.catalog.modes[self._name]
        self._game = shipped_game(services.catalog, self._name)
        puzzles = shipped_puzzles(services.catalog, self._game)
        easy = _emptiest(self._game, puzzles, own_moves=2)
        rules = rule_sentences(self._game)[:-1]  # the last is about draws, or picking a side
        is_today = self.day == self.days.today
        title = Text("Today's puzzle") if is_today else day_in_words(self.day, self.days.today)
        self.task = self._task(easy[week % len(easy)], title, rules[0])
        self._queue = [self.task]
        if not has_met and day is None:
            warm_ups = zip(
                _emptiest(self._game, puzzles, own_moves=1), rules[:_MOST_WARM_UPS], strict=False
            )
            self._queue[:0] = [self._task(each, Text("Warm-up"), rule) for each, rule in warm_ups]

    def current(self) -> Task | None:
        return self._queue[0] if self._queue else None

    def helped(self, task: Task) -> None:
        self._progress.write(DAILY_HELPED, task.moves, self.days.today.isoformat())

    def finished(self, task: Task, *, flawless: bool) -> str:
        if task is not self.task:
            return Text("Today's puzzle comes next") if self._queue[1] is self.task else ""
        self.days.mark(self.day, self._name)
        if (run := self.days.run) > 1 and self.day == self.days.today:
            return Text("{n} days in a row", n=run)
        return Text("There is a new one every day")

    def advance(self) -> bool:
        del self._queue[:1]
        return bool(self._queue)

    def _task(self, puzzle: Puzzle, title: str, note: str) -> Task:
        game = self._game.dealt(crc32(puzzle.moves.encode()))
        helped = self._progress.read(DAILY_HELPED).get(puzzle.moves)
        was_helped = helped == self.days.today.isoformat()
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
