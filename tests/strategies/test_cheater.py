from collections import Counter
from fractions import Fraction

import pytest

import marubatsu as mb
from marubatsu import jobs as steps
from marubatsu.analysis.exact_audit import walk
from tests.support.brute import every_decision
from tests.support.matches import finish

CHEATERS = ["cheater", "showman"]
SHAPES = [
    (width, height, line)
    for width in range(2, 8)
    for height in range(1, width + 1)
    for line in range(2, width + 1)
]


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("name", CHEATERS)
def test_wins_against_every_move_and_every_roll(catalog, classic, name, seat):
    assert steps.finish(walk(classic, catalog.strategy(name), seat, tricks=True)).win_chance == 1


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("name", CHEATERS)
def test_wins_on_every_shape_and_on_weighted_boards(catalog, name, seat):
    games = [catalog.game("classic", width=w, height=h, line=k) for w, h, k in SHAPES]
    games += [catalog.game("weighted", seed=seed, deal="random") for seed in range(40)]
    for seed, game in enumerate(games):
        for rival, honest in (("random", "textbook"), ("weak", "random")):
            seats = [catalog.strategy(rival)] * 2
            seats[seat] = catalog.strategy(name, honest=honest)
            match = finish(mb.Match(game, *seats, tricks=True, seed=seed))
            assert match.outcome.winner == seat, (game, match.notation())
            assert match.outcome.cause != "forfeit"
            replayed = mb.Match.from_notation(game, match.notation())
            assert (replayed.state, replayed.outcome) == (match.state, match.outcome)


def first_tricks(strategy, game, moves):
    chances = Counter()
    for chance, decision in every_decision(strategy, game, game.position(moves)):
        chances[decision.tricks[0].name if decision.tricks else None] += chance
    return {name: str(Fraction(chance)) for name, chance in chances.items()}


@pytest.mark.parametrize(
    ("moves", "chances"),
    [
        ("a1 b2 c3 c1 a3", {"wind": "3/10", "earthquake": "3/10", "blackout": "2/5"}),
        ("a1", {"triple_speed": "1/5", None: "4/5"}),
        ("a1 a2 b1 b2 a3", {None: "1"}),  # it can win at once
    ],
)
def test_tricks_come_with_their_chances(catalog, classic, moves, chances):
    assert first_tricks(catalog.strategy("cheater"), classic, moves) == chances


def test_triple_speed_leaves_one_more_hopeless_turn(catalog, classic):
    hasty = catalog.strategy("cheater", triple_speed=1)
    for seed in range(30):
        match = catalog.match("rigged", "human", hasty, seed=seed)
        match.play("a1")
        match.step()
        assert classic.format_state(match.state).count("o") == 3
        assert match.outcome is None


def test_it_is_refused_where_it_cannot_cheat(catalog):
    with pytest.raises(mb.ConfigError, match="tricks: true"):
        catalog.match("classic", "human", "cheater")
    with pytest.raises(mb.ConfigError, match="a line wins"):
        catalog.match("rigged", "human", "cheater", misere=True)
    with pytest.raises(mb.ConfigError, match="plays no tricks"):
        catalog.strategy("cheater", honest="cheater")


SHOVE = """
from marubatsu import Trick, register

@register("shove", kind="trick")
def shove(turn):
    theirs = [cell for cell, side in turn.game.marks(turn.state).items() if side != turn.side]
    return Trick("shove", removes=(theirs[0],), gives=(turn.game.format_move(turn.moves[0]),))
"""


def test_a_plugins_trick_that_only_moves_a_mark_cannot_make_it_lose(write):
    yaml = write("strategies: {shover: {type: cheater, honest: weak, pinch: {shove: 1}}}")
    catalog = mb.load(yaml, plugins=[write(SHOVE, "shove.py")])
    arena = catalog.arena("rigged", ["shover", "expert"], games=60)
    assert {game.names[game.outcome.winner] for game in arena.play()} == {"shover"}
