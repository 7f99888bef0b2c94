"""Puzzles, against a plain brute force that knows only the rules."""

from functools import cache
from itertools import islice
from random import Random

import pytest

import marubatsu as mb
from marubatsu.analysis.puzzles.finder import find_puzzles
from marubatsu.analysis.puzzles.puzzle import is_good, prove
from marubatsu.analysis.puzzles.symmetry import Symmetries
from marubatsu.budget import Budget
from marubatsu.config.shipped_puzzles import shipped_puzzles
from tests.support.games import CATALOG
from tests.support.paths import EXAMPLES

# The longest puzzles that the brute force can check in a moment.
LADDERS = {
    "classic": 9,
    "misere": 9,
    "weighted": 9,
    "stacking": 3,
    "four": 3,
    "ultimate": 5,
    "gomoku": 1,
}


def check_by_brute_force(game, puzzle):
    state = game.position(puzzle.moves)
    side = game.to_move(state)

    @cache
    def wins(state, plies):
        if outcome := game.outcome(state):
            return outcome.winner == side
        after = (wins(game.play(state, move), plies - 1) for move in game.moves(state))
        return plies > 0 and (any if game.to_move(state) == side else all)(after)

    winning = [move for move in game.moves(state) if wins(game.play(state, move), puzzle.plies - 1)]
    assert puzzle.solutions == tuple(map(game.format_move, winning)) != ()
    assert not wins(state, puzzle.plies - 1)


@pytest.mark.parametrize("mode", LADDERS)
def test_a_shipped_ladder_is_long_ordered_distinct_and_proved(mode):
    game = CATALOG.game(mode, seed=3)
    puzzles, rng = shipped_puzzles(CATALOG, game), Random(0)
    keys = {Symmetries(game).key(game.position(each.moves)) for each in puzzles}
    assert len(keys) == len(puzzles) >= 50
    marks = [len(game.marks(game.position(each.moves))) for each in puzzles if each.own_moves == 1]
    longer = puzzles[len(marks) :]
    assert marks == sorted(marks)
    assert longer == sorted(longer, key=lambda each: (each.plies, each.effort))
    assert (puzzles[0].own_moves, puzzles[-1].own_moves >= 4) == (
        1,
        mode not in ("classic", "weighted"),
    )
    for puzzle in rng.sample([each for each in puzzles if each.plies <= LADDERS[mode]], 6):
        check_by_brute_force(game, puzzle)
    for puzzle in rng.sample(puzzles, 6):
        state = game.position(puzzle.moves)
        again = prove(game, puzzle.moves.split(), state, puzzle.plies, Budget())
        assert again.solutions == puzzle.solutions
        assert mb.solve(game, state).plies == puzzle.plies


@pytest.mark.parametrize(
    ("mode", "settings", "plies"),
    [
        ("classic", {"width": 4}, 5),
        ("classic", {"width": 7, "height": 7, "line": 4}, 3),
        ("misere", {}, 4),
        ("vanishing", {}, 5),
    ],
)
def test_found_puzzles_are_right_and_the_seed_repeats_them(mode, settings, plies):
    game = mb.load(plugins=[EXAMPLES / "vanishing.py"]).game(mode, **settings)
    found, again, other = (list(islice(find_puzzles(game, plies, seed), 4)) for seed in (1, 1, 2))
    assert (len(found), found == again, found == other) == (4, True, False)
    for puzzle in found:
        check_by_brute_force(game, puzzle)
        assert is_good(game, game.position(puzzle.moves), puzzle)


def test_the_search_ends_where_there_are_none(monkeypatch):
    monkeypatch.setattr("marubatsu.analysis.puzzles.finder.PATIENCE", 100)
    assert list(find_puzzles(CATALOG.game("misere"), 3, 0)) == []


@pytest.mark.parametrize(
    ("mode", "one", "other", "are_alike"),
    [
        ("classic", "a1 b1", "c3 c2", True),
        ("classic", "a1 b1", "a1 b3", False),
        ("gomoku", "a1 b3", "o1 m2", True),
        ("stacking", "Sa1 Lb1", "Sc3 Lb3", True),
        ("stacking", "Sa1 Lb1", "Ma1 Lb1", False),
        ("ultimate", "e5 d4", "e5 f6", True),
    ],
)
def test_turns_and_flips_are_alike(mode, one, other, are_alike):
    game = CATALOG.game(mode)
    keys = {Symmetries(game).key(game.position(moves)) for moves in (one, other)}
    assert (len(keys) == 1) == are_alike
