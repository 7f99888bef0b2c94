"""A strategy made without code, audited after every change."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

import yaml

from marubatsu.analysis.audit import Audit, audit
from marubatsu.app.model import shelf
from marubatsu.app.model.lab.trial import verdict_line
from marubatsu.app.model.scheduler import Errands
from marubatsu.app.model.services import Services
from marubatsu.app.model.setup import Setup
from marubatsu.config.catalog import Catalog
from marubatsu.config.loader import user_folder
from marubatsu.games.mnk import MNK
from marubatsu.storage.files import write_atomically
from marubatsu.storage.record import Record
from marubatsu.text import Text, fold

DEEPEST = 9
_DRAFT = "draft"
_HEADER = (
    "# Made in the strategy editor. Change it freely: the editor never overwrites your changes.\n"
)


class Editor:
    """Either a list of rules, or a search that sometimes slips. It is judged on 3×3."""

    def __init__(self, services: Services) -> None:
        self._services, self._errands = services, Errands(services.scheduler)
        self.changed: Callable[[], None] = lambda: None
        self.rules = services.catalog.reader.rules
        self.order = [name for name in self.rules if name != "any"]  # which is what happens anyway
        self.switched_on = {"win", "block"}
        self.kind, self.depth, self.slip = "rules", 2, 0.0
        self._audits: list[Audit] = []
        self._saved: tuple[str, str] | None = None  # the name, and the text that was written

    @property
    def settings(self) -> dict[str, Any]:
        """The strategy as YAML has it."""
        if self.kind == "search":
            return {"type": "alphabeta", "depth": self.depth, "slip": self.slip}
        return {"type": "rules", "rules": [name for name in self.order if name in self.switched_on]}

    def verdicts(self) -> list[tuple[str, str]]:
        """For each seat, words and their tone."""
        return [verdict_line(self._audits, seat, with_chance=True) for seat in (0, 1)]

    def toggle(self, rule: str) -> None:
        """Switch a rule on or off."""
        self.switched_on ^= {rule}
        self._edited()

    def move(self, rule: str, place: int) -> None:
        """Put a rule elsewhere in the order."""
        place = max(min(place, len(self.order) - 1), 0)
        if self.order.index(rule) != place:
            self.order.remove(rule)
            self.order.insert(place, rule)
            self._edited()

    def change(
        self, *, kind: str | None = None, depth: int | None = None, slip: float | None = None
    ) -> None:
        """Set the kind, or a setting of the search."""
        self.kind = kind or self.kind
        self.depth = self.depth if depth is None else max(min(depth, DEEPEST), 1)
        self.slip = self.slip if slip is None else slip
        self._edited()

    def wake(self) -> None:
        """Audit whichever seat is still to do."""
        self._errands.cancel()
        if (seat := len(self._audits)) < 2:
            strategy = self._with_draft().strategy(_DRAFT)
            work = partial(audit, MNK(), strategy, seat, cancel=self._errands.cancelled)
            self._errands.background(work, self._audited)
        self.changed()

    def sleep(self) -> None:
        """Stop auditing."""
        self._errands.cancel()

    def trial_game(self) -> tuple[Setup, Catalog]:
        """A game against the draft, and the catalog that knows it."""
        catalog = self._with_draft()
        record = Record(catalog.games.describe(MNK()), mode=_DRAFT, strategy=_DRAFT)
        return shelf.to_practise(catalog, record, None, 0), catalog

    def save(self) -> str:
        """Write a file of its own, and return its name. Raises `OSError` if that cannot be done.

        Saving again replaces that file, unless someone has changed it since.
        """
        folder = user_folder() / "config"
        taken = set(map(fold, self._services.catalog.strategies))
        names = (f"mine_{number}" for number in count(1))
        name = next(n for n in names if n not in taken and not (folder / f"{n}.yaml").exists())
        if self._saved and (path := folder / f"{self._saved[0]}.yaml").is_file():
            is_ours = path.read_bytes().replace(b"\r\n", b"\n") == self._saved[1].encode()
            name = self._saved[0] if is_ours else name
        number = name.removeprefix("mine_")
        entry = {"title": {"en": f"My strategy {number}", "ja": f"自作{number}"}, **self.settings}
        body = yaml.safe_dump(
            {"strategies": {name: entry}},
            sort_keys=False,
            allow_unicode=True,
            default_flow_style=None,
        )
        write_atomically(folder / f"{name}.yaml", _HEADER + body)
        self._saved = (name, _HEADER + body)
        return f"{name}.yaml"

    def _with_draft(self) -> Catalog:
        return self._services.catalog.with_strategy(_DRAFT, Text("Your draft"), self.settings)

    def _edited(self) -> None:
        self._audits = []
        self.wake()

    def _audited(self, found: Audit) -> None:
        self._audits.append(found)
        self.wake()
