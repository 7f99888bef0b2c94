"""`marubatsu new`"""

from __future__ import annotations

import re
import shlex

from marubatsu.app import ASSETS
from marubatsu.app.cli.arguments import Options, sources
from marubatsu.config.loader import user_folder
from marubatsu.errors import MarubatsuError
from marubatsu.strategy import RESERVED
from marubatsu.text import fold


def run(options: Options) -> None:
    name = fold(options.name).removesuffix(".py")
    if not re.fullmatch(r"[^\W\d_][\w-]{0,39}", name):
        raise MarubatsuError(
            "a name starts with a letter, and has up to 40 letters, digits, _ and -"
        )
    path = user_folder() / "strategies" / f"{name}.py"
    catalog, _, _ = sources(options).load_what_works()
    taken = {*RESERVED, *map(fold, catalog.strategies), *catalog.registry.strategies}
    if name in taken and not path.exists():
        raise MarubatsuError(f"the name '{name}' is taken")
    starter = f"lesson{options.lesson}" if options.lesson else "strategy"
    template = (ASSETS / "starters" / f"{starter}.txt").read_text(encoding="utf-8")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(template.replace("NAME", name))
    except OSError as error:
        raise MarubatsuError(f"{path}: cannot be written: {error.strerror}") from None
    print(f"Wrote {path}\nEdit it, and then try:\n")
    for command in (
        f"check --rubric {starter} {shlex.quote(str(path))}" if options.lesson else "check",
        f"audit classic {name}",
        f"arena classic {name} weak textbook perfect",
    ):
        print(f"  marubatsu {command}")
    print(f"  marubatsu play classic --opponent {name}")
