"""What opponents say, and what the end of a game offers."""

from dataclasses import replace
from itertools import pairwise
from threading import Event

import pytest

import marubatsu as mb
from marubatsu.analysis.game_review import count_right_moves
from marubatsu.app.model.play.session import Session
from marubatsu.app.model.play.setup import requested
from marubatsu.app.model.play.snapshot import Snapshot
from marubatsu.app.model.play.speech import Voice, occasion_of
from marubatsu.app.model.preferences import Preferences
from marubatsu.config.character import Character, Face
from marubatsu.jobs import finish
from marubatsu.match import Match
from tests.support.games import CATALOG


def played(moves, mode="classic"):
    return Match.from_notation(CATALOG.game(mode), moves)


def win(session, moves="a1 a2 b1 b2"):
    session.match.replay(moves)
    session.play("c1")
    return Snapshot.of(session).ending


@pytest.mark.parametrize(
    ("moves", "occasion"),
    [
        ("", "start"),
        ("a1 b2 b1", ""),  # the threat is not answered yet
        ("a1 b2 b1 c1", "threat"),
        ("a1 b2 b1 c3", ""),  # to own up now would be a hint
        ("a1 b2 b1 c3 c1", "slip"),
        ("a1 b2 c3 b1 c2 c1 b3", ""),  # it passed over b3, but a3 still wins
        ("a1 b2 c3 c1 a3 a2 b3", "loss"),  # a fork: its last move was no slip
        ("a1 a2 c2 b1 c1 b2 c3", "slip"),
        ("a1 b2 b1 c1 a2 a3", "win"),
        ("a1 b2 b1 c1 a3 a2 c2 b3 c3", "draw"),
    ],
)
def test_occasions(moves, occasion):
    assert occasion_of(played(moves), 0) == occasion


def test_a_missed_win_is_a_slip_once_it_is_blocked():
    assert occasion_of(played("a1 b2 c3 b1 c2 a2"), 0) == ""
    assert occasion_of(played("a1 b2 c3 b1 c2 a2 b3"), 0) == "slip"


def test_a_threat_is_seen_where_pieces_stack():
    assert occasion_of(played("La1 Sc3 Lb1 Lc1", "stacking"), 0) == "threat"
    assert occasion_of(played("La1 Lb2", "stacking"), 0) == ""


@pytest.mark.parametrize("lines", [("Hello",), ("Hello", "Hi", "Ready?")])
def test_no_line_comes_twice_in_a_row(open_session, lines):
    session, voice, heard = open_session(opponent="weak"), Voice(), []
    character = Character(Face.from_name("a"), {"start": {"en": lines}})
    for _ in range(6):
        speech = voice.speak(session.kind, character, None, talks=True)
        assert voice.speak(session.kind, character, None, talks=True) == speech
        assert voice.speak(session.kind, character, None, talks=False).line == ""
        heard += filter(None, [speech.line])
        session.play_again()
    assert set(heard) == set(lines)
    assert all(a != b for a, b in pairwise(heard))


def test_the_cheater_is_heard_with_speech_off(open_session, services):
    services.preferences.change(speech=False)
    session = open_session("rigged", opponent="cheater")
    session.play("a1")
    session.resign()
    speech = Snapshot.of(session).rival.speech
    assert (speech.mood, speech.line) == ("innocent", "A fair game, well played.")


def test_best_moves_are_counted_only_where_proven():
    # After a1 b2 b1 c1, only a3 holds the draw.
    assert finish(count_right_moves(played("a1 b2 b1 c1 a2 a3"), 0, Event())) == (2, 3)
    assert finish(count_right_moves(played("h8 a1 i8", "gomoku"), 0, Event())) is None


def test_a_win_leads_to_the_next_rung_however_the_opponent_was_chosen(open_session):
    ladder = CATALOG.modes["classic"].ladder
    steps = [f"Play {CATALOG.strategies[name].title}" for name in ladder]
    ending = win(open_session(opponent="adaptive"))
    assert (ending.next_step, ending.setup, ending.levels[0]) == (steps[1], None, 1)
    ending = win(open_session(opponent=ladder[2]))
    assert (ending.next_step, ending.setup.choice.opponent) == (steps[3], "adaptive")


def test_an_assisted_win_leads_nowhere(open_session):
    session = open_session(opponent="adaptive")
    session.ask_for_hint()
    ending = win(session)
    assert (ending.next_step, ending.levels[0]) == ("Play again", 0)


def test_mastery_points_to_another_mode(open_session):
    ending = [win(open_session(opponent="perfect")) for _ in range(3)][-1]
    assert ending.news == "Classic mastered!"
    assert ending.setup.mode.name != "classic"
    assert ending.setup.mode.ladder


def test_two_people_alternate_and_keep_score(open_session):
    session = open_session(opponent="human")
    for starter, score in (("Player 1", "1 – 0"), ("Player 2", "1 – 1")):
        assert session.names[0] == starter
        win(session)
        assert Snapshot.of(session).badge == score
        session.play_again()


@pytest.mark.parametrize(("side", "starter"), [("first", "Player 1"), ("alternate", "Player 2")])
def test_two_people_choose_who_starts_and_are_told_truly(open_session, side, starter):
    session = open_session(opponent="human", side=side)
    win(session)
    assert Snapshot.of(session).ending.news == f"{starter} starts next"
    session.play_again()
    assert session.names[0] == starter


def test_a_cheater_with_words_of_its_own_wins_with_those(services, pending, write):
    catalog = mb.load(write("strategies: {c: {type: cheater, honest: weak, says: {win: Mine}}}"))
    setup = requested(catalog, Preferences(), "rigged", opponent="c", seed=1)
    (session := Session(replace(services, catalog=catalog), setup)).activate()
    while not session.match.outcome:
        session.tap(next(iter(session.move_input.targets)))
        pending.run()
    assert Snapshot.of(session).rival.speech.line == "Mine"
