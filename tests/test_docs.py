"""Every example in the docs runs."""

import json
import re

import pytest

import marubatsu as mb
from tests.support.pages import blocks, run_python_of
from tests.support.paths import ROOT

PAGES = [*ROOT.glob("README*.md"), *(ROOT / "docs").glob("*.md")]


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_python_examples(page, capsys, catalog):  # the built-in types register with a first load
    promised = run_python_of(page)
    assert capsys.readouterr().out.splitlines() == promised


@pytest.mark.parametrize("text", [text for page in PAGES for text in blocks(page, "yaml")])
def test_yaml_examples(write, text):
    catalog = mb.load(write(text))
    sections = (catalog.modes, catalog.strategies, catalog.demos)
    assert any(entry.own for section in sections for entry in section.values())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]+)', page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_strategy_of_write_a_strategy_passes_the_check(run, write):
    write(blocks(ROOT / "docs" / "plugins.md", "python")[0], "home/strategies/ace.py")
    status, out, err = run("check")
    assert (status, "ace.py: fine" in out, err) == (0, True, "")


def test_the_commands_of_write_a_strategy_are_those_that_new_suggests(run):
    """Another test runs those."""
    first, *others = blocks(ROOT / "docs" / "plugins.md", "sh")[0].splitlines()
    status, out, _ = run(*first.split()[1:])
    assert (status, [line for line in others if f"  {line}\n" not in out]) == (0, [])


@pytest.mark.parametrize("text", [text for page in PAGES for text in blocks(page, "console")])
def test_commands_print_what_the_docs_show(run, text):
    command, *shown = text.splitlines()
    assert [line.rstrip() for line in run(*command.split()[2:])[1].splitlines()] == shown


def test_every_setting_of_variant_has_an_example_that_loads(write):
    page = (ROOT / "docs" / "variants.md").read_text(encoding="utf-8")
    examples = re.findall(r"(?m)^\| `\w+`[^|]*\| `(\w+: .*?)` \|", page)
    modes = "".join(f"  m{n}: {{game: {{type: variant, {e}}}}}\n" for n, e in enumerate(examples))
    games = [mode.game for mode in mb.load(write(f"modes:\n{modes}")).modes.values() if mode.own]
    assert len({key for game in games for key in game.changed} | {"height"}) == 16


@pytest.mark.peer
def test_the_policy_of_the_docs_takes_a_seat(capsys):
    pytest.importorskip("pettingzoo")
    exec(blocks(ROOT / "docs" / "embedding.md", "text")[-1], {"mb": mb})
    assert capsys.readouterr().out == "can lose\n"


def test_a_strategy_takes_settings_on_the_command_line(run):
    names = ("mcts:simulations=5", "mcts:simulations=9,proofs=false")
    out = run("arena", "classic", *names, "--games", 2, "--jobs", 1, "--json")[1]
    assert {each["strategy"] for each in json.loads(out)["standings"]} == set(names)
