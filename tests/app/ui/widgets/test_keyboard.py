"""A presenter's clicker steps every view of the lab, and F11 fills the screen."""

import pytest


@pytest.mark.parametrize("view", ["Compare", "Watch", "Tree", "Evaluate", "How a win is found"])
def test_page_down_steps_and_page_up_steps_back(open_app, view):
    def shown():
        robot.wait(1.5 if view in ("Compare", "Evaluate") else 0.3)
        return [text for text in robot.texts() if not text.endswith(" ms")]

    robot = open_app(size=(1280, 800))
    robot.press("Lab")
    robot.press(view)
    if view in ("Compare", "Evaluate"):
        robot.tap("a1", "b2", "c3")
    else:
        robot.key("page-up", "page-down")
    before = shown()
    robot.key("page-down")
    assert shown() != before
    robot.key("page-up")
    assert shown() == before


def test_it_runs_the_arena_shows_an_audits_loss_and_scrolls_a_list(open_app):
    robot = open_app()
    robot.press("Lab")
    robot.key("page-down")
    assert robot.lists()[0].scrolled > 0
    robot.press("Arena")
    robot.key("page-down")
    robot.wait(0.5)
    assert robot.screen.controller.games
    robot.key("escape")
    robot.press(robot.shell.catalog.demos["textbook"].title)
    robot.wait(1)
    robot.key("page-down")
    assert "See it lose" in robot.texts()
    assert robot.screen.slideshow.index == 0


def test_f11_fills_the_screen_and_gives_it_back(open_app, monkeypatch):
    class Window:
        fullscreen = False

    robot = open_app()
    monkeypatch.setattr("marubatsu.app.ui.shell.Window", Window)
    robot.key("f11")
    assert Window.fullscreen == "auto"
    robot.key("f11")
    assert Window.fullscreen is False
