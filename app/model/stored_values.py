"""Reads JSON into a dataclass so that a bad value costs only itself."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import fields, is_dataclass
from typing import Any, get_args, get_origin, get_type_hints

from marubatsu.storage.values import UNREADABLE, exactly, reader_of

FIELDS_OF = "fields_of"  # in the metadata of a dictionary that holds some fields of a dataclass


def read_value(value: object, kind: Any) -> Any:
    """`value` as the type `kind`, less its unreadable parts. Raises if nothing can be made of it.

    A dictionary loses its bad entries, and a bad field of a dataclass takes its default.
    """
    if isinstance(kind, type) and is_dataclass(kind):
        return kind(**_good_fields(exactly(value, dict), kind))
    if get_origin(kind) is dict:
        entries = {}
        for key, entry in exactly(value, dict).items():
            with suppress(*UNREADABLE):
                entries[key] = read_value(entry, get_args(kind)[1])
        return entries
    return reader_of(kind, strict=True)(value)


def _good_fields(saved: dict[str, Any], kind: Any) -> dict[str, Any]:
    """The values in `saved` that the dataclass `kind` takes, by type and by its own checks."""
    types, typed = get_type_hints(kind), {}
    for each in fields(kind):
        if each.init and each.name in saved:
            value = saved[each.name]
            with suppress(*UNREADABLE):
                if FIELDS_OF in each.metadata:
                    typed[each.name] = _good_fields(exactly(value, dict), each.metadata[FIELDS_OF])
                else:
                    typed[each.name] = read_value(value, types[each.name])
    with suppress(*UNREADABLE):
        kind(**typed)
        return typed
    good: dict[str, Any] = {}
    for name in [*typed, *typed]:  # twice, since one value may be allowed only beside a later one
        with suppress(*UNREADABLE):
            kind(**good | {name: typed[name]})
            good[name] = typed[name]
    return good
