"""Values come back from JSON as they went in, and damage is noticed."""

from dataclasses import dataclass, field
from typing import Literal

import pytest

from marubatsu.storage.values import UNREADABLE, from_json, to_json


@dataclass(frozen=True)
class Inner:
    pair: tuple[int, str]
    kind: Literal["win", "loss"] | None = None


@dataclass(frozen=True)
class Outer:
    inner: Inner | None
    names: tuple[str, ...] = ()
    by_name: dict[str, Inner] = field(default_factory=dict)
    when: float = 0.0


def test_a_nested_value_comes_back_equal():
    value = Outer(Inner((1, "あ"), "loss"), ("a", "b"), {"x": Inner((2, ""))}, 1.5)
    assert from_json(to_json(value), Outer) == value


def test_unknown_keys_are_passed_over_and_missing_ones_take_their_defaults():
    assert from_json('{"inner": null, "later": [1]}', Outer) == Outer(None)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "{}",
        '{"inner": 3}',
        '{"inner": {"pair": [1]}}',
        '{"inner": {"pair": [1, "a"], "kind": "tie"}}',
        '{"inner": {"pair": [Infinity, "a"]}}',
        '{"inner": null, "names": "ab"}',
        '{"inner": null, "by_name": []}',
        '{"inner": null, "when": null}',
    ],
)
def test_damage_is_unreadable(text):
    with pytest.raises(UNREADABLE):
        from_json(text, Outer)


@pytest.mark.parametrize("kind", [dict[int, str], int | str, set[int]])
def test_a_type_that_json_cannot_keep_is_not_called_damage(kind):
    with pytest.raises(NotImplementedError):
        from_json("1", kind)
