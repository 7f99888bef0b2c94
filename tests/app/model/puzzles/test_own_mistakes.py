"""The player's mistakes come back as puzzles."""

from dataclasses import replace
from datetime import date

import pytest

import marubatsu as mb
from marubatsu.analysis.puzzles.mistakes import find_mistakes, mistake_in
from marubatsu.app.model.puzzles.own_mistakes import OwnMistakes
from marubatsu.app.model.puzzles.solving import Solving
from marubatsu.jobs import finish
from marubatsu.storage.archive import Archive
from marubatsu.storage.record import Record
from tests.app.model.puzzles.test_solving import brute, make, solve
from tests.support.paths import EXAMPLES


def keep_game(services, moves, mode="classic", started=1, **fields):
    game = services.catalog.game(mode, seed=1)
    outcome = mb.Match.from_notation(game, moves).outcome or mb.Outcome(0, "resignation")
    spec = services.catalog.games.describe(game)
    fields = {"strategy": "perfect", "player": 1, "started": started, **fields}
    services.archive.save(Record(spec, moves, outcome, mode=mode, **fields), None)


def opened(services, pending, day=1):
    mistakes = OwnMistakes(services, date(2027, 3, day))
    mistakes.search(lambda: None)
    while mistakes.is_searching:
        pending.run()
    return mistakes


@pytest.mark.parametrize("mode", ["classic", "misere", "weighted"])
def test_they_are_the_moves_that_brute_force_finds_to_lower_the_result(catalog, mode):
    game, random, count = catalog.game(mode, seed=1), catalog.strategy("random"), 0
    for seed in range(12):
        match = mb.Match(game, random, random, seed=seed)
        while not match.outcome:
            match.step()
        side, moves, wanted = seed % 2, match.notation().split(), []
        for at in range(side, len(moves), 2):
            state = game.position(" ".join(moves[:at]))
            values = {
                game.format_move(move): brute(game, game.play(state, move), side)
                for move in game.moves(state)
            }
            if min(values[moves[at]], 1) < min(max(values.values()), 1):
                wanted.append((" ".join(moves[:at]), values))
        found = list(finish(find_mistakes(match, side, lambda: False)))
        assert [each.moves for each in found] == [before for before, _ in wanted]
        for mistake, (_, values) in zip(found, wanted, strict=True):
            least = 101 - mistake.plies if mistake.plies else int(mistake.goal == "win")
            assert set(mistake.solutions) == {move for move in values if values[move] >= least}
        count += len(found)
    assert count > 5


def test_one_comes_back_until_it_is_solved_at_the_first_try(services, pending, home):
    keep_game(services, "a1 b1 b2 c3 a2 a3 c2")
    keep_game(services, "c3 c2 b2 a1 b3 a3 b1", started=2)  # its mirror image
    mistakes = opened(services, pending)
    assert mistakes.summary == "1 to put right"
    solving = Solving(services, mistakes, mistakes.current())
    make(solving, solving.game.parse_move(solving.state, "a2"), pending)
    solving.take_back()
    make(solving, solving.game.parse_move(solving.state, "b2"), pending)
    assert not solving.next()
    services = replace(services, archive=Archive(home))
    assert opened(services, pending).current() is None
    mistakes = opened(services, pending, day=2)
    solving = Solving(services, mistakes, mistakes.current())
    make(solving, solving.game.parse_move(solving.state, "b2"), pending)
    assert opened(services, pending, day=3).summary == "All put right"
    keep_game(services, "a1 b1 b2 c3 a2 a3 c2", started=3)
    assert opened(services, pending, day=3).summary == "1 to put right"


def test_a_missed_win_in_gomoku_is_played_to_its_end(services, pending):
    keep_game(services, "a1 h8 a3 i8 a5 j8 a7 o15", "gomoku")
    mistakes = opened(services, pending)
    task = mistakes.current()
    assert (task.plies, set(task.solutions)) == (3, {"g8", "k8"})
    solving = Solving(services, mistakes, task)
    solve(solving, pending)
    assert solving.game.outcome(solving.state).winner == 1


@pytest.mark.parametrize("fields", [{"tricks": True}, {"strategy": "human"}])
def test_rigged_games_and_other_peoples_are_left_alone(services, pending, fields):
    keep_game(services, "a1 b1 b2 c3 a2 a3 c2", **fields)
    assert opened(services, pending).current() is None


def test_one_is_not_learnt_by_leaving_after_a_hint(services, pending):
    keep_game(services, "a1 b1 b2 c3 a2 a3 c2")
    mistakes = opened(services, pending)
    Solving(services, mistakes, mistakes.current()).ask_for_hint()
    mistakes = opened(services, pending)
    solving = Solving(services, mistakes, mistakes.current())
    make(solving, solving.game.parse_move(solving.state, solving.task.solutions[0]), pending)
    assert solving.news == "It will come back another day"
    assert not opened(services, pending, day=2).current().was_helped


def test_a_slower_win_is_none_where_not_every_move_can_be_valued(catalog):
    game, moves = catalog.game("four"), "d4 a3 b3 c2"
    assert mb.solve(game, game.position(f"{moves} b1")).result == "loss"
    assert not finish(
        mistake_in(game, moves, game.parse_move(game.position(moves), "b1"), lambda: False)
    )


def test_a_plugins_positions_that_look_alike_are_kept_apart(services, pending, monkeypatch):
    monkeypatch.setattr("marubatsu.analysis.puzzles.mistakes._NODES", 200)
    services = replace(services, catalog=mb.load(plugins=[EXAMPLES / "vanishing.py"]))
    for moves in ("a1 b1 a2 b2 c3", "a2 b1 a1 b2 c3"):
        keep_game(services, moves, "vanishing", player=0)
    assert opened(services, pending).summary == "2 to put right"
