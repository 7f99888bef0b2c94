"""Standard output and error as every command, and every plug-in, writes to them."""

from __future__ import annotations

import io
import os
from codecs import getincrementaldecoder
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO

from marubatsu.app.model.display.plain_text import plain_text


class OutputFailed(Exception):
    """Nobody can see the command's output any more, so it stops."""


class PlainStream:
    """Spells out control characters, and keeps a failure to write in `failure`.

    It does not raise the failure, or a plug-in that prints would forfeit its games for it.
    """

    def __init__(self, stream: TextIO | None) -> None:
        self.stream = stream or io.StringIO()  # a program may be started without one
        self.failure: OSError | None = None
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a title may not fit the code page

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)

    @property
    def buffer(self) -> _Bytes:
        """Its own for each caller, since a wrapper that a plug-in puts round it will close it."""
        return _Bytes(self)

    def detach(self) -> _Bytes:
        return self.buffer

    def write(self, text: str) -> int:
        with self.noting_failure():
            self.stream.write(plain_text(text))
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        self.write("".join(lines))

    def flush(self) -> None:
        with self.noting_failure():
            self.stream.flush()

    @contextmanager
    def noting_failure(self) -> Iterator[None]:
        """Keep the block's failure, and send all later output nowhere."""
        try:
            yield
        except OSError as error:
            self.failure = self.failure or error
            # Python flushes once more as it exits, and would complain again.
            with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), self.stream.fileno())


class _Bytes(io.BufferedIOBase):
    def __init__(self, plain: PlainStream) -> None:
        self._plain, self._decoder = plain, getincrementaldecoder("utf-8")("replace")

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._plain.write(self._decoder.decode(data))
        return len(data)


class StyledStream:
    """The same stream for rich, whose own colours and cursor moves must get through."""

    def __init__(self, plain: PlainStream, *, is_needed: bool) -> None:
        """If the output `is_needed`, a failure to write it raises `OutputFailed`."""
        self._plain, self._is_needed = plain, is_needed

    def __getattr__(self, name: str) -> Any:
        return getattr(self._plain, name)

    def write(self, text: str) -> int:
        with self._plain.noting_failure():
            self._plain.stream.write(text)
        if self._plain.failure and self._is_needed:
            raise OutputFailed
        return len(text)
