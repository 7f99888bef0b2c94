"""What became of something that the player copied, shared or saved."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

from marubatsu.app.model.display.status import Status
from marubatsu.text import Text


class Report(NamedTuple):
    """The platform's answer, which may come long after the tap."""

    result: Literal["done", "cancelled", "refused"]
    way: Literal["clipboard", "sheet", "download", "file"]
    detail: str = ""  # where a file is, or why there is none

    def status(self, if_copied: str = "") -> Status:
        """What to tell the player. `if_copied` says what to do with the clipboard."""
        match self.result, self.way:
            case "cancelled", _:
                return Status(Text("Nothing was sent"), "accent", Text("Tap again to send it"))
            case "refused", "clipboard":
                return Status(Text("It was not copied"), "player", Text("Copy it by hand"))
            case "refused", _:
                why = self.detail or Text("Open this page in Safari or Chrome, and try there")
                return Status(Text("It was not saved"), "player", why)
            case _, "clipboard":
                return Status(Text("Copied"), "good", if_copied)
            case _, "sheet":
                return Status(Text("Handed to the app that you chose"), "good")
            case _, "download":  # no browser tells a page whether a download has arrived
                return Status(Text("The download has started"), "good", self.detail)
        return Status(Text("Saved as"), "good", self.detail)


Reported = Callable[[Report], None]
