"""The end of the season, by touch."""

from random import Random

from marubatsu import Outcome
from marubatsu.storage.archive import Archive
from marubatsu.storage.record import Record


def test_the_finale_leads_to_the_certificate_and_on_to_the_second_season(open_app, home):
    archive, season = Archive(home), {"mode": "rigged", "opponent": "adaptive", "in_season": True}
    for rung in range(7):
        archive.save(Record({}, outcome=Outcome(1), rung=rung, rungs=8, **season), None)
    robot = open_app("rigged", seed=1)
    assert {"Chapter 8", "A fair game", "CPU 7–0"} <= set(robot.texts())
    robot.play_out(Random(1))
    robot.press("Collect the prize")
    assert any("Wins:\xa08." in text for text in robot.texts())
    robot.press("camera")
    assert str(next((home / "exports").glob("certificate-*.png"))) in robot.texts()
    robot.press("Done")
    robot.press("Take precautions")
    assert {"Precautions", "Shut the window"} <= set(robot.texts())
