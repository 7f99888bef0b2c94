"""Reads the keys of one entry apart from each other, so that no problem hides another."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from marubatsu.config.parsing.document import is_null, refusal
from marubatsu.config.parsing.problems import Problems
from marubatsu.config.parsing.scalars import read_language, read_name, read_text
from marubatsu.config.parsing.settings import read_mapping
from marubatsu.text import Multilingual, Text, fold

T = TypeVar("T")

LABELS = ("title", "description")


@dataclass(frozen=True)
class RawEntry:
    """An entry as it stands in its file. `own` entries are the user's rather than shipped."""

    name: str
    body: Any
    own: bool


class EntryReader(Problems):
    """An entry that may have `keys` and labels. With no `keys`, all others go to `rest`."""

    def __init__(self, written: RawEntry, keys: Collection[str] = ()) -> None:
        super().__init__()
        self._written = written
        self._values: dict[str, Any] = {}
        self.rest: dict[str, Any] = {}
        for key, value in read_mapping(written.body).items():
            with self.gather():
                if keys or fold(key) in LABELS:
                    self._values[read_name(key, "setting", (*keys, *LABELS))] = value
                else:
                    self.rest[key] = value
        self._has_misspelt_key = bool(self.found)

    def has(self, key: str) -> bool:
        """Whether `key` was given a value."""
        return not is_null(self._values.get(key))

    def get(self, key: str, read: Callable[[Any], T], default: T) -> T:
        """What `read` makes of a key's value; `default` where that is left out or at fault."""
        if self.has(key):
            with self.gather(key):
                return read(self._values[key])
        return default

    def need(self, key: str, read: Callable[[Any], T], hint: str = "") -> T | None:
        """Like `get`, but leaving the key out is a problem too."""
        if not self.has(key) and not self._has_misspelt_key:
            self.refuse(f"'{self._written.name}' needs a {key}{hint}")
        return self.get(key, read, None)

    def refuse(self, cause: str) -> None:
        """Note a problem of the entry as a whole."""
        self.note(refusal(self._written.name, cause))

    def labels(self) -> tuple[str, str, str, bool]:
        """The fields of an `Entry`."""
        name = str(self._written.name)
        title = self.get("title", self._label, name)
        return name, title, self.get("description", self._label, ""), self._written.own

    def _label(self, value: object) -> str:
        if not isinstance(value, Mapping):
            text = read_text(value).strip()
            return text if self._written.own else Text(text)  # shipped words have translations
        return Multilingual(
            {read_language(key): read_text(text).strip() for key, text in value.items()}
        )
