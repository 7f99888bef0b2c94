"""Each two people who have played at one device. Their games name them by a lasting id."""

from __future__ import annotations

from dataclasses import dataclass

from marubatsu.storage.record import Record
from marubatsu.storage.topics.topic import Either, Key, Tally, Topic, Totals


@dataclass(frozen=True, order=True)
class Naming:
    """What two people are called, the one on the record's `player` side first, and since when."""

    since: float
    names: tuple[str, str]


class _Names(Topic[Naming]):
    """The latest correction holds. Where a pair's row is lost, its next game names it again."""

    def merge(self, one: Naming, other: Naming) -> Naming:
        return max(one, other)

    def key_of(self, record: Record) -> Key | None:
        return (record.pair,) if record.pair and len(record.names) == 2 else None

    def after(self, value: Naming | None, record: Record) -> Naming:
        return value or Naming(0, (record.names[record.player], record.names[1 - record.player]))


class _Scores(Totals):
    def key_of(self, record: Record) -> Key | None:
        return (record.pair,) if record.pair else None


NAMES, SCORES = _Names("pair-names", Naming, "pair"), _Scores("pair-scores", "pair")
# What a score from before pairs had ids differed from its games by, as after a corrected name.
CARRIED = Either("pair-carried", Tally, "pair")
