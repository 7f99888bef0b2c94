"""A strategy made without code, audited after every change."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count, takewhile
from pathlib import Path
from typing import Any

import yaml

from marubatsu.app.model.lab.audit_runner import AuditRunner
from marubatsu.app.model.play import saved_games
from marubatsu.app.model.play.setup import Option, Setup, option
from marubatsu.app.model.scheduler import TaskGroup
from marubatsu.app.model.services import Services
from marubatsu.config.catalog import Catalog
from marubatsu.config.loader import user_folder
from marubatsu.games.mnk import MNK
from marubatsu.storage.files import write_file
from marubatsu.storage.record import Record
from marubatsu.strategies.alphabeta import AlphaBeta
from marubatsu.strategies.rules import Rule, Rules
from marubatsu.text import Text, fold

DEEPEST = 9
_DRAFT = "draft"
_ANY = "any"  # the rule that ends every list anyway
_HEADER = (
    "# Made in the strategy editor. Change it freely: the editor never overwrites your changes.\n"
)


class Editor:
    """Either a list of rules, or a search that sometimes slips. It is judged on 3×3."""

    def __init__(self, services: Services) -> None:
        self._services, self._tasks = services, TaskGroup(services.scheduler)
        self.changed: Callable[[], None] = lambda: None
        self.rules: dict[str, Rule] = {}
        self.order: list[str] = []
        self.switched_on = {"win", "block"}
        self.kind, self.depth, self.slip = "rules", 1, 0.0
        self._audit_runner = AuditRunner(self._tasks, self.activate)
        self._saved: tuple[str, str] | None = None  # the name, and the text that was written
        self.follow_reload()

    @property
    def settings(self) -> dict[str, Any]:
        """The strategy as YAML has it."""
        if self.kind == "search":
            return {"type": "alphabeta", "depth": self.depth, "slip": self.slip}
        return {"type": "rules", "rules": [name for name in self.order if name in self.switched_on]}

    def verdicts(self) -> list[tuple[str, str]]:
        """For each seat, words and their tone."""
        return [self._audit_runner.verdict(seat, with_chance=True) for seat in (0, 1)]

    def follow_reload(self) -> None:
        """Offer the rules that there are now, which a reload may have changed."""
        if self.rules is self._services.catalog.reader.rules:
            return
        self.rules = self._services.catalog.reader.rules
        names = dict.fromkeys([*self.order, *self.rules])
        self.order = [name for name in names if name in self.rules and name != _ANY]
        self._audit_runner.forget()

    def detach_from_file(self) -> None:
        """Keep the draft, but let the next save make a new file."""
        self._saved = None

    def openable(self) -> list[Option]:
        """The strategies that it can show, the user's own first."""
        catalog = self._services.catalog
        entries = sorted(catalog.strategies.values(), key=lambda entry: not entry.own)
        return [
            option(catalog, entry.name)
            for entry in entries
            if type(entry.strategy) in (Rules, AlphaBeta)
            if not getattr(entry.strategy, "evaluate", None)  # the editor would lose it
        ]

    def open(self, name: str) -> None:
        """Go on from a strategy. Saving replaces it only if its file is the editor's, untouched."""
        strategy = self._services.catalog.strategy(name)
        if isinstance(strategy, Rules):
            names = [rule.name for rule in strategy.rules]
            used = list(takewhile(lambda rule: rule != _ANY, names))
            self.kind, self.switched_on = "rules", set(used)
            self.order = list(dict.fromkeys([*used, *self.order]))
        elif isinstance(strategy, AlphaBeta):
            self.kind, self.slip = "search", strategy.slip
            self.depth = min(strategy.depth or DEEPEST, DEEPEST)
        self._saved = (name, self._as_file(name))
        self._audit_runner.forget()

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

    def activate(self) -> None:
        """Audit whichever seat is still to do."""
        self._tasks.cancel()
        self._audit_runner.go_on(MNK(), self._with_draft().strategy(_DRAFT))
        self.changed()

    def deactivate(self) -> None:
        """Stop auditing."""
        self._tasks.cancel()

    def trial_game(self) -> tuple[Setup, Catalog]:
        """A game against the draft, and the catalog that knows it."""
        catalog = self._with_draft()
        record = Record(catalog.games.describe(MNK()), mode=_DRAFT, strategy=_DRAFT)
        return saved_games.to_practise(catalog, record, None, 0), catalog

    def save(self) -> Path:
        """Write a file of its own, and return it. Raises `OSError` if that cannot be done.

        Saving again replaces that file, unless someone has changed it since.
        """
        folder = user_folder() / "config"
        taken = set(map(fold, self._services.catalog.strategies))
        names = (f"mine_{number}" for number in count(1))
        name = next(n for n in names if n not in taken and not (folder / f"{n}.yaml").exists())
        if self._saved and (path := folder / f"{self._saved[0]}.yaml").is_file():
            is_ours = path.read_bytes().replace(b"\r\n", b"\n") == self._saved[1].encode()
            name = self._saved[0] if is_ours else name
        text = self._as_file(name)
        folder.mkdir(parents=True, exist_ok=True)
        write_file(folder / f"{name}.yaml", text)
        self._saved = (name, text)
        return folder / f"{name}.yaml"

    def _as_file(self, name: str) -> str:
        number = name.removeprefix("mine_")
        entry = {"title": {"en": f"My strategy {number}", "ja": f"自作{number}"}, **self.settings}
        body = yaml.safe_dump(
            {"strategies": {name: entry}},
            sort_keys=False,
            allow_unicode=True,
            default_flow_style=None,
        )
        return _HEADER + body

    def _with_draft(self) -> Catalog:
        return self._services.catalog.with_strategy(_DRAFT, Text("Your draft"), self.settings)

    def _edited(self) -> None:
        self._audit_runner.forget()
        self.activate()
