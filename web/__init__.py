"""Builds and serves the site on which the app runs in a browser."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias

Files: TypeAlias = Mapping[str, bytes]  # by path

HERE = Path(__file__).parent
ROOT = HERE.parent


class BuildError(Exception):
    """The site cannot be built or served. The message says why."""
