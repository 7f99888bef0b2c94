"""The season: its progress, and what its chapters say."""

from dataclasses import replace
from random import Random

import pytest

import marubatsu as mb
from marubatsu.app.model.cheater.season import Season
from marubatsu.app.model.display.language import in_every_language
from marubatsu.app.model.history.past_games import PastGames
from marubatsu.app.model.home.shelf import Shelf
from marubatsu.app.model.lab.context import LabContext
from marubatsu.app.model.opponents.picker import OpponentPicker
from marubatsu.app.model.play.buttons import game_buttons
from marubatsu.app.model.play.opening import opening
from marubatsu.app.model.play.session import Phase, Session
from marubatsu.app.model.play.setup import requested
from marubatsu.app.model.play.snapshot import Snapshot
from marubatsu.app.model.preferences import Choice, PreferenceFile
from marubatsu.config.voices import words_of
from marubatsu.storage.archive import Archive
from marubatsu.storage.topics.cheater import LAST_VISITS
from marubatsu.strategies.tricks import TRICKS
from marubatsu.tricks import LAST_STAND
from tests.support.games import CATALOG

RIGGED = CATALOG.modes["rigged"]


def move(session, rng):
    game = session.match.game
    session.play(game.format_move(rng.choice(game.moves(session.match.state))))


def finish(session, pending):
    """Play to the end, and return the excuses as they were shown."""
    rng, heard = Random(1), []
    while session.phase is not Phase.OVER:
        if session.phase is Phase.PERSON:
            move(session, rng)
        elif session.phase is Phase.TRICK:
            heard.append(in_every_language(session.scenes[0].line))
            session.skip()
        else:
            pending.finish_thinking()
            if session.phase is Phase.CPU:
                pending.timers.pop()[1]()  # the pause before it moves
    return heard


def said(session):
    return Snapshot.of(session).rival.speech.line


def on_disk(home):
    return Season.of(CATALOG, Archive(home), RIGGED)


def test_the_whole_season_and_round_again(open_session, services, pending, home):
    session, seen = open_session("rigged"), set()
    for number, name in enumerate(RIGGED.season, 1):
        says = CATALOG.strategies[name].character.says
        assert session.kind.heading.startswith(f"Chapter {number}: ")
        assert said(session) == says["start"]["en"][0]
        assert finish(session, pending) == list(Archive(home).games(1)[0].excuses) != []
        seen |= {trick.name for ply in session.match.history for trick in ply.decision.tricks}
        snapshot = Snapshot.of(session)
        assert snapshot.badge == f"CPU {number}–0"
        assert (snapshot.ending.certificate is not None) == (number == 8)
        assert number == 8 or snapshot.ending.next_step.startswith(f"Chapter {number + 1}: ")
        assert on_disk(home).chapters_finished == number
        session.play_again()
    assert seen == set(TRICKS) - {LAST_STAND}
    assert "Wins:\xa08." in snapshot.ending.certificate.text
    assert said(session) == "A clean slate, apart from the 8–0. Window open?"
    assert Shelf(services).head.about == "Precautions: 0 of 7"
    assert OpponentPicker(services, session).certificate == snapshot.ending.certificate
    assert [row.is_beaten for row in OpponentPicker(services, session).steps] == [True] * 8


def test_the_save_that_ends_a_game_is_the_one_that_moves_the_season_on(open_session, pending, home):
    session = open_session("rigged")
    finish(session, pending)
    Archive(home / "other").save(session.record, None)
    assert on_disk(home / "other").due == 1


def test_undo_is_noticed_and_allowed(open_session, pending, home):
    session = open_session("rigged")
    session.play("a1")
    session.undo()
    assert said(session).startswith("Of course, take it back.")
    finish(session, pending)
    assert on_disk(home).due == 1


def test_giving_up_is_noticed_and_gets_nowhere(open_session, home):
    session = open_session("rigged")
    session.play("a1")
    session.resign()
    assert said(session).startswith("Already?")
    assert (Snapshot.of(session).ending.next_step, on_disk(home).due) == ("Try again", 0)


def test_a_later_day_is_noticed_if_the_screen_stayed_open(open_session, services):
    session = open_session("rigged")
    services.archive.progress.write(LAST_VISITS, "rigged", "2001-01-01")
    session.play_again()
    assert said(session).startswith("You came back.")


def test_the_finale_gives_its_prize_outside_the_season_too(open_session, pending):
    session = open_session("rigged", opponent=RIGGED.season[-1])
    finish(session, pending)
    assert Snapshot.of(session).ending.certificate


def test_a_later_day_is_noticed_once_and_puts_the_opening_off(open_session, services):
    services.archive.progress.write(LAST_VISITS, "rigged", "2001-01-01")
    session = open_session("rigged")
    assert said(session).startswith("You came back.")
    session.play("a1")
    assert said(session).startswith("Welcome.")
    assert said(open_session("rigged")).startswith("Welcome.")


def test_a_replay_counts_for_the_score_only(open_session, services, pending, home):
    session = open_session("rigged")
    for _ in range(2):
        finish(session, pending)
        session.play_again()
    picker = OpponentPicker(services, session)
    assert [row.name for row in picker.steps] == [*RIGGED.season[:2], "adaptive"]
    picker.pick(opponent=RIGGED.season[0])
    replay = Session(services, picker.confirm())
    replay.activate()
    finish(replay, pending)
    assert replay.kind.heading == "Chapter 1: A light breeze"
    assert (Snapshot.of(replay).badge, on_disk(home).due) == ("CPU 3–0", 2)
    assert Snapshot.of(replay).ending.next_step == "Chapter 3: Not my cat"
    assert Shelf(services).head.about == "Chapter 3 of 8"


def test_the_released_default_yields_until_it_is_chosen(open_session, services, home, write):
    write(
        '{"choices": {"rigged": {"opponent": "cheater", "side": "second"}}}',
        "home/preferences.json",
    )
    services.preferences = PreferenceFile(home)
    assert opening(services, RIGGED).choice == Choice("adaptive", "second")
    picker = OpponentPicker(services, open_session("rigged"))
    picker.pick(opponent="cheater")
    picker.confirm()
    assert requested(CATALOG, PreferenceFile(home).current, "rigged").choice.opponent == "cheater"


def test_a_users_chapter_keeps_its_braces_and_falls_back_on_stock(services, pending, tmp_path):
    (path := tmp_path / "own.yaml").write_text(
        "strategies: {own: {type: chapter, honest: expert, ending: [referee],"
        " says: {start: '{mine} {0} {mine.real} {'}}}\n"
        "modes: {mine: {game: mnk, tricks: true, season: [own]}}"
    )
    catalog = mb.load(path)
    setup = requested(catalog, services.preferences.current, "mine", seed=1)
    session = Session(replace(services, catalog=catalog), setup)
    session.activate()
    assert said(session) == "0 {0} {mine.real} {"
    assert finish(session, pending)[-1]["en"] in words_of("referee").lines
    assert said(session) == "A fair game, well played."


@pytest.mark.parametrize("name", RIGGED.season)
def test_a_chapter_has_its_whole_script_in_both_languages(name):
    entry = CATALOG.strategies[name]
    tricks = {*entry.strategy.opening, *entry.strategy.ending}
    assert set(entry.character.says) >= {"start", "win", "undo", "give_up", "next_day", *tricks}
    assert all(set(lines) == {"en", "ja"} for lines in entry.character.says.values())


def test_the_lab_lists_chapters_only_in_their_own_mode(services):
    assert set(RIGGED.season) <= set(LabContext(services, RIGGED).candidates)
    elsewhere = LabContext(services, CATALOG.modes["rigged_five"]).candidates
    assert not set(RIGGED.season) & set(elsewhere)


def test_give_up_waits_for_a_move_and_past_games_tell_of_it(open_session, services):
    session = open_session("rigged")
    assert not game_buttons(session, {})[-1].enabled
    session.play("a1")
    assert game_buttons(session, {})[-1].enabled
    session.resign()
    title, about = PastGames(services).caption(session.record)
    assert (title, about.partition(" · ")[2]) == (
        "Rigged · You gave up",
        "Chapter 1: A light breeze",
    )


def test_a_trick_keeps_its_caption_and_its_excuse_outlasts_a_kill(open_session, services, pending):
    session = open_session("rigged", opponent="chapter_cat", side="second", moves="b2 a3")
    while session.phase is Phase.CPU:
        pending.finish_thinking()
        pending.timers.pop(0)[1]()
    session.line_is_due = True
    during = Snapshot.of(session)
    assert (during.status.headline, during.rival.about) == ("Here comes a cat…", "")
    assert during.seats[0].note == "Second"  # its only mark is gone
    assert said(Session(services, opening(services, RIGGED))) == said(session) != ""
