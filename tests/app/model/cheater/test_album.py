"""What the album collects and keeps."""

from dataclasses import replace

import pytest

import marubatsu as mb
from marubatsu.app.model.cheater.album import Album
from marubatsu.app.model.cheater.moment import Crime, Moment, most_outrageous
from marubatsu.app.model.play.snapshot import Snapshot
from marubatsu.errors import MarubatsuError
from marubatsu.storage.archive import Archive
from marubatsu.storage.record import Record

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
            excuse = session.recorder.record.excuses[0]
        session.undo()
        assert "nudge" not in session.recorder.record.moves
        assert seen(replace(services, archive=Archive(home)))["nudge"].excuse == excuse
    assert Album(services).summary() == "1 of 12 tricks seen"


def test_old_games_are_searched_once_and_a_damaged_one_is_passed_over(services, pending):
    own = rigged("steal:+a1 b2")
    for record in (rigged("a1 cat:-c3 b2"), own, rigged(WIND), rigged("a1 flood:-a1 b2")):
        services.archive.save(record, None)
    grown = []
    Album(services).search_old_games(lambda: grown.append(True))
    assert not seen(services)
    pending.run()
    assert (list(seen(services)), grown) == (["wind", "flood"], [True])
    assert Album(services).summary() == "2 of 13 tricks seen"
    Album(services).search_old_games(print)
    assert not pending.jobs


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
