"""One line to type in."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from kivy.core.window import Window
from kivy.uix.textinput import TextInput

from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.text_layout import font_for
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import Tappable


class TextField(Tappable):
    """Kivy's `TextInput` brings the platform's keyboard and IME, but gets no touches."""

    role = "textbox"

    def __init__(
        self, theme: Theme, name: str, text: str, longest: int, changed: Callable[[str], object]
    ) -> None:
        """`name` shows while the field is empty."""
        super().__init__(theme, self._begin)
        self.name, self.longest, self._changed = str(name), longest, changed
        self.input = TextInput(
            text=text,
            hint_text=theme.translate(name),
            font_name=font_for(text or theme.translate(name)),
            font_size=theme.sp(17),
            multiline=False,
            write_tab=False,
            input_type="text",  # without it, Android offers no IME
            input_filter=self._what_fits,
            unfocus_on_touch=False,  # or the tap that begins typing would also end it
            use_bubble=False,
            use_handles=False,
            cursor_blink=False,  # so that an idle screen rests
            background_color=(0, 0, 0, 0),
            foreground_color=theme["ink"],
            hint_text_color=theme["dim"],
            cursor_color=theme["accent"],
            cursor_width=theme.dp(2),
        )
        self.input.bind(text=self._on_text, focus=lambda *_: self.redraw())
        self.input.bind(line_height=lambda *_: self.lay_out(self.box))  # known only once drawn
        self.add_widget(self.input)

    @property
    def is_typing(self) -> bool:
        """Whether it has the platform's keyboard."""
        return bool(self.input.focus)

    def spoken(self) -> str:
        return str(self.input.hint_text)

    def value_as_text(self) -> str:
        return str(self.input.text)

    def set_value(self, text: str) -> None:
        self.input.text = _printable(text)[: self.longest]

    def finish(self) -> None:
        """Put the keyboard away."""
        self.input.focus = False

    def lay_out(self, box: Box) -> None:
        self.input.pos, self.input.size = box[:2], box[2:]
        self.input.padding = (self.theme.dp(16), (box.height - self.input.line_height) / 2, 8, 0)

    def draw(self) -> None:
        theme, radius = self.theme, self.theme.dp(12)
        paint.fill(self.box, self.surface("panel"), radius)
        tone, width = ("accent", 2) if self.is_typing else ("dim", 1)
        paint.outline(self.box, theme[tone], radius, theme.dp(width))
        self.draw_focus(radius)

    def _begin(self) -> None:
        Window.softinput_mode = "below_target"  # the window slides up, clear of a phone's keyboard
        self.input.focus = True
        self.input.do_cursor_movement("cursor_end")

    def _what_fits(self, typed: str, _from_undo: bool) -> str:
        room = max(self.longest - len(self.input.text), 0)
        return _printable(typed)[:room]

    def _on_text(self, _input: Any, text: str) -> None:
        self.input.font_name = font_for(text or self.input.hint_text)
        self._changed(text)


def _printable(text: str) -> str:
    return "".join(each for each in text if each.isprintable() or each == "\u3000")
