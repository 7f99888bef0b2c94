"""CSV that a spreadsheet opens as it was meant."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable

from marubatsu.app.model.display.plain_text import plain_text

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


class Key(str):
    """A name or a number by which a gradebook finds its row. Only a formula is changed."""


def as_csv(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    """With the byte order mark that Excel needs for non-ASCII text. None is an empty cell."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(headings)
    for row in rows:
        writer.writerow(_as_text(each) if isinstance(each, str) and each else each for each in row)
    return "\ufeff" + text.getvalue()


def _as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula, number, date or switch."""
    is_key, text = isinstance(text, Key), plain_text(text)
    if is_key and not text.lstrip().startswith(("=", "+", "-", "@")):
        return text
    is_date = text.lower().startswith(_MONTHS) and text[-1].isdigit() and "_" not in text
    is_plain = text[0].isalpha() and not is_date and text.lower() not in ("true", "false")
    return text if is_plain else f"'{text}"
