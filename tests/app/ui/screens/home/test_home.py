from marubatsu.analysis.coach import second_opinion
from marubatsu.app.model.home.shelf import Shelf
from tests.support.screen_faults import faults


def families(robot):
    shelf = Shelf(robot.shell.services)
    return [[each.mode.name for each in (t, *t.variants)] for t in (shelf.head, *shelf.tiles)]


def test_the_shelf_has_a_tile_for_each_family(open_app):
    robot = open_app(size=(1280, 800))
    assert families(robot) == [
        ["rigged", "rigged_weighted", "rigged_five"],
        ["classic", "misere"],
        ["weighted_small", "weighted"],
        ["stacking"],
        ["ultimate"],
        ["gomoku", "four"],
        ["infinite", "morris"],
        ["drop"],
        ["cube"],
        ["custom"],
    ]
    robot.press("Invent a game")
    assert "Surprise me" in robot.names()


def test_tiles_keep_their_places_and_the_list_its_own(open_app):
    robot = open_app(size=(320, 568))
    before = robot.names()
    robot.press("Gomoku")
    robot.key("escape")
    tile = robot.control("Gomoku")
    where = tile.to_window(*tile.pos)
    robot.press("Gomoku")
    robot.make("a1")
    robot.settle()
    robot.insist("Give up")
    robot.key("escape")
    tile = robot.control("Gomoku")
    assert (robot.names(), tile.to_window(*tile.pos)) == (before, where)
    assert any(text.startswith("Next: ") for text in robot.texts())
    assert list(faults(robot)) == []


def test_a_users_mode_joins_a_family(open_app, write):
    write("modes: {wide: {game: mnk, family: Stacking}}", "home/config/a.yaml")
    robot = open_app()
    assert ["stacking", "wide"] in families(robot)
    robot.open_mode("wide")
    assert robot.session.setup.mode.name == "wide"


def test_three_draws_against_the_top_rung_earn_a_certificate(open_app):
    robot = open_app("classic", opponent="perfect", side="first", preferences={"pause": 0})
    for step in ("Play again", "Play again", "Collect the prize"):
        while not robot.match.outcome:
            robot.make(second_opinion(robot.match.game, robot.match.state).best_moves[0])
            robot.settle()
        robot.press(step)
    assert "Classic mastered!" in robot.texts()
    robot.press("Try Weighted")
    assert (robot.session.setup.mode.name, len(robot.shell.stack)) == ("weighted_small", 2)
    robot.key("escape")
    assert "Mastered" in robot.texts()
    robot.go("Classic", "cpu", "Your certificate")
    assert "Classic mastered!" in robot.texts()
    robot.press("Done")
    assert "Your certificate" in robot.names()
