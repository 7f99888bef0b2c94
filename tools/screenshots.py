"""Plays the real app offscreen, and saves the pictures of the README and the docs."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

from PIL import Image

from marubatsu.app.model.explain.tutorial import Tutorial

os.environ.update(
    LANGUAGE="en", KIVY_METRICS_DENSITY="2", KCFG_GRAPHICS_WIDTH="2560", KCFG_GRAPHICS_HEIGHT="1600"
)

from tests.support.robot import PHONE, TABLET, Robot
from tests.support.tricks import opening_for

IMAGES = Path(__file__).parents[1] / "docs" / "images"
_GAP = 24


@contextmanager
def app(*args: Any, **kwargs: Any) -> Iterator[Any]:
    """The app as a new user sees it, but for the tutorial."""
    with tempfile.TemporaryDirectory() as home, patch.object(Tutorial, "_is_due", lambda _: False):
        os.environ["MARUBATSU_HOME"] = home
        robot = Robot(*args, **kwargs)
        yield robot
        robot.close()


def save_row(name: str, pictures: list[Image.Image], width: int = 1500) -> None:
    """Save the pictures side by side, as one image."""
    size = (sum(each.width + _GAP for each in pictures) + _GAP, pictures[0].height + 2 * _GAP)
    sheet, left = Image.new("RGB", size, (58, 62, 74)), _GAP
    for picture in pictures:
        sheet.paste(picture, (left, _GAP))
        left += picture.width + _GAP
    sheet.thumbnail((width, width), Image.Resampling.LANCZOS)
    sheet.quantize(256, dither=Image.Dither.NONE).save(IMAGES / name, optimize=True)


def phones(language: str) -> list[Image.Image]:
    preferences = {"language": language}
    with app(preferences=preferences) as robot:
        pictures = [robot.picture()]
    with app("classic", opponent="textbook", seed=2, preferences=preferences) as robot:
        for cell in ("a1", "c3"):
            robot.tap(cell)
            robot.settle()
        pictures.append(robot.picture())
    with app("weighted_small", seed=3, side="first", preferences=preferences) as robot:
        robot.tap("b2")
        robot.settle()
        pictures.append(robot.picture())
    with app("rigged", **opening_for("referee"), preferences=preferences) as robot:
        robot.wait(3)
        pictures.append(robot.picture())
    return pictures


def cheat() -> None:
    """Save the GIF in which a cat deals with the player's threat."""
    step, frames, opening = 0.06, [], opening_for("cat")
    moves, _, last = opening["moves"].rpartition(" ")
    with app("rigged", **{**opening, "moves": moves}) as robot:
        for number in range(120):
            if number == 10:
                robot.tap(last)
            robot.wait(step, step)
            frames.append(robot.picture().resize((270, 480), Image.Resampling.LANCZOS))
    strip = Image.new("RGB", (540, 480))
    strip.paste(frames[55])
    strip.paste(frames[-1], (270, 0))
    colours = strip.quantize(192, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=colours, dither=Image.Dither.NONE) for frame in frames)
    first.save(
        IMAGES / "cheat.gif", save_all=True, append_images=rest, duration=step * 1000, loop=0
    )


def lab() -> None:
    with app(size=TABLET) as robot:
        for name in ("Lab", "Compare"):
            robot.press(name)
        robot.tap("a1", "b2", "c3")
        robot.wait(2)
        save_row("compare.png", [robot.picture()], 1100)
        robot.key("escape")
        robot.press("3. Pruning")
        robot.wait(1)
        robot.press("To the end")
        robot.wait(1)
        save_row("tree.png", [robot.picture()], 1100)
        robot.key("escape")
        robot.resize(PHONE)
        pictures = []
        for view, buttons in (("1. Rules", []), ("Arena", ["Run"]), ("5. Learning", [])):
            for name in (view, *buttons):
                robot.press(name)
                robot.wait(15)
            pictures.append(robot.picture())
            robot.key("escape")
        save_row("lab.png", pictures, 1100)


def special(language: str) -> list[Image.Image]:
    """For the top of the README."""
    preferences = {"language": language}
    with app("rigged", **opening_for("referee"), preferences=preferences) as robot:
        robot.wait(3)
        pictures = [robot.picture()]
    with app(preferences=preferences) as robot:
        robot.go("Invent a game", "Goal", "A line loses", "Done")
        robot.tap("a1", "d4")
        robot.wait(8)
        pictures.append(robot.picture())
        robot.shell.open_text("#demo=pruning")
        robot.wait(3)
        pictures.append(robot.picture())
    return pictures


def invent() -> None:
    with app() as robot:
        robot.go("Invent a game", "Goal", "A line loses")
        robot.wait(8)
        pictures = [robot.picture()]
        robot.go("Done", "Placing", "Marks fall", "Done")
        robot.wait(8)
        pictures.append(robot.picture())
        robot.go("Play", "Play the CPU")
        robot.tap("b1")
        robot.settle()
        save_row("invent.png", [*pictures, robot.picture()], 1100)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    save_row("phones.png", phones("en"))
    save_row("special.png", special("en"), 1100)
    save_row("special.ja.png", special("ja"), 1100)
    invent()
    cheat()
    lab()


if __name__ == "__main__":
    main()
