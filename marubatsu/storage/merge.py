"""Joins two stores. The result is the same in either order, and doing it again changes nothing."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from sqlite3 import Connection
from typing import Any, NamedTuple

from marubatsu.storage.record import Record
from marubatsu.storage.rows import all_games, insert_game, read_values, write_values
from marubatsu.storage.topics import TOPICS
from marubatsu.storage.topics.topic import Held, Key, Topic
from marubatsu.storage.values import to_json


@dataclass(frozen=True)
class Contents:
    """All that can be read in a store."""

    games: list[Record]
    progress: dict[Topic[Any], dict[Key, Any]]
    unreadable: int = 0  # games

    @classmethod
    def of(cls, db: Connection) -> Contents:
        games = all_games(db)
        progress = {topic: read_values(db, topic)[0] for topic in TOPICS}
        return cls(list(filter(None, games)), progress, games.count(None))

    def held(self, topic: Topic[Any]) -> Held[Any]:
        return Held(self.progress[topic], self.games)

    def renamed(self, modes: Mapping[str, str], strategies: Mapping[str, str]) -> Contents:
        """With other names for some modes and strategies."""

        def in_game(record: Record) -> Record:
            return replace(
                record,
                mode=modes.get(record.mode, record.mode),
                opponent=strategies.get(record.opponent, record.opponent),
                strategy=strategies.get(record.strategy, record.strategy),
            )

        def in_key(topic: Topic[Any], key: Key) -> Key:
            names = ({"mode": modes, "strategy": strategies}.get(part, {}) for part in topic.by)
            return tuple(new.get(part, part) for part, new in zip(key, names, strict=False))

        progress = {
            topic: {in_key(topic, key): value for key, value in values.items()}
            for topic, values in self.progress.items()
        }
        return Contents(list(map(in_game, self.games)), progress, self.unreadable)


class Merged(NamedTuple):
    """What became of the other store's games."""

    added: int
    known: int


def merge(db: Connection, theirs: Contents) -> Merged:
    """Within the caller's transaction."""
    ours = Contents.of(db)
    games = sorted(_joined(ours.games, theirs.games), key=lambda each: (each.when, each.seed))
    here = set(map(id, ours.games))
    if added := sum(id(each) not in here for each in games):
        _replace_games(db, ours.games, games)
    for topic in TOPICS:
        before = ours.progress[topic]
        values = topic.restored(ours.held(topic), theirs.held(topic), games)
        write_values(db, topic, {k: v for k, v in values.items() if before.get(k) != v})
    return Merged(added, len(theirs.games) - added)


def identity(record: Record) -> Hashable:
    """What a game has on every device. Its id may differ there."""
    return (record.link, record.player) if record.link else (record.started, record.seed)


def _joined(ours: list[Record], theirs: list[Record]) -> Iterable[Record]:
    """A game that went on replaces its beginning. One that went two ways is two, unless by link."""
    versions = defaultdict(list)
    for record in (*ours, *theirs):
        versions[identity(record)].append(record)
    for each in versions.values():
        # What was played before an undo is no later stage of the game, however long it is.
        undone_at = max((record.moved for record in each if record.assisted), default=0)
        stale = [record for record in each if not record.outcome and record.moved < undone_at]
        kept: list[Record] = []
        for group in ([record for record in each if id(record) not in map(id, stale)], stale):
            for record in sorted(group, key=_advance, reverse=True) if group[1:] else group:
                if not any(record.link or _goes_on_from(later, record) for later in kept):
                    is_outdated = group is stale and not record.replaced
                    kept.append(replace(record, replaced=True) if is_outdated else record)
        yield from kept


def _advance(record: Record) -> tuple[object, ...]:
    """Of a game's versions, the one that has got furthest has the highest. A tie goes to ours."""
    rest = to_json(replace(record, id="", mode="", opponent="", strategy=""))
    return bool(record.outcome), len(record.moves.split()), record.is_earned, record.moved, rest


def _goes_on_from(later: Record, earlier: Record) -> bool:
    """Whether `later` is the same game, or what became of it."""
    if earlier.outcome:
        return (later.moves, later.outcome) == (earlier.moves, earlier.outcome)
    before = earlier.moves.split()
    return later.moves.split()[: len(before)] == before


def _replace_games(db: Connection, ours: list[Record], games: list[Record]) -> None:
    """Store them by date, except that a game which waited here stays ahead of one that arrives."""
    db.executemany("DELETE FROM games WHERE id = ?", [(each.id,) for each in ours])
    waited = {identity(each) for each in ours if each.is_waiting}
    contested = {each.mode for each in games if each.is_waiting and identity(each) not in waited}
    unchanged, reserved = set(map(id, ours)), {each.id for each in ours}
    reserved |= {name for (name,) in db.execute("SELECT id FROM games")}  # the damaged ones

    def stays_ahead(record: Record) -> bool:
        return record.is_waiting and record.mode in contested and identity(record) in waited

    for record in sorted(games, key=stays_ahead):
        if id(record) not in unchanged and record.id in reserved:
            record = replace(record, id=Record({}).id)
        insert_game(db, record)
