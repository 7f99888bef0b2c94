"""Finds the strategy in a student's work, whatever the student has called it."""

from __future__ import annotations

import ast
import os
import sys
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from importlib.machinery import FileFinder, SourceFileLoader
from importlib.util import decode_source
from inspect import signature
from math import inf
from operator import index
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from marubatsu.config.catalog import Catalog
from marubatsu.config.loader import Sources
from marubatsu.config.parsing.document import Located
from marubatsu.config.parsing.settings import Reader
from marubatsu.errors import MarubatsuError
from marubatsu.game import Game
from marubatsu.grading.intake import Work
from marubatsu.grading.questioning import WantsInput
from marubatsu.plugins.calls import on_behalf_of
from marubatsu.plugins.loading import collected
from marubatsu.plugins.parts import parts
from marubatsu.registry import Registry
from marubatsu.strategies.alphabeta import AlphaBeta
from marubatsu.strategies.rules import Rules
from marubatsu.strategy import Decision, Named, Strategy, Turn
from marubatsu.text import fold

EVALUATION_DEPTH = 2


class Unmarkable(MarubatsuError):
    """The work cannot be found or started, so it gets no mark. The message says what to do."""


class Chosen(NamedTuple):
    """The name of what plays, and out of how many in its file."""

    name: str
    among: int = 1
    is_plain: bool = False  # a function, whose search cannot be seen


@dataclass(frozen=True)
class HandedIn:
    """A student's work, which may build on `sources`. It is read only in the student's process."""

    sources: Sources
    work: Work

    def load(self, catalog: Catalog, game: Game) -> tuple[Strategy, Chosen]:
        """Raises `MarubatsuError` if it has no strategy that can play `game`."""
        entry = self.work.entry
        assert entry  # work without one is never loaded
        if entry.suffix.lower() == ".py":
            strategy, chosen = _from_python(entry, self.work.folder, catalog)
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


class _UpToTheFoot:
    """Around each statement of a file, to get past a game with the user at its foot.

    Once a statement has asked for input or tried to exit, later ones may fail for want of it.
    """

    has_asked = False

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        self.has_asked |= isinstance(error, WantsInput | SystemExit)
        return self.has_asked and isinstance(error, Exception | WantsInput | SystemExit)


def compiled(source: str | bytes, path: Path, module: ModuleType) -> CodeType:
    """Homework, to run in `module`."""
    tree = ast.parse(source, path)
    vars(module)["__foot__"] = _UpToTheFoot()
    for node in ast.walk(tree):
        if isinstance(node, ast.ExceptHandler):  # a bare `except:` would ask for input for ever
            node.type = node.type or ast.Name("Exception", ast.Load())
    for at, statement in enumerate(tree.body):
        if getattr(statement, "module", None) != "__future__" and (
            at or not ast.get_docstring(tree)
        ):
            guarded = ast.With([ast.withitem(ast.Name("__foot__", ast.Load()))], [statement])
            tree.body[at] = ast.copy_location(guarded, statement)
    return compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)


class _HelperLoader(SourceFileLoader):
    """A helper may end in a game with the user too."""

    def exec_module(self, module: ModuleType) -> None:
        exec(compiled(self.get_data(self.path), Path(self.path), module), vars(module))


def _from_python(path: Path, folder: Path, catalog: Catalog) -> tuple[Strategy, Chosen]:
    try:
        decode_source(source := path.read_bytes())
    except (UnicodeError, SyntaxError):
        raise Unmarkable(f"{path}: Save this file as UTF-8") from None
    module = _module_for(path, folder)
    registry = collected(path, lambda: exec(compiled(source, path, module), vars(module)), inf)
    return player_in(module, registry, catalog)


def player_in(module: ModuleType, registry: Registry, catalog: Catalog) -> tuple[Strategy, Chosen]:
    """Its strategy; its evaluation in a search; its rule, as a list of one; or its function."""
    path = Path(module.__file__ or "")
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
        try:
            signature(function).bind("board")
        except TypeError:
            raise Unmarkable(
                f"It has minimax{signature(function)}, and minimax(board) is wanted: it takes rows "
                'of "X", "O" and None, and returns (row, column)'
            ) from None
        return PlainFunction(function), Chosen("minimax", is_plain=True)
    raise Unmarkable(
        'It registers no strategy. Put @register("my_bot") above a class, or define minimax(board)'
    )


def _module_for(path: Path, folder: Path) -> ModuleType:
    """An empty one that can import its helpers: beside it, by its package, or from the top."""
    os.chdir(path.parent)
    sys.path[:0] = map(str, [*path.parents[: path.parents.index(folder) + 1], folder.parent])
    for helper in path.parent.glob("*.py"):  # it may be called like a module that we have loaded
        if helper != path and helper.stem not in (
            "marubatsu",
            "__main__",
            *sys.builtin_module_names,
        ):
            sys.modules.pop(helper.stem, None)
    for inner in (folder, *filter(Path.is_dir, folder.rglob("*"))):
        sys.path_importer_cache[str(inner)] = FileFinder(str(inner), (_HelperLoader, [".py"]))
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
        raise Unmarkable("It defines no strategy. Put one under the line 'strategies:'")
    found.sort(key=lambda each: each[0])
    strategies = {fold(name): strategy for _, name, strategy in found}
    helpers = {p.name for each in strategies.values() for p in parts(each) if isinstance(p, Named)}
    chosen = _chosen(sorted(strategies, key=lambda name: name not in helpers), path)
    return strategies[chosen.name], chosen


def _chosen(names: Collection[str], path: Path) -> Chosen:
    """The one that is named like the file, or else the last."""
    return Chosen(stem if (stem := fold(path.stem)) in names else [*names][-1], len(names))
