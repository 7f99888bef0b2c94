"""The gesture recogniser, without Kivy."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from marubatsu.app.model.input.gestures import GestureRecogniser, TouchTarget, glide


class Target(TouchTarget):
    def __init__(self, *, drags=False, pinches=False, gliding=False):
        self.drags, self.pinches, self.gliding = drags, pinches, gliding
        self.is_pressed, self.taps, self.ends, self.zoom, self.dragged_by = False, [], [], 1, 0

    def stop_gliding(self):
        was, self.gliding = self.gliding, False
        return was

    def on_press(self, point):
        self.is_pressed = point is not None

    def on_tap(self, point):
        self.taps.append(point)

    def start_drag(self, start, now):
        return self.drags

    def on_drag(self, was, now):
        self.dragged_by += now[1] - was[1]

    def end_drag(self, point, velocity):
        self.ends.append((point, velocity))

    def can_pinch(self):
        return self.pinches

    def on_pinch(self, was, now, factor):
        self.zoom *= factor


def stroke(fingers, targets, *path, start=0.0, pace=0.02, rest=0.0):
    """One finger along a path. It rests before it lifts."""
    fingers.down("f", path[0], start, targets)
    for step, point in enumerate(path):
        fingers.move("f", point, start + step * pace)
    fingers.up("f", path[-1], start + (len(path) - 1) * pace + rest)


def test_a_tap_acts_on_release_however_long_the_finger_rests():
    fingers, button = GestureRecogniser(), Target()
    fingers.down(1, (5, 5), 0, [button])
    assert (button.is_pressed, button.taps) == (True, [])
    fingers.up(1, (7, 9), 60)
    assert (button.is_pressed, button.taps) == (False, [(5, 5)])


@pytest.mark.parametrize(("dp", "stray", "taps"), [(1, 9, 1), (1, 11, 0), (3, 29, 1), (3, 31, 0)])
def test_the_slop_is_in_dp_and_coming_back_does_not_help(dp, stray, taps):
    stroke(GestureRecogniser(dp), [button := Target()], (0, 0), (stray, 0), (0, 0))
    assert (len(button.taps), button.is_pressed) == (taps, False)


def test_trembling_does_not_add_up():
    card, page = Target(), Target(drags=True)
    stroke(GestureRecogniser(), [card, page], *[(0, 0), (0, 2)] * 20)
    assert (card.taps, page.dragged_by) == ([(0, 0)], 0)


def test_a_drag_goes_to_the_innermost_target_that_takes_it():
    card, page, outer = Target(), Target(drags=True), Target(drags=True)
    stroke(GestureRecogniser(), [card, page, outer], (0, 0), (0, 20), (0, 50))
    assert (card.taps, page.dragged_by, outer.dragged_by) == ([], 50, 0)


@pytest.mark.parametrize(
    ("step", "rest", "speed"), [(20, 0, 1000), (20, 0.2, 0), (0.9, 0, 0), (500, 0, 8000)]
)
def test_only_a_finger_that_lifts_in_motion_flings(step, rest, speed):
    path = [(0, step * n) for n in range(30)]
    stroke(GestureRecogniser(), [page := Target(drags=True)], *path, rest=rest)
    assert page.ends == [(path[-1], (0, pytest.approx(speed)))]


def test_a_glide_is_the_same_at_any_frame_rate():
    speed, distance = 1000, 0
    for _ in range(60):
        step, speed = glide(speed, 1 / 60)
        distance += step
    assert (distance, speed) == pytest.approx(glide(1000, 1))
    assert 0 < speed < 100 < distance < 1000


def test_a_tap_on_a_gliding_list_only_stops_it():
    fingers, card, page = GestureRecogniser(), Target(), Target(drags=True, gliding=True)
    stroke(fingers, [card, page], (0, 0))
    assert (card.taps, page.gliding) == ([], False)
    stroke(fingers, [card, page], (0, 0), start=0.1)
    assert card.taps == [(0, 0)]


@pytest.mark.parametrize("first_up", [1, 2])
def test_a_second_finger_cancels_a_tap_and_makes_none(first_up):
    fingers, one, other = GestureRecogniser(), Target(), Target()
    fingers.down(1, (0, 0), 0, [one])
    fingers.down(2, (90, 0), 0, [other])
    assert not one.is_pressed
    for finger in (first_up, 3 - first_up):
        fingers.up(finger, (90 * (finger - 1), 0), 0.1)
    assert one.taps == other.taps == []


def test_a_pinch_calls_off_a_drag():
    fingers, board = GestureRecogniser(), Target(drags=True, pinches=True)
    fingers.down(1, (0, 20), 0, [board])
    fingers.move(1, (0, 0), 0.1)
    fingers.down(2, (50, 0), 0.2, [board])
    fingers.move(1, (-25, 0), 0.3)
    fingers.up(2, (75, 0), 0.3)
    fingers.up(1, (-60, 0), 0.4)
    assert (board.zoom, board.ends, board.taps) == (pytest.approx(2), [(None, (0, 0))], [])


def test_a_new_screen_gets_no_touch_that_was_meant_for_the_old():
    fingers, old, new = GestureRecogniser(), Target(), Target()
    fingers.down(1, (0, 0), 0, [old])
    fingers.screen_changed(1)
    fingers.up(1, (0, 0), 1.1)
    stroke(fingers, [new], (200, 200), start=1.2, rest=0.2)
    assert (old.taps, old.is_pressed, new.taps) == ([], False, [])
    stroke(fingers, [new], (200, 200), start=1.5)
    assert new.taps == [(200, 200)]


def test_a_button_that_has_just_replaced_another_takes_no_tap():
    fingers, button = GestureRecogniser(), Target()
    button.replaced_at = 0
    for start in (0.15, 0.35, 0.5, 0.6):
        stroke(fingers, [button], (start, 0), start=start)
    assert button.taps == [(0.5, 0), (0.6, 0)]


def test_one_touch_that_arrives_twice_counts_once():
    fingers, button = GestureRecogniser(), Target()
    for finger in ("finger", "mouse"):
        fingers.down(finger, (5, 5), 0, [button])
    for finger in ("mouse", "finger"):
        fingers.up(finger, (5, 5), 0.1)
    assert button.taps == [(5, 5)]


@pytest.mark.parametrize(("later", "taps"), [(0.05, 0), (2, 1)])
def test_a_thumb_that_rests_on_the_margin_blocks_nothing(later, taps):
    fingers, button = GestureRecogniser(), Target()
    fingers.down("thumb", (0, 300), 0, [])
    stroke(fingers, [button], (100, 100), start=later)
    assert len(button.taps) == taps


@given(st.lists(st.tuples(st.integers(0, 2), st.booleans(), st.sampled_from([0, 4, 40]))))
def test_only_a_lone_finger_that_stays_put_ever_taps(events):
    fingers, board = GestureRecogniser(), Target(drags=True, pinches=True)
    landed, is_tap, taps = {}, False, 0
    for time, (finger, lifts, x) in enumerate([*events, *((each, True, 0) for each in range(3))]):
        if finger not in landed:
            if not lifts:
                is_tap, landed[finger] = not landed, x
                fingers.down(finger, (x, 50 * finger), time, [board])
            continue
        is_tap &= abs(x - landed[finger]) < 10
        (fingers.up if lifts else fingers.move)(finger, (x, 50 * finger), time)
        if lifts:
            taps += is_tap
            del landed[finger]
    assert (len(board.taps), board.is_pressed) == (taps, False)


@pytest.mark.parametrize("frame", [0.016, 0.09, 0.15])
def test_a_fling_is_as_fast_when_the_frames_are_slow(frame):
    gestures, page = GestureRecogniser(), Target(drags=True)
    gestures.down(1, (0, 0), 0, [page])
    for time in (frame, 2 * frame, 3 * frame):
        gestures.move(1, (0, 1000 * time), time)
    gestures.up(1, (0, 1000 * time), time + 0.012)
    assert page.ends[0][1] == (0, pytest.approx(1000, rel=0.25))
