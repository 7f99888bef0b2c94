"""The player's own mistakes as puzzles. Each comes back daily until it is solved at a first try."""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from hashlib import sha256

from marubatsu.analysis.puzzles.mistakes import Mistake, find_mistakes, mistake_in
from marubatsu.analysis.puzzles.puzzle import last_moves
from marubatsu.analysis.puzzles.symmetry import Symmetries
from marubatsu.app.model.play import saved_games
from marubatsu.app.model.puzzles.task import Task
from marubatsu.app.model.scheduler import TaskGroup
from marubatsu.app.model.services import Services
from marubatsu.errors import MarubatsuError
from marubatsu.jobs import Job, finish
from marubatsu.registry import is_built_in
from marubatsu.storage.record import Record
from marubatsu.storage.topics.puzzles import MISTAKES, SEARCHED, KeptMistake
from marubatsu.storage.values import UNREADABLE, read_value
from marubatsu.strategy import HUMAN
from marubatsu.text import Text

_RECENT = 200  # games that are looked through


class OwnMistakes:
    """As a `PuzzleSource`, it offers those that are due, the newest first."""

    def __init__(self, services: Services, today: date | None = None) -> None:
        self._catalog, self._archive = services.catalog, services.archive
        self._today = (today or date.today()).isoformat()
        self._kept = self._archive.progress.read(MISTAKES)
        self._tasks = TaskGroup(services.scheduler)
        self._at: str | None = None  # the key of the task on show
        self.is_searching = True

    @property
    def summary(self) -> str:
        """How many are due, or why none is."""
        if due := self._due():
            return Text("{n} to put right", n=len(due))
        if self.is_searching:
            return Text("Looking through your games…")
        if any(not each.is_learnt and each.tried == self._today for each in self._kept.values()):
            return Text("Done for today. Some come back tomorrow")
        if self._kept:
            return Text("All put right")
        return Text("A win or draw that you miss will turn up here")

    def search(self, changed: Callable[[], None]) -> None:
        """Look through the games not yet seen, in the background. `changed` is told of news."""
        searched = self._archive.progress.read(SEARCHED)
        records = [
            record
            for record in self._archive.games(_RECENT)
            if record.outcome and record.id not in searched
            if not record.tricks and record.strategy != HUMAN
        ]
        self._search(records, changed)

    def cancel(self) -> None:
        """Stop looking."""
        self._tasks.cancel()

    def current(self) -> Task | None:
        for key in self._due():
            if task := self._task(self._kept[key]):
                self._at = key
                return task
            del self._kept[key]  # it stays in the store, as its plug-in may come back
        return None

    def helped(self, task: Task) -> None:
        assert self._at is not None
        self._keep(self._at, replace(self._kept[self._at], helped=self._today))

    def finished(self, task: Task, *, flawless: bool) -> str:
        assert self._at is not None
        self._keep(self._at, replace(self._kept[self._at], tried=self._today, is_learnt=flawless))
        return Text("That one is put right") if flawless else Text("It will come back another day")

    def advance(self) -> bool:
        return bool(self._due())

    def _due(self) -> list[str]:
        kept = self._kept
        due = (key for key in kept if not kept[key].is_learnt and kept[key].tried != self._today)
        return sorted(due, key=lambda key: -kept[key].made)

    def _keep(self, key: str, kept: KeptMistake) -> None:
        self._kept[key] = kept
        self._archive.progress.write(MISTAKES, key, kept)

    def _search(self, records: list[Record], changed: Callable[[], None]) -> None:
        if not records:
            was_searching, self.is_searching = self.is_searching, False
            if was_searching:
                changed()
            return
        record, stop = records[0], self._tasks.cancelled.is_set

        def keep(found: dict[str, KeptMistake]) -> None:
            for key, new in found.items():
                if key not in self._kept or self._kept[key].made < new.made:
                    self._keep(key, new)
            self._archive.progress.write(SEARCHED, record.id, True)
            self._search(records[1:], changed)
            if found:
                changed()  # last, as it may cancel the search

        self._tasks.run_job(self._mistakes_of(record, stop), keep)

    def _mistakes_of(self, record: Record, stop: Callable[[], bool]) -> Job[dict[str, KeptMistake]]:
        """By a key that the same position has in any game, however the board is turned."""
        found = {}
        with suppress(MarubatsuError):
            match = saved_games.restore(self._catalog, record)
            game, rules = match.game, json.dumps(record.game, sort_keys=True)
            for mistake in (yield from find_mistakes(match, record.player, stop)):
                position = Symmetries(game).key(game.position(mistake.moves))
                position += last_moves(game, mistake.moves.split())
                key = sha256((rules + position).encode()).hexdigest()[:16]
                found[key] = KeptMistake(record.mode, record.game, vars(mistake), record.started)
        return found

    def _task(self, kept: KeptMistake) -> Task | None:
        """None if a plug-in's game is gone, or its rules have changed."""
        try:
            old = read_value(kept.mistake, Mistake)
            game = self._catalog.games.read(kept.game)
            played = game.parse_move(game.position(old.moves), old.played)
        except UNREADABLE:
            return None
        if (
            not is_built_in(type(game))
            and finish(mistake_in(game, old.moves, played, lambda: False)) != old
        ):
            return None
        note = Text("You were here in a game. Find what you missed")
        title, helped = Text("Your mistakes"), kept.helped == self._today
        return Task(
            kept.mode, game, old.moves, old.goal, old.plies, old.solutions, title, note, helped
        )
