"""What import-linter cannot see: what is really loaded."""

LAYERS = ["marubatsu", "strategies", "config", "app"]


def test_the_engine_loads_nothing_above_it():
    from tests.support.processes import python

    loaded = python("import sys, marubatsu; print(*sys.modules)").stdout.split()
    assert "marubatsu.match" in loaded
    assert not {"yaml", "kivy", *(f"marubatsu.{layer}" for layer in LAYERS[1:])} & set(loaded)
