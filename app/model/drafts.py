"""Work that is not saved yet. It is stored with the progress, and so is in every backup."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import suppress
from time import time
from typing import Any, Generic, TypeVar

from marubatsu.storage.progress import ProgressStore
from marubatsu.storage.topics.made import DRAFTS, KeptDraft
from marubatsu.storage.values import UNREADABLE, read_value, to_json
from marubatsu.text import Multilingual

T = TypeVar("T")


class Drafts(Generic[T]):
    """Those of one `kind`, a dataclass with a field that no other kind has, by lasting names."""

    def __init__(self, progress: ProgressStore, kind: type[T]) -> None:
        self._progress, self._kind = progress, kind

    def all(self) -> dict[str, T]:
        """The latest first."""
        found, kept = {}, self._progress.read(DRAFTS)
        for name in sorted(kept, key=lambda name: -kept[name].changed):
            with suppress(*UNREADABLE, KeyError):
                content: Mapping[str, Any] = kept[name].content or {}
                draft = read_value(content, self._kind)
                for key, versions in content["versions"].items():
                    setattr(draft, key, Multilingual(versions))
                found[name] = draft
        return found

    def keep(self, name: str, draft: T) -> None:
        fields = vars(draft)
        versions = {
            k: text.versions for k, text in fields.items() if isinstance(text, Multilingual)
        }
        content = json.loads(to_json({**fields, "versions": versions}))
        self._progress.write(DRAFTS, name, KeptDraft(time(), content))

    def drop(self, name: str) -> None:
        if name in self.all():
            self._progress.write(DRAFTS, name, KeptDraft(time()))
