"""How far the player has come against the cheater, and which tricks were seen on the way."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from marubatsu.storage.record import Record
from marubatsu.storage.topics.topic import Either, Key, LatestDay, Ticked, Topic


@dataclass(frozen=True, order=True)
class SeasonPlace:
    """How often the finale was finished, and the next chapter, counted from 0."""

    rounds: int = 0
    due: int = 0


class _Seasons(Topic[SeasonPlace]):
    """By mode. Of two places the further one holds."""

    def merge(self, one: SeasonPlace, other: SeasonPlace) -> SeasonPlace:
        return max(one, other)

    def key_of(self, record: Record) -> Key | None:
        return (record.mode,) if record.in_season and record.is_played_out else None

    def after(self, value: SeasonPlace | None, record: Record) -> SeasonPlace:
        """Only the chapter that is due moves a season on."""
        place, last = value or SeasonPlace(), record.rungs - 1
        if record.rung != max(min(place.due, last), 0):
            return place
        if record.rung == last:
            return SeasonPlace(place.rounds + 1)
        return replace(place, due=record.rung + 1)


@dataclass(frozen=True)
class Taken:
    """The precautions of a second season."""

    taken: tuple[str, ...] = ()  # in order
    is_played: bool = True  # whether the game for the latest has been played to its end
    rounds: int = 0  # how often the last stand was reached


class _Precautions(Topic[Taken]):
    """By mode. Of two places the further one holds."""

    def merge(self, one: Taken, other: Taken) -> Taken:
        return max(one, other, key=lambda x: (x.rounds, len(x.taken), x.is_played, x.taken))

    def key_of(self, record: Record) -> Key | None:
        return (record.mode,) if record.precautions and record.is_played_out else None

    def after(self, value: Taken | None, record: Record) -> Taken:
        """A game moves the season on if it is the one that was owed."""
        now = value or Taken()
        if now.is_played or record.precautions[-1:] != now.taken[-1:]:
            return now
        return Taken(rounds=now.rounds + 1) if record.last_stand else replace(now, is_played=True)


@dataclass(frozen=True)
class Moment:
    """All that it takes to show a trick again, whatever has become of its game."""

    game: Mapping[str, Any]  # its type and settings
    moves: str  # up to the end of the cheater's turn
    index: int  # among the tricks of that turn
    strategy: str
    excuse: dict[str, str] = field(default_factory=dict)  # by language; empty if none was kept


SEASONS = _Seasons("seasons", SeasonPlace, "mode")
PRECAUTIONS = _Precautions("precautions", Taken, "mode")
LAST_VISITS = LatestDay("season", "mode")
CHALLENGES = Ticked("challenges", "mode challenge")
ALBUM = Either("album", Moment, "trick")
