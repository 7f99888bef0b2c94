"""Runs Python plug-in files. YAML never leads here: only the user names them."""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from types import ModuleType
from zlib import crc32

from marubatsu.errors import ConfigError, Problem, blame

# A module's name is the same in every process, so that an arena's workers can find its classes.
_loads: defaultdict[Path, Iterator[int]] = defaultdict(count)


def run_plugin(path: Path) -> None:
    """Run the file as a fresh module, so that what it registers goes to the current registry."""
    try:
        source = path.read_bytes()
    except OSError as error:
        raise ConfigError(Problem(f"cannot be read: {error.strerror}", str(path))) from None
    module = ModuleType(f"marubatsu_plugin_{crc32(bytes(path.resolve())):x}_{next(_loads[path])}")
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
