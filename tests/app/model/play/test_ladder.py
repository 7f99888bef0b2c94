"""Streaks, standings and the ladders."""

import shutil

import pytest

from marubatsu import Outcome
from marubatsu.app.model.play.ladder import Ladders, draw_counts
from marubatsu.storage.archive import Archive
from marubatsu.storage.record import Record
from marubatsu.storage.topics.ladder import PLACES, LadderPlace
from marubatsu.storage.topics.results import RESULTS, STREAKS, Streak
from marubatsu.storage.topics.topic import Tally
from tests.support.paths import FIXTURES

WINNERS = {"w": 0, "a": 0, "d": None, "l": 1}  # "a" is an assisted win


def after(results, rungs=3):
    """The place on the ladder, and the streak."""
    place, streak = LadderPlace(), Streak()
    for letter in results:
        outcome, facts = Outcome(WINNERS[letter]), {"rung": place.rung, "rungs": rungs}
        record = Record({}, outcome=outcome, opponent="adaptive", assisted=letter == "a", **facts)
        place = PLACES.after(place, record) if PLACES.key_of(record) else place
        streak = STREAKS.after(streak, record)
    return place, streak


@pytest.mark.parametrize(
    ("results", "streak", "best"), [("wwdw", 3, 3), ("wwlw", 1, 2), ("waw", 2, 2), ("a", 0, 0)]
)
def test_streaks(results, streak, best):
    assert after(results)[1] == Streak(streak, best)


@pytest.mark.parametrize(
    ("results", "rung"),
    [
        ("w", 1),
        ("ww", 3),
        ("www", 5),
        ("w" * 9, 5),
        ("aaa", 0),
        ("wdw", 2),
        ("wlwl", 2),
        ("wwll", 2),
        ("wwllll", 1),
        ("llll", 0),
    ],
)
def test_a_win_climbs_and_two_losses_in_a_row_step_down(results, rung):
    assert after(results, rungs=6)[0].rung == rung


def win(session):
    session.match.replay("a1 a2 b1 b2")
    session.tap("c1")


def test_the_ladder_is_the_default_and_three_wins_at_the_top_master_it(
    open_session, catalog, services
):
    session, ladder = open_session(), catalog.modes["classic"].ladder
    assert session.setup.choice.opponent == "adaptive"
    assert "adaptive" in catalog.offered(catalog.modes["weighted"])
    for rung in (0, 1, 3, 5, 5, 5):
        assert session.match.seats[1] == catalog.strategy(ladder[rung])
        assert (session.kind.level, session.kind.ladder.is_mastered) == (
            (rung + 1, 6),
            False,
        )
        win(session)
        assert session.kind.ladder.cleared == rung + 1
        session.play_again()
    assert session.kind.ladder.is_mastered
    for _ in range(2):
        session.tap("a1")
        session.resign()
        session.play_again()
    assert services.archive.progress.get(RESULTS, "classic", "adaptive") == Tally(6, 0, 2)
    assert services.archive.progress.get(STREAKS, "classic") == Streak(0, 6)
    assert services.archive.progress.get(PLACES, "classic") == LadderPlace(4, -2)
    assert open_session().match.seats[1] == catalog.strategy(ladder[4])
    assert session.kind.ladder.is_mastered


def test_beating_a_rung_from_the_picker_counts_unless_assisted(open_session, catalog):
    session = open_session(opponent=catalog.modes["classic"].ladder[3])
    session.kind.save(assisted=True)
    win(session)
    assert open_session().kind.level == (1, 6)
    session.play_again()
    win(session)
    assert open_session().kind.level == (5, 6)


def test_a_draw_with_perfect_play_clears_classic(open_session):
    session = open_session(opponent="perfect")
    session.match.replay("a1 b1 c1 b2 a2 c2 b3 a3")
    session.tap("c3")
    assert (session.kind.ladder_before.cleared, session.kind.ladder.cleared) == (0, 6)


@pytest.mark.parametrize(
    ("mode", "counts"),
    [("classic", True), ("misere", True), ("four", True), ("stacking", False), ("custom", False)],
)
def test_a_draw_counts_where_it_is_the_published_result(catalog, mode, counts):
    assert draw_counts(catalog.game(mode)) == counts


def test_wins_stored_in_format_1_count(home, catalog):
    shutil.copytree(FIXTURES / "format-1", home)
    ladder = Ladders(catalog, Archive(home)).of(catalog.mode("classic"))
    assert (ladder.cleared, ladder.next_rung) == (1, 1)


def test_a_shortened_ladder_ends_at_its_top():
    record = Record({}, outcome=Outcome(1), rung=1, rungs=2)
    assert PLACES.after(LadderPlace(7, -1), record).rung == 0


def test_a_game_from_another_rung_leaves_the_ladder_alone():
    old = Record({}, outcome=Outcome(0), rung=0, rungs=6)
    assert PLACES.after(PLACES.after(LadderPlace(4), old), old).rung == 4


def test_a_loss_ends_the_run_towards_mastery(open_session):
    session = open_session(opponent="perfect")
    for result in "wwlww":
        win(session) if result == "w" else (session.tap("a1"), session.resign())
        session.play_again()
    assert (session.kind.ladder.run, session.kind.ladder.is_mastered) == (2, False)


def test_a_board_of_ones_own_is_never_mastered(open_session):
    session = open_session("custom", opponent="perfect")
    for _ in range(4):
        win(session)
        session.play_again()
    assert not session.kind.ladder.is_mastered


def test_beating_an_opponent_who_is_not_on_the_ladder_clears_the_weaker_rungs(open_session):
    win(session := open_session(opponent="textbook"))
    assert session.kind.ladder.cleared == 4


def test_a_streak_is_of_the_games_as_they_were_played(open_session, services):
    for _ in range(2):
        win(on_the_ladder := open_session(opponent="adaptive"))
        assert on_the_ladder.kind.ending().facts == ()
        picked = open_session(opponent="weak")
        picked.tap("a1")
        picked.resign()
    assert services.archive.progress.get(STREAKS, "classic") == Streak(0, 1)


@pytest.mark.parametrize(("opponent", "cost"), [("perfect", "to mastery"), ("weak", "streak")])
@pytest.mark.parametrize("act", ["undo", "hint", "give up"])
def test_a_warning_says_what_is_at_stake(open_session, pending, opponent, cost, act):
    session = open_session(opponent=opponent)
    for _ in range(2):
        win(session)
        session.play_again()
    session.tap("a1")
    pending.run()
    session.after_warning(act)
    assert cost in session.remark
