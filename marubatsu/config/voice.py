"""What the shipped strategies say: one file for each, laid out like the key `says`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property

from marubatsu.config import SHIPPED
from marubatsu.config.character import read_says
from marubatsu.config.parsing.document import read

_FOLDER = SHIPPED / "voices"


class ShippedVoice(Mapping[str, Mapping[str, tuple[str, ...]]]):
    """Lines by occasion and language. Read on first use, since all of them would slow the start."""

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
