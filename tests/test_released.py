"""The examples of the last release, and those in its pages, still run as it had them."""

import runpy
import shlex

import pytest

import marubatsu as mb
from marubatsu.app.cli.arguments import parse
from tests.support.pages import blocks, run_python_of
from tests.support.paths import FIXTURES

RELEASED = FIXTURES / "released"
PAGES = sorted(RELEASED.glob("*.md.txt"))


@pytest.fixture
def example(write):
    """Put a released example back under its own name."""
    return lambda name: write((RELEASED / "examples" / f"{name}.txt").read_bytes(), name)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_python_in_the_pages(page, capsys, catalog):
    promised = run_python_of(page)
    assert capsys.readouterr().out.splitlines() == promised


@pytest.mark.parametrize("text", [text for page in PAGES for text in blocks(page, "yaml")])
def test_yaml_in_the_pages(write, text):
    catalog = mb.load(write(text))
    assert any(entry.own for entry in (*catalog.modes.values(), *catalog.strategies.values()))


def test_commands_in_the_pages_are_understood():
    lines = [line for page in PAGES for text in blocks(page, "sh") for line in text.splitlines()]
    commands = [shlex.split(line, comments=True) for line in lines if line.startswith("marubatsu ")]
    assert len({parse(words[1:]).module for words in commands}) >= 7


@pytest.mark.parametrize(
    ("files", "mode", "strategy"),
    [
        ("busy_cells.py", "classic", "busy"),
        ("vanishing.py", "vanishing", "random"),
        ("wild.py", "wild", "mcts_10"),
        ("connect_four.py", "connect_four", "mcts_10"),
        ("mirror_and_flood.py mirror_and_flood.yaml", "rigged", "plumber"),
    ],
)
def test_examples_play(example, files, mode, strategy):
    paths = [example(name) for name in files.split()]
    plugins = [path for path in paths if path.suffix == ".py"]
    catalog = mb.load(*(path for path in paths if path not in plugins), plugins=plugins)
    match = catalog.match(mode, "random", strategy, seed=1)
    while not match.outcome:
        match.step()
    assert match.outcome.cause != "forfeit", match.outcome.detail


def test_the_gomocup_example_loads(example, monkeypatch):
    monkeypatch.setenv("GOMOCUP_ENGINE", "engine")
    assert "gomocup" in mb.load(plugins=[example("gomocup.py")]).strategies


def test_the_pettingzoo_example_plays(example, peer):
    peer("pettingzoo")
    env = runpy.run_path(str(example("pettingzoo_env.py")))["MarubatsuEnv"]("classic", "perfect")
    env.reset(seed=0)
    env.step(4)
    assert env.last()[0]["action_mask"].sum() == 7


@pytest.mark.parametrize("name", ["embedded.py", "embedded_kv.py"])
def test_the_embedding_examples_build(open_app, example, name):
    open_app()
    from kivy.app import App

    from marubatsu.app.ui.embed import GameBoard

    names = runpy.run_path(str(example(name))).values()
    (app,) = (each for each in names if isinstance(each, type) and App in each.__bases__)
    (board,) = (each for each in app().build().walk() if isinstance(each, GameBoard))
    before = board.match
    board.retry()
    assert board.match is not before
