"""Which of a student's files is the one to run. Their syntax is read, and nothing is run."""

from __future__ import annotations

import ast
import os
import re
import warnings
from enum import IntEnum
from pathlib import Path

from marubatsu.errors import MarubatsuError

CODE = (".py", ".yaml", ".yml")
_TEST = re.compile(r"(?i)(.*/)?(tests?/.*|test_[^/]*|[^/]*_test\.py|conftest\.py)")


class Fit(IntEnum):
    """How well a file fits as the one to run."""

    NOTHING = 0
    STARTER = 1  # its function is yet to be written
    OTHER_SHAPE = 2  # of minimax
    PART = 3  # an evaluation or a rule
    PLAYER = 4


def entry_among(folder: Path, files: list[Path], wanted: str = "") -> Path:
    """Raises `MarubatsuError` unless just one fits."""
    if not (code := [file for file in files if has_suffix(file, *CODE)]):
        only = _listed(folder, files) or "nothing"
        raise MarubatsuError(f"There is no Python or YAML file, only {only}. Ask for one")
    if wanted and len(code) > 1:
        ending = f"/{wanted.lower().replace('.ipynb', '.py')}"
        if not (code := [f for f in code if f.as_posix().lower().endswith(ending)]):
            raise MarubatsuError(f"There is no {wanted}, only {_listed(folder, files)}")
        code = [file for file in code if file == folder / wanted and "/" in wanted] or code
    if not (found := code if len(code) == 1 else runnable_among(folder, code)):
        raise MarubatsuError(
            f"None of {_listed(folder, code)} registers a strategy or defines minimax(board). "
            "Name the one to run with --entry"
        )
    if len(found) > 1:
        raise MarubatsuError(
            f"Any of {_listed(folder, found)} could be meant. Name one with --entry"
        )
    return found[0]


def runnable_among(folder: Path, files: list[Path]) -> list[Path]:
    """Those that fit best, without tests, copies, or helpers that another of them imports."""
    code = [f for f in files if has_suffix(f, *CODE)]
    code = [f for f in code if not _TEST.fullmatch(f.relative_to(folder).as_posix())]
    trees = {file: tree_of(file) for file in sorted(code, key=lambda file: len(file.parts))}
    fits = {file: fit_of(file) for file in trees}
    best = max(fits.values(), default=Fit.NOTHING)
    found = [file for file in trees if best and fits[file] == best]
    imported = {name for file in found for name in _imports(trees[file]) if name != file.stem}
    distinct: dict[object, Path] = {}
    for file in [file for file in found if file.stem not in imported] or found:
        tree = trees[file]
        content = ast.dump(tree) if tree else file.read_bytes()
        distinct.setdefault((file.stem.removesuffix("_2"), content), file)
    return list(distinct.values())


def fit_of(file: Path) -> Fit:
    if not has_suffix(file, ".py"):
        has_one = re.search(rb"(?m)^\W{0,3}strategies\s*:", file.read_bytes())
        return Fit.PLAYER if has_one else Fit.NOTHING
    if not (tree := tree_of(file)):
        is_meant = re.search(rb"def\s+minimax|@\S*register\(", file.read_bytes())
        return Fit.PLAYER if is_meant else Fit.NOTHING  # it has no syntax to read
    fits = [Fit.NOTHING]
    is_ours = "marubatsu" in _imports(tree)
    for node in ast.walk(tree):
        if is_ours and _registers(node):
            fits.append(Fit.PART)
        if is_ours and isinstance(node, ast.ClassDef) and any(map(_registers, node.decorator_list)):
            methods = (each for each in node.body if isinstance(each, ast.FunctionDef))
            if any(each.name == "exec" and _is_stub(each) for each in methods):
                return Fit.STARTER
            fits.append(Fit.PLAYER)
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and node.name == "minimax":
            takes_a_board = len(node.args.args) - len(node.args.defaults) <= 1
            fit = Fit.PLAYER if takes_a_board else Fit.OTHER_SHAPE
            fits.append(Fit.STARTER if _is_stub(node) else fit)
    return max(fits)


def tree_of(file: Path) -> ast.Module | None:
    """None if it is no Python."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(file.read_bytes()) if has_suffix(file, ".py") else None
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def has_suffix(file: Path, *suffixes: str) -> bool:
    return file.suffix.lower() in suffixes


def _registers(node: ast.AST) -> bool:
    if not isinstance(node, ast.Call):
        return False
    name = ast.unparse(node.func)
    return name.rpartition(".")[2] == "register" and name != "atexit.register"


def _is_stub(function: ast.FunctionDef) -> bool:
    """It has only a docstring, `pass`, `...`, a `raise`, or returns a constant."""

    def does_nothing(statement: ast.stmt) -> bool:
        if isinstance(statement, ast.Expr | ast.Return):
            parts = ast.walk(statement)
            return not any(isinstance(each, ast.Name | ast.Call) for each in parts)
        return isinstance(statement, ast.Pass | ast.Raise)

    return all(map(does_nothing, function.body))


def _imports(tree: ast.Module | None) -> set[str]:
    """Every part of every name that it imports."""
    names = []
    for node in ast.walk(tree) if tree else ():
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = getattr(node, "module", None)
            names += [module] if module else [each.name for each in node.names]
    return {part for name in names for part in name.split(".")}


def _listed(folder: Path, files: list[Path]) -> str:
    names = [Path(os.path.relpath(file, folder)).as_posix() for file in files[:5]]
    return ", ".join(names + ["…"] * (len(files) > 5))
