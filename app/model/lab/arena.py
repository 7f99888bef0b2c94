"""An arena in the app: it plays in the background, and keeps its games for review."""

from __future__ import annotations

from dataclasses import replace
from itertools import islice
from threading import Event
from time import monotonic

from marubatsu.analysis.arena import Arena, Batch, Played, Rated
from marubatsu.app.model.display.wording import winner
from marubatsu.app.model.lab.context import Controller, LabContext
from marubatsu.app.model.play.setup import Option
from marubatsu.jobs import Job
from marubatsu.storage.record import Record
from marubatsu.text import Text

LENGTHS = (10, 50, 200)  # games for each pair
_BETWEEN_UPDATES = 0.15  # seconds


class ArenaController(Controller):
    """Runs a round robin. Games are played in the background, and counted on the main loop."""

    name = "arena"

    def __init__(self, context: LabContext) -> None:
        super().__init__(context)
        self.length, self.is_running = context.shared("games", LENGTHS, LENGTHS[0]), False
        self.seed = context.shared("run", range(10**6), 0)
        self.reset()

    def settings(self) -> dict[str, int]:
        return {"games": self.length, "run": self.seed}

    @property
    def is_finished(self) -> bool:
        """Whether every game has been played."""
        return len(self.games) == self.arena.total

    @property
    def notes(self) -> list[str]:
        """What to know before trusting the ratings."""
        notes: list[str] = [
            Text("The seed does not repeat {name}. {why}", name=self.context.title(name), why=why)
            for name, why in self.arena.unseeded.items()
        ]
        if repeats := self.arena.repeats.total():
            notes.append(
                Text("Repeats of a game without chance: {n}. They add no certainty", n=repeats)
            )
        return notes

    def reset(self) -> None:
        context = self.context
        strategies = {name: context.strategy(name) for name in self.names}
        self.arena = Arena(
            context.template,
            strategies,
            games=self.length,
            seed=self.seed,
            tricks=context.mode.tricks,
        )
        self.games: list[Played] = []
        self._batches_done, self.is_running = 0, False

    def resume(self) -> None:
        batches = list(islice(self.arena.batches(), self._batches_done, None))
        self.is_running &= bool(batches)
        if self.is_running:
            self.tasks.run_job(_play_a_while(batches, self.tasks.cancelled), self._count)

    def set_length(self, length: int) -> None:
        """Start over with so many games for each pair."""
        if length != self.length:
            self.length = length
            self.reset()
            self.activate()

    def toggle(self) -> None:
        """Run or stop. Once finished, run again with the next seed."""
        if self.is_finished:
            self.seed += 1
            self.reset()
        self.is_running = not self.is_running
        self.activate()

    def between(self, one: str, other: str) -> list[Played]:
        """The games of one pair."""
        return [played for played in self.games if set(played.names) == {one, other}]

    def rating_row(self, rank: int, rated: Rated) -> tuple[str, str]:
        """A strategy's rank and title, and its rating once there are games."""
        name = self.context.title(rated.strategy)
        name = Text("{name} (cheats)", name=name) if rated.cheats else name
        rating = f"{rated.rating:.0f} ± {rated.rating_high - rated.rating:.0f}"
        return Text("{n}. {item}", n=rank, item=name), rating if self.games else ""

    def game_rows(self, games: list[Played]) -> list[Option]:
        """Who won each game and who began it. A row's name is its index in `games`."""
        rows = []
        for index, played in enumerate(games):
            titles = [self.context.title(name) for name in played.names]
            title = Text("{n}. {item}", n=index + 1, item=winner(played.outcome, titles))
            rows.append(Option(str(index), title, Text("{name} moved first", name=titles[0])))
        return rows

    def record(self, played: Played) -> Record:
        """A game, to review."""
        record = self.context.record(self.arena.game.dealt(played.seed), played.moves)
        names = tuple(map(self.context.title, played.names))
        return replace(record, outcome=played.outcome, names=names)

    def _count(self, batches: list[list[Played]]) -> None:
        self._batches_done += len(batches)
        for batch in batches:
            self.games += batch
            self.arena.count(batch)
        self.activate()


def _play_a_while(batches: list[Batch], cancel: Event) -> Job[list[list[Played]]]:
    done, until = [], monotonic() + _BETWEEN_UPDATES
    for batch in batches:
        done.append((yield from batch.job(cancel)))
        if monotonic() > until:
            break
    return done
