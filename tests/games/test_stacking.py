import csv
from collections import Counter
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import marubatsu as mb
from marubatsu.budget import Budget
from marubatsu.game import Piece
from marubatsu.games.stacking import book
from marubatsu.search.solver import Solver
from tests.support.brute import playout
from tests.support.games import CATALOG, sequences
from tests.support.matches import finish
from tests.support.stacking import COVERED_LINE, GAME


def test_move_counts():
    assert sequences(GAME, 4) == [27, 675, 20313, 572472]


def test_all_sixty_known_wins(shared):
    with shared("data/stacking-wins.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert len(rows) == 60
    perfect = CATALOG.strategy("perfect", seconds=None)
    for row in rows:
        state = GAME.position(row["moves"])
        assert mb.solve(GAME, state) == mb.Value("win", int(row["plies"]))
        best = Solver(GAME).analyse(state).best_moves
        assert set(map(GAME.format_move, best)) == set(row["best"].split())
        assert perfect.exec(mb.Turn(GAME, state)).move in best


def test_the_prover_equals_a_plain_search_on_crowded_boards():
    @cache
    def wins(state, side, plies):
        if outcome := GAME.outcome(state):
            return outcome.winner == side
        some = any if GAME.to_move(state) == side else all
        return plies > 0 and some(
            wins(GAME.play(state, m), side, plies - 1) for m in GAME.moves(state)
        )

    prover, answers = GAME.prover(Budget()), Counter()
    for seed in range(14):
        match = finish(CATALOG.match("stacking", "sharp", "sharp", seed=seed))
        for state in [ply.stages[0] for ply in match.history[-4:]]:
            side = GAME.to_move(state)
            for plies in (4, 1, 3, 2):  # out of order, as the table must not mind
                found = (prover.wins(state, plies), prover.loses(state, plies))
                assert found == (wins(state, side, plies), wins(state, 1 - side, plies))
                answers[found] += 1
    assert len(answers) == 3


@pytest.mark.parametrize(
    ("moves", "winner", "words"),
    [
        (f"{COVERED_LINE} a1-c3", 1, "uncovered a line"),
        (f"{COVERED_LINE} a1-a2", None, ""),  # rescued by covering the line again
        (f"{COVERED_LINE} Mc2 Mb1 a1-c3", 1, "Both sides show a line"),
        (f"{COVERED_LINE} Mc2 Mb1 Sc3", 0, ""),
    ],
)
def test_uncovering(moves, winner, words):
    outcome = GAME.outcome(GAME.position(moves))
    assert (outcome and outcome.winner) == winner
    assert not words or words in outcome.detail


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("Ma1 Ma1", "smaller"),
        ("La1 Sb1 La2 Sb2 Lc3", "left in the hand"),
        ("Sa1 La1 a1-b1", "No piece of yours"),
        ("Sa1 Sb1 a1-a1", "another cell"),
        ("b2", "Lb2"),
    ],
)
def test_illegal_moves_say_why(moves, why):
    with pytest.raises(mb.IllegalMove, match=why):
        GAME.position(moves)


def test_the_third_occurrence_is_a_draw():
    match = CATALOG.match("stacking")
    for move in ("La1 Lc3 " + "a1-b1 c3-b3 b1-a1 b3-c3 " * 2).split():
        assert match.outcome is None
        match.play(move)
    assert match.outcome == mb.Outcome(None, "repetition")


@given(st.integers())
def test_pieces_are_never_created_or_lost(seed):
    for state in playout(GAME, Random(seed)):
        stacks = [GAME.stack(state, cell) for cell in GAME.cells]
        pieces = Counter(
            [*GAME.hand(state, 0), *GAME.hand(state, 1), *(p for s in stacks for p in s)]
        )
        assert pieces == {Piece(side, size): 2 for side in (0, 1) for size in (1, 2, 3)}
        assert all([p.size for p in stack] == sorted({p.size for p in stack}) for stack in stacks)


def test_the_book_and_a_short_search_win_against_every_reply():
    """The whole proof again, trusting nothing in the book but its choice of moves."""
    prover, proven = GAME.prover(Budget()), {}

    def wins(state, plies):
        if outcome := GAME.outcome(state):
            return outcome.winner == GAME.to_move(state)
        if (entry := GAME.book_moves(state)) is None:
            return prover.wins(state, min(plies, 5))
        if (key := GAME.key(state)) not in proven:
            goals = {GAME.key(after := GAME.play(state, move)): after for move in entry[1]}
            replies = [
                GAME.play(goal, reply) for goal in goals.values() for reply in GAME.moves(goal)
            ]
            proven[key] = bool(replies) and all(wins(reply, entry[0] - 2) for reply in replies)
        return proven[key] and entry[0] <= plies

    assert wins(GAME.start(), 13)
    assert all(wins(GAME.position(f"M{cell}"), 13) for cell in GAME.cells)
    assert set(proven) == set(book.shipped())
    assert book.PATH.stat().st_size < 100_000
