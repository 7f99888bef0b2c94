import pytest

import marubatsu as mb
from marubatsu.app.model.review.sharing import NeedsMode, from_line, to_line, to_sgf
from marubatsu.storage.record import Record
from tests.support.games import CATALOG
from tests.support.matches import finish


@pytest.mark.parametrize("mode", CATALOG.modes)
def test_every_mode_survives_as_a_line(mode):
    rival = "showman" if CATALOG.modes[mode].tricks else "random"
    for seed in range(8):
        match = finish(CATALOG.match(mode, rival, "random", seed=seed))
        record = Record(
            CATALOG.games.describe(match.game), match.notation(), match.outcome, player=1
        )
        again = from_line(CATALOG, f' "{to_line(CATALOG, record).upper()}"\n')
        assert (again.game, again.moves, again.outcome, again.player) == (
            record.game,
            record.moves,
            record.outcome,
            1,
        )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "not a game"),
        ("hello there", "not a game"),
        ("mb1 chess e4", "unknown type 'chess'"),
        ("mb1 mnk width=40", "from 1 to 20"),
        ("mb1 mnk b2 d4", r"Move 2 \(d4\)"),
        ("mb1 mnk b2 wind:-a1 c3", "no mark on a1"),
        ("mb1 weighted b2", "what was dealt"),
        ("mb1 mnk a1 a2 b1 b2 c1 first-resigns", "over"),
    ],
)
def test_text_that_is_no_game_says_why(line, cause):
    with pytest.raises(mb.MarubatsuError, match=cause):
        from_line(CATALOG, line)


@pytest.mark.parametrize(
    ("line", "game", "player"),
    [
        ("mb1 mnk b2", {"type": "mnk", "width": 3, "height": 3, "line": 3, "misere": False}, 0),
        (
            "mb1 mnk width=4 misere=true as-second d1",
            {"type": "mnk", "width": 4, "height": 3, "line": 3, "misere": True},
            1,
        ),
        ("mb1 stacking Lb2", {"type": "stacking"}, 0),
    ],
)
def test_a_line_means_the_same_for_ever(line, game, player):
    """A line leaves out default settings, so those defaults may never change."""
    record = from_line(CATALOG, line)
    assert (record.game, record.player, to_line(CATALOG, record)) == (game, player, line)


@pytest.mark.parametrize(
    "line",
    [
        "mb1 gomoku h8 i9 first-resigns",
        "mb1 gomoku h8 second-forfeits",
        "mb1 gomoku width=20 height=18 t18 a1 t17 a2 t16 a3 t15 a4 t14",
    ],
)
def test_gomoku_survives_as_an_sgf_file(line):
    record = from_line(CATALOG, line)
    again = from_line(CATALOG, to_sgf(record))
    assert (again.game, again.moves, again.outcome) == (record.game, record.moves, record.outcome)


def test_bare_moves_choose_their_mode_or_ask():
    assert from_line(CATALOG, "h8i9j10").game["width"] == 15
    assert from_line(CATALOG, "Mb1 La1").game["type"] == "stacking"
    assert from_line(CATALOG, "b2 a1", "misere").game["misere"]
    with pytest.raises(NeedsMode, match=r"classic, misere$"):
        from_line(CATALOG, "o../.x./..x")
    with pytest.raises(mb.MarubatsuError, match=r"Move 3 \(h8\): That cell is taken"):
        from_line(CATALOG, "h8 k9 h8")
