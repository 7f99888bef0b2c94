from marubatsu.analysis.coach import second_opinion
from tests.support.screen_faults import faults


def cards(robot):
    return {card.mode.name: card for card in robot.screen.home.cards() if not card.resumes}


def test_every_mode_is_one_tap_from_seven_cards(open_app):
    robot = open_app()
    found = [[name, *(mode.name for mode in card.others)] for name, card in cards(robot).items()]
    assert found == [
        ["classic", "misere"],
        ["rigged", "rigged_weighted", "rigged_five"],
        ["weighted_small", "weighted"],
        ["stacking"],
        ["ultimate"],
        ["gomoku", "four"],
        ["custom"],
    ]
    for name, opponent in (("weighted_small", "adaptive"), ("weighted", "perfect")):
        robot.open_mode(name)
        assert (robot.session.setup.mode.name, robot.session.setup.choice.opponent) == (
            name,
            opponent,
        )


def test_a_card_follows_the_mode_played_last_and_shows_progress(open_app):
    robot = open_app()
    assert cards(robot)["gomoku"].ladder is None
    robot.open_mode("four")
    robot.tap("a1")
    robot.settle()
    robot.insist("Give up")
    robot.key("escape")
    card = cards(robot)["four"]
    assert ([mode.name for mode in card.others], card.ladder.cleared) == (["gomoku"], 0)
    assert "Next: Random" in robot.texts()
    assert list(faults(robot)) == []


def test_a_users_mode_joins_a_family(open_app, write):
    write("modes: {wide: {game: mnk, family: Stacking}}", "home/config/a.yaml")
    robot = open_app()
    assert [mode.name for mode in cards(robot)["stacking"].others] == ["wide"]
    robot.open_mode("wide")
    assert robot.session.setup.mode.name == "wide"


def test_a_draw_against_the_top_rung_shows_as_mastered(open_app):
    robot = open_app("classic", opponent="perfect", side="first")
    while not robot.match.outcome:
        robot.make(second_opinion(robot.match.game, robot.match.state).best_moves[0])
        robot.settle()
    robot.key("escape")
    assert ("Mastered" in robot.texts(), cards(robot)["classic"].ladder.cleared) == (True, 6)
