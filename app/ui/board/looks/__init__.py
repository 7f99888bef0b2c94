"""How boards look. A game names one of `LOOKS`, and the file of that name here draws it."""

from importlib import import_module

from marubatsu.app.ui.board.look import Look


def look_of(name: str) -> type[Look]:
    look: type[Look] = import_module(f"{__name__}.{name}").LOOK
    return look
