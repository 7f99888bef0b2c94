import os
import subprocess
import sys
import wave
from array import array

import pytest

from marubatsu.app import ASSETS
from marubatsu.config.voices import words_of
from marubatsu.strategies.tricks import TRICKS
from tests.support.paths import ROOT

# The audio driver is chosen once for a process, so each case has one of its own.
PLAY = """
import sys, time
from tests.support.robot import Robot
robot = Robot("classic", opponent="human", preferences={"volume": float(sys.argv[1])})
robot.tap("a1")
time.sleep(0.5)
robot.tap("b1")
print(robot.match.notation())
"""


def play(volume, **env):
    done = subprocess.run(
        [sys.executable, "-c", PLAY, str(volume)],
        env=os.environ | env,
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout) == (0, "a1 b1\n"), done.stderr
    assert "ALSA" not in done.stderr


def loudest(volume, path):
    play(volume, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(path))
    data = path.read_bytes() if path.exists() else b""
    return max(map(abs, array("h", data[: len(data) // 2 * 2])), default=0)


@pytest.mark.usefixtures("window")
def test_sound_comes_out_as_loud_as_it_is_set(tmp_path):
    silent, soft, full = (loudest(volume, tmp_path / f"{volume}.raw") for volume in (0, 0.2, 1))
    assert silent == 0
    assert full > 20000
    assert soft / full == pytest.approx(0.2, abs=0.03)


@pytest.mark.usefixtures("window")
def test_without_an_audio_device_the_game_goes_on():
    play(1, SDL_AUDIODRIVER="alsa", AUDIODEV="no-such-device")


def test_every_cue_has_a_sound_of_its_own():
    names = ["move", "cpu", "refused", "win", "loss", "draw", "trick", *TRICKS]
    sounds = set()
    for play_sound in names:
        with wave.open(str(ASSETS / "sounds" / f"{play_sound}.wav")) as file:
            sounds.add(file.readframes(file.getnframes()))
            assert (
                play_sound not in TRICKS
                or file.getnframes() / file.getframerate() <= words_of(play_sound).seconds
            )
    assert len(sounds) == len(names)
