"""A Jupyter notebook as one file of Python."""

from __future__ import annotations

import ast
import json
import re
from pathlib import Path

from marubatsu.errors import MarubatsuError

_OF_PYTHON = re.compile(r"\s*%%(time|timeit|capture|writefile|file)\b.*")  # cells that hold Python
_MAGIC = re.compile(r"(?m)^([ \t]*)(?:[%!?].*|\w+ *= *[%!].*|[\w.]+\?+ *)$")


def code_of(notebook: Path) -> str:
    """Its code cells in order, without magics."""
    try:
        cells = json.loads(notebook.read_bytes())["cells"]
        sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise MarubatsuError(f"{notebook.name} is a damaged notebook. Ask for it again") from None
    return "\n\n".join(map(_without_magics, sources)) + "\n"


def _without_magics(cell: str) -> str:
    if start := _OF_PYTHON.match(cell):
        cell = cell[start.end() :]
    elif cell.lstrip().startswith("%%"):
        return ""
    try:
        ast.parse(cell)
    except (SyntaxError, ValueError):  # only then, as a line of Python may begin with % too
        return _MAGIC.sub(r"\1pass", cell)
    return cell
