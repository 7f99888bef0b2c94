"""Each view of the lab, by touch, on a phone and on a tablet."""

import re

import pytest

from tests.support.config_files import HASTY
from tests.support.games import CATALOG


@pytest.fixture(params=[(360, 640), (1280, 800)], ids=["phone", "tablet"])
def robot(request, open_app):
    robot = open_app(size=request.param)
    robot.press("Lab")
    return robot


def set_up(robot, *cells):
    robot.go("Position", "Clear")
    robot.tap(*cells)
    robot.press("Done")


def test_compare(robot):
    robot.press("Compare")
    robot.press("Cancel")
    assert "Cancelled" in robot.texts()
    robot.tap("a1", "b2", "c3", "b1")
    robot.press("Undo")
    robot.wait(1.5)
    textbook, minimax, _, mcts = robot.screen.controller.panels()
    assert (textbook.verdict[0], minimax.verdict[0]) == ("Loses in 4", "Draws")
    assert [rule for rule, fired in textbook.rules if fired] == ["Takes a corner"]
    assert (minimax.picture.notes["c1"].text, minimax.cost) == ("Loss 4", "1,053 positions")
    assert all(note.text.endswith("%") for note in mcts.picture.notes.values())
    assert mcts.cost.endswith("playouts")
    assert "%: the share of the playouts." in robot.texts()
    robot.press("Tree")
    robot.wait(0.5)
    assert any(text.startswith("MAX is to move") for text in robot.texts())
    robot.press("To the end")
    assert "Positions: 1,053   Cuts: 0" in robot.texts()
    robot.key("escape")
    robot.press("Play all")
    robot.wait(9)
    panels = robot.screen.controller.panels()
    assert [panel.verdict for panel in panels] == [("Lost", "player"), *[("Draw", "ink")] * 3]
    assert int(panels[1].cost.split()[0].replace(",", "")) > 1053
    robot.go("Strategies", "Random")
    assert "Full: untick one first" in robot.names()
    for name in ("Minimax", "MCTS 1,000", "Done"):
        robot.press(name)
    assert [panel.title for panel in robot.screen.controller.panels()] == ["Textbook", "Alpha-beta"]


def test_watch(robot):
    robot.press("Watch")
    view = robot.screen.controller
    for name, cursor in (("Step", 1), ("Step", 2), ("Previous", 1), ("Speed ×1", 1), ("Step", 2)):
        robot.press(name)
        robot.wait(2)
        assert view.cursor == cursor
    assert view.match.history[1].decision.reason in robot.texts()
    robot.press("Play on")
    robot.wait(0.3)
    robot.press("Pause")
    robot.wait(3)
    assert view.cursor == 3
    robot.press("Play on")
    robot.wait(9)
    assert view.is_at_end
    robot.press("New game")
    assert (view.cursor, view.titles) == (0, ("Textbook", "MCTS 1,000"))


def choose_option(robot, name):
    for each in ["Options", name, "Done"] if "Options" in robot.names() else [name]:
        robot.press(each)
    robot.wait(0.2)


def is_in_view(canvas, node):
    return canvas.box.holds(canvas.box_of(node).centre)


def test_the_tree_opens_whole_and_compares_searches(robot, home):
    robot.press("Tree")
    robot.wait(0.2)
    canvas = robot.screen.panes[0].tree_canvas
    assert len(canvas.nodes) == 14
    assert all(is_in_view(canvas, node) for node in canvas.nodes)
    robot.press("Play on")
    while not any(node.is_cut for node in canvas.nodes):
        robot.frame(1.21)
    robot.press("Pause")
    assert any(text.startswith("Cut: MIN can hold") for text in robot.texts())
    robot.screen.step(-1)
    assert not any(node.is_cut for node in canvas.nodes)

    choose_option(robot, "Both searches")
    robot.press("To the end")
    assert {"Minimax: 14", "Alpha-beta: 13"} <= set(robot.texts())
    choose_option(robot, "Ordering")
    assert {"Minimax: 14", "Alpha-beta: 10"} <= set(robot.texts())
    robot.press("Options") if "Options" in robot.names() else None
    robot.press("SVG")
    [file] = (home / "exports").glob("tree-*.svg")
    assert "Alpha-beta: 10" in file.read_text(encoding="utf-8")


def test_a_larger_tree_follows_the_step_and_opens_by_touch(robot):
    robot.press("Tree")
    robot.wait(0.2)
    set_up(robot, "a1", "b2", "c3")
    robot.wait(0.2)
    canvas = robot.screen.panes[0].tree_canvas
    for _ in range(25):
        robot.screen.step(1)
        assert [is_in_view(canvas, node) for node in canvas.nodes if node.is_current] == [True]
    robot.press("To the end")
    [chosen] = [node for node in canvas.nodes if node.is_current]
    assert (len(canvas.nodes), chosen.row, is_in_view(canvas, chosen)) == (7, 1, True)
    robot.touch(*canvas.box_of(chosen).centre)
    assert len(canvas.nodes) == 12
    (x, y), before = canvas.center, canvas.box_of(canvas.nodes[0])
    way = 30 if before.centre[0] < x else -30
    robot.drag((x, y), (x + way, y))
    assert canvas.box_of(canvas.nodes[0]).x == pytest.approx(before.x + way, abs=1)
    robot.pinch((x - 30, y), (x + 30, y), (x - 30, y), (x + 90, y))
    assert (canvas.zoom, len(canvas.nodes)) == (pytest.approx(2, abs=0.01), 12)


def test_audit(robot):
    robot.press("1. Rules")
    robot.wait(0.5)
    assert {"As First: Never loses", "As Second: Can lose"} <= set(robot.texts())
    assert "Loses: 1.2%\N{NO-BREAK SPACE}(34/2835)" in robot.texts()
    assert not any("a1" in text for text in robot.texts())  # the class is to find the moves
    robot.press("See it lose")
    robot.wait(12)
    assert robot.screen.board.picture.lines
    robot.press("Done")
    robot.press("Try to beat it")
    robot.make("a1")
    robot.settle()
    assert robot.match.notation() == "a1 b2"
    assert robot.shell.services.archive.games(1) == []


def test_arena(robot):
    for name in ("Arena", "Run"):
        robot.press(name)
    robot.wait(3)
    assert "100 of 100 games" in robot.texts()
    assert "5. Random" in robot.texts()
    robot.press(next(name for name in robot.names() if "–" in name))
    robot.press(robot.names()[2])
    assert robot.screen.review.match.outcome
    assert "First" not in robot.screen.review.names
    robot.key("escape", "escape")
    robot.press("10 each")
    assert "100 of 100 games" in robot.texts()
    earlier = [played.moves for played in robot.screen.controller.games]
    robot.press("Run again")
    robot.wait(3)
    assert "100 of 100 games" in robot.texts()
    assert [played.moves for played in robot.screen.controller.games] != earlier


def test_the_demonstrations_show_what_they_say(open_app):
    robot = open_app()
    robot.press("Lab")

    def panels(title):
        robot.press(title)
        robot.wait(1.5)
        shown = robot.screen.controller.panels()
        robot.key("escape")
        return shown

    minimax, alphabeta, _ = panels("Why pruning pays")
    assert minimax.picture.marks == alphabeta.picture.marks
    assert (minimax.cost, alphabeta.cost) == ("59,705 positions", "2,788 positions")
    assert [p.verdict[1] for p in panels("MCTS with 10, 100 and 1,000 playouts")] == [
        "player",
        "good",
        "good",
    ]
    textbook, perfect = panels("Points change the best move")
    assert (textbook.picture.last, textbook.verdict[1]) == ("b2", "player")
    assert perfect.picture.last != "b2"
    robot.press("How a win is found")
    robot.wait(0.1)
    robot.press("Next")
    robot.wait(12)
    assert "Line 8 (c1 b2 a3): all the same: a win!" in robot.texts()


@pytest.mark.parametrize("mode", CATALOG.modes.values(), ids=lambda mode: mode.name)
@pytest.mark.exhaustive
def test_every_view_takes_every_mode_and_a_plug_in(open_app, write, monkeypatch, mode):
    monkeypatch.setattr("marubatsu.app.model.lab.audit_runner._SECONDS", 0.01)
    monkeypatch.setattr("marubatsu.analysis.coach.OPINION_SECONDS", 0.02)
    write(HASTY.replace("0.1", "0.0"), "home/strategies/hasty.py")  # no dice, so a quick audit
    robot = open_app()
    for name in ("Lab", "Game: Classic", mode.title):
        robot.press(name)
    context, rival = robot.screen.menu.context, "showman" if mode.tricks else "random"
    for view, button in (
        ("Compare", "Step"),
        ("Watch", "Step"),
        ("Tree", "Step"),
        ("Audit", None),
        ("Arena", "Run"),
    ):
        context.choose(view.lower(), ["hasty"] if view in ("Tree", "Audit") else ["hasty", rival])
        robot.press(view)
        robot.wait(0.8)
        robot.press(button) if button else None
        robot.wait(0.8)
        assert any("hasty" in text for text in robot.texts())
        shown = {
            "Compare": "first free",
            "Watch": "first free",
            "Tree": "hasty: ",
            "Audit": "Against random",
            "Arena": "10 of 10",
        }
        assert any(re.search(shown[view], text) for text in robot.texts())
        assert not any("Thinking" in text or "orfeit" in text for text in robot.texts())
        robot.key("escape")


def test_a_second_strategy_can_be_chosen_for_a_tree_that_is_on_show(open_app):
    robot = open_app(size=(1280, 800))
    for name in ("Lab", "2. Minimax"):
        robot.press(name)
    robot.wait(0.5)
    robot.screen.controller.context.choose("tree", ["minimax", "mcts_10"])
    robot.shell.open()
    robot.wait(0.5)
    assert {"Minimax", "MCTS 10"} <= set(robot.texts())


def test_training_survives_a_change_of_language(open_app):
    robot = open_app()
    for name in ("Lab", "Learn", "Teach it"):
        robot.press(name)
    race = robot.screen.controller.race
    robot.shell.change(language="ja")
    robot.press("It starts")
    assert robot.screen.controller.race is race


def test_a_disagreement_is_found_and_follows_to_the_next_view(robot):
    robot.go("Compare", "Strategies", "Minimax", "MCTS 1,000", "Done", "Find where they disagree")
    robot.wait(2)
    textbook, alphabeta = robot.screen.controller.panels()
    assert (textbook.verdict[1], alphabeta.verdict[1]) == ("player", "good")
    moves = robot.screen.controller.context.position.notation()
    robot.go("back", "Watch")
    watch = robot.screen.controller
    assert (watch.match.notation(), set(watch.titles)) == (moves, {"Textbook", "Alpha-beta"})


def test_watch_names_no_winner_of_a_game_that_nobody_played(robot):
    robot.screen.menu.context.go_to("a1 a2 b1 b2 c1")
    robot.press("Watch")
    assert robot.screen.controller.status().detail == "First wins"


def test_each_try_to_beat_it_has_new_dice(open_app):
    robot, seeds = open_app(), set()
    robot.go("Lab", "1. Rules")
    for _ in range(3):
        robot.wait(0.5)
        robot.press("Try to beat it")
        seeds.add(robot.match.seed)
        robot.press("Leave")
    assert len(seeds) == 3
