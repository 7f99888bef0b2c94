"""How far the player has climbed a mode's ladder of opponents."""

from __future__ import annotations

from dataclasses import dataclass

from marubatsu.config import strength
from marubatsu.config.catalog import Catalog
from marubatsu.config.entries import Mode
from marubatsu.game import Game
from marubatsu.search.solver import solve
from marubatsu.storage.archive import Archive
from marubatsu.storage.topics.ladder import MASTERY, PLACES, TO_MASTER, LadderPlace
from marubatsu.storage.topics.results import TALLIES
from marubatsu.storage.topics.topic import Tally

_NODES = 2000  # enough to find the forced win of any small board that has one


@dataclass(frozen=True)
class Ladder:
    """Beating an opponent clears every rung that is no stronger, however it was chosen."""

    rungs: tuple[str, ...]  # strategies, weakest first
    cleared: int  # how many of them
    next_rung: int  # counted from 0; below `cleared` after a run of losses
    run: int | None  # towards mastery; None on a board that the player may make as easy as any

    @property
    def is_mastered(self) -> bool:
        return (self.run or 0) >= TO_MASTER

    @property
    def next_opponent(self) -> str:
        """The strategy that "adaptive" seats now."""
        return self.rungs[self.next_rung]


class Ladders:
    """The ladders of all modes, as they stood when this was made."""

    def __init__(self, catalog: Catalog, archive: Archive) -> None:
        self._catalog, progress = catalog, archive.progress
        self.tallies = progress.all(TALLIES)
        self._places, self._runs = progress.read(PLACES), progress.read(MASTERY)

    def of(self, mode: Mode) -> Ladder | None:
        """None for a mode that has no ladder."""
        if not mode.ladder:
            return None
        beaten = {key[-1] for key in self.tallies if key[0] == mode.name}
        cleared = self._cleared(mode, {name for name in beaten if self.has_beaten(mode, name)})
        place, run = self._places.get(mode.name, LadderPlace()), self._runs.get(mode.name, 0)
        rung = place.rung if place.run < 0 else max(place.rung, cleared)
        next_rung = max(min(rung, len(mode.ladder) - 1), 0)
        return Ladder(mode.ladder, cleared, next_rung, None if mode.custom else run)

    def has_beaten(self, mode: Mode, strategy: str) -> bool:
        """Whether the player has earned a win against it, or a draw where that counts."""
        tally = self.tallies.get((mode.name, strategy), Tally())
        return bool(tally.wins or (tally.draws and draw_counts(mode.game.dealt(0))))

    def _cleared(self, mode: Mode, beaten: set[str]) -> int:
        """One who is not on the ladder counts by its measured strength, short of the top."""
        others = beaten - set(mode.ladder)
        scores = strength.scores(self._catalog, mode, mode.game) if others else {}
        best = max((scores[name] for name in others if name in scores), default=-1)
        weaker = {name for name in mode.ladder[:-1] if scores.get(name, 2) <= best}
        return max(
            (n for n, name in enumerate(mode.ladder, 1) if name in beaten | weaker), default=0
        )


def draw_counts(game: Game) -> bool:
    """A draw is as good as a win unless one side is known to have a forced win."""
    start = game.start()
    if game.book_moves(start):
        return False
    return solve(game, start, nodes=_NODES).result in ("draw", "unknown")
