"""Every error that the package raises on purpose."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

_PACKAGES = ("marubatsu", "marubatsu.app", "marubatsu.strategies")


class MarubatsuError(Exception):
    """The base of this package's errors."""

    @property
    def message(self) -> str:
        """Like `str(error)`, but a translatable message stays translatable."""
        first = self.args[0] if self.args else None
        return first if isinstance(first, str) else str(self)


class IllegalMove(MarubatsuError):
    """A move or trick that the rules do not allow. Nothing was changed."""


@dataclass(frozen=True)
class Problem:
    """One problem in the configuration, and where it is, as far as that is known."""

    cause: str
    file: str | None = None
    line: int | None = None

    def __str__(self) -> str:
        if self.file is None:
            return self.cause
        line = f", line {self.line}" if self.line else ""
        return f"{self.file}{line}: {self.cause}"


class ConfigError(MarubatsuError):
    """Bad configuration. `problems` holds each problem with its file, line and cause."""

    def __init__(self, *problems: Problem | str) -> None:
        found = (Problem(each) if isinstance(each, str) else each for each in problems)
        self.problems = tuple(dict.fromkeys(found))
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class SettingError(ConfigError):
    """A game or strategy refuses one of its settings. The loader adds the file and line."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(f"{key}: {cause}")
        self.key = key
        self.args = (key, cause)


class OutOfRange(SettingError):
    """A value that is wrong whatever the other settings are."""


def require_range(key: str, value: float | None, low: float, high: float | None = None) -> None:
    """Refuse a setting outside `low` to `high`. None means "not set" and passes."""
    if value is None or (low <= value and (high is None or value <= high)):
        return
    allowed = f"{low} or more" if high is None else f"from {low} to {high}"
    raise OutOfRange(key, f"must be {allowed}, not {value}")


def require_weights(key: str, weights: Collection[float]) -> None:
    """Refuse weights that dice cannot choose by."""
    if not any(weights) or min(weights) < 0:
        raise OutOfRange(key, "needs weights of 0 or more, and at least one above 0")


def blame(error: BaseException) -> Problem:
    """Describe a crash in someone's own code by the last line of theirs that ran."""
    cause = str(error) if type(error) is MarubatsuError else f"{type(error).__name__}: {error}"
    if isinstance(error, SyntaxError):
        return Problem(f"{type(error).__name__}: {error.msg}", error.filename, error.lineno)
    frame = own_frame(traceback.extract_tb(error.__traceback__))
    return Problem(cause, frame.filename, frame.lineno) if frame else Problem(cause)


def own_frame(stack: list[traceback.FrameSummary]) -> traceback.FrameSummary | None:
    """The innermost call that is neither ours nor Python's."""
    # In a checkout without links, as on Windows, our upper packages lie outside this folder.
    ours = [sys.modules[name] for name in _PACKAGES if name in sys.modules]
    libraries = [Path(str(module.__file__)).parent for module in (traceback, *ours)]
    for frame in reversed(stack):
        path = Path(frame.filename)
        is_ours = any(map(path.is_relative_to, libraries))
        # In a browser, what was compiled ahead names its file by a relative path.
        if (
            path.suffix == ".py"
            and not is_ours
            and (path.is_absolute() or sys.platform != "emscripten")
        ):
            return frame
    return None
