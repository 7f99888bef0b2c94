from threading import Event

from marubatsu.analysis.disagreement import Disagreements
from marubatsu.analysis.positions import every_position
from marubatsu.jobs import finish
from marubatsu.strategies.rules import Rules
from marubatsu.strategies.steps import Weights
from tests.support.brute import Brute, board_of


def test_it_walks_from_the_simplest_position_on(classic):
    first, last = (Rules((Weights((tuple(order),)),)) for order in (range(9, 0, -1), range(9)))
    walk, brute, expected = Disagreements(classic, [first, last], 0), Brute(), []
    for state, way in every_position(classic)[:60]:
        values = [*brute.move_values(board_of(classic, state)).values()]
        if values[0][0] != values[-1][0]:
            expected.append(" ".join(way))
    assert [finish(walk.find_next(Event())) for _ in expected] == expected != []


def test_two_perfect_players_never_disagree(catalog, monkeypatch):
    monkeypatch.setattr("marubatsu.analysis.disagreement.SECONDS", 600)
    game = catalog.game("misere", width=3, height=2, line=2)
    walk = Disagreements(game, [catalog.strategy("perfect"), catalog.strategy("alphabeta")], 0)
    assert (finish(walk.find_next(Event())), walk.is_at_end, walk.is_complete) == (None, True, True)
