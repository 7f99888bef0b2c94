"""What the game screen decides, without Kivy."""

import sys
from dataclasses import replace

import pytest

from marubatsu.app.model.cheater.trick_script import LINGER
from marubatsu.app.model.explain.slides import what_really_happened
from marubatsu.app.model.play.pairs import Pairs
from marubatsu.app.model.play.session import Phase, Session
from marubatsu.app.model.play.snapshot import Snapshot
from marubatsu.config.voices import words_of
from marubatsu.storage.archive import Archive
from marubatsu.storage.topics.ladder import LESSONS
from marubatsu.storage.topics.results import RESULTS
from marubatsu.storage.topics.topic import Tally
from marubatsu.strategies.tricks import TRICKS
from marubatsu.tricks import LAST_STAND


def status(session):
    return Snapshot.of(session).status


def test_taps_do_not_count_while_the_cpu_thinks(open_session, pending):
    session = open_session(opponent="textbook")
    session.tap("a1")
    session.tap("c3")
    pending.run()
    assert session.match.notation() == "a1 b2"
    assert session.sounds == ["move", "cpu"]


@pytest.mark.parametrize(
    "order", [("finish_thinking", "pass_time"), ("pass_time", "finish_thinking")]
)
def test_the_pause_runs_alongside_the_thinking(open_session, pending, order):
    session = open_session(opponent="weak", side="second")
    assert [seconds for seconds, _ in pending.timers] == [0.8, 0]
    pending.timers.pop()[1]()  # the next frame, on which the thinking starts
    getattr(pending, order[0])()
    assert session.phase is Phase.CPU
    getattr(pending, order[1])()
    assert len(session.match.history) == 1


@pytest.mark.parametrize(
    "interrupt", [Session.play_again, Session.resign, Session.deactivate, Session.undo]
)
def test_a_late_answer_is_dropped(open_session, pending, interrupt):
    session = open_session(opponent="perfect")
    session.tap("a1")
    pending.timers.pop()[1]()
    assert pending.jobs
    old = session.match
    interrupt(session)
    pending.run()
    assert old.notation() == ("" if interrupt is Session.undo else "a1")
    assert session.match.notation() in ("", "a1")


def test_thinking_starts_again_on_waking(open_session, pending):
    session = open_session(opponent="textbook")
    session.tap("a1")
    session.deactivate()
    session.activate()
    pending.run()
    assert session.match.notation() == "a1 b2"


def test_a_taken_cell_says_so(open_session):
    session = open_session(opponent="human", moves="b2")
    session.tap("b2")
    assert (status(session).headline, session.sounds) == ("That cell is taken", ["refused"])
    session.tap("a1")
    assert status(session).headline == "Player 1 to move"


def test_no_cpu_is_asked_after_a_win_on_the_last_cell(open_session, pending):
    session = open_session(opponent="perfect", moves="a1 b1 c1 a2 b2 c2 b3 a3")
    session.tap("c3")
    pending.run()
    assert (status(session).headline, session.sounds) == ("You win!", ["win"])
    assert len(session.match.history) == 9


@pytest.mark.parametrize(
    ("side", "seats"), [("first", [0, 0, 0]), ("second", [1, 1, 1]), ("alternate", [0, 1, 0])]
)
def test_play_again_keeps_the_settings(open_session, catalog, side, seats):
    session = open_session(opponent="expert", side=side)
    for seat in seats:
        assert session.match.seats[seat] is None
        assert session.match.seats[1 - seat] == catalog.strategy("expert")
        session.match.replay("a1 b2")
        session.resign()
        session.play_again()


def test_weighted_deals_before_it_asks_for_a_side(open_session, pending):
    session = open_session("weighted")
    first_deal = Snapshot.of(session).picture.weights
    assert (session.phase, session.setup.choice.opponent) == (Phase.CHOOSING_SIDE, "perfect")
    session.tap("a1")
    assert (status(session).headline, pending.jobs) == ("Pick a side first", [])
    session.choose_side(1)
    assert (session.phase, Snapshot.of(session).picture.weights) == (Phase.CPU, first_deal)
    session.play_again()
    assert session.phase is Phase.CHOOSING_SIDE
    assert Snapshot.of(session).picture.weights != first_deal


@pytest.mark.parametrize(
    ("moves", "headline"),
    [
        ("a1 b1 c1", "Player 2 to move"),
        ("a1 a2 b1 b2 c3 c2", "Player 2 wins ∞ : 0"),
        ("a1 b1 c1 b2 a2 c2 b3 a3 c3", "Player 1 wins 25 : 16"),
    ],
)
def test_the_winners_figure_comes_first(open_session, moves, headline):
    weights = [1, -2, 3, 4, 5, 6, 7, 8, 9]
    session = open_session("weighted", opponent="human", moves=moves, settings={"weights": weights})
    assert status(session).headline.split() == headline.split()


def test_the_score_of_futility_runs_on_and_no_closing_line_repeats(open_session, pending):
    session, closings = open_session("rigged"), set()
    for game in range(1, 11):
        while session.phase is not Phase.OVER:
            session.tap(
                session.match.game.format_move(session.match.game.moves(session.match.state)[0])
            )
            pending.run()
        assert Snapshot.of(session).badge == f"CPU {game}–0"
        closings.add(Snapshot.of(session).rival.speech.line)
        session.play_again()
    assert len(closings) == 10


def test_every_trick_has_several_lines_and_lasts_two_to_four_seconds():
    for name, wording in ((name, words_of(name)) for name in (*TRICKS, "other")):
        assert len(set(wording.lines)) >= 3
        # A walk across the board and a video review take the time to linger on top.
        assert 2 <= wording.seconds <= {"cat": 4, "referee": 4, LAST_STAND: 8}.get(name, 4 - LINGER)


def test_undo_takes_back_the_players_move_and_its_answer(open_session, pending):
    session = open_session(opponent="textbook", side="second")
    pending.run()
    assert not session.kind.can_undo  # the CPU's opening stays
    session.undo()
    assert (session.match.notation(), session.record.assisted) == ("b2", False)
    session.tap("a1")
    pending.run()
    session.undo()
    assert (session.match.notation(), session.phase) == ("b2", Phase.PERSON)
    assert Snapshot.of(session).badge == "Assisted"


def test_a_counted_result_cannot_be_undone(open_session):
    session = open_session(opponent="weak")
    session.tap("a1")
    session.resign()
    assert not session.kind.can_undo


def test_a_hint_points_at_a_best_move_and_never_comes_late(open_session, pending):
    session = open_session(opponent="human", moves="a1 b2 b1")
    session.ask_for_hint()
    pending.run()
    assert Snapshot.of(session).picture.hints == ("c1",)
    assert (status(session).headline, status(session).detail) == ("Play here", "Blocks a line")
    session.tap("c1")
    session.ask_for_hint()
    session.tap("a3")
    pending.run()
    assert Snapshot.of(session).picture.hints == ()


@pytest.mark.parametrize("act", ["give up", "undo", "hint"])
def test_whatever_costs_something_takes_a_second_tap(open_session, pending, act):
    session = open_session(opponent="textbook")
    session.tap("a1")
    pending.run()
    before = session.record
    session.after_warning(act)
    assert (session.record, session.remark[:9]) == (before, "Tap again")
    session.after_warning(act)
    assert session.record.assisted or session.match.outcome.cause == "resignation"


def test_two_people_take_turns_to_start_and_keep_a_score(open_session, services):
    services.preferences.change(names=("Aki", ""))
    session, starters = open_session(opponent="human", side="alternate"), []
    for _ in range(3):
        starters.append(session.names[0])
        for cell in ("a1", "a2", "b1", "b2", "c1"):
            session.tap(cell)
        session.play_again()
    assert starters == ["Aki", "Player 2", "Aki"]
    assert session.kind.score == Tally(2, 0, 1)


@pytest.mark.parametrize(("other_move", "wins"), [("c1", (1, 0)), ("a3", (2, 0))])
def test_two_windows_that_end_one_game_count_each_game_that_is_kept(
    open_session, services, home, other_move, wins
):
    one = open_session(opponent="human")
    for cell in ("a1", "b2", "b1", "c2", "a2", "b3"):
        one.tap(cell)
    elsewhere = replace(services, archive=Archive(home))
    other = Session(elsewhere, replace(one.setup, record=one.record))
    one.tap("c1")
    other.tap(other_move)
    stored = Archive(home)
    assert other.kind.score == Pairs(stored.progress).all()[0].score == Tally(wins[0])
    assert len(stored.games(9)) == wins[0]


def test_a_kill_while_the_last_move_is_saved_counts_no_game_twice(open_session, home, monkeypatch):
    session = open_session(opponent="human")
    for cell in ("a1", "a2", "b1", "b2"):
        session.tap(cell)
    with monkeypatch.context() as patch:
        patch.setattr("marubatsu.storage.backlog.count_game", lambda *_: sys.exit())
        with pytest.raises(SystemExit):
            session.tap("c1")
    stored = Archive(home)
    assert (stored.games(1)[0].outcome, Pairs(stored.progress).all()) == (None, [])


def test_a_result_that_a_bad_disk_refused_is_never_stored_without_its_game(
    open_session, services, home, bad_disk
):
    session = open_session(opponent="human")
    for cell in ("a1", "a2", "b1", "b2"):
        session.tap(cell)
    bad_disk(True)
    session.tap("c1")
    bad_disk(False)
    services.archive.progress.write(LESSONS, "key", True)
    stored = Archive(home)
    assert (stored.games(1)[0].result, Pairs(stored.progress).all()[0].score) == ("win", Tally(1))


@pytest.mark.parametrize("side", ["first", "second"])
def test_giving_up_before_any_move_counts_nothing(open_session, services, pending, side):
    session = open_session(opponent="weak", side=side)
    pending.run()
    session.resign()
    assert (session.match.outcome, services.archive.progress.all(RESULTS)) == (None, {})


def test_the_true_story_quotes_what_was_said_also_after_a_restart(open_session, services, pending):
    session, heard = open_session("rigged", opponent="cheater"), {}
    session.changed = lambda: heard.update({s.animation: s.line for s in session.scenes})
    quoted = []
    for _ in range(12):
        while not session.match.outcome:
            game, state = session.match.game, session.match.state
            session.tap(game.format_move(game.candidates(state)[0]))
            pending.run()
        (record,) = services.archive.games(1)
        story = what_really_happened(session.match, record.player, record.excuses)
        quoted += [slide.caption for slide in story if slide.picture.animation]
        session.play_again()
    assert [line.partition("“")[2][:-1] for line in quoted] == list(heard.values())
    assert len(set(quoted)) > 5
