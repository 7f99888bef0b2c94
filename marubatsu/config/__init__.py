"""Reads YAML and plug-ins into a `Catalog` of modes and opponents."""

from pathlib import Path

SHIPPED = Path(__file__).with_name("shipped")  # the project's `config/`, by a link or as a copy
if SHIPPED.is_file():  # Windows checks a link out as a file that holds its target
    SHIPPED = (SHIPPED.parent / SHIPPED.read_text()).resolve()
