"""The lasting record of each two people who have played on this device."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace

from marubatsu.app.model.display.wording import PEOPLE
from marubatsu.storage.progress import ProgressStore
from marubatsu.storage.record import Result
from marubatsu.text import Text, fold

_TOPIC = "pairs"
Names = tuple[str, str]  # an empty one stands for "Player 1" or "Player 2"


@dataclass(frozen=True)
class Pair:
    """Two people, the wins of each, and their draws."""

    names: Names
    wins: tuple[int, int] = (0, 0)
    draws: int = 0

    @property
    def has_played(self) -> bool:
        return bool(sum(self.wins) + self.draws)

    @property
    def summary(self) -> str:
        """Such as "Ann 3 – 2 Ben"."""
        one, other = (name or usual for name, usual in zip(self.names, PEOPLE, strict=True))
        return Text("{one} {n} – {m} {other}", one=one, n=self.wins[0], m=self.wins[1], other=other)


class Pairs:
    """A pair is the same whoever is named first, and in any letter case."""

    def __init__(self, progress: ProgressStore) -> None:
        self._progress = progress

    def all(self) -> list[Pair]:
        """Those who have finished a game."""
        return [pair for pair in self._progress.read(_TOPIC, Pair).values() if pair.has_played]

    def of(self, names: Names) -> Pair:
        """With the wins in the order of `names`."""
        pair = self._progress.read(_TOPIC, Pair).get(_key(names), Pair(names))
        is_turned = fold(pair.names[0]) != fold(names[0])
        return Pair(names, pair.wins[::-1] if is_turned else pair.wins, pair.draws)

    def count(self, names: Names, result: Result) -> None:
        """Add a game, whose `result` is that of the one who is named first."""
        pair = self.of(names)
        wins = (pair.wins[0] + (result == "win"), pair.wins[1] + (result == "loss"))
        self._keep(Pair(names, wins, pair.draws + (result == "draw")))

    def rename(self, old: Names, new: Names) -> None:
        """The record follows a corrected name, unless those two have one of their own."""
        if _key(old) != _key(new) and not self.of(new).has_played:
            self._keep(replace(self.of(old), names=new))
            self._keep(Pair(old))

    def _keep(self, pair: Pair) -> None:
        self._progress.write(_TOPIC, _key(pair.names), pair)


def _key(names: Names) -> str:
    return json.dumps(sorted(map(fold, names)))
