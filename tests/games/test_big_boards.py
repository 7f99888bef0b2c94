from collections import Counter
from random import Random

import pytest

import marubatsu as mb
from marubatsu.budget import Budget
from marubatsu.games.mnk import MNK
from marubatsu.search.negamax import Negamax
from marubatsu.search.solver import Solver
from tests.support.brute import playout
from tests.support.games import CATALOG, sequences

ULTIMATE, GOMOKU = CATALOG.game("ultimate"), CATALOG.game("gomoku")
LONG_WIN = (
    "h5 i10 e11 h10 k9 d11 j8 d6 f8 h8 g12 j10 l12 l8 j11 g6 l7 i6 h12 f12 j12 f4 e12 f11 j4 d7"
)


def test_ultimate_move_counts():
    assert sequences(ULTIMATE, 5) == [81, 720, 6336, 55080, 473256]


def spiel_moves(state, width, board=None):
    """OpenSpiel's legal moves by our names, each with the actions that make it."""
    if width:
        return {f"{chr(97 + a % width)}{a // width + 1}": [a] for a in state.legal_actions()}
    if state.is_terminal() or not state.action_to_string(state.legal_actions()[0]).startswith(
        "Choose"
    ):
        places = [(board, cell, [cell]) for cell in state.legal_actions()]
    else:
        places = [
            (b, c, [b, c]) for b in state.legal_actions() for c in state.child(b).legal_actions()
        ]
    return {
        f"{chr(97 + b % 3 * 3 + c % 3)}{b // 3 * 3 + c // 3 + 1}": acts for b, c, acts in places
    }


@pytest.mark.parametrize(
    ("game", "name", "games"),
    [
        (CATALOG.game("four"), "mnk(m=5,n=5,k=4)", 150),
        (CATALOG.game("classic", width=6, height=3, line=4), "mnk(m=6,n=3,k=4)", 150),
        (GOMOKU, "gomoku", 15),
        (ULTIMATE, "ultimate_tic_tac_toe", 150),
    ],
    ids=["5,5,4", "6,3,4", "gomoku", "ultimate"],
)
def test_the_rules_equal_openspiels(peer, game, name, games):
    spiel, rng = peer("pyspiel").load_game(name), Random(0)
    for _ in range(games):
        ours, theirs, last = game.start(), spiel.new_initial_state(), None
        while True:
            legal = spiel_moves(theirs, game.placement and game.width, last)
            assert set(map(game.format_move, game.moves(ours))) == set(legal)
            if not legal:
                break
            move = rng.choice(game.moves(ours))
            for last in legal[game.format_move(move)]:
                theirs.apply_action(last)
            ours = game.play(ours, move)
        assert game.outcome(ours).winner == {1: 0, -1: 1, 0: None}[theirs.returns()[0]]


@pytest.mark.parametrize(
    ("mode", "plies"),
    [("classic", 0), ("misere", 1), ("weighted", 2), ("four", 6), ("ultimate", 40)],
)
def test_a_fast_playout_is_as_random_as_the_plain_one(mode, plies):
    game, rng = CATALOG.game(mode, seed=1), Random(2)
    state = playout(game, rng)[plies]
    fast = Counter(game.playout(state, rng) for _ in range(3000))
    plain = Counter(mb.Game.playout(game, state, rng) for _ in range(3000))
    assert all(abs(fast[winner] - plain[winner]) < 130 for winner in (0, 1, None))


def test_the_prover_equals_negamax_where_a_brute_force_is_too_slow():
    results = Counter()
    for width, height, line, marks in ((5, 4, 4, 6), (5, 5, 4, 11), (6, 3, 3, 2), (6, 5, 4, 17)):
        game = CATALOG.game("classic", width=width, height=height, line=line)
        for seed in range(8):
            if len(states := playout(game, Random(seed))) > marks + 1:
                plain = Negamax(game, Budget()).value(states[marks])
                assert (
                    mb.solve(game, states[marks])
                    == Solver(game).analyse(states[marks]).value
                    == plain
                )
                results[plain.result] += 1
    assert len(results) == 3


def test_larger_solved_boards():
    wide = CATALOG.game("classic", width=6, height=5, line=4)
    assert wide.prover(Budget()).wins(wide.start(), 30)
    misere = CATALOG.game("misere")
    scores = Solver(misere).analyse(misere.start(), "all").scores
    assert [misere.format_move(m) for m, s in scores.items() if s.value.result != "loss"] == ["b2"]
    misere = CATALOG.game("misere", width=4, height=4)
    assert mb.solve(misere, misere.start()).result == "loss"


@pytest.mark.parametrize("mode", ["four", "gomoku", "ultimate", "custom"])
def test_the_top_takes_a_win_in_one_and_blocks_a_loss_in_one(mode):
    game, seen = CATALOG.game(mode), Counter()
    for seed in range(40):
        for state in playout(game, Random(seed))[-3:-1]:
            wins = game.winning_moves(state)
            safe = wins or [
                m for m in game.moves(state) if not game.winning_moves(game.play(state, m))
            ]
            if 0 < len(safe) < len(game.moves(state)) and seen[bool(wins)] < 4:
                seen[bool(wins)] += 1
                for name in {"perfect", CATALOG.modes[mode].ladder[-1]}:
                    assert (
                        CATALOG.strategy(name, seconds=None, nodes=2000)
                        .exec(mb.Turn(game, state, seed))
                        .move
                        in safe
                    )
    assert seen == {True: 4, False: 4}


def by_fours(game, state, fours):
    """A plain search for a win in which every move but the last is a threat."""
    if game.winning_moves(state):
        return True
    for move in game.moves(state) if fours else ():
        after = game.play(state, move)
        threats = game.winning_moves(game.passed(after))
        if (
            threats
            and not game.winning_moves(after)
            and by_fours(game, game.play(after, threats[0]), fours - 1)
        ):
            return True
    return False


def test_perfect_finds_a_win_by_fours_of_15_plies():
    state = GOMOKU.position(LONG_WIN)
    assert (by_fours(GOMOKU, state, 6), by_fours(GOMOKU, state, 7)) == (False, True)
    perfect = CATALOG.strategy("perfect", seconds=None, nodes=20_000)
    match = CATALOG.match("gomoku", perfect, perfect, seed=0)
    match.replay(LONG_WIN)
    assert match.step().reason == "Wins within 15"
    while not match.outcome:
        match.step()
    assert match.outcome.winner == GOMOKU.to_move(state)
    assert len(match.history) - len(LONG_WIN.split()) <= 15


def test_rules_that_mean_nothing_are_refused_at_load(write):
    with pytest.raises(mb.ConfigError, match="the rule 'block' needs one plain board"):
        mb.load(write("modes: {mine: {game: ultimate, opponents: [weak]}}"))


@pytest.mark.parametrize("misere", [False, True])
def test_a_large_board_has_the_gaps_and_the_guess_of_the_plain_loops(misere):
    game, rng = MNK(9, 9, 5, misere), Random(0)
    state = game.start()
    while not game.outcome(state):
        assert game.evaluate(state) == mb.PlacementGame.evaluate(game, state)
        assert game.gaps(*state[:2]) == mb.PlacementGame.gaps(game, *state[:2])
        state = game.play(state, rng.choice(game.moves(state)))
