"""`GameBoard` in kv: its properties and its events."""

import runpy

import pytest

import marubatsu as mb
from tests.support.paths import EXAMPLES, ROOT
from tests.support.plugins import GAME_FILES
from tests.test_docs import blocks

IMPORT = "#:import GameBoard marubatsu.app.ui.embed.GameBoard\n"


@pytest.fixture
def robot(open_app):
    return open_app()


@pytest.fixture
def show(robot):
    """Put a widget, or the root of some kv, in the window in place of the app."""
    from kivy.lang import Builder

    from tests.support.robot import Window

    shown = []

    def show(root):
        if isinstance(root, str):
            root = Builder.load_string(IMPORT + root, filename="embedding.kv")
        Window.remove_widget(robot.shell)
        Window.add_widget(root)
        shown.append(root)
        robot.wait(0.2)
        return root

    yield show
    Builder.unload_file("embedding.kv")
    for root in shown:
        Window.remove_widget(root)


def tap(robot, board, cell):
    robot.touch(*board.children[0].geometry.places()[cell].centre)


@pytest.mark.parametrize("step", [1, -1])
def test_kv_sets_properties_in_any_order(show, step):
    lines = ["opponent: 'cheater'", "side: 'second'", "mode: 'rigged'"][::step]
    board = show("GameBoard:\n" + "".join(f"    {line}\n" for line in lines))
    assert (board.player, board.match.seats[0].cheats) == (1, True)


def test_a_class_rule_gives_defaults(show):
    from kivy.factory import Factory

    show("<Big@GameBoard>:\n    mode: 'gomoku'\nWidget:\n")
    assert Factory.Big().match.game.width == 15
    assert Factory.Big("ultimate").match.game.width == 9


def test_a_change_starts_a_new_game_and_drops_the_old_one_s_reply(robot, show):
    board, moves = show("GameBoard:\n    opponent: 'perfect'\n"), []
    tap(robot, board, "b2")
    board.bind(on_move=lambda _, *move: moves.append(move))
    board.mode, board.opponent = "wild", "human"
    board.catalog = mb.load(plugins=GAME_FILES)
    robot.wait(2)
    assert [child.picture.shares_marks for child in board.children] == [True]
    assert (board.match.history, moves) == ((), [])


@pytest.mark.parametrize(
    ("key", "value", "said"),
    [
        ("mode", "clasic", "did you mean 'classic'"),
        ("mode", None, "mode|text|name"),
        ("opponent", "cheater", "tricks"),
        ("side", "left", "side"),
        ("theme", "blue", "theme"),
        ("catalog", "mine.yaml", "marubatsu.load"),
    ],
)
def test_a_bad_value_is_refused_and_the_game_goes_on(robot, show, key, value, said):
    with pytest.raises(mb.ConfigError, match=said):
        show(f"BoxLayout:\n    GameBoard:\n        {key}: {value!r}\n")
    board = show("GameBoard:\n")
    match, before = board.match, getattr(board, key)
    setattr(board, key, value)
    with pytest.raises(mb.ConfigError, match=said):
        board.retry()
    robot.wait(0.2)
    assert (board.match, getattr(board, key)) == (match, before)


def test_every_turn_is_told_and_then_the_end(robot, show, capsys):
    (kv,) = blocks(ROOT / "docs" / "embedding.md", "kv")
    board, events = show(kv), []
    board.bind(on_move=lambda _, move, side: events.append((move, side)))
    board.bind(on_game_over=lambda _, outcome: events.append(outcome))
    while not (match := board.match).outcome:
        tap(robot, board, match.game.format_move(match.game.moves(match.state)[0]))
        robot.wait(15, step=0.5)
    *moves, outcome = events
    assert outcome == match.outcome
    assert [side for _, side in moves] == [ply.side for ply in match.history]
    assert " ".join(move for move, _ in moves) == match.notation()
    assert capsys.readouterr().out.split() == match.notation().split()


def test_the_kv_example(robot, show):
    root = show(runpy.run_path(str(EXAMPLES / "embedded_kv.py"))["Arcade"]().build())
    tap(robot, root.ids.board, "a1")
    assert root.ids.news.text == "You: a1"
    robot.wait(2)
    assert root.ids.news.text == "CPU: b2"
    root.ids.choice.text = "rigged"
    robot.wait(0.2)
    assert root.ids.board.match.seats[1].cheats
