"""Kivy's window, on the page's canvas."""

from __future__ import annotations

import page
from kivy.core.window import WindowBase


class PageWindow(WindowBase):
    """The page has made the WebGL context, and the browser shows what is drawn by itself."""

    def create_window(self, *_: object) -> None:
        if self.initialized:  # only its size has changed; the base class would reload all textures
            self.trigger_create_window.cancel()
            self.update_viewport()
        else:
            self._size = tuple(page.size())
            super().create_window()

    def initialize_gl(self) -> None:
        super().initialize_gl()
        from kivy.graphics.opengl_utils import gl_get_extensions

        # WebGL 2 has it without saying so. Kivy would pad textures, and draw typed text squeezed.
        gl_get_extensions().append("oes_texture_npot")
