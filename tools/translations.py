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


def templates() -> list[str | tuple[str, str]]:
    """Every English text: the templates of each `Text` and `Plural`, and the shipped titles."""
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
    return sorted(
        {*in_yaml, *_in_code()}, key=lambda each: each if isinstance(each, str) else each[0]
    )


def _in_code() -> Iterator[str | tuple[str, str]]:
    for folder in ("marubatsu", "strategies", "app"):
        for path in (_ROOT / folder).rglob("*.py"):
            source = path.read_text(encoding="utf-8")
            if "from rich.text import Text" in source:
                continue
            for node in ast.walk(ast.parse(source)):
                match node:
                    case ast.Call(ast.Name("Text"), [ast.Constant(str(template))]):
                        yield template
                    case ast.Call(
                        ast.Name("Plural"), [ast.Constant(str(one)), ast.Constant(str(many))]
                    ):
                        yield one, many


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
            new.add(template, known.string if known and known.id == template else None)
            if not any(new[template].string or ()):
                print(f"{old.locale}: no translation for {template!r}")
        with path.open("wb") as file:
            pofile.write_po(file, new, width=0)
        with path.with_suffix(".mo").open("wb") as file:
            mofile.write_mo(file, new)


if __name__ == "__main__":
    main()
