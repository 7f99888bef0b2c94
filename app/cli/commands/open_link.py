"""`marubatsu open`"""

from __future__ import annotations

from marubatsu.app.cli.arguments import Options
from marubatsu.app.cli.window import open_app
from marubatsu.errors import MarubatsuError
from marubatsu.formats.link import find_link


def run(options: Options) -> None:
    if not find_link(options.link):
        raise MarubatsuError("that is no link of Marubatsu's; put the whole of it in quotes")
    open_app(options, lambda *_: str(options.link))
