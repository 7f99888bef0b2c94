"""Brings what an earlier release stored to today's format. Each step runs once.

The steps describe the past, so they name what those releases shipped, and never ask a catalog.
"""

from __future__ import annotations

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import astuple, dataclass, replace
from sqlite3 import Connection
from typing import Any

from marubatsu.storage import schema
from marubatsu.storage.record import Record
from marubatsu.storage.rows import BETWEEN, all_games, read_values, write_values
from marubatsu.storage.topics import cheater, ladder, pairs, results
from marubatsu.storage.topics.topic import Key, Tally
from marubatsu.storage.values import UNREADABLE, from_json, to_json
from marubatsu.strategy import ADAPTIVE, HUMAN
from marubatsu.text import fold

PREFERENCES_FORMAT = 2
_DRAWS_COUNTED_IN = ("classic", "misere", "four", "ultimate", "gomoku")


def upgrade(db: Connection) -> None:
    """Bring `games.sqlite3` to today's format, within the caller's transaction."""
    version = max(schema.version_of(db), 0)
    if version == 0:
        schema.create(db, schema.VERSION)
    if version == 1:
        _to_format_2(db)
    if version in (1, 2):
        _to_format_3(db)


def upgraded_preferences(saved: dict[str, Any], version: int) -> dict[str, Any]:
    """The content of `preferences.json` in today's format."""
    if version < 2:
        # Before the season, the cheater was the default. It gives way unless it was chosen since.
        offered, saved = saved.get("seasons_offered", ()), dict(saved)
        saved.pop("seasons_offered", None)
        with suppress(TypeError, KeyError):
            choice = saved["choices"]["rigged"]
            if "rigged" not in offered and choice["opponent"] == "cheater":
                saved["choices"] = saved["choices"] | {"rigged": choice | {"opponent": ADAPTIVE}}
    return saved


def _to_format_2(db: Connection) -> None:
    schema.step_to(db, 2)
    tallies = results.TALLIES.count(filter(None, all_games(db)))
    rows = [(*key, *astuple(tally)) for key, tally in tallies.items()]
    db.executemany("INSERT INTO tallies VALUES (?, ?, ?, ?, ?)", rows)


def _to_format_3(db: Connection) -> None:
    before = list(filter(None, all_games(db)))
    games = _with_new_fields(before)
    changed = [(to_json(new), new.id) for old, new in zip(before, games, strict=True) if new != old]
    db.executemany("UPDATE games SET record = ? WHERE id = ?", changed)
    _move_standings(db, games)
    _move_pairs(db, games)
    _move_keys(db)
    _grant_mastery(db, games)
    _fill_album(db, games)
    schema.step_to(db, 3)


def _with_new_fields(games: list[Record]) -> list[Record]:
    """Only a mode's latest game could wait: one against a CPU, and one between people."""
    latest = {(each.mode, each.strategy == HUMAN): each.id for each in games}
    climbs = (each for each in games if each.opponent == ADAPTIVE and not each.in_season)
    tops = {each.mode: each.strategy for each in climbs if each.rung == each.rungs - 1}
    changed = []
    for record in games:
        is_local = record.strategy == HUMAN and not record.link
        if not (record.outcome or record.link or latest[record.mode, is_local] == record.id):
            record = replace(record, replaced=True)
        if is_local and (len(record.names) == 2 or not record.outcome):
            record = replace(record, pair=_pair_id(_names_in(record)))
        if record.outcome and record.strategy == tops.get(record.mode, "perfect"):
            record = replace(record, against_top=not record.tricks)
        changed.append(record)
    return changed


def _rows(db: Connection, table: str) -> Iterable[tuple[str, str, list[int]]]:
    """A mode, an opponent and their numbers. A damaged number counts as 0."""
    for mode, opponent, *numbers in db.execute(f"SELECT * FROM {table}").fetchall():
        yield str(mode), str(opponent), [n if isinstance(n, int) else 0 for n in numbers]


def _move_standings(db: Connection, games: list[Record]) -> None:
    """Streaks were kept for each opponent. The best of them stays the mode's best."""
    streaks, seasons = results.STREAKS.count(games), {g.mode for g in games if g.in_season}
    for mode, opponent, (wins, draws, losses, _, best, rung, run) in _rows(db, "standings"):
        write_values(db, results.RESULTS, {(mode, opponent): Tally(wins, draws, losses)})
        streak = streaks.get((mode,), results.Streak())
        streaks[mode,] = replace(streak, best=max(streak.best, best))
        if opponent == ADAPTIVE and mode in {*seasons, "rigged"}:
            write_values(db, cheater.SEASONS, {(mode,): cheater.SeasonPlace(max(run, 0), rung)})
        elif opponent == ADAPTIVE:
            write_values(db, ladder.PLACES, {(mode,): ladder.LadderPlace(rung, run)})
    write_values(db, results.STREAKS, streaks)
    tallies: dict[Key, Tally] = {(mode, name): Tally(*n) for mode, name, n in _rows(db, "tallies")}
    write_values(db, results.TALLIES, tallies)


@dataclass(frozen=True)
class _OldPair:
    names: tuple[str, str]
    wins: tuple[int, int] = (0, 0)
    draws: int = 0


def _move_pairs(db: Connection, games: list[Record]) -> None:
    """Each score stays as it was shown, also where it had followed a corrected name."""
    names: dict[Key, pairs.Naming] = {
        (each.pair,): pairs.Naming(0, _names_in(each)) for each in games if each.pair
    }
    scores, carried = pairs.SCORES.count(games), dict[Key, Tally]()
    query = "SELECT CAST(value AS BLOB) FROM progress WHERE topic = 'pairs'"
    for (text,) in db.execute(query).fetchall():
        with suppress(*UNREADABLE):
            old = from_json(text, _OldPair)
            key, turned = (_pair_id(old.names),), (_pair_id(old.names[::-1]),)
            other_way = scores.get(turned, Tally()) if turned != key else Tally()
            names[key] = pairs.Naming(0, old.names)
            shown = Tally(old.wins[0], old.draws, old.wins[1])
            if (rest := shown - other_way.turned() - scores.get(key, Tally())) != Tally():
                carried[key] = rest
    db.execute("DELETE FROM progress WHERE topic = 'pairs'")
    write_values(db, pairs.NAMES, names)
    write_values(db, pairs.SCORES, scores)
    write_values(db, pairs.CARRIED, carried)


def _names_in(record: Record) -> tuple[str, str]:
    names = record.names if len(record.names) == 2 else ("", "")
    return names[record.player], names[1 - record.player]


def _pair_id(names: Iterable[str]) -> str:
    """The same on every device, so that an old backup still fits the store that it came from."""
    from hashlib import sha256  # it is slow to import, and a start needs none

    return sha256(json.dumps(list(map(fold, names))).encode()).hexdigest()[:16]


def _move_keys(db: Connection) -> None:
    """A game's rules were a part of the topic, and a challenge's mode stood before a slash."""
    for topic in ("puzzles", "puzzles-helped"):
        db.execute(
            "UPDATE progress SET key = substr(topic, length(:topic) + 2) || :between || key,"
            " topic = :topic WHERE instr(topic, :topic || ' ') = 1",
            {"topic": topic, "between": BETWEEN},
        )
    db.execute(
        "UPDATE progress SET key = replace(key, '/', ?) WHERE topic = 'challenges'", [BETWEEN]
    )


def _grant_mastery(db: Connection, games: list[Record]) -> None:
    """In a store with no run for a mode, one game against its top opponent is mastery."""
    runs = read_values(db, ladder.MASTERY)[0]
    for record in games:
        draw_counts = record.draw_counts or record.mode in _DRAWS_COUNTED_IN
        has_held = record.result == "win" or (record.result == "draw" and draw_counts)
        if record.against_top and record.is_earned and has_held:
            runs.setdefault((record.mode,), ladder.TO_MASTER)
    write_values(db, ladder.MASTERY, runs)


def _fill_album(db: Connection, games: list[Record]) -> None:
    """Give pages to the tricks of games that were played before there was an album."""
    if db.execute("DELETE FROM progress WHERE topic = 'album_search'").rowcount:
        return
    pages = read_values(db, cheater.ALBUM)[0]
    for record in games:
        words, excuses = record.moves.split() if record.tricks else [], iter(record.excuses)
        moves = [at for at, word in enumerate(words) if ":" not in word]
        for at, word in enumerate(words):
            if ":" not in word:
                continue
            excuse, earlier = next(excuses, {}), [each for each in moves if each < at]
            if len(earlier) % 2 != record.player:
                end = next((each for each in moves if each > at), len(words))
                index = at - max(earlier, default=-1) - 1
                turns = " ".join(words[: end + 1])
                moment = cheater.Moment(record.game, turns, index, record.strategy, excuse)
                pages.setdefault((word.partition(":")[0],), moment)
    write_values(db, cheater.ALBUM, pages)
