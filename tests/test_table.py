"""What the game screen decides, without Kivy."""

import pytest

from marubatsu.app.model.show import ANY_TRICK, LINGER, ROUTINES
from marubatsu.app.model.snapshot import Snapshot
from marubatsu.app.model.table import Phase, Table


def status(table):
    return Snapshot.of(table).status


def test_taps_do_not_count_while_the_cpu_thinks(sit, pending):
    table = sit(opponent="textbook")
    table.tap("a1")
    table.tap("c3")
    pending.run()
    assert table.match.notation() == "a1 b2"
    assert table.cues == ["move", "cpu"]


@pytest.mark.parametrize(
    "order", [("finish_thinking", "pass_time"), ("pass_time", "finish_thinking")]
)
def test_the_pause_runs_alongside_the_thinking(sit, pending, order):
    table = sit(opponent="weak", side="second")
    assert [seconds for seconds, _ in pending.timers] == [0.8, 0]
    pending.timers.pop()[1]()  # the next frame, on which the thinking starts
    getattr(pending, order[0])()
    assert table.phase is Phase.CPU
    getattr(pending, order[1])()
    assert len(table.match.history) == 1


@pytest.mark.parametrize("interrupt", [Table.play_again, Table.give_up, Table.sleep, Table.undo])
def test_a_late_answer_is_dropped(sit, pending, interrupt):
    table = sit(opponent="perfect")
    table.tap("a1")
    pending.timers.pop()[1]()
    assert pending.jobs
    old = table.match
    interrupt(table)
    pending.run()
    assert old.notation() == ("" if interrupt is Table.undo else "a1")
    assert table.match.notation() in ("", "a1")


def test_thinking_starts_again_on_waking(sit, pending):
    table = sit(opponent="textbook")
    table.tap("a1")
    table.sleep()
    table.wake()
    pending.run()
    assert table.match.notation() == "a1 b2"


def test_a_taken_cell_says_so(sit):
    table = sit(opponent="human", moves="b2")
    table.tap("b2")
    assert (status(table).headline, table.cues) == ("That cell is taken", ["refused"])
    table.tap("a1")
    assert status(table).headline == "First to move"


def test_no_cpu_is_asked_after_a_win_on_the_last_cell(sit, pending):
    table = sit(opponent="perfect", moves="a1 b1 c1 a2 b2 c2 b3 a3")
    table.tap("c3")
    assert (status(table).headline, pending.jobs, table.cues) == ("You win!", [], ["win"])


@pytest.mark.parametrize(
    ("side", "seats"), [("first", [0, 0, 0]), ("second", [1, 1, 1]), ("alternate", [0, 1, 0])]
)
def test_play_again_keeps_the_settings(sit, catalog, side, seats):
    table = sit(opponent="expert", side=side)
    for seat in seats:
        assert table.match.seats[seat] is None
        assert table.match.seats[1 - seat] == catalog.strategy("expert")
        table.give_up()
        table.play_again()


def test_weighted_deals_before_it_asks_for_a_side(sit, pending):
    table = sit("weighted")
    first_deal = Snapshot.of(table).picture.weights
    assert (table.phase, table.setup.choice.opponent) == (Phase.CHOOSING_SIDE, "perfect")
    table.tap("a1")
    assert (status(table).headline, pending.jobs) == ("Pick a side first", [])
    table.choose_side(1)
    assert (table.phase, Snapshot.of(table).picture.weights) == (Phase.CPU, first_deal)
    table.play_again()
    assert table.phase is Phase.CHOOSING_SIDE
    assert Snapshot.of(table).picture.weights != first_deal


@pytest.mark.parametrize(
    ("moves", "notes", "headline"),
    [
        ("a1 b1 c1", ["4 points", "−2 points"], "Second to move"),
        ("a1 a2 b1 b2 c1", ["∞ points", "0 points"], "First wins ∞ : 0"),
        ("a1 b1 c1 b2 a2 c2 b3 a3 c3", ["25 points", "16 points"], "First wins 25 : 16"),
    ],
)
def test_sums_and_scores(sit, moves, notes, headline):
    weights = [1, -2, 3, 4, 5, 6, 7, 8, 9]
    table = sit("weighted", opponent="human", moves=moves, settings={"weights": weights})
    assert [seat.note for seat in Snapshot.of(table).seats] == notes
    assert status(table).headline.split() == headline.split()


def test_the_score_of_futility_runs_on_and_no_closing_line_repeats(sit, pending):
    table, closings = sit("rigged"), set()
    for game in range(1, 11):
        while table.phase is not Phase.OVER:
            table.tap(table.match.game.format_move(table.match.game.moves(table.match.state)[0]))
            pending.run()
        assert Snapshot.of(table).badge == f"0 – {game}"
        closings.add(status(table).detail)
        table.play_again()
    assert len(closings) == 10


def test_every_trick_has_several_lines_and_lasts_two_to_four_seconds():
    for routine in (*ROUTINES.values(), ANY_TRICK):
        assert len(set(routine.lines)) >= 3
        assert 2 <= routine.seconds <= 4 - LINGER


def test_undo_takes_back_the_players_move_and_its_answer(sit, pending):
    table = sit(opponent="textbook", side="second")
    pending.run()
    assert not table.can_undo  # the CPU's opening stays
    table.undo()
    assert (table.match.notation(), table.dealer.record.assisted) == ("b2", False)
    table.tap("a1")
    pending.run()
    table.undo()
    assert (table.match.notation(), table.phase) == ("b2", Phase.PERSON)
    assert Snapshot.of(table).badge == "Assisted"


def test_a_counted_result_cannot_be_undone(sit):
    table = sit(opponent="weak")
    table.tap("a1")
    table.give_up()
    assert not table.can_undo


def test_a_hint_points_at_a_best_move_and_never_comes_late(sit, pending):
    table = sit(opponent="human", moves="a1 b2 b1")
    table.ask_for_hint()
    pending.run()
    assert Snapshot.of(table).picture.hints == ("c1",)
    assert (status(table).headline, status(table).detail) == ("Try c1", "Blocks a line")
    table.tap("c1")
    table.ask_for_hint()
    table.tap("a3")
    pending.run()
    assert Snapshot.of(table).picture.hints == ()


def test_giving_up_a_long_game_takes_a_second_tap(sit):
    table = sit("gomoku", opponent="human")
    table.match.replay("a1 b1 c1 d1 e1 f1 g1 h1 i1 j1")
    table.give_up()
    assert (table.match.outcome, table.remark) == (None, "Tap again to give up")
    table.give_up()
    assert table.match.outcome.cause == "resignation"
