"""Records as other programs really write them."""

import pytest

import marubatsu as mb
from marubatsu.app.model.review.sharing import from_line, to_line
from tests.support.games import CATALOG

GOMOKU, CLASSIC = CATALOG.game("gomoku"), CATALOG.game("classic")
PSQ = "Piskvorky 15x15, 7:7, 0\n"


@pytest.mark.parametrize(
    "text",
    [
        PSQ + "8,8,0,\n9,9,1,\n",
        PSQ + "8,8,1.5\n9,9,2\n",
        PSQ + "8,8\n9,9\n",
        PSQ + "8,8,0\n9,9,0\na.zip\nb.zip\n-1\n0,Freestyle\n",
        "Club night (round 3)\n\n(;FF[4]GM[4]SZ[15];B[hh];W[ii])",
        "(;FF[4]GM[1]SZ[15];B[hh];W[ii])",
        "-0,0, 1,1",
    ],
)
def test_they_give_their_moves(text):
    assert from_line(CATALOG, text, "gomoku").moves == "h8 i9"
    assert GOMOKU.position(text) == GOMOKU.position("h8 i9")


def test_go_is_not_taken_for_gomoku_unasked():
    with pytest.raises(mb.IllegalMove, match="--mode gomoku"):
        from_line(CATALOG, "(;GM[1]SZ[19];B[dd])")


@pytest.mark.parametrize(("result", "winner"), [("B+1", 0), ("W+", 1), ("0", None), ("Draw", None)])
def test_a_result_holds_on_an_unfinished_board(result, winner):
    record = from_line(CATALOG, f"(;GM[4]SZ[15]RE[{result}];B[hh])")
    assert record.outcome == mb.Outcome(winner, "declared")
    assert from_line(CATALOG, to_line(CATALOG, record)).outcome == record.outcome


@pytest.mark.parametrize(("declared", "rules"), [("Renju", "renju"), ("1", "")])
def test_other_rules_are_replayed_past_an_overline_and_only_exactly_five_is_judged(declared, rules):
    moves = "".join(f";B[{x}a];W[{x}{'ce'[n % 2]}]" for n, x in enumerate("abcefdh"))
    text = f"(;GM[4]SZ[15]RU[{declared}]{moves})"
    record = from_line(CATALOG, text)
    assert (record.rules, len(record.moves.split()), record.outcome) == (rules, 14, None)
    assert record.game.get("exact", False) == (not rules)
    if not rules:
        assert CATALOG.games.read(record.game).position(text)
    with pytest.raises(mb.IllegalMove, match="other rules"):
        GOMOKU.position(text)


def test_gomocups_openings_are_offsets_from_the_centre():
    assert GOMOKU.position("2,1, 3,-1, 1,2") == GOMOKU.position("j9 k7 i10")
    with pytest.raises(mb.IllegalMove, match=r"ambiguous.*Gomocup"):
        GOMOKU.position("2,1, 3,1, 1,2")
    with pytest.raises(mb.IllegalMove, match="off the board"):
        GOMOKU.position("2,1, 3,-9")


@pytest.mark.parametrize("name", ["misere", "nonsense", "gomoku", "stacking", "weighted"])
def test_a_line_of_another_game_is_no_position(name):
    with pytest.raises(mb.IllegalMove):
        CLASSIC.position(f"mb1 {name} a1 b2")


@pytest.mark.parametrize("name", ["classic", "mnk", "rigged", "misere misere=false"])
def test_a_line_may_name_the_game_by_its_type_or_its_mode(name):
    assert CLASSIC.position(f"mb1 {name} a1 b2") == CLASSIC.position("a1 b2")
