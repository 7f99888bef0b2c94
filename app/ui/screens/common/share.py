"""A link, as a QR code and to send."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from marubatsu.app.model.display.status import Action, Status
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.screens.common.base import Header, Screen
from marubatsu.app.ui.screens.common.panels import StatusPanel
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component, Label
from marubatsu.app.ui.widgets.controls import ButtonBar
from marubatsu.formats.link import Link
from marubatsu.text import Text

_MOST_IN_A_CODE = 1200  # characters; a camera cannot read a finer one off a phone


def send(shell: Shell, link: Link, status: StatusPanel, message: str = "") -> None:
    """Hand it to the system's share sheet, or else to the clipboard, and show what came of that."""
    text = "\n".join(filter(None, (shell.theme.translate(message), link.at(shell.site))))
    then = Text("Your friend opens it with Paste, under Friends")
    then = Text("Paste it into any chat") if shell.site else then
    shell.platform.share(text, lambda report: status.show(report.status(then)))


class ShareScreen(Screen):
    """`about` is for the player, and `message` goes with the link."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        link: Link,
        about: str = "",
        message: str = "",
        offers: Sequence[Action] = (),
    ) -> None:
        super().__init__(shell)
        self._title, self.link, self._message, self._offers = title, link, message, offers
        self._about = about

    def build(self) -> None:
        theme, address = self.theme, self.link.at(self.shell.site)
        self._header = self.add(Header(self, self._title))
        has_code = bool(self.shell.site) and len(address) <= _MOST_IN_A_CODE
        why_not = Text("For a QR code, set a site address under Settings")
        why_not = Text("This is too long for a QR code") if self.shell.site else why_not
        self._code = self.add(
            _Code(theme, address) if has_code else Label(theme, why_not, 15, "dim", align="center")
        )
        self._status = self.add(StatusPanel(theme, size=17))
        scan = Text("Scan it with a phone's camera") if has_code else ""
        self._status.show(Status(self._about or scan, detail=scan if self._about else ""))
        self._buttons = self.add(ButtonBar(theme))
        self._buttons.offer([*self._offers, Action(Text("Send the link"), self.send, main=True)])

    def lay_out(self, box: Box) -> None:
        self.around_board(
            box, self._header, self._code, [], self._status, [self._buttons], fills=True
        )

    def send(self) -> None:
        send(self.shell, self.link, self._status, self._message)


class _Code(Component):
    """Black on white in either theme, which is what cameras read."""

    def __init__(self, theme: Theme, text: str) -> None:
        import qrcode  # the app starts sooner without it

        super().__init__(theme)
        code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_L)
        code.add_data(text)
        self.rows: list[list[bool]] = code.get_matrix()

    def draw(self) -> None:
        unit = max(int(min(self.size) // len(self.rows)), 1)
        square = self.box.at_most(unit * len(self.rows), unit * len(self.rows))
        left, top = round(square.x), round(square.y + square.height)
        paint.fill(square._replace(x=left, y=top - square.height), (1, 1, 1, 1))
        for number, row in enumerate(self.rows, 1):
            x = left
            for is_dark, run in groupby(row):
                width = unit * len(list(run))
                if is_dark:
                    paint.fill(Box(x, top - number * unit, width, unit), (0, 0, 0, 1))
                x += width
