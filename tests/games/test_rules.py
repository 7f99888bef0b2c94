from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import marubatsu as mb
from marubatsu.registry import shared_registry
from tests.support.brute import Brute, board_of, playout, reachable, unfinished
from tests.support.games import CATALOG, GAMES, sequences


def test_the_contract_covers_every_type_of_game():
    registry = shared_registry()
    assert {type(game) for game in GAMES.values()} == set(registry.games.values())


@pytest.mark.parametrize("name", GAMES)
def test_contract(name):
    game, rng = GAMES[name], Random(name)
    assert len(set(game.cells)) == game.width * game.grid_height
    assert game.to_move(game.start()) == 0
    mb.check_game(game, games=1 if len(game.cells) > 100 else 15)
    # The shipped games keep to more than a plug-in must.
    for state in playout(game, rng, limit=150):
        moves, outcome = game.moves(state), game.outcome(state)
        assert list(game.winning_moves(state)) == mb.Game.winning_moves(game, state)
        if outcome:
            assert bool(game.completed_lines(state)) == (
                outcome.cause not in ("points", "full", "stuck")
            )
            continue
        move = rng.choice(moves)
        assert game.parse_move(state, game.format_move(move).upper()) == move
        assert game.to_move(game.play(state, move)) == 1 - game.to_move(state)
        if game.allows_any_free_cell:
            assert [game.format_move(move) for move in moves] == [
                cell for cell in game.cells if game.owner(state, cell) is None
            ]


@pytest.mark.parametrize(
    ("method", "wrong", "said"),
    [
        ("moves", lambda state: (), "moves exactly while"),
        ("owner", lambda state, cell: "x", "owner must"),
        ("gesture", lambda state, move: (None, "pass"), "names no cell, so gesture"),
        ("start", lambda: [0, 0, 0, None], "start and play must return hashable"),
        ("outcome", lambda state: 0, r"outcome must return mb.Outcome\(winner\)"),
        ("winning_moves", lambda state: (), "winning_moves must"),
        ("playout", lambda state, rng: None, "playout of a finished"),
        ("format_move", lambda move: "a1", "a name of its own"),
        ("parse_move", lambda state, text: 0, "parse_move must"),
        ("candidates", lambda state: (), "candidates must"),
        ("evaluate", lambda state: float("nan"), "evaluate must"),
        ("plies_left", lambda state: 3, "plies_left says 3"),
        ("arrange", lambda marks, side: (0, 0, side, None), "arrange must"),
        ("passed", lambda state: state, "passed must"),
        ("tapped_cell", lambda state, cell: "z9", "tapped_cell must"),
        ("lessons", lambda: [("", (0, 0, 0, None))], "needs a sentence"),
    ],
)
def test_the_contract_check_names_each_fault(classic, method, wrong, said):
    broken = type("Broken", (type(classic),), {method: staticmethod(wrong)})
    with pytest.raises(mb.MarubatsuError, match=said):
        mb.check_game(broken())


def test_the_contract_check_asks_for_line():
    with pytest.raises(mb.MarubatsuError, match="needs line"):
        mb.check_game(type("Bare", (mb.PlacementGame,), {"width": 3, "height": 3})())


def test_classic_counts(classic):
    assert sequences(classic, 9) == [9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872]
    assert (len(reachable(classic)), len(unfinished(classic))) == (5478, 4520)

    def endings(state):
        if outcome := classic.outcome(state):
            return [outcome.winner]
        return [end for move in classic.moves(state) for end in endings(classic.play(state, move))]

    assert Counter(endings(classic.start())) == {0: 131184, 1: 77904, None: 46080}


def test_counts_on_four_by_four(catalog):
    game = catalog.game("classic", width=4, height=4)
    assert sequences(game, 6) == [16, 240, 3360, 43680, 524160, 5518656]


def test_all_final_boards_of_the_uci_endgame_data(classic, shared):
    rows = [row.split(",") for row in shared("data/tic-tac-toe.data").read_text().split()]
    published = {"".join(row[:9]).replace("b", "."): row[9] == "positive" for row in rows}
    ours = {
        board_of(classic, state): outcome.winner == 0
        for state in reachable(classic)
        if (outcome := classic.outcome(state))
    }
    assert len(published) == 958
    assert ours == published


@given(st.integers(1, 7), st.integers(2, 7), st.integers(2, 7), st.booleans(), st.integers())
def test_any_shape_ends_as_the_brute_force_says(width, height, line, misere, seed):
    shape = {"width": width, "height": height, "line": min(line, height), "misere": misere}
    game, brute = CATALOG.game("classic", **shape), Brute(**shape)
    for state in playout(game, Random(seed)):
        board = board_of(game, state)
        liners = [side for side in (0, 1) if brute.has_line(board, "xo"[side])]
        outcome = game.outcome(state)
        assert bool(outcome) == bool(liners or "." not in board)
        assert (outcome and outcome.winner) == (liners[0] ^ misere if liners else None)


def test_notation(classic):
    state = classic.position("B2, a1　ｃ３")
    assert classic.format_state(state) == "o../.x./..x"
    assert [classic.owner(state, cell) for cell in ("B2", "a1", "c1")] == [0, 1, None]
    assert ("c1", "b2", "a3") in classic.lines


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("b2 b2", "Move 2 (b2): That cell is taken"),
        ("b2 d1", "Move 2 (d1): 'd1' is not a cell: they run from a1 to c3"),
        ("a1 a2 b1 b2 c1 c2", "Move 6 (c2): The game is over"),
    ],
)
def test_a_bad_move_is_named(classic, moves, message):
    with pytest.raises(mb.IllegalMove) as caught:
        classic.position(moves)
    assert str(caught.value) == message


def test_a_win_on_the_last_cell_is_no_draw(classic):
    assert classic.outcome(classic.position("a1 b1 c1 a2 b2 c2 b3 a3 c3")).winner == 0


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"width": 21}, "width: must be from 1 to 20, not 21"),
        ({"line": 4}, "line: must be from 2 to 3"),
        ({"width": 1, "height": 1}, "no room for a line"),
        ({"width": 2.5}, "expected a whole number"),
        ({"width": True}, "expected a whole number"),
        ({"widht": 4}, "did you mean 'width'"),
    ],
)
def test_bad_boards_are_refused(catalog, settings, message):
    with pytest.raises(mb.ConfigError, match=message):
        catalog.game("classic", **settings)
