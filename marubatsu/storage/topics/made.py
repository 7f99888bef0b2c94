"""What the user is still making."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from marubatsu.storage.topics.topic import Noted
from marubatsu.storage.values import to_json


@dataclass(frozen=True)
class KeptDraft:
    """An editor's unsaved work. It has no `content` once it is saved or dropped."""

    changed: float
    content: Mapping[str, Any] | None = None


class _Drafts(Noted[KeptDraft]):
    """By the lasting name of what is being made. The latest change holds."""

    def merge(self, one: KeptDraft, other: KeptDraft) -> KeptDraft:
        return max(one, other, key=lambda each: (each.changed, to_json(each)))


DRAFTS = _Drafts("drafts", KeptDraft, "strategy")
