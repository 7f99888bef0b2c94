"""Runs Python plug-in files. YAML never leads here: only the user names them."""

from __future__ import annotations

import sys
from itertools import count
from pathlib import Path
from types import ModuleType

from marubatsu.errors import ConfigError, Problem, blame

_serial = count()


def run_plugin(path: Path) -> None:
    """Run the file as a fresh module, so that what it registers goes to the current registry."""
    try:
        source = path.read_bytes()
    except OSError as error:
        raise ConfigError(Problem(f"cannot be read: {error.strerror}", str(path))) from None
    module = ModuleType(f"marubatsu_plugin_{next(_serial)}_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses and type hints look the module up
    try:
        exec(compile(source, str(path), "exec", dont_inherit=True), module.__dict__)
    except (Exception, SystemExit) as error:
        del sys.modules[module.__name__]
        problem = blame(error)
        if problem.file != str(path):
            problem = Problem(str(problem), str(path))
        raise ConfigError(problem) from None
