"""Every example in the docs runs."""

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
    assert any(entry.own for entry in (*catalog.modes.values(), *catalog.strategies.values()))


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
