"""Words for people: English strings that can be translated, and text as people type it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, Self


class Text(str):
    """An English sentence that remembers its template, so that a front end can translate it."""

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> Self:
        text = super().__new__(cls, template.format(**values) if values else template)
        text.template, text.values = template, values
        return text

    def __getnewargs_ex__(self) -> tuple[tuple[str, ...], dict[str, Any]]:
        return (self.template,), self.values


class Plural(Text):
    """A sentence whose words depend on the number `n`. `template` is its form for one."""

    plural: str
    n: int

    def __new__(cls, template: str, plural: str, /, *, n: int, **values: object) -> Self:
        text = str.__new__(cls, (template if n == 1 else plural).format(n=n, **values))
        text.template, text.values = template, {"n": n, **values}
        text.plural, text.n = plural, n
        return text

    def __getnewargs_ex__(self) -> tuple[tuple[str, ...], dict[str, Any]]:
        return (self.template, self.plural), self.values


class Multilingual(str):
    """Text whose author wrote it in several languages. As a string it is the English one."""

    versions: dict[str, str]

    def __new__(cls, versions: Mapping[str, str]) -> Self:
        text = super().__new__(cls, versions.get("en") or next(iter(versions.values()), ""))
        text.versions = dict(versions)
        return text

    def __getnewargs__(self) -> tuple[Any]:
        return (self.versions,)


def fold(text: str) -> str:
    """A name as it is compared: without case, full-width letters or padding."""
    return unicodedata.normalize("NFKC", text).strip().casefold()


def words(text: str) -> list[str]:
    """Split a list typed with spaces or commas, on any keyboard."""
    return re.findall(r"[^\s,、]+", unicodedata.normalize("NFKC", text))


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Say that `name` is no `kind`, and what was probably meant."""
    from difflib import get_close_matches  # only errors pay for this import

    spellings = {fold(option): option for option in known}
    if close := get_close_matches(fold(name), spellings, n=1):
        return f"unknown {kind} '{name}'; did you mean '{spellings[close[0]]}'?"
    choices = f"choose from {', '.join(spellings.values())}" if spellings else "there are none"
    return f"unknown {kind} '{name}'; {choices}"
