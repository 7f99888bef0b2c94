"""Rebuilds matches from saved games, whatever has changed in the configuration since."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.wording import PEOPLE, SIDE_NAMES, YOU
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.preferences import Choice
from marubatsu.config.catalog import Catalog
from marubatsu.config.entries import Mode, why_unfit
from marubatsu.match import Match
from marubatsu.storage.record import OFF_THE_BOARD, Record
from marubatsu.strategies.chapter import Chapter
from marubatsu.strategies.resourceful import Resourceful
from marubatsu.strategy import ADAPTIVE, HUMAN
from marubatsu.text import Text

STAND_IN = "perfect"


class Unfinished(NamedTuple):
    """How to go on with a game, and where it stands."""

    setup: Setup
    picture: Picture


def restore(catalog: Catalog, record: Record) -> Match:
    """The game to look at. Raises `MarubatsuError` if its rules or moves make no sense."""
    match = Match.from_notation(catalog.games.read(record.game), record.moves)
    if record.outcome and record.outcome.cause in OFF_THE_BOARD:
        match.declare(record.outcome)
    return match


def mode_title(catalog: Catalog, record: Record) -> str:
    """Today's title, in the player's language, or else the one that was stored."""
    mode = catalog.modes.get(record.mode) or (_same_game(catalog, record) if record.link else None)
    if mode and mode.custom and record.mode_title not in ("", mode.title):
        return record.mode_title  # each invented game has a name of its own
    return mode.title if mode else record.mode_title or Text("Shared game")


def _same_game(catalog: Catalog, record: Record) -> Mode | None:
    undealt = {**record.game, "weights": None}
    fair = (mode for mode in catalog.modes.values() if not (mode.tricks or mode.custom))
    return next(
        (m for m in fair if {**catalog.games.describe(m.game), "weights": None} == undealt), None
    )


def mode_for(catalog: Catalog, record: Record, title: str) -> Mode:
    """A mode that has just this game's rules, for a game that needs none of the catalog's."""
    factory, game = catalog.games.factory(record.game), catalog.games.read(record.game)
    return Mode(record.mode, title, "", True, factory, game, record.tricks)


def names(catalog: Catalog, record: Record) -> tuple[str, str]:
    """What to call each side."""
    if record.link:
        friend = "".join(record.names) or Text("Your friend")
        return (friend, YOU) if record.player else (YOU, friend)
    if record.strategy == HUMAN:
        if len(record.names) != len(SIDE_NAMES):
            return SIDE_NAMES
        first, second = record.names
        return first or PEOPLE[record.player], second or PEOPLE[1 - record.player]
    entry = catalog.strategies.get(record.strategy)
    cpu = entry.title if entry else record.strategy_title
    if entry and not entry.own and isinstance(entry.strategy, Chapter | Resourceful):
        cpu = Text("Honest CPU")  # who plays both seasons
    return (cpu, YOU) if record.player else (YOU, cpu)


def to_continue(catalog: Catalog, record: Record, last: Choice | None = None) -> Setup | None:
    """The setup that continues an unfinished game, if its mode and opponent can still play it."""
    found = unfinished(catalog, record, last)
    return found.setup if found else None


def unfinished(catalog: Catalog, record: Record, last: Choice | None) -> Unfinished | None:
    """Like `to_continue`, with a picture of where the game stands."""
    mode = catalog.modes.get(record.mode)
    has_something = record.moves or record.game.get("weights")  # a deal is worth going back to
    if mode is None or record.outcome or not has_something:
        return None
    try:
        match = restore(catalog, record)
        picture = Picture.now(match, record.player)
        catalog.seat(record.strategy, match.game, tricks=record.tricks)
        # "Play again" follows the mode as it is today.
        if record.opponent != ADAPTIVE:
            catalog.seat(record.opponent, mode.game, tricks=mode.tricks)
    except Exception:  # a plug-in's game that fails here would fail at every start
        return None
    if record.opponent == ADAPTIVE and not (mode.ladder or mode.season):
        return None
    settings = catalog.games.factory(record.game).settings if mode.custom else {}
    mode = replace(mode, title=mode_title(catalog, record)) if mode.custom else mode
    last = last or Choice(ADAPTIVE, "second" if record.player else "first")
    choice = last.against(record.opponent)
    return Unfinished(Setup(mode, choice, settings, asks_side=False, record=record), picture)


def to_practise(catalog: Catalog, record: Record, moves: str | None, player: int) -> Setup:
    """The setup that tries a game again after `moves`, or with None from the choice of side on."""
    game = catalog.games.read(record.game)
    strategy, entry = record.strategy, catalog.strategies.get(record.strategy)
    is_shared = not record.mode or record.link
    is_gone = entry is None or why_unfit(strategy, entry.strategy, game, tricks=record.tricks)
    if is_shared or (strategy != HUMAN and is_gone):
        strategy = STAND_IN if STAND_IN in catalog.strategies else HUMAN
    mode = mode_for(catalog, record, Text("Practice"))
    start = replace(
        record,
        link="",
        excuses=(),
        moves=moves or "",
        outcome=None,
        opponent=strategy,
        strategy=strategy,
        player=player,
    )
    return Setup(mode, Choice(strategy), record=start, kind="practice", asks_side=moves is None)
