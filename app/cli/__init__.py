"""The `marubatsu` command. Only the commands that open a window import Kivy."""

from __future__ import annotations

import gc
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from importlib import import_module
from typing import Any

from marubatsu.app.cli.streams import OutputFailed, PlainStream
from marubatsu.errors import MarubatsuError

NO_OUTPUT = 1
BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command. Whatever stops it is turned into a sentence and a status here."""
    out, errors, status = PlainStream(sys.stdout), PlainStream(sys.stderr), 0
    try:
        with suppress(OutputFailed):
            _run(sys.argv[1:] if argv is None else argv, out, errors)
    except MarubatsuError as error:
        print(error, file=errors)
        status = BAD_INPUT
    except OSError as error:
        print(
            ": ".join(map(str, filter(None, (error.filename, error.strerror or error)))),
            file=errors,
        )
        status = BAD_INPUT
    except KeyboardInterrupt:
        print("Stopped.", file=errors)
        status = INTERRUPTED
    out.flush()
    if out.failure and not isinstance(out.failure, BrokenPipeError):  # `| head` has seen enough
        print(f"The output could not be written: {out.failure.strerror}.", file=errors)
        return status or NO_OUTPUT
    return status


@contextmanager
def collector_paused() -> Iterator[None]:
    """Imports make many objects and little garbage, so looking for it only slows the start."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _run(argv: Sequence[str], out: Any, errors: Any) -> None:
    # Imports take a moment, in which Ctrl-C may come too. No command pays for another's.
    with collector_paused():
        options = import_module(f"{__name__}.arguments").parse(argv)
        command, options.stdout = import_module(f"{__name__}.commands.{options.module}"), out
    # Whatever a plug-in prints must not get into the JSON.
    is_json = getattr(options, "json", False)
    with redirect_stdout(errors if is_json else out), redirect_stderr(errors):
        command.run(options)
