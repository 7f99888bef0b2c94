"""The player's results against honest CPUs, without help: a chart, and a row for each opponent."""

from __future__ import annotations

from dataclasses import astuple, dataclass

from marubatsu.app.model.services import Services
from marubatsu.config.character import Face
from marubatsu.storage.record import LEAST_STREAK, Result, Tally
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
        games = archive.games(_LOOKED_THROUGH, people=False)
        latest: list[Result] = [
            g.result for g in games if g.result and g.is_earned and not g.tricks
        ]
        self.chart = latest[:CHARTED][::-1]  # the oldest first
        self._standings = archive.standings()
        self.sections: dict[str, list[StatisticsRow]] = {}  # by heading, the most played first
        tallies = sorted(archive.tallies().items(), key=lambda item: -sum(astuple(item[1])))
        for (mode, name), tally in tallies:
            if not ((entry := self._catalog.modes.get(mode)) and entry.tricks):
                self.sections.setdefault(self._heading(mode), []).append(self._row(name, tally))

    def _heading(self, mode: str) -> str:
        title = entry.title if (entry := self._catalog.modes.get(mode)) else mode
        best = max((s.best for (each, _), s in self._standings.items() if each == mode), default=0)
        if best < LEAST_STREAK:
            return title
        return Text("{mode} · {result}", mode=title, result=Text("Best streak {best}", best=best))

    def _row(self, name: str, tally: Tally) -> StatisticsRow:
        entry, (wins, draws, losses) = self._catalog.strategies.get(name), astuple(tally)
        return StatisticsRow(
            entry.title if entry else name,
            entry.character.face if entry else Face.from_name(name),
            Text("Won {win} · drawn {draw} · lost {loss}", win=wins, draw=draws, loss=losses),
            (wins, draws, losses),
        )
