"""A picture that is saved as a file, and the screen that shows it and says where it is."""

from __future__ import annotations

from dataclasses import replace
from io import BytesIO

from kivy.graphics import Color, Rectangle

from marubatsu.app.model.display.status import Status
from marubatsu.app.model.report import Report
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.meshes import lasting_texture
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.screens.common.base import Header, Screen
from marubatsu.app.ui.screens.common.panels import StatusPanel
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component
from marubatsu.app.ui.widgets.controls import Button
from marubatsu.text import Text


class PictureScreen(Screen):
    """The file is written once, as the screen is made."""

    def __init__(self, shell: Shell, card: FileCard) -> None:
        super().__init__(shell)
        image = card.export_as_image()
        image.save(png := BytesIO(), fmt="png")
        # Its mipmaps shrink it smoothly.
        self._texture = lasting_texture(image.size, image.texture.pixels, mipmap=True)
        self._texture.flip_vertical()
        self._status = Status(Text("Choose where to send it"), "dim")
        self._words = StatusPanel(self.theme, size=17)
        shell.platform.share_file(card.stem, "png", png.getvalue(), self._report)

    def _report(self, report: Report) -> None:
        self._status = report.status()
        self._words.show(self._status)

    def build(self) -> None:
        self._header = self.add(Header(self, Text("The evidence")))
        self._words = self.add(StatusPanel(self.theme, size=17))
        self._words.show(self._status)
        self._done = self.add(Button(self.theme, Text("Done"), self.shell.back, main=True))

    def lay_out(self, box: Box) -> None:
        room = self.page(box, self._header, self._done)
        words = min(self.theme.dp(110), room.height * 0.3)
        height = min(room.width * HEIGHT / WIDTH, room.height - words)
        strip, rest = room.at_most(room.width, height + words).cut_top(height)
        self._frame = strip.at_most(height * WIDTH / HEIGHT)
        self._words.place(rest)

    def draw(self) -> None:
        dp = self.theme.dp
        paint.fill(self._frame.inset(-dp(2)), self.theme["dim"], dp(3))
        Color(1, 1, 1, 1)
        Rectangle(texture=self._texture, pos=self._frame[:2], size=self._frame[2:])


WIDTH, HEIGHT = 1200, 675  # pixels


class _FileTheme(Theme):
    """Sizes that ignore the display's density and the system's font size."""

    def dp(self, size: float) -> float:
        return 2 * size

    def sp(self, size: float) -> float:
        return 2 * size


class FileCard(Component):
    """It is never in the window, only drawn into a file whose name begins with `stem`."""

    def __init__(self, shell: Shell, stem: str) -> None:
        still = replace(shell.preferences, reduce_motion=True)
        super().__init__(_FileTheme(still, shell.platform.language))
        self.stem = stem
