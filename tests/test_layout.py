"""Imports run one way: engine <- strategies <- config <- app, and only app.ui knows Kivy."""

import ast
import os
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LAYERS = ["marubatsu", "strategies", "config", "app"]


def sources(folder):
    for parent, _, names in os.walk(ROOT / folder):  # does not follow the three links
        yield from (Path(parent, name) for name in names if name.endswith(".py"))


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_run_one_way(layer):
    above = LAYERS[LAYERS.index(layer) + 1 :]
    front_doors = [ROOT / "marubatsu" / name for name in ("__init__.py", "__main__.py")]
    for path in sources(layer):
        for name in imports(path):
            assert name[0] not in LAYERS[1:], f"{path} would load a second copy of {name[0]}"
            if name[0] == "marubatsu" and path not in front_doors:
                assert not set(name[1:2]) & set(above), f"{path} imports {'.'.join(name)}"
            if name[0] == "kivy":
                assert path.is_relative_to(ROOT / "app" / "ui"), f"{path} imports Kivy"


def test_the_engine_loads_nothing_above_it():
    from tests.test_cli import python

    loaded = python("import sys, marubatsu; print(*sys.modules)").stdout.split()
    assert "marubatsu.match" in loaded
    assert not {"yaml", "kivy", *(f"marubatsu.{layer}" for layer in LAYERS[1:])} & set(loaded)


def test_the_wheel_lists_every_package():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    folders = {path.parent.relative_to(ROOT).parts for layer in LAYERS for path in sources(layer)}
    found = {".".join(p if p[0] == "marubatsu" else ("marubatsu", *p)) for p in folders}
    assert set(listed) == found
