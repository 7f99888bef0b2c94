"""Plays a game of every mode by touch, in the files that .ci/rehearse has staged."""

import sys
from random import Random


def main():
    sys.modules["multiprocessing"] = sys.modules["_multiprocessing"] = None
    from tests.support.robot import Robot  # isort: skip (it sets Kivy up)

    import kivy
    import yaml

    import main as entry

    assert entry.__file__.endswith("app/main.pyc")
    assert (kivy.__version__, yaml.__with_libyaml__) == ("2.3.1", False)
    robot = Robot(preferences={"pause": 0})
    for mode in robot.shell.catalog.modes.values():
        robot.open_mode(mode.name)
        if mode.custom:
            robot.go("Play", "Play the CPU")
        if "Go first" in robot.names():
            robot.press("Go first")
        robot.play_out(Random(0))
        assert robot.match.outcome.cause != "forfeit", robot.match.outcome
        robot.open_review()
        assert "感想戦" in robot.texts()
        robot.key("escape", "escape")
        print(f"ok: {mode.name}")
    robot.shell.show_tab("lab")
    robot.go("Arena", "Run")
    robot.wait(3)
    assert robot.screen.controller.is_finished
    assert len(robot.shell.services.archive.games(99)) == len(robot.shell.catalog.modes)


main()
