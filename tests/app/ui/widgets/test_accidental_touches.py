"""What real fingers do by accident, on the real screens."""

import pytest

TABLET = (1280, 800)


def home_list(robot):
    return robot.lists()[0]


def test_two_fingers_on_large_cells_zoom_and_play_nothing(open_app):
    robot = open_app("gomoku", opponent="human", size=TABLET)
    (left, y), (right, _) = robot.place_of("g8"), robot.place_of("j8")
    robot.pinch((left, y), (right, y), (left - 75, y), (right + 75, y))
    assert robot.match.history == ()
    assert robot.screen.board.zoom.factor == pytest.approx(1 + 150 / (right - left))


def test_a_pressed_cell_shows_at_once_and_sliding_off_plays_nothing(open_app):
    from tests.support.robot import Touch

    robot = open_app("classic")
    x, y = robot.place_of("a1")
    pixel = (round(x), round(640 - y))
    usual = robot.picture().getpixel(pixel)
    finger = Touch(x, y)
    finger.touch_down()
    assert sum(robot.picture().getpixel(pixel)) > sum(usual) + 60
    finger.touch_move(x, 630)
    assert robot.picture().getpixel(pixel) == usual
    finger.touch_up()
    assert robot.match.history == ()


@pytest.mark.parametrize(("distance", "pace"), [(40, 0.02), (200, 0.02), (90, 0.1)])
def test_a_finger_that_rests_on_a_card_or_creeps_still_scrolls(open_app, distance, pace):
    robot = open_app()
    card = robot.control("Rigged")
    x, y = card.to_window(*card.center)
    robot.drag(*((x, y + distance * n / 20) for n in range(21)), pace=pace, rest=0.3)
    assert len(robot.shell.stack) == 1
    assert card.to_window(*card.center)[1] - y >= distance - 10


def test_a_flung_list_glides_and_a_tap_only_stops_it(open_app):
    robot = open_app()
    robot.drag((180, 200), (180, 230), (180, 260))
    flung = home_list(robot).scrolled
    robot.frame(0.1)
    robot.touch(180, 300, then=0)
    stopped = home_list(robot).scrolled
    robot.wait(1)
    assert (len(robot.shell.stack), home_list(robot).scrolled) == (1, stopped)
    assert stopped > flung
    robot.press("Classic")
    assert len(robot.shell.stack) == 2


def test_a_tap_that_trembles_is_a_tap(open_app):
    robot = open_app()
    card = robot.control("Classic")
    x, y = card.to_window(*card.center)
    robot.drag(*((x, y + 2 * (n % 2)) for n in range(9)))
    assert robot.session.setup.mode.name == "classic"


def test_a_double_tap_on_a_card_opens_an_empty_board(open_app):
    robot = open_app()
    card = robot.control("Classic")
    spot = card.to_window(*card.center)
    robot.touch(*spot, then=0.14)
    assert robot.screen.board.geometry.place_at(spot) is not None
    robot.touch(*spot, then=0.05)
    robot.touch(*robot.place_of("c3"), then=1)
    assert robot.match.history == ()


@pytest.mark.parametrize(
    ("meanwhile", "moves"),
    [
        (lambda robot: robot.frame(0.2), "a1 b2 c3"),
        (lambda robot: robot.key("escape"), "a1 b2"),
        (lambda robot: robot.resize(TABLET), "a1 b2"),
        (lambda robot: robot.app.on_pause(), "a1 b2"),
    ],
)
def test_a_press_is_called_off_when_the_screen_changes_under_it(open_app, meanwhile, moves):
    from tests.support.robot import Touch

    robot = open_app("classic", opponent="human", moves="a1 b2")
    match, finger = robot.match, Touch(*robot.place_of("c3"))
    finger.touch_down()
    meanwhile(robot)
    finger.touch_up()
    assert match.notation() == moves


def test_a_press_that_began_before_the_cpu_moved_plays_nothing(open_app):
    from tests.support.robot import Touch

    robot = open_app("classic", opponent="textbook")
    robot.tap("a1")
    finger = Touch(*robot.place_of("c3"))
    finger.touch_down()
    robot.settle()
    finger.touch_up()
    assert robot.match.notation() == "a1 b2"


def test_a_slow_double_tap_on_give_up_leaves_the_result_on_show(open_app):
    robot = open_app("classic", moves="a1 b2")
    spot = robot.control("Give up").center
    for pause in (1, 0.35, 0.35):
        robot.touch(*spot, then=pause)
    assert robot.match.outcome.cause == "resignation"


@pytest.mark.parametrize("way", ["scrollleft", "scrollright"])
def test_scrolling_sideways_pans_a_zoomed_board(open_app, way):
    robot = open_app("gomoku")
    x, y = robot.place_of("h8")
    for _ in range(3):
        robot.touch(x, y, button="scrolldown")
    robot.touch(x, y, button=way)
    assert robot.screen.board.zoom.factor == pytest.approx(1.2**3)
    assert abs(robot.place_of("h8")[0] - x) == pytest.approx(48)


def test_dragging_a_piece_never_lands_the_one_that_was_held(open_app):
    robot = open_app("stacking", opponent="human", moves="Sa1 Sc3")
    robot.tap(robot.match.game.hand(robot.match.state, 0)[-1])  # a large one, which could cover a1
    robot.drag(robot.place_of("a1"), robot.place_of("b1"), robot.place_of("b2"))
    assert robot.match.notation() == "Sa1 Sc3 a1-b2"


def test_an_upright_drag_on_a_slider_scrolls_instead(open_app):
    robot = open_app(size=(640, 360))
    robot.press("More")
    robot.press("Settings")
    slider = robot.control("slider")
    x, y = slider.to_window(*slider.center)
    robot.drag((x, y), (x + 2, y + 30), (x + 4, y + 60))
    assert robot.shell.preferences.volume == 0.2
    assert home_list(robot).scrolled > 0


def test_a_double_tap_does_not_confirm_giving_up(open_app):
    robot = open_app("gomoku", opponent="human", moves="a1 b1 c1 d1 e1 f1 g1 h1 i1 j1")
    spot = robot.control("Give up").center
    for pause, is_over in ((0.12, False), (1, False), (0.1, True)):
        robot.touch(*spot, then=pause)
        assert bool(robot.match.outcome) == is_over


def test_the_first_tap_on_a_small_cell_that_is_taken_says_so(open_app):
    robot = open_app("gomoku", opponent="human", moves="h8")
    robot.tap("h8")
    assert "That cell is taken" in robot.texts()
