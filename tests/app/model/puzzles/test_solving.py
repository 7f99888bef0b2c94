"""Solving puzzles and climbing ladders, against a plain brute force."""

from dataclasses import replace
from functools import cache

import pytest

import marubatsu as mb
from marubatsu.app.model.puzzles import showing
from marubatsu.app.model.puzzles.ladders import PuzzleLadder, puzzle_ladders
from marubatsu.app.model.puzzles.solving import PuzzlePhase, Solving
from marubatsu.storage.archive import Archive
from tests.app.model.play.test_plugin_games import PLUGIN
from tests.support.paths import EXAMPLES

GAMES = ["classic", "misere", "weighted", "stacking", "four", "ultimate", "gomoku"]


@cache
def brute(game, state, side):
    """For `side`: 100 less the plies of a win by a line, 1 on points, 0 a draw, -1 a loss."""
    if end := game.outcome(state):
        return {side: 1 if end.cause == "points" else 100, None: 0}.get(end.winner, -1)
    values = [brute(game, game.play(state, move), side) for move in game.moves(state)]
    value = max(values) if game.to_move(state) == side else min(values)
    return value - (value > 1)


def make(solving, move, pending):
    for place in filter(None, solving.game.gesture(solving.state, move)):
        solving.tap(place)
    if solving.phase is PuzzlePhase.JUDGING:
        pending.pass_time()
        pending.finish_thinking()


def solve(solving, pending):
    while solving.phase is not PuzzlePhase.SOLVED:
        solving.ask_for_hint()
        pending.run()
        make(solving, solving.hint, pending)
        assert solving.finding == "right"


def start(services, name, at=0):
    ladder = PuzzleLadder(services, services.catalog.modes[name])
    ladder.at = at
    return ladder, Solving(services, ladder, ladder.current())


def check_every_move(solving, pending):
    """Tries each wrong move at each step, and goes on with the last right one."""
    game, side, headlines = solving.game, solving.side, set()
    while solving.phase is not PuzzlePhase.SOLVED:
        state, due = solving.state, 101 - solving.plies_left
        values = {m: brute(game, game.play(state, m), side) for m in game.moves(state)}
        assert max(values.values()) == due  # so the defence was the longest
        for move in (each for each in values if values[each] < due):
            make(solving, move, pending)
            wanted = {-1: "loses", 0: "draws", 1: "points"}.get(values[move], "slower")
            assert (solving.phase, solving.finding) == (PuzzlePhase.REFUTED, wanted)
            assert min(brute(game, solving.state, side), 2) == min(values[move], 2)
            headlines.add(showing.status(solving).headline)
            pending.run()
            assert (solving.phase, solving.state) == (PuzzlePhase.PLAYER, state)
        make(solving, [each for each in values if values[each] == due][-1], pending)
        assert solving.finding == "right"
    return headlines


@pytest.mark.parametrize("name", GAMES[:3])
def test_every_move_is_judged_as_brute_force_does(services, pending, name):
    said = set()
    for at in range(0, 57, 7):
        said |= check_every_move(start(services, name, at)[1], pending)
    assert "That loses" in said
    assert name == "misere" or "Too slow: there is a faster win" in said


@pytest.mark.parametrize("name", GAMES)
def test_every_shipped_puzzle_is_solved_in_its_plies(services, pending, name):
    ladder, solving = start(services, name)
    for puzzle in ladder.puzzles:
        solve(solving, pending)
        assert len(solving.steps) == puzzle.plies
        assert solving.game.outcome(solving.state).winner == solving.side
        assert solving.next() == (puzzle is not ladder.puzzles[-1])


def test_a_draw_is_held_by_one_move(services, pending, classic):
    ladder, first = start(services, "classic")
    task = replace(first.task, moves="a1", goal="draw", plies=None, solutions=("b2",))
    solving = Solving(services, ladder, task)
    make(solving, classic.parse_move(solving.state, "b1"), pending)
    assert showing.status(solving).headline == "That loses"
    assert len(solving.steps) == 2
    assert brute(classic, solving.state, 0) > 1
    solving.tap("c3")
    make(solving, classic.parse_move(solving.state, "b2"), pending)
    assert (solving.phase, solving.is_flawless) == (PuzzlePhase.SOLVED, False)


def test_leaving_drops_a_move_that_is_not_judged_yet(services, pending):
    _, solving = start(services, "classic", 20)
    solving.tap(solving.task.solutions[0])
    solving.deactivate()
    pending.run()
    assert (solving.phase, solving.steps) == (PuzzlePhase.PLAYER, [])


def test_progress_survives_a_kill_and_a_remade_ladder(services, pending, home):
    _, solving = start(services, "classic")
    for _ in range(3):
        solve(solving, pending)
        solving.next()
    again = puzzle_ladders(replace(services, archive=Archive(home)))[0]
    assert (again.summary, again.due) == ("3 of 60 solved", 3)
    again.puzzles = again.puzzles[1:]
    assert [again.result(n) for n in range(3)] == [False, False, None]


def test_a_plugin_that_moves_twice_gets_a_ladder_that_is_kept(
    services, pending, write, monkeypatch
):
    monkeypatch.setattr("marubatsu.analysis.puzzles.finder.PATIENCE", 20)
    modes = "modes: {twice: {game: {type: twice}}, none: {game: {type: mnk, width: 3, height: 1}}}"
    catalog = mb.load(
        write(modes), plugins=[write(PLUGIN.replace("FROZEN", "False, eq=False"), "twice.py")]
    )
    services = replace(services, catalog=catalog)
    for name in ("twice", "none"):
        ladder = PuzzleLadder(services, catalog.modes[name])
        ladder.prepare(lambda: None)
        pending.run()
    assert ladder.summary == "No puzzles were found"
    kept = PuzzleLadder(services, catalog.modes["twice"]).puzzles
    assert max(each.plies for each in kept) > 1
    for at in range(len(kept)):
        check_every_move(start(services, "twice", at)[1], pending)


@pytest.mark.parametrize("by_hint", [True, False])
def test_help_outlasts_leaving_until_the_puzzle_is_solved(services, pending, home, by_hint):
    _, solving = start(services, "classic")
    moves, (solution, *_) = solving.game.moves(solving.state), solving.task.solutions
    if by_hint:
        solving.ask_for_hint()
    else:
        wrong = (m for m in moves if solving.game.format_move(m) not in solving.task.solutions)
        make(solving, next(wrong), pending)
    for has_star in (False, True):
        ladder, solving = start(replace(services, archive=Archive(home)), "classic")
        solving.tap(solution)
        assert (solving.is_flawless, ladder.result(0)) == (has_star, has_star)


@pytest.mark.parametrize("name", GAMES)
def test_the_first_hint_narrows_the_choice_without_ending_it(services, name):
    ladder, solving = start(services, name)
    for _ in ladder.puzzles:
        solving.ask_for_hint()
        game, state, shown = solving.game, solving.state, showing.picture(solving)
        playable = {game.gesture(state, move)[1] for move in game.moves(state)}
        left = playable & {*shown.frames, *shown.hints}
        assert game.gesture(state, solving.hint)[1] in left < playable
        assert len(left) > 1 or len(playable) == 2
        solving.next()


def test_uncovering_a_line_is_named(services, pending):
    ladder, first = start(services, "stacking")
    solving = Solving(services, ladder, replace(first.task, moves="Sa1 Mb2 Lb2 Sa2 Mb3 Mc2"))
    make(solving, solving.game.parse_move(solving.state, "b2-c1"), pending)
    assert showing.status(solving).headline == "That loses. Lifting that piece uncovered a line"
    solving.take_back()
    assert "uncovered" in showing.status(solving).detail


def test_a_plugins_puzzle_shows_its_last_moves(services, pending):
    ladder, first = start(services, "classic")
    assert "Last moves" not in showing.status(first).detail
    game, moves = mb.load(plugins=[EXAMPLES / "vanishing.py"]).game("vanishing"), "a1 b1 a2 b2"
    solving = Solving(services, ladder, replace(first.task, game=game, moves=moves))
    assert showing.status(solving).detail.endswith(f"Last moves: {moves}")
    make(solving, "c3", pending)
    solving.take_back()
    assert showing.status(solving).detail.endswith(f"Last moves: {moves}")


def test_only_the_weighted_games_deal_is_left_out_of_its_rules(services, write):
    source = (EXAMPLES / "vanishing.py").read_text()
    plugin = write(source.replace("    width =", "    deal: int = 1\n    width ="), "dealt.py")
    modes = """modes:
      two: {game: {type: vanishing, deal: 2}}
      small: {game: {type: weighted, deal: small}}"""
    ladders = puzzle_ladders(replace(services, catalog=mb.load(write(modes), plugins=[plugin])))
    rules = {each.mode.name: each.rules for each in ladders}
    assert (len(rules), {"vanishing", "two"} <= set(rules)) == (len(GAMES) + 6, True)
    assert rules["four"] == '{"height": 5, "line": 4, "misere": false, "type": "mnk", "width": 5}'


def test_three_stars_move_the_player_on_to_a_longer_win(services, pending):
    _, solving = start(services, "classic")
    for _ in range(3):
        assert solving.task.plies == 1
        solving.tap(solving.task.solutions[0])
        pending.run()
        solving.next()
    assert solving.task.plies == 3
