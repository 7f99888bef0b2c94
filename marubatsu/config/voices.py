"""What the shipped strategies say, and the words of tricks and precautions, read on first use."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from marubatsu.config import SHIPPED
from marubatsu.config.character import read_lines, read_says
from marubatsu.config.entries import Precaution
from marubatsu.config.parsing.document import read
from marubatsu.text import Multilingual

_FOLDER = SHIPPED / "voices"


class ShippedVoice(Mapping[str, Mapping[str, tuple[str, ...]]]):
    """Lines by occasion and language. The strategy's file is laid out like the key `says`."""

    def __init__(self, name: str) -> None:
        self._name = str(name)

    @cached_property
    def _says(self) -> dict[str, dict[str, tuple[str, ...]]]:
        path = _FOLDER / f"{self._name}.yaml"
        return read_says(read(path, [])) if path.exists() else {}

    def __getitem__(self, occasion: str) -> Mapping[str, tuple[str, ...]]:
        return self._says[occasion]

    def __iter__(self) -> Iterator[str]:
        return iter(self._says)

    def __len__(self) -> int:
        return len(self._says)


@dataclass(frozen=True)
class TrickWords:
    """An entry of `tricks.yaml`, which explains each."""

    title: str
    phrase: str
    seconds: float
    event: str
    alibi: str
    lines: tuple[str, ...]
    hides_move: bool


@cache
def words_of(trick: str) -> TrickWords:
    """A plug-in's trick gets stock words, and goes by its own name."""
    entry = _file("tricks")["tricks"].get(trick, _file("tricks")["other"])
    own_name = {"en": trick.replace("_", " ").capitalize()}
    return TrickWords(
        Multilingual(entry.get("title", own_name)),
        Multilingual(entry.get("phrase", own_name)),
        float(entry["seconds"]),
        Multilingual(entry["event"]),
        Multilingual(entry["alibi"]),
        _side_by_side(entry["lines"]),
        entry.get("hides_move") != "false",
    )


def closing_lines() -> tuple[str, ...]:
    """What the cheater says after each of the player's losses."""
    return _side_by_side(_file("tricks")["closing"])


@dataclass(frozen=True)
class PrecautionWords:
    """An entry of `second_season.yaml`, which explains each."""

    welcome: str
    after: Mapping[str, str]
    attempt: str
    foiled: str
    excuses: Mapping[str, str]


def precaution_words(precaution: Precaution) -> PrecautionWords:
    """Those of a shipped precaution, or else stock ones."""
    file = _file("second_season")
    entry = file["precautions"].get("" if precaution.own else precaution.name, file["other"])

    def by_name(key: str) -> dict[str, str]:
        return {name: Multilingual(line) for name, line in entry.get(key, {}).items()}

    welcome, attempt, foiled = (Multilingual(entry[k]) for k in ("welcome", "attempt", "foiled"))
    return PrecautionWords(welcome, by_name("after"), attempt, foiled, by_name("excuses"))


def waiting_line(taken: int, left: int) -> str:
    """What the cheater says while a precaution is being chosen."""
    file = _file("second_season")
    lines = _side_by_side(file["waiting"])
    return Multilingual(file["last"]) if left == 1 else lines[taken % len(lines)]


def perfect_line(occasion: str, number: int) -> str:
    """What the perfect player says in a challenge."""
    lines = _side_by_side(_file("second_season")["perfect"][occasion])
    return lines[number % len(lines)]


@cache
def _file(name: str) -> Any:
    return read(_FOLDER / f"{name}.yaml", [])


def _side_by_side(written: object) -> tuple[str, ...]:
    lines = read_lines(written)
    rows = zip(*lines.values(), strict=True)
    return tuple(Multilingual(dict(zip(lines, row, strict=True))) for row in rows)
