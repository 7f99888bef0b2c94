"""The search for boards with gravity, and Drop four's opening book."""

import csv
from itertools import product
from random import Random

import pytest

import marubatsu as mb
from marubatsu.budget import Budget
from marubatsu.games.variant import book
from marubatsu.search.negamax import Negamax
from marubatsu.search.solver import Solver
from marubatsu.strategies.perfect import Perfect
from tests.support.games import CATALOG

DROP = CATALOG.game("drop")


def columns(game):
    return [[ply % 2 for ply, each in enumerate(game) if each == x] for x in range(7)]


def test_the_book_has_the_published_values_of_the_first_moves():
    assert [book.result(columns([first])) for first in range(7)] == [0, 0, 1, 2, 1, 0, 0]


def test_only_mirror_images_share_a_number():
    """The published counts of positions, up to mirror images."""
    numbers = [{book.number(columns(g)) for g in product(range(7), repeat=n)} for n in range(1, 6)]
    assert list(map(len, numbers)) == [4, 25, 121, 568, 2144]
    assert all(book.count(n) <= min(each) for n, each in enumerate(numbers, 1))
    assert all(max(each) < book.count(n + 1) for n, each in enumerate(numbers, 1))


def test_the_book_keeps_the_result_and_is_never_called_a_proof(shared):
    with shared("data/connect-four-moves.tsv").open() as file:
        rows = list(csv.reader(file, delimiter="\t"))[1:]
    early = [row for row in rows if len(row[0]) < book.MOST_DISCS]
    assert len(early) == 40
    for moves, _, keeping in early:
        decision = Perfect(nodes=7000).exec(mb.Turn(DROP, DROP.position(moves)))
        assert str(decision.move % 7 + 1) in keeping
    opening = Perfect(nodes=7000).exec(mb.Turn(DROP, DROP.start()))
    assert (DROP.format_move(opening.move), opening.scores[opening.move].kind) == ("d6", "estimate")


@pytest.mark.parametrize(
    "settings",
    [{}, {"wrap": True}, {"holes": ["b3", "c2"]}, {"width": 2, "height": 3, "layers": 3}],
    ids=str,
)
def test_what_the_search_takes_for_decided_is_so(settings):
    """It leaves out only moves that lose at once, so an ending that it finds for a move is real."""
    game = CATALOG.games.read(
        {"type": "variant", "width": 4, "height": 4, "gravity": True, **settings}
    )
    rng, decided = Random(0), 0
    for _ in range(25):
        state = game.start()
        for _ in range(rng.randrange(2, 5)):
            state = game.play(state, rng.choice(game.moves(state)))
        for _, numbers in list(game.prover(Budget()).estimates(state))[-1:]:
            for move, number in numbers.items():
                if plies := mb.Score(number).plies:
                    decided += 1
                    value = Negamax(game, Budget()).value(game.play(state, move))
                    assert value.result == ("loss" if number > 0 else "win")
                    assert value.plies < plies
    assert decided


@pytest.mark.parametrize("moves", ["622654134", "425645672151711", ""])
def test_a_guess_is_a_small_number_or_an_ending(moves):
    found = Solver(DROP, Budget(nodes=30_000)).analyse(DROP.position(moves), "all", may_guess=True)
    assert all(abs(score.number) < 2000 or score.plies for score in found.scores.values())


def test_a_small_budget_goes_to_a_guess_and_not_to_a_proof_that_is_out_of_reach():
    assert Perfect(nodes=5000).exec(mb.Turn(DROP, DROP.position("4444443535"))).depth > 5
