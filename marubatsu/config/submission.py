"""Finds the strategy in a student's file, whatever the student has called it."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from marubatsu.analysis.grading.worker import Chosen
from marubatsu.config.catalog import Catalog
from marubatsu.config.loader import Sources
from marubatsu.config.parsing.document import Located
from marubatsu.config.parsing.settings import Reader
from marubatsu.errors import MarubatsuError
from marubatsu.game import Game
from marubatsu.plugins.calls import on_behalf_of
from marubatsu.plugins.loading import run_plugin
from marubatsu.strategies.alphabeta import AlphaBeta
from marubatsu.strategies.rules import Rules
from marubatsu.strategy import Strategy
from marubatsu.text import fold

SUFFIXES = (".py", ".yaml", ".yml")
EVALUATION_DEPTH = 2


@dataclass(frozen=True)
class HandedIn:
    """A student's file, or the name of a shipped strategy. Either may build on `sources`."""

    sources: Sources
    source: Path | str

    @property
    def file(self) -> Path | None:
        return self.source if isinstance(self.source, Path) else None

    def prepare(self) -> Callable[[Game], tuple[Strategy, Chosen]]:
        return partial(self._load, self.sources.load())

    def _load(self, catalog: Catalog, game: Game) -> tuple[Strategy, Chosen]:
        if isinstance(self.source, str):
            return catalog.strategy(self.source), Chosen(self.source)
        if self.source.suffix.lower() == ".py":
            strategy, chosen = _from_python(self.source, catalog)
        else:
            strategy, chosen = _from_yaml(self.source, self.sources)
        if on_behalf_of(type(strategy), lambda: strategy.cheats):
            raise MarubatsuError("It plays tricks, and entrants may not")
        catalog.seat(strategy, game, tricks=False)
        return strategy, chosen


def _from_python(path: Path, catalog: Catalog) -> tuple[Strategy, Chosen]:
    """Its strategy; or else its evaluation in a search; or else its rule, as a list of one."""
    registry = run_plugin(path)
    if registry.strategies:
        chosen = _chosen(registry.strategies, path)
        return catalog.reader.build(registry.strategies[chosen.name], {}), chosen
    reader = Reader(registry, lambda name: catalog.strategy(str(name)), ())
    if registry.evaluations:
        chosen = _chosen(registry.evaluations, path)
        return AlphaBeta(EVALUATION_DEPTH, evaluate=reader.evaluations[chosen.name]), chosen
    if registry.rules:
        chosen = _chosen(registry.rules, path)
        return Rules((reader.rules[chosen.name],)), chosen
    raise MarubatsuError('It registers no strategy. Put @register("my_bot") above the class')


def _from_yaml(path: Path, sources: Sources) -> tuple[Strategy, Chosen]:
    """It may build on whatever `sources` have."""
    found = [
        (at.line or 0, name, entry.strategy)
        for name, entry in replace(sources, files=(*sources.files, path)).load().strategies.items()
        if isinstance(at := entry.factory.at, Located) and at.file == str(path)
    ]
    if not found:
        raise MarubatsuError("It defines no strategy. Put one under the line 'strategies:'")
    found.sort(key=lambda each: each[0])
    strategies = {fold(name): strategy for _, name, strategy in found}
    chosen = _chosen(strategies, path)
    return strategies[chosen.name], chosen


def _chosen(names: Collection[str], path: Path) -> Chosen:
    """The one that is named like the file, or else the last."""
    return Chosen(stem if (stem := fold(path.stem)) in names else [*names][-1], len(names))
