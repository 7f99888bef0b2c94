"""Keeps anyone's text from acting on the terminal or label that shows it."""

from __future__ import annotations

import re

_UNSAFE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f"  # control characters, but for the tab and the line feed
    r"\u2028\u2029"  # other line separators
    r"\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"  # marks that change the direction of text
    r"\ud800-\udfff]"  # halves of a character
)


def plain_text(text: str) -> str:
    """`text` with each control character spelled out, as in `\\x1b`. Lines and tabs stay."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def printable(text: str) -> str:
    """One line, in which each control character is spelled out, as in `\\x1b`."""
    return re.sub(r"[\t\n]+", " ", plain_text(text).strip("\n"))
