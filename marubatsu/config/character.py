"""How an opponent looks and what it says: the YAML keys `face` and `says`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from random import Random
from typing import Any

from marubatsu.config.parsing.document import refusal
from marubatsu.config.parsing.scalars import read_language, read_name, read_text
from marubatsu.config.parsing.settings import read_mapping
from marubatsu.strategies.tricks import TRICKS
from marubatsu.text import Multilingual, fold

FACE_PARTS = {
    "colour": ("mint", "peach", "lilac", "yellow", "red", "blue", "green", "pink", "grey"),
    "eyes": ("dots", "wide", "drowsy", "closed", "glasses", "monocle", "shades", "square"),
    "mouth": ("smile", "grin", "smirk", "flat", "small", "wavy"),
    "extra": ("none", "cheeks", "brows", "moustache", "antenna", "halo", "hat", "freckles"),
}
# When it speaks. A threat is the player's, once it has been answered, so that no line is a hint.
OCCASIONS = ("start", "threat", "slip", "win", "loss", "draw")
# What only a chapter of a season has lines for.
CHAPTER_OCCASIONS = (*TRICKS, "undo", "give_up", "next_day", "certificate")
_LONGEST_LINE = 120  # characters; more would not fit a speech bubble


@dataclass(frozen=True)
class Face:
    """One of each of the `FACE_PARTS`."""

    colour: str
    eyes: str
    mouth: str
    extra: str

    @classmethod
    def from_name(cls, name: str) -> Face:
        """The same for the same name, on every machine."""
        rng = Random(fold(name))
        return cls(*(options[int(rng.random() * len(options))] for options in FACE_PARTS.values()))


@dataclass(frozen=True)
class Character:
    """A face, and lines by occasion and language. Each language has as many as it likes."""

    face: Face
    says: Mapping[str, Mapping[str, tuple[str, ...]]] = field(default_factory=dict, hash=False)

    def line(self, occasion: str, number: int) -> str:
        """The so-manyth line for an occasion, going round; "" if it has none."""
        lines = self.says.get(occasion)
        return Multilingual({k: v[number % len(v)] for k, v in lines.items()}) if lines else ""

    def as_yaml(self) -> dict[str, Any]:
        """The two keys as a file would spell them out."""
        says = {key: {k: list(v) for k, v in lines.items()} for key, lines in self.says.items()}
        return {"face": asdict(self.face), "says": says}


def read_face(name: str, value: object) -> Face:
    """Parts that are left out come from the strategy's name, except that there is no extra."""
    face = replace(Face.from_name(name), extra="none")
    for key, option in read_mapping(value).items():
        part = read_name("colour" if fold(key) == "color" else key, "part", FACE_PARTS)
        face = replace(face, **{part: read_name(option, part, FACE_PARTS[part])})
    return face


def read_says(value: object) -> dict[str, dict[str, tuple[str, ...]]]:
    """Each occasion has a line, a list of lines, or either of those for each language."""
    return {
        read_name(key, "occasion", (*OCCASIONS, *CHAPTER_OCCASIONS)): read_lines(lines)
        for key, lines in read_mapping(value).items()
    }


def read_lines(value: object) -> dict[str, tuple[str, ...]]:
    """Lines by language. Those that name no language count as English, which stands in for all."""
    by_language = value if isinstance(value, Mapping) else {"en": value}
    return {read_language(key): _lines(lines) for key, lines in by_language.items()}


def _lines(value: object) -> tuple[str, ...]:
    lines = value if isinstance(value, list) else [value]
    if not lines:
        raise refusal(value, "needs at least one line")
    for line in lines:
        if not 0 < len(read_text(line).strip()) <= _LONGEST_LINE:
            raise refusal(line, f"a line has from 1 to {_LONGEST_LINE} characters")
    return tuple(str(line).strip() for line in lines)
