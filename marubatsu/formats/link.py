"""Links: what follows `#` is a query string. docs/links.md has the format, which never shrinks."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlencode

from marubatsu.errors import MarubatsuError
from marubatsu.text import Text

KINDS = ("turn", "game", "lab", "demo", "daily", "yaml", "play", "challenge")
LONGEST = 20_000  # characters
NO_SITE = "marubatsu"  # stands before the `#` where there is no address
CUT_SHORT = Text("The link is cut short or damaged. Ask for it again.")

_START = re.compile(rf"(?:^|://[^\s#]*+#|\b{NO_SITE}#|^#)(?=[a-z])", re.MULTILINE)
_WORD = re.compile(r"[^\s」』。、）！？]+")  # Japanese goes on without a space
_OF_THE_SENTENCE = ".,!?)>\"'。」"
_BROKEN_ESCAPE = re.compile("%(?![0-9a-fA-F]{2})")
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
_PART_OF_OUR_ID = re.compile("m|mb[0-9a-f]{0,11}")


@dataclass(frozen=True)
class Link:
    """One of the `KINDS`, its value, and whatever else the link says."""

    kind: str
    value: str = ""
    options: Mapping[str, str] = field(default_factory=dict)

    def at(self, site: str) -> str:
        """As it is sent."""
        first = urlencode({self.kind: self.value}, safe=",") if self.value else self.kind
        rest = urlencode({key: value for key, value in self.options.items() if value}, safe=",")
        return f"{site or NO_SITE}#{first}" + f"&{rest}" * bool(rest)


def new_game_id() -> str:
    """It goes last in a link, and its fixed shape shows whether the link arrived whole."""
    return f"mb{os.urandom(6).hex()}"


def find_link(text: str) -> Link | None:
    """The link in an address or in a message. Raises `MarubatsuError` for a damaged one."""
    text = text.strip()
    for start in _START.finditer(text, 0, LONGEST):
        line = text[start.end() : start.end() + LONGEST + 1].partition("\n")[0]
        word = _WORD.findall(line)[0].rstrip(_OF_THE_SENTENCE)
        keys = {part.partition("=")[0] for part in word.split("&")}
        if keys & set(KINDS) and (start[0] or "=" in word):
            is_typed = word.endswith("=mb1")  # by hand, with plain spaces
            return _read(line.rstrip(_OF_THE_SENTENCE) if is_typed else word)
    return None


def _read(fragment: str) -> Link:
    if len(fragment) > LONGEST:
        raise MarubatsuError(Text("A link may have at most {n} characters", n=LONGEST))
    try:
        pairs = parse_qsl(fragment, keep_blank_values=True, errors="strict")
    except ValueError:
        raise MarubatsuError(CUT_SHORT) from None
    options = dict(pairs)
    kind = next((kind for kind in KINDS if kind in options), None)
    if kind is None or len(options) < len(pairs) or _BROKEN_ESCAPE.search(fragment):
        raise MarubatsuError(CUT_SHORT)
    link = Link(kind, options.pop(kind), options)
    game_id = options.get("id", "")
    has_id = _ID.fullmatch(game_id) and not _PART_OF_OUR_ID.fullmatch(game_id)
    if (kind == "turn" and not has_id) or (kind != "challenge" and not link.value):
        raise MarubatsuError(CUT_SHORT)
    return link
