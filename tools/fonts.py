"""Cuts BIZ UDPGothic down to what Japanese keyboards type: Windows' whole Japanese character set.

Users write their own titles, so the app's own texts would not be enough. The argument is a folder
with the two original files, such as that of Debian's fonts-morisawa-bizud-gothic.
"""

import sys
from pathlib import Path

from fontTools import subset

from marubatsu.app import ASSETS

_NEWER_EVERYDAY_KANJI = "𠮟塡剝頰"
_PUNCTUATION = "−–—·≈〜≤≥"


def main(folder: Path) -> None:
    japanese = "".join(map(chr, range(0xE000))).encode("cp932", "ignore").decode("cp932")
    latin, full_width = map(chr, range(0x20, 0x180)), map(chr, range(0xFF01, 0xFFE7))
    text = "".join([japanese, *latin, *full_width, _NEWER_EVERYDAY_KANJI, _PUNCTUATION])
    for name in ("BIZUDPGothic-Regular.ttf", "BIZUDPGothic-Bold.ttf"):
        options = subset.Options(
            hinting=False, layout_features=[], name_IDs=["*"], notdef_outline=True
        )
        font, subsetter = subset.load_font(folder / name, options), subset.Subsetter(options)
        subsetter.populate(text=text)
        subsetter.subset(font)
        subset.save_font(font, ASSETS / "fonts" / name, options)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
