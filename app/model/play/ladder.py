"""How far the player has climbed a mode's ladder of opponents."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from marubatsu.config.entries import Mode
from marubatsu.game import Game
from marubatsu.search.solver import solve
from marubatsu.storage.archive import Archive
from marubatsu.storage.record import Standing, Tally
from marubatsu.storage.rows import Pairing
from marubatsu.strategy import ADAPTIVE

_NODES = 2000  # enough to find the forced win of any small board that has one


@dataclass(frozen=True)
class Ladder:
    """Beating a rung clears it and all beneath it, however that opponent was chosen."""

    rungs: tuple[str, ...]  # strategies, weakest first
    cleared: int  # how many of them
    next_rung: int  # counted from 0; below `cleared` after a run of losses

    @property
    def is_mastered(self) -> bool:
        """Whether the top rung is cleared."""
        return self.cleared == len(self.rungs)

    @property
    def next_opponent(self) -> str:
        """The strategy that "adaptive" seats now."""
        return self.rungs[self.next_rung]


class Ladders:
    """The ladders of all modes, as they stood when this was made."""

    def __init__(self, archive: Archive) -> None:
        self._standings = archive.standings()
        self.tallies: Mapping[Pairing, Tally] = archive.tallies()

    def of(self, mode: Mode) -> Ladder | None:
        """None for a mode that has no ladder."""
        if not mode.ladder:
            return None
        beaten = (n for n, name in enumerate(mode.ladder, 1) if self.has_beaten(mode, name))
        cleared = max(beaten, default=0)
        standing = self._standings.get((mode.name, ADAPTIVE), Standing())
        rung = standing.rung if standing.run < 0 else max(standing.rung, cleared)
        return Ladder(mode.ladder, cleared, max(min(rung, len(mode.ladder) - 1), 0))

    def has_beaten(self, mode: Mode, strategy: str) -> bool:
        """Whether the player has earned a win against it, or a draw where that counts."""
        tally = self.tallies.get((mode.name, strategy), Tally())
        return bool(tally.wins or (tally.draws and draw_counts(mode.game.dealt(0))))


def draw_counts(game: Game) -> bool:
    """A draw is as good as a win unless one side is known to have a forced win."""
    start = game.start()
    if game.book_moves(start):
        return False
    return solve(game, start, nodes=_NODES).result in ("draw", "unknown")
