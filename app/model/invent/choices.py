"""The settings of `variant` in a player's words, and the games to start from."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import reduce
from typing import Any, NamedTuple

from marubatsu.app.model.play.setup import settings_as_yaml
from marubatsu.games.variant import Variant
from marubatsu.text import Text


class Choice(NamedTuple):
    """One setting. It is a switch, unless it has `options` or is a number with a `range`."""

    key: str
    title: str
    options: Mapping[str, str] = {}
    steps: range = range(0)
    when_off: str = ""  # what a number reads as below its range, where it can be switched off


GROUPS: dict[str, tuple[Choice, ...]] = {
    Text("Board"): (
        Choice("width", Text("Width"), steps=range(1, 21)),
        Choice("height", Text("Height"), steps=range(1, 21)),
        Choice("layers", Text("Layers"), steps=range(1, 6)),
        Choice("wrap", Text("Lines cross the edges")),
    ),
    Text("Goal"): (
        Choice("line", Text("In a row"), steps=range(2, 21)),
        Choice("misere", Text("A line loses")),
        Choice("diagonals", Text("Diagonals count")),
        Choice("exact", Text("Longer runs do not count")),
        Choice("breaker", Text("The second side only blocks")),
        Choice("trap", Text("A run that loses"), steps=range(2, 20), when_off=Text("none")),
    ),
    Text("Marks"): (
        Choice("marks", Text("Marks each"), steps=range(2, 31), when_off=Text("no limit")),
        Choice(
            "then",
            Text("When they run out"),
            {"vanish": Text("Vanish"), "jump": Text("Jump"), "step": Text("Slide")},
        ),
        Choice(
            "symbols",
            Text("Shared symbols"),
            {"own": Text("Own"), "either": Text("Either"), "same": Text("Only ×")},
        ),
    ),
    Text("Placing"): (
        Choice("gravity", Text("Marks fall")),
        Choice("per_turn", Text("Marks a turn"), steps=range(1, 6)),
    ),
}
TITLES = {"holes": Text("Holes")} | {c.key: c.title for group in GROUPS.values() for c in group}
USUAL = settings_as_yaml(Variant())
_MAIN = ("width", "height", "layers", "line", "marks")

STARTERS: dict[str, dict[str, Any]] = {
    Text("Wild"): {"symbols": "either"},
    Text("Notakto"): {"symbols": "same", "misere": True},
    Text("Order and Chaos"): {
        "width": 6,
        "height": 6,
        "line": 5,
        "symbols": "either",
        "breaker": True,
    },
    Text("Four, but not three"): {"width": 5, "height": 5, "line": 4, "trap": 3},
    Text("Exactly five"): {"width": 15, "height": 15, "line": 5, "exact": True},
    Text("Six, two at a time"): {"width": 19, "height": 19, "line": 6, "per_turn": 2},
    Text("No edges"): {"width": 5, "height": 5, "line": 4, "wrap": True},
}


def summary(group: str, rules: Mapping[str, Any]) -> str:
    """What a group is set to: its main setting, and whichever others are not as usual."""
    first, *others = _summary(group, USUAL | dict(rules))
    return reduce(lambda a, b: Text("{mode} · {result}", mode=a, result=b), others, first)


def _summary(group: str, rules: Mapping[str, Any]) -> Iterator[str]:
    if group == "Board":
        sides = (rules["width"], rules["height"], *[rules["layers"]] * (rules["layers"] > 1))
        yield " × ".join(map(str, sides))
    elif group == "Goal":
        yield Text("A line of {n}", n=rules["line"])
    elif group == "Marks":
        yield Text("{n} each", n=rules["marks"]) if rules["marks"] else Text("No limit")
    elif not rules["gravity"]:
        yield Text("Any free cell")
    for choice in GROUPS[group]:
        value = rules[choice.key]
        if choice.key == "then" and rules["marks"]:
            yield choice.options[value]
        elif value != USUAL[choice.key] and choice.key not in _MAIN:
            if isinstance(value, bool):
                yield choice.title if value else Text("No diagonals")
            else:
                shown = choice.options.get(value, value)
                yield Text("{result}: {share}", result=choice.title, share=shown)
