"""The `py` examples in the docs, which need a window, run."""

from tests.support.paths import ROOT
from tests.test_docs import PAGES, blocks


def run_example(page, **names):
    (code,) = blocks(ROOT / "docs" / page, "py")
    exec(code, names)
    return names


def test_every_page_with_such_an_example_is_tested_here():
    assert {page.name for page in PAGES if blocks(page, "py")} == {
        "api.md",  # tests/analysis/test_arena.py runs it on a cluster
        "architecture.md",
        "embedding.md",
    }


def test_the_coin_is_tossed_by_touch(open_app):
    robot = open_app()
    robot.shell.open(run_example("architecture.md")["CoinScreen"](robot.shell))
    robot.wait(1)
    robot.press("Toss")
    assert robot.screen.coin.face in ("Heads", "Tails")


def test_the_embedded_board_starts_a_game(window):
    from marubatsu.app.ui.embed import GameBoard

    board = run_example("embedding.md", GameBoard=GameBoard)["board"]
    assert len(board.match.game.moves(board.match.state)) == 9
