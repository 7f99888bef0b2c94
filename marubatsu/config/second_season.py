"""Reads a mode's `precautions` and `challenges`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from marubatsu.config.entries import Challenge, Precaution
from marubatsu.config.parsing.document import refusal
from marubatsu.config.parsing.entry_reader import EntryReader, RawEntry
from marubatsu.config.parsing.problems import Problems
from marubatsu.config.parsing.scalars import read_list, read_name, read_text, read_whole_number
from marubatsu.config.parsing.settings import read_mapping
from marubatsu.errors import IllegalMove
from marubatsu.game import Game
from marubatsu.strategies.held_tricks import HELD
from marubatsu.strategies.tricks import TRICKS
from marubatsu.text import fold
from marubatsu.tricks import LAST_STAND

T = TypeVar("T")
_MOST_TURNS = 99


def read_each(read: Callable[[RawEntry], T], mapping: object, *, own: bool) -> dict[str, T]:
    """Named entries within an entry. Raises `ConfigError` with the problems of them all."""
    problems, found = Problems(), {}
    for name, body in read_mapping(mapping).items():
        with problems.gather():
            found[str(name)] = read(RawEntry(name, body, own))
    problems.check()
    return found


def read_precaution(written: RawEntry) -> Precaution:
    entry = EntryReader(written, ["stops"])
    labels = entry.labels()
    stops = entry.need("stops", _stoppable, ", as in stops: [wind]")
    entry.check()
    return Precaution(*labels, stops or ())


def read_challenge(game: Game | None, written: RawEntry) -> Challenge:
    entry = EntryReader(written, ["tricks", "moves", "turns"])
    labels = entry.labels()
    tricks = entry.need("tricks", partial(_tricks, HELD), ", as in tricks: [wind]")
    moves = entry.get("moves", partial(_unfinished, game), "")
    turns = entry.get("turns", _turns, _MOST_TURNS)
    entry.check()
    return Challenge(*labels, tricks or (), moves, turns)


def _tricks(known: Iterable[str], names: object) -> tuple[str, ...]:
    if not (found := tuple(read_name(name, "trick", [*known]) for name in read_list(names))):
        raise refusal(names, "needs at least one trick")
    return found


def _stoppable(names: object) -> tuple[str, ...]:
    for name in read_list(names):
        if fold(read_text(name)) == LAST_STAND:
            raise refusal(name, f"'{name}' is the last stand, which nothing can stop")
    return _tricks([name for name in TRICKS if name != LAST_STAND], names)


def _unfinished(game: Game | None, value: object) -> str:
    try:
        is_over = game and game.outcome(game.position(read_text(value)))
    except IllegalMove as error:
        raise refusal(value, str(error)) from None
    if is_over:
        raise refusal(value, "the game is over after these moves")
    return read_text(value)


def _turns(value: object) -> int:
    if not 1 <= (turns := read_whole_number(value)) <= _MOST_TURNS:
        raise refusal(value, f"must be from 1 to {_MOST_TURNS}")
    return turns
