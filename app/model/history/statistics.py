"""The player's results against honest CPUs, without help: a chart, and a row for each opponent."""

from __future__ import annotations

from dataclasses import astuple, dataclass

from marubatsu.app.model.services import Services
from marubatsu.config.character import Face
from marubatsu.storage.record import Result
from marubatsu.storage.topics.results import LEAST_STREAK, STREAKS, TALLIES, Streak
from marubatsu.storage.topics.topic import Tally
from marubatsu.text import Text

CHARTED = 24  # games
_LOOKED_THROUGH = 300  # to find those


@dataclass(frozen=True)
class StatisticsRow:
    """One opponent in one mode."""

    title: str
    face: Face
    counts: str
    amounts: tuple[int, int, int]  # wins, draws and losses


class Statistics:
    """What the archive holds at the moment that this is made."""

    def __init__(self, services: Services) -> None:
        self._catalog, archive = services.catalog, services.archive
        games = archive.against_cpus(_LOOKED_THROUGH)
        latest: list[Result] = [
            g.result for g in games if g.result and g.is_earned and not g.tricks
        ]
        self.chart = latest[:CHARTED][::-1]  # the oldest first
        self._streaks = archive.progress.read(STREAKS)
        self._last_titles = {each.strategy: each.strategy_title for each in reversed(games)}
        self.sections: dict[str, list[StatisticsRow]] = {}  # by heading, the most played first
        tallies = sorted(archive.progress.all(TALLIES).items(), key=lambda item: -item[1].games)
        for key, tally in tallies:
            mode, name = key[0], key[-1]
            if tally.games and not ((entry := self._catalog.modes.get(mode)) and entry.tricks):
                self.sections.setdefault(self._heading(mode), []).append(self._row(name, tally))

    def _heading(self, mode: str) -> str:
        title = entry.title if (entry := self._catalog.modes.get(mode)) else mode
        best = max(astuple(self._streaks.get(mode, Streak())))  # a restore may join two streaks
        if best < LEAST_STREAK:
            return title
        return Text("{mode} · {result}", mode=title, result=Text("Best streak {best}", best=best))

    def _row(self, name: str, tally: Tally) -> StatisticsRow:
        entry, (wins, draws, losses) = self._catalog.strategies.get(name), astuple(tally)
        return StatisticsRow(
            entry.title if entry else self._last_titles.get(name) or Text("A former opponent"),
            entry.character.face if entry else Face.from_name(name),
            Text("Won {win} · drawn {draw} · lost {loss}", win=wins, draw=draws, loss=losses),
            (wins, draws, losses),
        )
