"""A plug-in's setting is read as the type that its field names."""

from collections import OrderedDict, abc, deque
from dataclasses import make_dataclass
from enum import Enum
from pathlib import Path
from typing import Final, Literal, NamedTuple, NewType, TypedDict

import pytest

import marubatsu as mb
from marubatsu.config.parsing.document import parse
from marubatsu.config.parsing.settings import Reader
from marubatsu.registry import Registry

Mood = Enum("Mood", {"CALM": "calm"})


class Point(NamedTuple):
    x: int
    name: str


class Style(TypedDict):
    bold: bool


def read(kind, text):
    settings = parse(f"value: {text}", "mine.yaml", [])
    return Reader(Registry(), None, ()).build(make_dataclass("Mine", [("value", kind)]), settings)


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        (Final[int], "3", 3),
        (NewType("Depth", int), "3", 3),
        (Path, "book.txt", Path("book.txt")),
        (Mood, "calm", Mood.CALM),
        (Literal[1, "two"], "1", 1),
        (int | None, "null", None),
        (tuple[int, bool], "[1, no]", (1, False)),
        (abc.Sequence[int], "[1, 2]", (1, 2)),
        (abc.MutableSequence[float], "[1]", [1.0]),
        (frozenset[str], "[no]", frozenset({"no"})),
        (deque[int], "[1, 2]", deque([1, 2])),
        (Point, "[1, 2]", Point(1, "2")),
        (abc.MutableMapping[int, str], "{1: 2}", {1: "2"}),
        (OrderedDict[str, int], "{a: 1}", OrderedDict(a=1)),
        (Style, "{bold: no}", {"bold": False}),
    ],
)
def test_each_type(kind, text, value):
    found = read(kind, text).value
    assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        (Point, "[1]", "expected 2 values"),
        (Style, "{bolt: no}", "did you mean 'bold'"),
        (abc.Callable[[], int], "3", "YAML holds no Callable"),
    ],
)
def test_a_value_that_does_not_fit_is_refused_with_the_cause(kind, text, cause):
    with pytest.raises(mb.ConfigError, match=cause):
        read(kind, text)
