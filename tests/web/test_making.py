"""What is made in the page: Python, an invented game, and an edition."""

from random import Random

import pytest

from marubatsu.formats.link import Link
from tests.support.browser import Tab, serving
from tests.support.paths import ROOT
from tests.support.submissions import TIMID

LOOPS = "def minimax(board):\n    while True:\n        pass"
HANGS_LATER = """from dataclasses import dataclass
from marubatsu import PlacementGame, register
hangs = False
@register("sticky")
@dataclass(frozen=True)
class Sticky(PlacementGame):
    width = height = line = 3
    def play(self, state, move):
        while hangs:
            pass
        return super().play(state, move)
"""
ODD = [
    "width: 4, height: 4, gravity: true, symbols: either, holes: [b3]",
    "layers: 3, gravity: true, misere: true",
    "width: 4, height: 4, marks: 3, then: jump, wrap: true, misere: true",
    "width: 5, height: 4, line: 4, trap: 3, per_turn: 2",
    "layers: 2, symbols: either, breaker: true",
]


def run(tab, source):
    tab.page.get_by_role("textbox", name="Python").click()
    tab.page.keyboard.press("Control+a")
    tab.page.keyboard.insert_text(source)
    tab.press("Run")
    tab.until(
        lambda: (
            tab.find("Run") and "Press Run" not in tab.status() and "Running" not in tab.status()
        ),
        120,
    )
    return tab.status()


def test_python_is_run_stopped_kept_and_played(open_tab, jspi):
    tab = open_tab(jspi=jspi, size=(1024, 768))
    tab.press("Lab", "Write Python")
    assert run(tab, LOOPS).endswith(("in line 2", "in line 3"))
    run(tab, TIMID)
    tab.until(lambda: tab.status().endswith("4,107 of 4,520"), 120)
    tab.press("Use it", "Play it")
    tab.skip_lesson()
    tab.play("b2")
    tab.until(lambda: list(tab.cells().values()).count("empty") == 7)
    tab.wait_until_stored()
    tab.open().press("Lab", "Write Python")
    assert "functools" in tab.page.get_by_role("textbox", name="Python").inner_text()


def test_a_game_that_hangs_in_play_is_stopped(open_tab):
    tab = open_tab(size=(1024, 768))
    tab.press("Lab", "Write Python")
    assert "ready to play" in run(tab, HANGS_LATER)
    tab.press("Use it", "Play it")
    tab.skip_lesson()
    tab.python("import sys; sys.modules['draft'].hangs = True")
    tab.tap("b2")
    tab.until(lambda: any("did not return" in name for name in tab.names()))
    tab.errors.clear()


@pytest.mark.parametrize("first", [0, 3])
def test_odd_mixtures_are_played_by_touch(open_tab, first):
    tab = open_tab()
    for seed, rules in list(enumerate(ODD))[first : first + 3]:
        mode = f"modes: {{odd{seed}: {{title: Odd, game: {{type: variant, {rules}}}}}}}"
        tab.python(f"shell.open_text({Link('yaml', mode).fragment!r})")
        tab.press("Play")
        tab.skip_lesson()
        tab.play_out(Random(seed))
        assert tab.python("shell.screen.session.match.outcome.cause") != "forfeit"


def test_an_invented_game_is_weighed_and_played_by_link_elsewhere(open_tab):
    script = "navigator.share = async ({text}) => { window.shared = text }"
    ann, ben = (open_tab(name, script=script) for name in ("ann", "ben"))
    ann.press("Invent a game", "Placing", "Marks fall", "Done")
    ann.until(lambda: any("even game" in name for name in ann.names()))
    ann.press("Play", "Play by link")
    ann.wait(0.5)
    ann.tap("b1")
    ann.press("Send the link")
    ben.open(ann.until(lambda: ann.page.evaluate("window.shared")))
    assert ben.until(ben.cells)["b4"] == "cross"


@pytest.fixture(scope="module")
def edition(site):
    from web.build import site as build

    return build(folder=ROOT / "examples" / "edition")


def test_an_edition_plays_its_python_and_keeps_its_games_apart(open_browser, site, edition):
    with serving(site | {f"room/{name}": file for name, file in edition.items()}) as server:
        tab = Tab(open_browser().pages[0], f"{server.url}room/index.html")
        assert tab.page.title() == "Room 12's games"
        tab.until(lambda: "Room 12's games" in tab.names() and tab.find("Ring"))
        tab.open(f"{tab.page.url}#play=knights&opponent=hermit").skip_lesson()
        tab.play("a1")
        tab.until(lambda: tab.cells()["d4"] != "empty")
        tab.wait_until_stored()
        assert tab.open(server.url).saved_moves() == []
        assert tab.errors == []
