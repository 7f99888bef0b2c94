"""A certificate: the cheater's at the end of a season, or the player's for mastering a mode."""

from __future__ import annotations

from collections.abc import Callable

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.play.ending import Certificate
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.screens.cheater.picture import HEIGHT, WIDTH, FileCard, PictureScreen
from marubatsu.app.ui.screens.common.base import Header, Screen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component, Label
from marubatsu.app.ui.widgets.confetti import Confetti
from marubatsu.app.ui.widgets.controls import Button, ButtonBar
from marubatsu.app.ui.widgets.face import FaceView
from marubatsu.text import Text

# A paw print: the middle and the radius of each pad, in dp.
_PAW = ((0, -5, 10), (-14, 6, 4.5), (-6, 14, 4.5), (5, 14, 4.5), (14, 6, 4.5))


class CertificateScreen(Screen):
    """The certificate under confetti, and a button that goes back and calls `go_on`."""

    def __init__(
        self, shell: Shell, certificate: Certificate, next_step: str, go_on: Callable[[], object]
    ) -> None:
        super().__init__(shell)
        self._certificate, self._next_step, self._go_on = certificate, next_step, go_on

    def build(self) -> None:
        camera = ("camera", self._save) if self.shell.platform.has_files else None
        self._header = self.add(Header(self, Text("Prize-giving"), camera))
        self._sheet = self.add(_Sheet(self.theme, self._certificate))
        self._buttons = self.add(ButtonBar(self.theme))
        self._buttons.offer([Action(self._next_step, self._finish, main=True)])
        self._confetti = self.add(Confetti(self.theme), on_top=True)

    def lay_out(self, box: Box) -> None:
        room = self.page(box, self._header, self._buttons)
        self._sheet.place(room.at_most(self.theme.dp(620), self.theme.dp(540)))

    def enter(self) -> None:
        self.shell.sounds.play("win")
        self.shell.services.scheduler.after(0, lambda: self._confetti.throw(self._sheet.box))

    def leave(self) -> None:
        self._confetti.stop()

    def _save(self) -> None:
        card = _CertificateCard(self.shell, self._certificate)
        self.shell.open(PictureScreen(self.shell, card))

    def _finish(self) -> None:
        self.shell.back()
        self._go_on()


class _CertificateCard(FileCard):
    """The sheet, as it is saved."""

    def __init__(self, shell: Shell, certificate: Certificate) -> None:
        super().__init__(shell, "certificate")
        self._sheet = self.add(_Sheet(self.theme, certificate))
        self.place(Box(0, 0, WIDTH, HEIGHT))

    def lay_out(self, box: Box) -> None:
        self._sheet.place(box.inset(24))

    def draw(self) -> None:
        paint.fill(self.box, self.theme["background"])


class _Sheet(Component):
    """A framed page with a face, the words, and for a seal stars or a paw print."""

    def __init__(self, theme: Theme, certificate: Certificate) -> None:
        super().__init__(theme)
        title, self._is_earned = certificate.title, certificate.is_earned
        self._title = self.add(
            Label(theme, title, 32 if self._is_earned else 24, "accent", bold=True, align="center")
        )
        self._face = self.add(
            FaceView(theme, certificate.face, "sad" if self._is_earned else "innocent")
        )
        self._paragraphs = [
            self.add(Label(theme, words, 16, align="center"))
            for words in theme.translate(certificate.text).splitlines()
        ]

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        title, room = box.inset(dp(24), dp(18)).cut_top(dp(44))
        if box.width > box.height * 1.5:
            face, room = room.cut_left(dp(96), dp(12))
            self._seal, face = face.cut_bottom(dp(44))
        else:
            face, room = room.cut_top(dp(96), dp(4))
            self._seal, room = room.cut_bottom(dp(44))
        self._title.place(title)
        self._face.place(face.at_most(dp(96), dp(96)))
        heights = [each.height_for(room.width) + dp(8) for each in self._paragraphs]
        stretch = room.height / sum(heights)
        for paragraph, height in zip(self._paragraphs, heights, strict=True):
            strip, room = room.cut_top(height * stretch)
            paragraph.place(strip)

    def draw(self) -> None:
        theme, dp = self.theme, self.theme.dp
        paint.fill(self.box, theme["panel"], dp(8))
        paint.outline(self.box.inset(dp(6)), theme["accent"], dp(4), dp(3))
        paint.outline(self.box.inset(dp(12)), theme["accent"], dp(2), dp(1))
        if self._is_earned:
            (x, y), gold = self._seal.centre, theme["action"]
            for across, radius in ((-44, 16), (0, 24), (44, 16)):
                paint.star((x + dp(across), y), dp(radius), gold)
            return
        with paint.moved(self._seal.centre, -15):
            for x, y, r in _PAW:
                paint.fill(Box(dp(x - r), dp(y - r), dp(2 * r), dp(2 * r)), theme["cpu"], dp(r))


def certificate_button(shell: Shell, certificate: Certificate) -> Button:
    """It opens a certificate that was awarded earlier."""

    def show() -> None:
        shell.open(CertificateScreen(shell, certificate, Text("Done"), lambda: None))

    return Button(shell.theme, Text("Your certificate"), show)
