"""The screen as a list of named elements, which a page lays over its canvas for screen readers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

from marubatsu.app.model.display.spoken import place_in_words
from marubatsu.app.model.input.move_input import Place
from marubatsu.app.ui.board.playable import PlayableBoard
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component, Control, Label
from marubatsu.app.ui.widgets.lists import Scroller
from marubatsu.text import Text


class Mirror:
    """An element's `key` names it to `activate`, `focus` and `edit`, until the next `describe`."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._targets: dict[str, tuple[Control, Place | None]] = {}
        self._counts: Counter[str] = Counter()

    def describe(self) -> dict[str, Any]:
        """The language, what the screen last said, and its elements from the top down."""
        screen, translate = self._shell.screen, self._shell.theme.translate
        self._targets, self._counts = {}, Counter()
        elements = list(self._within(screen, Box(0, 0, *self._shell.size)))
        statuses = [each for each in screen.walk(restrict=True) if getattr(each, "is_status", 0)]
        said = [words for each in statuses for words in each.words()] or screen.words()[:1]
        status = dict.fromkeys([*map(translate, filter(None, screen.news())), *said])
        sentences = [each if each[-1] in ".!?…。！？”" else f"{each}." for each in status]
        if statuses and getattr(statuses[-1], "ends_in_a_figure", False):
            sentences[-1:] = list(status)[-1:]
        return {"language": translate.language, "status": " ".join(sentences), "elements": elements}

    def activate(self, key: str) -> None:
        """As a tap would."""
        if skip := self._shell.screen.skippable():
            skip()
        elif target := self._on_show(key):
            control, place = target
            if isinstance(control, PlayableBoard) and place is not None:
                control.choose(place)
            else:
                control.on_key("enter")

    def focus(self, key: str) -> None:
        """Give it the keyboard, which scrolls it into view."""
        if target := self._on_show(key):
            control, place = target
            if isinstance(control, PlayableBoard) and place is not None:
                control.cursor = place
            self._shell.focus.give(control)

    def edit(self, key: str, value: str) -> None:
        """Set a text field or a slider."""
        if target := self._on_show(key):
            target[0].set_value(value)

    def _on_show(self, key: str) -> tuple[Control, Place | None] | None:
        target = self._targets.get(key)
        return target if target and target[0].get_root_window() else None

    def _within(self, widget: Any, room: Box) -> Iterator[dict[str, Any]]:
        if isinstance(widget, Scroller):
            room = _in_window(widget, widget.box).within(room)
        if isinstance(widget, PlayableBoard):
            yield from self._places(widget, room)
        elif isinstance(widget, BoardView):
            if not widget.picture.is_thumbnail:
                yield self._element("img", _marks(widget), widget, widget.box, room)
        elif isinstance(widget, Control):
            element = self._element(widget.role, widget.spoken(), widget, widget.box, room)
            self._targets[element["key"]] = widget, None
            state = {"enabled": widget.enabled, "focused": widget.has_focus, "on": widget.is_on}
            yield element | state | {"value": widget.value_as_text(), "longest": widget.longest}
        elif isinstance(widget, Label):
            if widget.text.strip():
                yield self._element("text", widget.text, widget, widget.box, room)
        else:
            for child in sorted(widget.children, key=lambda each: (-round(each.top), each.x)):
                if getattr(child, "is_placed", True):
                    yield from self._within(child, room)

    def _places(self, board: PlayableBoard, room: Box) -> Iterator[dict[str, Any]]:
        """Tab stops at one of them alone, and the arrow keys go on from there."""
        geometry = board.geometry
        if board.zoom.factor > 1:
            room = _in_window(board, board.box).within(room)
        places = geometry.places()
        cursor = board.cursor if board.cursor in places else geometry.cells[0]
        for place, box in places.items():
            element = self._element("button", _words(board, place), board, box, room)
            self._targets[element["key"]] = board, place
            is_cursor = place == cursor
            yield element | {"skipped": not is_cursor, "focused": board.has_focus and is_cursor}

    def _element(
        self, role: str, name: str, owner: Component, box: Box, room: Box
    ) -> dict[str, Any]:
        """Keys go by kind and order, so that a reader keeps its place when widgets are rebuilt."""
        kind = f"{id(self._shell.screen)} {type(owner).__name__}"
        self._counts[kind] += 1
        place = [round(number) for number in _in_window(owner, box).within(room)]
        return {"key": f"{kind} {self._counts[kind]}", "role": role, "name": name, "box": place}


def _in_window(owner: Component, box: Box) -> Box:
    """By opposite corners, as a panel may be turned round."""
    left, bottom = owner.to_window(box.x, box.y)
    right, top = owner.to_window(box.x + box.width, box.y + box.height)
    return Box(min(left, right), min(bottom, top), box.width, box.height)


def _words(board: BoardView, place: Place) -> str:
    words = place_in_words(board.picture, place, board.drawn_geometry.is_circle)
    return ", ".join(map(board.theme.translate, words))


def _marks(board: BoardView) -> str:
    cells = dict.fromkeys([*board.picture.marks, *board.picture.notes])
    title = board.theme.translate(Text("Board"))
    return "; ".join([title, *(_words(board, cell) for cell in cells)])
