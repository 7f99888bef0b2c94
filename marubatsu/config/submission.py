"""Finds the strategy in a student's work, whatever the student has called it."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import partial, wraps
from importlib.util import decode_source
from math import inf
from operator import index
from pathlib import Path
from types import ModuleType
from typing import Any

from marubatsu.analysis.grading.intake import Work
from marubatsu.analysis.grading.worker import Chosen
from marubatsu.config.catalog import Catalog
from marubatsu.config.loader import Sources
from marubatsu.config.parsing.document import Located
from marubatsu.config.parsing.settings import Reader
from marubatsu.errors import MarubatsuError
from marubatsu.game import Game
from marubatsu.plugins.calls import on_behalf_of
from marubatsu.plugins.loading import collected
from marubatsu.plugins.parts import parts
from marubatsu.search.solver import Solver
from marubatsu.strategies.alphabeta import AlphaBeta
from marubatsu.strategies.lookahead import Lookahead
from marubatsu.strategies.mcts import MonteCarlo
from marubatsu.strategies.rules import Rules
from marubatsu.strategy import Decision, Named, Strategy, Turn
from marubatsu.text import fold

EVALUATION_DEPTH = 2


@dataclass(frozen=True)
class HandedIn:
    """A student's work, or the name of a shipped strategy. Either may build on `sources`."""

    sources: Sources
    source: Work | str

    @property
    def work(self) -> Work | None:
        return self.source if isinstance(self.source, Work) else None

    def prepare(self, borrowed: list[str]) -> Callable[[Game], tuple[Strategy, Chosen]]:
        catalog = self.sources.load()
        if self.work:
            _note_borrowing(catalog.strategies, borrowed)
        return partial(self._load, catalog)

    def _load(self, catalog: Catalog, game: Game) -> tuple[Strategy, Chosen]:
        if isinstance(self.source, str):
            return catalog.strategy(self.source), Chosen(self.source)
        entry = self.source.entry
        assert entry  # work without one is never loaded
        if entry.suffix.lower() == ".py":
            strategy, chosen = _from_python(entry, self.source.folder, catalog)
        else:
            strategy, chosen = _from_yaml(entry, self.sources)
        if on_behalf_of(type(strategy), lambda: strategy.cheats):
            raise MarubatsuError("It plays tricks, and entrants may not")
        catalog.seat(strategy, game, tricks=False)
        return strategy, chosen


@dataclass(frozen=True)
class PlainFunction(Strategy):
    """`minimax(board)` takes rows of "X", "O" and None, and returns a row and a column."""

    function: Callable[[list[list[str | None]]], Any]

    def exec(self, turn: Turn) -> Decision:
        answer = self.function(
            [[None if n is None else "XO"[n] for n in row] for row in turn.board]
        )
        try:
            row, column = map(index, answer)
        except (TypeError, ValueError):
            raise MarubatsuError(
                f"minimax(board) must return (row, column), not {answer!r:.60}"
            ) from None
        return Decision(turn.move_at(row, column))

    def cannot_play(self, game: Game) -> str | None:
        return None if game.placement else "minimax(board) needs one plain board of marks"


def _from_python(path: Path, folder: Path, catalog: Catalog) -> tuple[Strategy, Chosen]:
    """Its strategy; its evaluation in a search; its rule, as a list of one; or its function."""
    try:
        decode_source(source := path.read_bytes())
    except (UnicodeError, SyntaxError):
        raise MarubatsuError(f"{path}: Save this file as UTF-8") from None
    module = _module_for(path, folder)
    registry = collected(
        path, lambda: exec(compile(source, path, "exec", dont_inherit=True), vars(module)), inf
    )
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
    if callable(function := getattr(module, "minimax", None)):
        return PlainFunction(function), Chosen("minimax")
    raise MarubatsuError(
        'It registers no strategy. Put @register("my_bot") above a class, or define minimax(board)'
    )


def _module_for(path: Path, folder: Path) -> ModuleType:
    """An empty one that can import its helpers: beside it, by its package, or from the top."""
    os.chdir(path.parent)
    sys.path[:0] = map(str, [*path.parents[: path.parents.index(folder) + 1], folder.parent])
    is_free = path.stem.isidentifier() and path.stem not in (*sys.modules, "__init__")
    name, package = path.stem if is_free else "handed_in", path.parent.relative_to(folder.parent)
    module = ModuleType(name)
    module.__file__, module.__package__ = str(path), ".".join(package.parts)
    sys.modules[name] = sys.modules[f"{module.__package__}.{name}"] = module
    return module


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
    helpers = {p.name for each in strategies.values() for p in parts(each) if isinstance(p, Named)}
    chosen = _chosen(sorted(strategies, key=lambda name: name not in helpers), path)
    return strategies[chosen.name], chosen


def _chosen(names: Collection[str], path: Path) -> Chosen:
    """The one that is named like the file, or else the last."""
    return Chosen(stem if (stem := fold(path.stem)) in names else [*names][-1], len(names))


def _note_borrowing(shipped: Collection[str], borrowed: list[str]) -> None:
    """In the entrant's own process, have each way to Marubatsu's play say that it was taken."""

    def spy(cls: type, method: str, what: Callable[..., str]) -> None:
        @wraps(real := getattr(cls, method))
        def noted(*arguments: Any, **keywords: Any) -> Any:
            if (name := what(*arguments[:2])) and name not in borrowed:
                borrowed.append(name)
            return real(*arguments, **keywords)

        setattr(cls, method, noted)

    spy(Solver, "__init__", lambda *_: "the solver")
    spy(MonteCarlo, "exec", lambda *_: "the shipped MCTS")
    spy(Lookahead, "exec", lambda search, *_: "" if search.evaluate else "a shipped search")
    spy(Named, "exec", lambda named, *_: f"'{named.name}'" * (named.name in shipped))
    spy(Catalog, "strategy", lambda _, name: f"'{name}'")
