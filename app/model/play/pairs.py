"""The lasting record of each two people who have played on this device."""

from __future__ import annotations

from dataclasses import dataclass, replace
from os import urandom
from time import time

from marubatsu.app.model.display.wording import PEOPLE
from marubatsu.storage.progress import ProgressStore
from marubatsu.storage.record import Record
from marubatsu.storage.topics.pairs import CARRIED, NAMES, SCORES, Naming
from marubatsu.storage.topics.topic import Tally
from marubatsu.text import Text, fold

Names = tuple[str, str]  # an empty one stands for "Player 1" or "Player 2"


@dataclass(frozen=True)
class Pair:
    """Two people, and the results of the one who is named first."""

    names: Names
    score: Tally

    @property
    def shown(self) -> Names:
        return self.names[0] or PEOPLE[0], self.names[1] or PEOPLE[1]

    @property
    def summary(self) -> str:
        """Such as "Ann 3 – 2 Ben"."""
        one, other = self.shown
        wins, losses = self.score.wins, self.score.losses
        return Text("{one} {n} – {m} {other}", one=one, n=wins, m=losses, other=other)


class Pairs:
    """A pair is the same whoever is named first, and in any letter case.

    It may have several ids, as when it has played on two devices. Those have the same names.
    """

    def __init__(self, progress: ProgressStore) -> None:
        self._progress = progress

    def all(self) -> list[Pair]:
        """Those who have finished a game."""
        namings = sorted(self._progress.read(NAMES).values())
        latest = {frozenset(map(fold, each.names)): each.names for each in namings}
        return [pair for pair in map(self.of, latest.values()) if pair.score.games]

    def of(self, names: Names) -> Pair:
        scores, carried, total = self._progress.read(SCORES), self._progress.read(CARRIED), Tally()
        for each, is_turned in self.ids(names).items():
            score = scores.get(each, Tally()) + carried.get(each, Tally())
            total += score.turned() if is_turned else score
        return Pair(names, total)

    def ids(self, names: Names) -> dict[str, bool]:
        """Each id of these two, and whether it names them the other way round."""
        wanted = list(map(fold, names))
        known = {key: list(map(fold, n.names)) for key, n in self._progress.read(NAMES).items()}
        return {key: each != wanted for key, each in known.items() if wanted in (each, each[::-1])}

    def id_for(self, names: Names) -> str:
        """One that names them in this order. A new one is kept by `introduce`."""
        ids = self.ids(names)
        return min((key for key in ids if not ids[key]), default=urandom(8).hex())

    def introduce(self, pair: str, names: Names) -> None:
        if pair not in self._progress.read(NAMES):
            self._progress.write(NAMES, pair, Naming(time(), names))

    def names_in(self, record: Record) -> Names:
        """What the two who play a game are called now, the one on its `player` side first."""
        known = self._progress.read(NAMES).get(record.pair)
        return NAMES.after(known, replace(record, names=(*record.names, "", "")[:2])).names

    def correct(self, old: Names, new: Names) -> None:
        """Give the same two people other names. Their score and their games stay theirs."""
        for each, is_turned in self.ids(old).items():
            self._progress.write(NAMES, each, Naming(time(), new[::-1] if is_turned else new))
