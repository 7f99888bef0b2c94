"""The files in fixtures/format-2 are as that format wrote them, and must never be rewritten."""

import shutil
from datetime import datetime

import pytest

from marubatsu.app.model.cheater.album import Album
from marubatsu.app.model.cheater.season import Season
from marubatsu.app.model.play.ladder import Ladders
from marubatsu.app.model.puzzles.daily import DailyPuzzle
from marubatsu.app.model.puzzles.ladders import PuzzleLadder
from marubatsu.app.model.puzzles.own_mistakes import OwnMistakes
from tests.support.paths import ROOT


@pytest.fixture(autouse=True)
def stored(home):
    shutil.copytree(ROOT / "tests/fixtures/format-2", home)


def test_it_opens_whole(services, catalog):
    archive, games = services.archive, services.archive.games(9)[::-1]
    assert [(game.strategy, game.result, game.moves) for game in games] == [
        ("random", "win", "b2 c2 a1 b1 c3"),
        ("perfect", "loss", "a1 b2 b1 c1 a2 a3"),
        ("chapter_breeze", "loss", "b2 a3 a1 c3 b3 b1 c1 wind:-b3-c1 b3"),
        ("human", "win", "a1 b1 c1 a2 b2 c2 a3"),
    ]
    assert set(games[2].excuses[0]) == {"en", "ja"}
    assert games[3].names == services.preferences.current.names == ("Aki", "ゆき")
    assert Ladders(catalog, archive).of(catalog.mode("classic")).cleared == 1
    assert Season.of(catalog, archive, catalog.mode("rigged")).due == 1
    assert Album(services).summary().startswith("1 of ")
    daily = DailyPuzzle(services, datetime.fromisoformat("2026-12-02T20:00+09:00"))
    assert (daily.days.is_solved(daily.day), daily.days.run) == (True, 2)
    assert PuzzleLadder(services, catalog.mode("classic")).summary.startswith("1 of ")
    assert OwnMistakes(services).current().moves == "a1 b2 b1 c1"
    assert services.take_notices() == []
