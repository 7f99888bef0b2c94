"""Reads YAML into text, lists and mappings that remember where they stood.

PyYAML's safe loader parses, but is not left to guess types: it would read the name `no` as False,
`010` as 8 and `1e3` as text. Every value stays text until a setting says what it is.
"""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from marubatsu.errors import ConfigError, Problem
from marubatsu.text import fold

MAX_BYTES = 1_000_000
MAX_DEPTH = 50
MAX_NODES = 100_000
_MOST_DUPLICATES = 100  # that are reported

_NOT_UNICODE = "is not UTF-8; open it in an editor, choose Save As, and set the encoding to UTF-8"
_HARMLESS_TAGS = {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "map", "seq")
}
_ODD_SPACES = "\u00a0\u1680\u180e\u2000-\u200b\u202f\u205f\u2060\u3000\ufeff"  # as in a regex
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_LOOKALIKES = {
    "\t": "a tab",
    "\u3000": "a full-width space",
    "\u00a0": "a no-break space",
    "：": "a full-width colon",
}


class Located:
    """Where in which file a value was written."""

    file: str
    line: int
    size = 1  # nodes, with aliases expanded
    depth = 0


class Scalar(Located, str):
    """One piece of text. `is_null` where it is YAML's unquoted nothing."""

    is_null = False


class YamlList(Located, list[Any]):
    """A YAML sequence."""


class YamlMapping(Located, dict[Any, Any]):
    """A YAML mapping, with `Scalar` keys."""


Node: TypeAlias = Scalar | YamlList | YamlMapping


def refusal(value: object, cause: str) -> ConfigError:
    """An error that points at `value`, if that came from a file."""
    if isinstance(value, Located):
        return ConfigError(Problem(cause, value.file, value.line))
    return ConfigError(cause)


def is_null(value: object) -> bool:
    """Whether nothing was given."""
    return value is None or (isinstance(value, Scalar) and value.is_null)


def read(path: Path, problems: list[Problem]) -> Node | None:
    """The document in the file at `path`; None where it holds none.

    Problems that leave the rest readable go to `problems`, and others raise `ConfigError`.
    """
    return parse(text_of(path), str(path), problems)


def text_of(path: Path) -> str:
    """A user's file, within the limit, with plain line ends."""
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise ConfigError(Problem(f"cannot be read: {error.strerror}", str(path))) from None
    if len(data) > MAX_BYTES:
        raise ConfigError(Problem("is over the limit of 1 MB", str(path)))
    try:
        text = data.decode(json.detect_encoding(data))  # YAML allows what JSON did: UTF-8, 16, 32
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ConfigError(Problem(_NOT_UNICODE, str(path), line)) from None
    # The look-behind keeps a long run of carriage returns from being scanned again and again.
    return unicodedata.normalize("NFC", re.sub(r"(?<!\r)\r+\n|\r", "\n", text.lstrip("\ufeff")))


def without_fences(text: str) -> str:
    """Blanks the lines of ``` that come along from a chat or a web page."""
    return re.sub(r"(?m)^```\w*[ \t\r]*$", "", text)


def parse(text: str, file: str, problems: list[Problem]) -> Node | None:
    """The document in `text`, which error messages call `file`."""
    text = without_fences(text)
    text = re.sub(rf"(?m)^[ \t{_ODD_SPACES}]+(?=#|$)", "", text)  # stray padding on empty lines
    # YAML takes these for part of a key, which silently changes the nesting.
    if odd := re.search(rf"(?m)^ *([{_ODD_SPACES}])", text):
        cause = f"is indented with {_name(odd[1])}; use plain spaces"
        raise ConfigError(Problem(cause, file, text.count("\n", 0, odd.end()) + 1))
    try:
        if yaml.__with_libyaml__:  # ten times as fast, but it explains a problem less well
            with suppress(yaml.YAMLError):
                return _Builder(yaml.parse(text, yaml.CSafeLoader), file, problems).document()
        return _Builder(yaml.parse(text, yaml.SafeLoader), file, problems).document()
    except yaml.MarkedYAMLError as error:
        raise ConfigError(_syntax_problem(error, text, file)) from None
    except (ValueError, OverflowError):  # PyYAML's own, for an escape such as \UFFFFFFFF
        raise ConfigError(Problem("holds an escape that is no character", file)) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise ConfigError(Problem("holds a control character", file, line)) from None


def _name(character: str) -> str:
    name = _LOOKALIKES.get(character) or f"the {unicodedata.name(character).lower()}"
    return f"{name} (U+{ord(character):04X})"


def _syntax_problem(error: yaml.MarkedYAMLError, text: str, file: str) -> Problem:
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    lines = text.split("\n")
    for mark in marks:
        for number in (mark.line, mark.line - 1):
            line = "".join(lines[max(number, 0) : number + 1])
            if odd := re.search(rf"[\t：{_ODD_SPACES}]", line):
                return Problem(f"YAML cannot read {_name(odd[0])} here", file, number + 1)
    cause = f"is not valid YAML: {error.problem}"
    if error.context and error.context_mark:
        cause += f" ({error.context} on line {error.context_mark.line + 1})"
    return Problem(cause, file, marks[0].line + 1 if marks else None)


class _Builder:
    """Builds nodes from the parser's events, within the limits."""

    def __init__(self, events: Iterator[Any], file: str, problems: list[Problem]) -> None:
        self._events, self._problems = events, problems
        self._file = file
        self._anchors: dict[str, Node] = {}
        self._nodes = 0

    def document(self) -> Node | None:
        root = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 0)
                if root is not None and not is_null(node):
                    raise refusal(
                        node, "starts a second YAML document; join the two or split the file"
                    )
                root = root if is_null(node) else node
        return root

    def _node(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._refusal(event, f"*{event.anchor} refers to no finished anchor above it")
            node = self._anchors[event.anchor]
            self._count(event, node.size, depth + node.depth)
            return node
        if event.tag is not None and event.tag not in _HARMLESS_TAGS:
            tag = event.tag.replace("tag:yaml.org,2002:", "!!")
            raise self._refusal(
                event, f"the tag {tag} is not allowed: YAML runs and imports nothing"
            )
        before = self._nodes
        self._count(event, 1, depth)
        if isinstance(event, yaml.ScalarEvent):
            node = Scalar(self._whole_characters(event))
            node.is_null = not event.style and fold(node) in ("", "~", "null")
        else:
            children = list(self._children(depth + 1))
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = (
                YamlList(children)
                if is_list
                else _mapping(children[::2], children[1::2], self._problems)
            )
            node.depth = 1 + max((child.depth for child in children), default=0)
        node.file, node.line, node.size = (
            self._file,
            event.start_mark.line + 1,
            self._nodes - before,
        )
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _whole_characters(self, event: Any) -> str:
        """Joins the two escapes in which JSON writes an emoji, and refuses one on its own."""
        text: str = event.value
        if not _SURROGATE.search(text):
            return text
        try:
            return text.encode("utf-16", "surrogatepass").decode("utf-16")
        except UnicodeError:
            cause = "holds half a character (\\ud800 to \\udfff); write the character itself"
            raise self._refusal(event, cause) from None

    def _children(self, depth: int) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.CollectionEndEvent):
                return
            yield self._node(event, depth)

    def _count(self, event: Any, nodes: int, depth: int) -> None:
        self._nodes += nodes
        if depth > MAX_DEPTH:
            raise self._refusal(event, f"is nested deeper than the limit of {MAX_DEPTH}")
        if self._nodes > MAX_NODES:
            raise self._refusal(event, f"expands beyond the limit of {MAX_NODES:,} values")

    def _refusal(self, event: Any, cause: str) -> ConfigError:
        return ConfigError(Problem(cause, self._file, event.start_mark.line + 1))


def _mapping(keys: list[Node], values: list[Node], problems: list[Problem]) -> YamlMapping:
    """Refuses a key given twice, which YAML would silently overwrite, and applies `<<` merges."""
    pairs: dict[str, tuple[Scalar, Node]] = {}
    for key, value in zip(keys, values, strict=True):
        if not isinstance(key, Scalar):
            raise refusal(key, "a key must be plain text")
        if (earlier := pairs.get(_spelling(key))) and len(problems) < _MOST_DUPLICATES:
            problems += refusal(
                key, f"'{key}' is given twice, on line {earlier[0].line} and line {key.line}"
            ).problems
        pairs[_spelling(key)] = (key, value)
    _, merged = pairs.pop("<<", (None, YamlList()))
    for source in merged if isinstance(merged, YamlList) else [merged]:
        if not isinstance(source, YamlMapping):
            raise refusal(source, "only a mapping can be merged with <<")
        for key, value in source.items():
            pairs.setdefault(_spelling(key), (key, value))
    return YamlMapping(pairs.values())


def _spelling(key: str) -> str:
    """`triple-speed` is the same key as `triple_speed`."""
    return fold(key).replace("-", "_")
