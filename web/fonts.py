"""Makes fonts small enough for a page. Both ways are slow, so their results are cached."""

from __future__ import annotations

from collections.abc import Collection
from io import BytesIO
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from web.toolchain import cached


def subset(font: bytes, characters: Collection[str]) -> bytes:
    """The font with only these characters, and without hints, which no phone uses."""
    text = "".join(sorted(characters))

    def make(folder: Path) -> None:
        loaded, subsetter = (
            TTFont(BytesIO(font), recalcTimestamp=False),
            Subsetter(Options(hinting=False)),
        )
        subsetter.populate(text=text)
        subsetter.subset(loaded)
        loaded.save(folder / "font")

    return (cached("small-font", [font, text.encode()], make) / "font").read_bytes()


def woff2(font: bytes) -> bytes:
    """The whole font, compressed."""

    def make(folder: Path) -> None:
        loaded = TTFont(BytesIO(font), recalcTimestamp=False)
        loaded.flavor = "woff2"
        loaded.save(folder / "font")

    return (cached("whole-font", [font], make) / "font").read_bytes()
