"""Brings each gettext catalogue up to date with the code and the shipped YAML, and compiles it.

Run it, fill in the empty entries of the .po file, and run it again.
"""

import ast
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

import marubatsu
from marubatsu.app.model.display.language import CATALOGUES
from marubatsu.config.entries import Entry
from marubatsu.text import Text

_ROOT = Path(__file__).parents[1]


def templates() -> list[str]:
    """Every English text: the first argument of each `Text(...)`, and the shipped titles."""
    catalog = marubatsu.load()
    entries: list[Entry] = [
        *catalog.modes.values(),
        *catalog.strategies.values(),
        *catalog.demos.values(),
    ]
    for mode in catalog.modes.values():
        entries += [*mode.precautions.values(), *mode.challenges.values()]
    labels = [text for entry in entries for text in (entry.title, entry.description)]
    in_yaml = [text.template for text in labels if isinstance(text, Text)]
    return sorted({*in_yaml, *_in_code()})


def _in_code() -> Iterator[str]:
    for folder in ("marubatsu", "strategies", "app"):
        for path in (_ROOT / folder).rglob("*.py"):
            source = path.read_text(encoding="utf-8")
            if "from rich.text import Text" in source:
                continue
            for node in ast.walk(ast.parse(source)):
                match node:
                    case ast.Call(ast.Name("Text"), [ast.Constant(str(template))]):
                        yield template


def main() -> None:
    for path in CATALOGUES.glob("*/LC_MESSAGES/marubatsu.po"):
        with path.open("rb") as file:
            old = pofile.read_po(file)
        new = Catalog(
            old.locale,
            header_comment="",
            project="Marubatsu",
            version=marubatsu.__version__,
            msgid_bugs_address=" ",
            last_translator="The Marubatsu authors",
            language_team="none",
            creation_date=old.creation_date,
            revision_date=old.creation_date,
            fuzzy=False,
        )
        for template in templates():
            known = old.get(template)
            new.add(template, known.string if known else "")
            if not (known and known.string):
                print(f"{old.locale}: no translation for {template!r}")
        with path.open("wb") as file:
            pofile.write_po(file, new, width=0)
        with path.with_suffix(".mo").open("wb") as file:
            mofile.write_mo(file, new)


if __name__ == "__main__":
    main()
