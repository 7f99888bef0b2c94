"""What phones need, as far as it can be checked without one."""

import sys
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from marubatsu.app.ui.platform import this_device
from tests.support.screen_faults import faults


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.exhaustive
def test_a_short_monkey_run(open_app, monkeypatch, seed):
    from tests.support.monkey import Monkey

    monkeypatch.setattr("marubatsu.app.model.play.kinds.kind.getrandbits", Random(seed).getrandbits)
    monkey = Monkey(open_app(), seed)
    for _ in range(350):
        monkey.step()
    assert len(monkey.screens) >= 5


def test_pause_stops_the_thinking_and_resume_restarts_it(open_app):
    robot = open_app("classic", opponent="textbook")
    robot.tap("a1")
    robot.app.on_pause()
    robot.wait(3)
    assert robot.match.notation() == robot.shell.services.archive.games(1)[0].moves == "a1"
    robot.app.on_resume()
    robot.settle()
    assert robot.match.notation() == "a1 b2"


def android(monkeypatch, java):
    monkeypatch.setitem(sys.modules, "jnius", SimpleNamespace(autoclass=lambda name: java))
    monkeypatch.setitem(sys.modules, "android.runnable", SimpleNamespace(Runnable=lambda f: f))
    monkeypatch.setenv("ANDROID_ARGUMENT", "")
    monkeypatch.setenv("ANDROID_PRIVATE", "/data/files")
    return this_device()


def test_android_keeps_its_data_and_its_bars_clear(open_app, monkeypatch):
    java = MagicMock(SDK_INT=35)
    window = java.mActivity.getWindow().getDecorView().getRootWindowInsets()
    window.getInsets.return_value = SimpleNamespace(left=10, top=40, right=0, bottom=48)
    robot = open_app("classic", platform=android(monkeypatch, java))
    robot.app.on_resume()
    boxes = [control.box for control in robot.controls()]
    assert min(box.x for box in boxes) >= 10
    assert 48 <= min(box.y for box in boxes) < max(box.y + box.height for box in boxes) <= 600
    monkeypatch.delenv("MARUBATSU_HOME")
    assert this_device().folder == Path("/data/files/marubatsu")


def test_android_is_followed_through_half_a_turn_and_a_change_of_theme(open_app, monkeypatch):
    java = MagicMock(SDK_INT=35)
    window = java.mActivity.getWindow()
    insets = window.getDecorView().getRootWindowInsets().getInsets
    appearance = window.getInsetsController().setSystemBarsAppearance
    insets.return_value = SimpleNamespace(left=0, top=0, right=90, bottom=0)
    robot = open_app(
        "classic",
        size=(640, 360),
        preferences={"theme": "dark"},
        platform=android(monkeypatch, java),
    )
    robot.app.on_start()
    assert min(control.box.x for control in robot.controls()) < 90
    appearance.assert_called_once_with(0, 24)
    insets.return_value = SimpleNamespace(left=90, top=0, right=0, bottom=0)
    robot.wait(1)
    assert min(control.box.x for control in robot.controls()) >= 90
    robot.shell.change(theme="light")
    robot.wait(1)
    appearance.assert_called_with(24, 24)


@pytest.mark.parametrize(
    ("area", "size", "corner"),
    [((0, 0, 1280, 672), (420, 624), (430, 40)), ((0, 25, 1920, 1055), (420, 720), (7, 7))],
    ids=["1080p at 150%", "room enough"],
)
def test_a_desktop_window_fits_the_work_area(monkeypatch, area, size, corner):
    from marubatsu.app.ui.platform import desktop

    monkeypatch.setattr(desktop, "_work_area", lambda: area)
    window = SimpleNamespace(system_size=(420, 720), size=(420, 720), left=7, top=7)
    desktop.fit_to_work_area(window)
    assert (window.size, (window.left, window.top)) == (size, corner)


def test_larger_system_fonts_grow_where_there_is_room_and_cut_nothing(open_app):
    from tests.support.robot import Metrics

    def status_height():
        robot = open_app("classic", size=(320, 568))
        return robot, robot.screen.status.headline.height

    _, usual = status_height()
    Metrics.fontscale = 1.8
    try:
        robot, enlarged = status_height()
        found = list(faults(robot))
        for name in ("back", "More", "Settings", "back", "Lab"):
            robot.press(name)
            found += faults(robot)
    finally:
        Metrics.fontscale = 1
    assert (enlarged > 1.5 * usual, found) == (True, [])


@pytest.mark.parametrize(
    "path", [[], ["Classic", "board"], ["Stacking"], ["Lab", "Tree"], ["More", "Settings"]], ids=str
)
def test_an_idle_screen_does_not_redraw(open_app, path):
    from tests.support.robot import Window

    robot = open_app()
    for name in path:
        robot.press(name)
    robot.wait(4)
    robot.frame(draw=True)
    robot.wait(3)
    assert not Window.canvas.needs_redraw


def test_yaml_from_the_clipboard_is_checked_like_a_file(open_app, home):
    from kivy.core.clipboard import Clipboard

    robot = open_app()
    robot.press("Lab")

    def paste(text):
        Clipboard.copy(text)
        robot.press("Import YAML")
        robot.wait(0.2)
        said = " ".join(robot.texts())
        robot.press("Carry on")
        return said

    assert "clipboard, line 2: unknown type 'mkn'" in paste("modes:\n  wide: {game: mkn}")
    assert "no YAML" in paste(" ")
    assert list(home.rglob("*.*")) == []
    assert "pasted_001.yaml" in paste("```yaml\nmodes:\n  wide: {game: mnk}\n```")
    assert "wide" in robot.shell.catalog.modes
    assert "wide" in open_app().names()
