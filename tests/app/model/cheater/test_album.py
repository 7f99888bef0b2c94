"""What the album collects and keeps."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

import marubatsu as mb
from marubatsu.app.model.cheater.album import Album
from marubatsu.app.model.cheater.moment import Crime, most_outrageous
from marubatsu.app.model.play.snapshot import Snapshot
from marubatsu.errors import MarubatsuError
from marubatsu.storage.archive import Archive
from marubatsu.storage.record import Record
from marubatsu.storage.topics.cheater import Moment
from marubatsu.storage.values import to_json
from tests.support.paths import FIXTURES

WIND = "a1 b2 b1 wind:-a1-b1 c3"


def rigged(moves, **changes):
    return Record({"type": "mnk"}, moves, tricks=True, strategy="cheater", **changes)


def seen(services):
    return {page.trick: page.moment for page in Album(services).pages() if page.moment}


def test_a_new_trick_is_announced_once_and_outlasts_an_undo(open_session, services, pending, home):
    for is_new in (True, False):
        session = open_session("rigged", opponent="chapter_nudge", side="first")
        while not session.last_scene:
            session.tap(next(iter(session.move_input.targets)))
            pending.run()
        assert (Snapshot.of(session).status.detail == "New in your album: the nudge") == is_new
        if is_new:
            excuse = session.record.excuses[0]
        session.undo()
        assert "nudge" not in session.record.moves
        assert seen(replace(services, archive=Archive(home)))["nudge"].excuse == excuse
    assert Album(services).summary() == "1 of 12 tricks seen"


def test_the_tricks_of_games_from_before_the_album_get_their_pages(services, home):
    shutil.copytree(FIXTURES / "format-1", home)
    rows = [to_json(rigged(m)) for m in ("steal:+a1 b2", WIND, "a1 flood:-a1 b2")]
    with closing(sqlite3.connect(home / "games.sqlite3")) as db, db:
        db.executemany("INSERT INTO games (id, mode, record) VALUES (?, '', ?)", enumerate(rows))
    assert list(seen(services)) == ["wind", "outside", "flood"]
    assert seen(services)["wind"] == Moment({"type": "mnk"}, WIND, 0, "cheater")
    assert Crime.of(services.catalog, seen(services)["outside"]).title == "Off the board"


def test_the_worst_trick_comes_with_its_own_excuse(catalog, classic):
    moves = "a1 nudge:-a1~a2 steal:-a2+a2 b2 c1 wind:-c1 b1"
    record = rigged(moves, excuses=({"en": "1"}, {"en": "2"}, {"en": "3"}))
    crime = Crime.of(catalog, most_outrageous(record, mb.Match.from_notation(classic, moves)))
    assert (crime.title, crime.excuse) == ("Theft", "2")
    assert (crime.before.marks, crime.after.marks) == ({"a2": 0}, {"a2": 1})


@pytest.mark.parametrize(("moves", "index"), [("", 0), (WIND, 1), (WIND, -1), ("a1 a1", 0)])
def test_a_damaged_page_is_an_error(catalog, moves, index):
    with pytest.raises(MarubatsuError):
        Crime.of(catalog, Moment({"type": "mnk"}, moves, index, "cheater"))


def test_triple_speed_shows_all_three_new_marks(catalog, classic):
    moment = Moment(catalog.games.describe(classic), "a1 triple_speed:+b1+c3 b2", 0, "cheater", {})
    assert set(Crime.of(catalog, moment).after.frames) == {"b1", "c3", "b2"}
