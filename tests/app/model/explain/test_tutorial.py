"""The first game of a mode teaches it, once."""

from dataclasses import replace

import pytest

from marubatsu.app.model.explain.tips import _TEACHERS
from marubatsu.app.model.explain.tutorial import Tutorial
from marubatsu.app.model.play.buttons import game_buttons
from marubatsu.app.model.play.session import Session
from marubatsu.app.model.play.snapshot import Snapshot
from marubatsu.game import Piece


@pytest.fixture
def learn(open_session):
    """A session with its tutorial, and a function that plays moves and returns what shows."""

    def learn(mode, **wishes):
        session = open_session(mode, **{"opponent": "human", **wishes})
        tutorial = Tutorial(session)

        def look():
            return tutorial.shown_in(Snapshot.of(session))

        def play(moves=""):
            for move in moves.split():
                session.play(move)
            return look().status.headline, look().picture.lit

        session.changed = look
        look()
        return session, tutorial, play

    return learn


def test_stacking_is_taught_as_each_situation_arises(learn):
    session, tutorial, play = learn("stacking")
    headline, lit = play()
    assert (headline, set(lit)) == ("Tap one of your pieces", {Piece(0, n) for n in (1, 2, 3)})
    session.tap(Piece(0, 3))
    assert play() == ("Now tap a cell with a dot", ())
    assert play("La1")[1] == ()  # nothing can be covered or moved yet
    assert play("Sb2") == ("Big covers small", ("b2",))
    play("Mb2")
    assert play("Sc1") == ("Moving this uncovers a piece", ("b2",))
    assert play("Sa3") == ("Placed pieces can move", ("c1",))
    play("c1-c2")
    assert not tutorial.is_running
    assert not session.record.assisted
    assert not learn("stacking")[1].is_running


def test_ultimate_tells_of_a_won_board_only_when_there_is_one(learn):
    _, tutorial, play = learn("ultimate")
    assert play()[0] == "Your cell picks their board"
    assert play("d4") == ("Play in the lit board", ("d4",))
    assert play("b2")[0] == "Win the small boards"
    assert play("e4 e2")[1] == ()
    headline, lit = play("f4")
    assert (headline, set(lit)) == ("A board is won", {c + r for c in "def" for r in "456"})
    assert play("h2")[0] == "Pick any lit board"
    play("a9")
    assert not tutorial.is_running


def test_weighted_starts_with_the_choice_of_side(learn, pending):
    session, _, play = learn("weighted", opponent="random")
    assert play()[0] == "Look at the numbers, then pick a side"
    session.choose_side(0)
    assert play()[0] == "3 in a row wins"
    play("b2")
    pending.run()
    assert play() == ("Your cells add up", ("b2",))


def test_every_mode_opens_on_a_step_and_no_hint(learn, catalog):
    for name in catalog.modes:
        session, tutorial, _ = learn(name)
        shown, plain = tutorial.shown_in(Snapshot.of(session)), Snapshot.of(session)
        assert shown.status != plain.status, name
        assert replace(shown.picture, lit=()) == plain.picture


def test_another_game_is_taught_from_its_lessons(learn, monkeypatch, classic):
    monkeypatch.delitem(_TEACHERS, type(classic))
    session, tutorial, play = learn("classic")
    for (caption, _), move in zip(classic.lessons(), ("a1", "b1", "c1"), strict=True):
        assert tutorial.shown_in(Snapshot.of(session)).status.detail == caption
        play(move)
    assert not tutorial.is_running


def test_skipping_is_for_good_and_for_these_rules_alone(learn):
    session, tutorial, play = learn("classic")
    buttons = game_buttons(session, {})
    tutorial.with_skip(buttons)[-1].act()
    assert (play()[1], tutorial.with_skip(buttons)) == ((), buttons)
    assert not learn("classic")[1].is_running
    assert learn("misere")[2]()[0] == "3 in a row loses"


def test_a_step_is_not_repeated_after_leaving(learn):
    learn("classic")[2]("a1")
    assert learn("classic", moves="a1")[2]() == ("They want a line too", ("a1",))


@pytest.mark.parametrize("opponent", ["human", "random"])
def test_whoever_has_finished_a_game_of_these_rules_is_not_taught(learn, open_session, opponent):
    session = open_session("classic", opponent=opponent)
    session.play("a1")
    session.resign()
    assert not learn("classic")[1].is_running
    assert not learn("custom", settings={"width": 3, "height": 3})[1].is_running
    assert learn("gomoku")[1].is_running


def test_practice_is_not_taught(open_session, services):
    setup = replace(open_session(opponent="weak").setup, kind="practice")
    assert not Tutorial(Session(services, setup)).is_running


def test_a_refusal_is_said_in_place_of_the_step(learn):
    session, _, play = learn("stacking")
    session.tap("a1")
    assert play()[0] == "Pick up a piece first"
