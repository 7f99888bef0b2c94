"""Adds another store's games and progress to this one. Nothing that is here is lost."""

from __future__ import annotations

import heapq
from collections import defaultdict
from dataclasses import astuple, replace
from operator import itemgetter
from sqlite3 import Connection
from typing import NamedTuple

from marubatsu.storage.record import Record, Standing, Tally, decode
from marubatsu.storage.rows import Pairing, counts, insert_game, put
from marubatsu.strategy import HUMAN


class Merged(NamedTuple):
    """What became of the other store's games."""

    added: int
    known: int
    unreadable: int


def merge(db: Connection, other: Connection) -> Merged:
    """Within the caller's transaction. Merging the same store again changes nothing."""
    theirs = [record for _, record in _games(other)]
    readable = list(filter(None, theirs))
    added = _add_games(db, readable)
    ended = [record for record in added if record.outcome and record.opponent != HUMAN]
    _add_standings(db, other, ended, {(r.mode, r.opponent) for r in readable if r.in_season})
    _add_tallies(db, other, ended)
    # Of two results of a puzzle, the flawless one holds. Any other progress stays as it is here.
    db.executemany(
        "INSERT INTO progress VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = excluded.value"
        " WHERE topic LIKE 'puzzles %' AND excluded.value = 'true'",
        other.execute("SELECT topic, key, value FROM progress"),
    )
    return Merged(len(added), len(readable) - len(added), len(theirs) - len(readable))


def _games(db: Connection) -> list[tuple[int, Record | None]]:
    rows = db.execute("SELECT played, CAST(record AS BLOB) FROM games ORDER BY played")
    return [(played, decode(text)) for played, text in rows]


def _add_games(db: Connection, theirs: list[Record]) -> list[Record]:
    """A game that went on there replaces its beginning here. One that went two ways is two."""
    ours = _games(db)
    taken = {name for (name,) in db.execute("SELECT CAST(id AS BLOB) FROM games")}
    versions = defaultdict(list)  # of each game, which keeps its start when it gets a new id
    for _, record in ours:
        if record:
            versions[record.started, record.seed].append(record)
    added = []
    for record in theirs:
        here = versions[record.started, record.seed]
        if any(_goes_on_from(each, record) for each in here):
            continue
        if beginning := next((each for each in here if _goes_on_from(record, each)), None):
            here.remove(beginning)
            record = replace(record, id=beginning.id, assisted=record.assisted | beginning.assisted)
        elif record.id.encode() in taken:
            record = replace(record, id=Record({}).id)
        added.append((insert_game(db, record), record))
    _interleave(db, ours, added)
    return [record for _, record in added]


def _goes_on_from(later: Record, earlier: Record) -> bool:
    """Whether `later` is the same game, or what became of it."""
    if earlier.outcome:
        return (later.moves, later.outcome) == (earlier.moves, earlier.outcome)
    before = earlier.moves.split()
    return later.moves.split()[: len(before)] == before


def _interleave(
    db: Connection, ours: list[tuple[int, Record | None]], added: list[tuple[int, Record]]
) -> None:
    """Put the added games among the others by date, so that an old one is not taken for new.

    The game that each mode would go on with stays its latest.
    """
    if ours and added:
        dated = (
            [(record.started if record else 0, played) for played, record in games]
            for games in (ours, added)
        )
        latest = {record.mode: (played, record) for played, record in ours if record}
        going_on = {played for played, record in latest.values() if not record.outcome}
        by_date = (played for _, played in heapq.merge(*dated, key=itemgetter(0)))
        in_order = sorted(by_date, key=going_on.__contains__)
        places = enumerate(in_order, added[-1][0] + 1)
        db.executemany("UPDATE games SET played = ? WHERE played = ?", places)


def _add_standings(
    db: Connection, other: Connection, ended: list[Record], seasons: set[Pairing]
) -> None:
    """Results add up. Of two places on a ladder or in a season, the further one holds."""
    ours = {row[:2]: counts(Standing, row) for row in db.execute("SELECT * FROM standings")}
    results: defaultdict[Pairing, Tally] = defaultdict(Tally)
    for record in ended:
        results[record.mode, record.opponent] += Tally.of(record)
    for row in other.execute("SELECT * FROM standings"):
        pairing, merged = row[:2], counts(Standing, row)
        if here := ours.get(pairing):
            both = (here, merged)
            further = max(both, key=lambda each: (each.run * (pairing in seasons), each.rung))
            wins, draws, losses = astuple(Tally(*astuple(here)[:3]) + results[pairing])
            best = max(each.best for each in both)
            merged = Standing(wins, draws, losses, here.streak, best, further.rung, further.run)
        put(db, "standings", pairing, merged)


def _add_tallies(db: Connection, other: Connection, ended: list[Record]) -> None:
    ours = {row[:2]: counts(Tally, row) for row in db.execute("SELECT * FROM tallies")}
    for record in ended:
        if record.is_earned and (pairing := (record.mode, record.strategy)) in ours:
            ours[pairing] += Tally.of(record)
    theirs = {row[:2]: counts(Tally, row) for row in other.execute("SELECT * FROM tallies")}
    for pairing, tally in (theirs | ours).items():
        put(db, "tallies", pairing, tally)
