"""Gathers errors, so that a file's problems are all reported at once."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from marubatsu.errors import ConfigError, Problem

_MOST_PROBLEMS = 100


class Problems:
    """The problems found so far."""

    def __init__(self) -> None:
        self.found: list[Problem] = []

    @contextmanager
    def gather(self, key: object = None) -> Iterator[None]:
        """Note an error of the block instead of raising it, as a problem of the setting `key`."""
        try:
            yield
        except ConfigError as error:
            self.note(error, key)

    def note(self, error: ConfigError, key: object = None) -> None:
        """Keep an error for `check`."""
        self.found += [_prefixed(key, problem) for problem in error.problems]
        if len(self.found) > _MOST_PROBLEMS:  # each costs a search for what was meant
            raise ConfigError(*self.found) from None

    def check(self) -> None:
        """Raise whatever has been noted."""
        if self.found:
            raise ConfigError(*self.found)


class _NamedProblem(Problem):
    """A problem that already names its setting."""


def _prefixed(key: object, problem: Problem) -> Problem:
    if key is None or isinstance(problem, _NamedProblem):
        return problem
    return _NamedProblem(f"{key}: {problem.cause}", problem.file, problem.line)


def settled(error: ConfigError) -> ConfigError:
    """A copy of `error` whose messages get no further setting's name put before them."""
    return ConfigError(
        *(_NamedProblem(each.cause, each.file, each.line) for each in error.problems)
    )
