"""Links: what follows `#` is a query string. docs/links.md has the format, which never shrinks."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote, urlencode

from marubatsu.errors import MarubatsuError
from marubatsu.text import Text

KINDS = ("turn", "game", "lab", "demo", "daily", "yaml", "play", "challenge")
LONGEST = 20_000  # characters
NO_SITE = "marubatsu"  # stands before the `#` where there is no address
CUT_SHORT = Text("The link is cut short or damaged. Ask for it again.")

_OUT_OF_THE_CHAT = "?openExternalBrowser=1"  # LINE then opens the phone's own browser
# What mail and chat programs make of a link: all of it escaped, its `#` alone, or its `&`.
_ESCAPED_WHOLE = re.compile(r"(?<==)https?%3A%2F%2F[^&\s]++", re.IGNORECASE)
_ESCAPED_START = re.compile(rf"%23(?=(?:{'|'.join(KINDS)})\b)")
_ESCAPED_AND = re.compile("&(?:amp(?:;|%3B))++", re.IGNORECASE)
_ESCAPED_ID = re.compile(r"%26id%3D(?=mb[0-9a-f]{12}(?!\S))", re.IGNORECASE)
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

    @property
    def fragment(self) -> str:
        """From the `#` on."""
        first = urlencode({self.kind: self.value}, safe=",") if self.value else self.kind
        rest = urlencode({key: value for key, value in self.options.items() if value}, safe=",")
        return f"#{first}" + f"&{rest}" * bool(rest)

    def at(self, site: str) -> str:
        """As it is sent."""
        return (site + _OUT_OF_THE_CHAT * ("?" not in site) if site else NO_SITE) + self.fragment


def new_game_id(after: str = "") -> str:
    """It goes last in a link, and its fixed shape shows whether the link arrived whole."""
    return (rematch_prefix(after) if after else f"mb{os.urandom(3).hex()}") + os.urandom(3).hex()


def rematch_prefix(game_id: str) -> str:
    """How the id of any rematch of that game begins."""
    from hashlib import sha256  # it is slow to import, and a start needs none

    return f"mb{sha256(game_id.encode()).hexdigest()[:6]}"


def find_link(text: str) -> Link | None:
    """The link in an address or in a message. Raises `MarubatsuError` for a damaged one."""
    text = _as_sent(text.strip()[: 4 * LONGEST])
    for start in _START.finditer(text, 0, LONGEST):
        line = text[start.end() : start.end() + LONGEST + 1].partition("\n")[0]
        word = _WORD.findall(line)[0].rstrip(_OF_THE_SENTENCE)
        keys = {part.partition("=")[0] for part in word.split("&")}
        if keys & set(KINDS) and (start[0] or "=" in word):
            is_typed = word.endswith("=mb1")  # by hand, with plain spaces
            return _read(line.rstrip(_OF_THE_SENTENCE) if is_typed else word)
    return None


def _as_sent(text: str) -> str:
    if "#" not in text:
        wrapped = _ESCAPED_WHOLE.search(text)
        text = unquote(wrapped[0]) if wrapped else _ESCAPED_START.sub("#", text, 1)
    return _ESCAPED_ID.sub("&id=", _ESCAPED_AND.sub("&", text))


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
