"""The file that `--csv`, `--svg` or `--feedback` names."""

from __future__ import annotations

import sys
from pathlib import Path

from marubatsu.errors import MarubatsuError
from marubatsu.storage.files import require_writable, write_file


class ResultFile:
    """Made before the work starts, so that a hopeless name is refused at once."""

    def __init__(self, name: str | Path, suffix: str = "") -> None:
        self.path = path = Path(name)
        try:
            require_writable(path)
        except OSError as error:
            raise self._refusal(error) from None
        is_stream = path.exists() and (not path.is_file() or path.is_relative_to("/dev"))
        if suffix and path.suffix.lower() != suffix and not is_stream:
            raise MarubatsuError(f"{path}: the name must end in {suffix}")

    @classmethod
    def named(cls, name: str | None, suffix: str = "") -> ResultFile | None:
        """For an option that may not have been given."""
        return None if name is None else cls(name, suffix)

    def write(self, text: str, *, is_whole: bool = True) -> bool:
        """Whether it was written. Part of a result never replaces what was there."""
        if not is_whole and self.path.is_file() and self.path.stat().st_size:
            print(f"{self.path} is left as it was, as the work did not finish.", file=sys.stderr)
            return False
        try:
            write_file(self.path, text)
        except OSError as error:
            raise self._refusal(error) from None
        return True

    def _refusal(self, error: OSError) -> MarubatsuError:
        return MarubatsuError(f"{self.path}: cannot be written: {error.strerror}")
