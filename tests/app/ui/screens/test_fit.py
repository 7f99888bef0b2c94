"""On every screen, at every size, in both languages: nothing cut, overlapping or too small."""

from itertools import chain

import pytest

from marubatsu.app.model.display.status import SeatStatus, Status
from marubatsu.app.model.play.snapshot import Rival
from marubatsu.app.model.play.speech import Speech
from marubatsu.app.model.preferences import Choice
from marubatsu.config.voices import closing_lines, precaution_words, words_of
from marubatsu.strategies.tricks import TRICKS
from marubatsu.text import Text
from tests.support.games import CATALOG
from tests.support.screen_faults import faults
from tests.support.tricks import take_precautions

SIZES = [(320, 568), (360, 640), (412, 915), (640, 360), (1280, 800)]


def page_through(robot):
    while "Next" in robot.names():
        yield
        robot.press("Next")
    yield
    robot.press("Done")


def page_of_faults(robot):
    yield
    robot.press("Carry on")


def games(robot):
    """A tour stops on every screen. It may yield a function that goes through its variants."""
    from kivy.core.clipboard import Clipboard

    yield
    for name in ("More", "Settings"):
        robot.press(name)
        yield
    for mode in CATALOG.modes.values():
        robot.open_mode(mode.name)
        yield
        if mode.custom:
            for group in ("Board", "Goal", "Marks", "Placing"):
                robot.press(group)
                yield
                robot.press("Done")
            robot.go("Play", "Play the CPU")
        robot.press("help")
        yield from page_through(robot)
        robot.press("cpu")
        yield
        robot.key("escape")
        if "Go first" in robot.names():
            robot.press("Go first")
        yield
        if mode.name == "rigged":
            robot.play_out()
            yield every_line
            if "What really happened" in robot.names():
                robot.press("What really happened")
                yield from page_through(robot)
        elif mode.name in ("classic", "weighted"):
            robot.play_out()
        else:
            robot.make(robot.match.game.moves(robot.match.state)[0])
            if mode.tricks:
                robot.settle()  # during a trick, a tap only skips it
            robot.insist("Give up")
        yield
        robot.open_review()
        robot.wait(0.3)
        yield from (
            review(robot) if mode.name in ("classic", "rigged", "weighted", "stacking") else [None]
        )
        robot.key("escape", "escape")
    robot.open_mode("classic")
    robot.tap("a1")
    robot.settle()
    robot.press("Hint")
    yield
    robot.press("Hint")
    robot.wait(0.2)
    yield
    robot.key("escape")
    Clipboard.copy("no game")
    for name in ("More", "Statistics", "Past games", "Paste", "Carry on"):
        yield
        robot.press(name)


def puzzles(robot):
    robot.press("Today's puzzle")
    yield
    robot.key("escape")
    robot.press("Puzzles")
    yield
    for name in ("Classic", "Solve puzzle 1", "Hint", "Show the move"):
        robot.press(name)
        yield
    robot.make(robot.screen.solving.hint)
    yield
    robot.key("escape")
    yield
    robot.key("escape")
    robot.press("Past days")
    yield


def friends(robot):
    robot.shell.change(site="https://example.org/", names=("Wolfgang Max", "さくら" * 4))
    for path in (
        ["Two people", "Start"],
        ["Play by link", "Weighted", "Let them start", "More", "QR code"],
        ["Play a prank", "Hand this phone over"],
        [],
    ):
        robot.shell.show_tab("friends")
        yield
        for name in path:
            robot.press(name)
            yield


def writing(robot):
    for name in ("Lab", "Write Python", "File"):
        robot.press(name)
        yield


def second_season(robot):
    mode = CATALOG.modes["rigged"]
    robot.shell.services.preferences.remember(mode.name, Choice("resourceful"))
    robot.press("Rigged")
    for precaution in mode.precautions.values():
        robot.press(precaution.title)
        yield
    take_precautions(robot.shell.services.archive)
    robot.go("back", "Rigged")
    robot.play_out()
    yield every_second_line
    robot.press("Your turn")
    yield
    for challenge in mode.challenges.values():
        robot.press(challenge.title)
        yield
        robot.press(robot.names()[-1])
        yield
        robot.key("escape")


def lab(robot):
    robot.press("Lab")
    yield
    for name in ("Watch", "Position"):
        robot.press(name)
        yield
    robot.tap("a1", "b2", "c3")
    robot.key("escape", "escape")
    for view, buttons in {
        "Compare": ["Find where they disagree", "Play all"],
        "Watch": ["Step", "Play on"],
        "Tree": ["Step"] * 8 + ["To the end"],
        "Evaluate": ["Deeper"],
        "Audit": ["See it lose", "back", "Strategies", "back"],
        "Arena": ["Run"],
        "Learn": ["Teach it", "It starts", "Done"],
        "Strategy editor": [
            *("Others", "Open", "Textbook", "Add a step", "A weight for each cell", "Search"),
            *("Cheater", "My strategy 1", "Done", "Save", "Carry on"),
        ],
    }.items():
        robot.screen.menu.choose_mode("classic")
        robot.press(view)
        for name in buttons:
            robot.wait(1 if name != "Step" else 0.2)
            yield
            robot.press(name)
        robot.wait(1)
        yield
        robot.key("escape")
    for name in ("Tree", "Options", "Both searches", "Ordering", "Done", "Step", "To the end"):
        robot.resize(SIZES[0])  # where the options have a page of their own
        robot.press(name)
        robot.wait(0.2)
        yield
    robot.key("escape")
    for demo in CATALOG.demos.values():
        robot.press(demo.title)
        yield
        robot.key("escape")


def review(robot):
    robot.wait(1.2)
    robot.screen.review.go(0)
    for _ in range(robot.screen.review.length + 1):
        yield
        robot.press("Next")
    robot.screen.review.go(0)
    robot.press("Play from here")
    yield
    robot.press("back")


def every_line(robot):
    panel, cheater = robot.control("cpu"), CATALOG.strategies["cheater"]

    def say(entry, note, line):
        rival = Rival(entry.character.face, entry.description, Speech("calm", line))
        panel.show(SeatStatus(entry.title, note, 1, True), rival)

    for wording in map(words_of, (*TRICKS, "other")):
        robot.screen.status.show(Status(wording.event, "accent", Text("Tap to skip")))
        for line in wording.lines:
            say(cheater, wording.alibi, line)
            yield
    for entry in CATALOG.strategies.values():
        say(entry, Text("Level {n} of {top}", n=6, top=6), "")
        yield
    for line in closing_lines():
        say(cheater, "", line)
        yield


def every_second_line(robot):
    panel, entry = robot.control("cpu"), CATALOG.strategies["resourceful"]
    for words in map(precaution_words, CATALOG.modes["rigged"].precautions.values()):
        robot.screen.status.show(Status(words.attempt, "accent", Text("Tap to skip")))
        for line in (words.foiled, *words.excuses.values()):
            rival = Rival(entry.character.face, "", Speech("calm", line))
            panel.show(SeatStatus(entry.title, "", 1, True), rival)
            yield


def as_it_is(robot):
    yield


def every_look(robot):
    """Each size in each language, in an order that rebuilds the screen least often."""
    first = robot.shell.preferences.language
    for size in SIZES:
        robot.resize(size)
        yield size, first
    robot.shell.change(language=(second := "ja" if first == "en" else "en"))
    for size in reversed(SIZES):
        robot.resize(size)
        yield size, second


def content(robot):
    """What decides a screen's layout. Many modes have pages in common."""
    board = getattr(robot.screen, "board", None)
    places = board and board.geometry and len(board.geometry.places())
    return type(robot.screen), places, *robot.texts(), *robot.names()


@pytest.mark.parametrize("tour", [games, puzzles, friends, second_season, lab, writing])
@pytest.mark.exhaustive
def test_every_screen_fits(open_app, write, monkeypatch, tour):
    monkeypatch.setattr("marubatsu.analysis.coach.OPINION_SECONDS", 0.05)
    write("modes: [", "home/config/broken.yaml")
    robot = open_app(size=SIZES[0], preferences={"language": "en", "pause": 0})
    found, seen = set(), set()
    for variants in chain(page_of_faults(robot), tour(robot)):
        if variants or content(robot) not in seen:
            seen.add(content(robot))
            for look in every_look(robot):
                for _ in (variants or as_it_is)(robot):
                    found |= {(fault, *look) for fault in faults(robot)}
            seen.add(content(robot))
    assert not found, "\n".join(map(str, sorted(found)))


def test_a_users_title_is_plain_text_and_never_spills(open_app, write):
    markup = "[b]{x}[/b] &bl;"
    write(
        f"modes: {{a: {{game: mnk, title: '{markup}', description: {'長' * 900}}}}}",
        "home/config/a.yaml",
    )
    robot = open_app()
    assert markup in robot.texts()
    assert list(faults(robot)) == [f"cut off: {'長' * 900}"]


def test_nothing_in_a_list_is_drawn_outside_it(open_app):
    """The first faces have translucent cheeks."""
    robot = open_app("gomoku", size=(412, 560))
    robot.press("cpu")
    (scroller,) = robot.lists()
    above = (0, 0, 412, int(560 - scroller.top))
    header = robot.picture().crop(above).tobytes()
    for _ in range(4):
        scroller.on_wheel((0, 0), 0, -1)
        assert robot.picture().crop(above).tobytes() == header
