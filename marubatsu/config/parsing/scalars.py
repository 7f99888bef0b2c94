"""Numbers, switches and names, read as people type them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any, TypeVar

from marubatsu.config.parsing.document import Located, Scalar, is_null, refusal
from marubatsu.text import fold, unknown, words

T = TypeVar("T")
Name = TypeVar("Name", bound=str)

_NUMBER = re.compile(r"[+-]?([0-9][0-9_]*\.?[0-9_]*|\.[0-9][0-9_]*)(e[+-]?[0-9]{1,2})?")
_IN_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}(,[0-9]{3})+")
_SWITCHES = dict.fromkeys(("true", "yes", "on", "y", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "n", "0"), False
)
_BRITISH = {"centre": "center", "misère": "misere"}


def read_text(value: object) -> str:
    """Any single value, as the text that was written."""
    if not isinstance(value, str):
        raise refusal(value, f"expected text, not {describe(value)}")
    return str(value)


def read_whole_number(value: object) -> int:
    """Decimal only, so `010` is ten. `1e3`, `1_000` and `1,000` are a thousand."""
    text = _spelling(value)
    number = _decimal(text.replace(",", "") if _IN_THOUSANDS.fullmatch(text) else text)
    if number is None or number != number.to_integral_value():
        raise refusal(value, f"expected a whole number, not {describe(value)}")
    return int(number)


def read_number(value: object) -> float:
    """Like a whole number, but also `0.2` and `20%`. A comma could mean two things here."""
    text = _spelling(value)
    number = _decimal(text.removesuffix("%").strip())
    if number is None:
        hint = "; write a decimal point, and no commas" if "," in text else ""
        raise refusal(value, f"expected a number, not {describe(value)}{hint}")
    return float(number / 100 if text.endswith("%") else number)


def read_switch(value: object) -> bool:
    """True or false, yes or no, on or off."""
    if (switch := _SWITCHES.get(_spelling(value))) is None:
        raise refusal(value, f"expected true or false, not {describe(value)}")
    return switch


def read_choice(value: object, kind: str, options: Mapping[str, T]) -> T:
    """The option that `value` names, in any letter case."""
    if not isinstance(value, str | int) or value == "":
        article = "an" if kind[0] in "aeiou" else "a"
        raise refusal(value, f"expected the name of {article} {kind}, not {describe(value)}")
    if isinstance(value, str) and value in options:
        return options[value]
    if (wanted := fold(str(value))) in options:
        return options[wanted]
    for name, option in options.items():
        if fold(name) == wanted:
            return option
    loose = _loose(wanted)
    for name, option in options.items():
        if _loose(name) == loose:
            return option
    raise refusal(value, unknown(kind, str(value), options))


def read_name(value: object, kind: str, names: Iterable[Name]) -> Name:
    """The one of `names` that `value` means."""
    return read_choice(value, kind, {name: name for name in names})


def read_language(key: str) -> str:
    """A language's two-letter code."""
    if fold(key) == "jp" or len(fold(key)) != 2:
        raise refusal(key, f"'{key}' is no language code; the app knows en and ja")
    return fold(key)


def describe(value: object) -> str:
    """What was found instead, for an error message."""
    if is_null(value):
        return "nothing"
    if isinstance(value, Mapping):
        return "a mapping"
    if isinstance(value, list | tuple):
        return "a list"
    text = str(value)
    return f"'{text[:40]}…'" if len(text) > 40 else f"'{text}'"


def _loose(name: str) -> str:
    name = re.sub(r"[-\s]+", "_", fold(name))
    for british, american in _BRITISH.items():
        name = name.replace(british, american)
    return name


def _spelling(value: object) -> str:
    if isinstance(value, Mapping | list | tuple):
        return ""
    return fold(str(value)).replace("−", "-").replace("ー", "-")


def _decimal(text: str) -> Decimal | None:
    fits = len(text) <= 40 and _NUMBER.fullmatch(text)
    return Decimal(text.replace("_", "")) if fits else None


def read_list(value: object) -> list[Any]:
    """`value` as a list. Text is a list of its words, which is how `--set` gives one."""
    if isinstance(value, str) and not is_null(value):
        return [_beside(value, word) for word in words(value.strip().strip("[]［］"))]
    if isinstance(value, Mapping) or not isinstance(value, Iterable) or is_null(value):
        raise refusal(value, f"expected a list, not {describe(value)}")
    items: list[Any] = []
    for item in value:  # a Japanese keyboard's commas separate nothing in YAML
        items += read_list(item) if isinstance(item, str) and set(item) & set("、，") else [item]
    return items


def _beside(source: str, text: str) -> str:
    if not isinstance(source, Located):
        return text
    word = Scalar(text)
    word.file, word.line = source.file, source.line
    return word
