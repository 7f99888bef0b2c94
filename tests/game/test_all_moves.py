import pytest

import marubatsu as mb
from marubatsu.game import notation
from tests.support.games import GAMES
from tests.support.plugins import GAME_FILES


@pytest.mark.parametrize("name", ["classic", "weighted", "gomoku", "ultimate"])
def test_moves_of_one_tap_come_in_reading_order(name):
    game = GAMES[name]
    assert tuple(map(game.format_move, game.all_moves)) == game.cells


def test_stacking_has_each_size_from_the_hand_and_between_any_two_cells():
    assert len(set(GAMES["stacking"].all_moves)) == 3 * (9 + 9 * 8)


def test_a_plug_in_is_walked_unless_it_is_too_large(monkeypatch):
    wild = type(mb.load(plugins=GAME_FILES).game("wild"))

    class Late(wild):
        """Has a move that the start does not show."""

        width, height, lines = 3, 1, ()

        def start(self):
            return (None,) * 3

        def moves(self, state):
            return [m for m in super().moves(state) if not m[0] or state.count(None) == 1]

    game = Late()
    assert " ".join(map(game.format_move, game.all_moves)) == "Oa1 Ob1 Oc1 Xa1 Xb1 Xc1"
    monkeypatch.setattr(notation, "_MOST_WALKED", 100)
    with pytest.raises(mb.MarubatsuError, match="give it an all_moves"):
        list(wild().all_moves)
    mb.check_game(wild(), games=1)


@pytest.mark.parametrize(
    ("members", "said"),
    [
        ({"all_moves": range(8)}, "all_moves lacks 'c3'"),
        ({"all_moves": (*range(9), 0)}, "each move once"),
        ({"all_moves": set(range(9))}, "a sequence"),
        (
            {"allows_any_free_cell": True, "moves": lambda g, s: mb.PlacementGame.moves(g, s)[:1]},
            "allows_any_free_cell must be False",
        ),
    ],
)
def test_the_contract_check_names_a_wrong_claim(classic, members, said):
    with pytest.raises(mb.MarubatsuError, match=said):
        mb.check_game(type("Broken", (type(classic),), members)())
