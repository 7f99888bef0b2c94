"""Games that come from outside or go there: as SGF, or as one line that needs no quotes in a shell.

mb1 mnk width=4 as-second b2 a1 c3 first-resigns
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from marubatsu.config.catalog import Catalog
from marubatsu.config.entries import Mode
from marubatsu.errors import MarubatsuError
from marubatsu.formats.game_file import EXACTLY_FIVE, GameFile
from marubatsu.formats.reader import read_file, tidy
from marubatsu.formats.refusals import BadMove, OtherGame, require_size
from marubatsu.formats.sgf import write_sgf
from marubatsu.formats.shared_line import (
    ENDINGS,
    FORMAT,
    NOT_A_GAME,
    SharedLine,
    is_shared_line,
    read_shared_line,
)
from marubatsu.game import SIDES, Game, Outcome
from marubatsu.match import Match
from marubatsu.storage.record import Record
from marubatsu.text import Text, fold

_GOMOKU_SIZE, _GOMOKU_LINE = (15, 15), 5
_ENDINGS = {word: Outcome(*ending) for word, ending in ENDINGS.items()}


class NeedsMode(MarubatsuError):
    """The text is a game in each of several `modes`, so someone has to choose."""

    def __init__(self, modes: Sequence[Mode]) -> None:
        names = ", ".join(mode.name for mode in modes)
        super().__init__(f"that fits several modes; choose one with --mode: {names}")
        self.modes = modes


def to_line(catalog: Catalog, record: Record) -> str:
    """Settings that are at their defaults are left out."""
    settings = catalog.games.unusual(record.game)
    return " ".join(
        [
            FORMAT,
            quote(record.game["type"]),
            *(f"{key}={quote(_spelled(value), safe=',')}" for key, value in settings.items()),
            *([f"as-{SIDES[record.player]}"] if record.player else []),
            *record.moves.split(),
            *_ending(record).split(),
        ]
    )


def from_line(catalog: Catalog, line: str, mode: str | None = None) -> Record:
    """The game in any form that the reader knows, checked whole.

    Raises `MarubatsuError`, naming the bad move or setting. Bare moves and boards are tried in
    every mode unless one is given, and raise `NeedsMode` if several fit.
    """
    text = tidy(line)
    if not text:
        raise MarubatsuError(NOT_A_GAME)
    chosen = None if mode is None else catalog.mode(mode).game
    if is_shared_line(text):
        shared = read_shared_line(text)
        game = _game_of(catalog, shared)
        if chosen and type(chosen) is not type(game):
            raise OtherGame(Text("That line is of another game than {mode}", mode=mode))
        if chosen:
            require_size(chosen, game.width, game.height)
        return _record(catalog, game, shared.moves, shared.ending, shared.player)
    if file := read_file(text):
        return _from_file(catalog, file, chosen)
    return _record(catalog, chosen, text) if chosen else _in_the_mode_that_fits(catalog, text)


def fits_sgf(record: Record) -> bool:
    """Whether the game is gomoku with no tricks, which is all that SGF can say."""
    game = record.game
    is_gomoku = game["type"] == "mnk" and game.get("line") == _GOMOKU_LINE
    return is_gomoku and not game.get("misere") and ":" not in record.moves


def to_sgf(record: Record) -> str:
    """A game that `fits_sgf`, with its result."""
    result = _ending(record)
    if record.outcome and not result:
        result = {0: "B+", 1: "W+", None: "0"}[record.outcome.winner]
    return write_sgf(record.game["width"], record.game["height"], record.moves.split(), result)


def _from_file(catalog: Catalog, file: GameFile, chosen: Game | None) -> Record:
    if file.says_go and not chosen:
        raise OtherGame(Text("That SGF says that it is of go. If it is not, add --mode gomoku"))
    width, height = file.size or ((chosen.width, chosen.height) if chosen else _GOMOKU_SIZE)
    if file.rules == EXACTLY_FIVE and max(width, height) >= _GOMOKU_LINE:
        size = {"width": width, "height": height, "line": _GOMOKU_LINE}
        exact = catalog.games.read({"type": "variant", **size, "exact": True})
        return _record(
            catalog, exact, " ".join(file.moves_in(exact)), file.ending, may_be_over=True
        )
    # By other rules a game may go on past five in a row, so there no line is to end it.
    line = max(width, height) if file.rules else min(_GOMOKU_LINE, max(width, height))
    spec = {"type": "mnk", "width": width, "height": height, "line": line}
    game = chosen if chosen and not file.rules else catalog.games.read(spec)
    record = _record(catalog, game, " ".join(file.moves_in(game)), file.ending, may_be_over=True)
    return replace(record, rules=file.rules)


def _ending(record: Record) -> str:
    ending = record.outcome and Outcome(record.outcome.winner, record.outcome.cause)
    return next((word for word, outcome in _ENDINGS.items() if outcome == ending), "")


def _game_of(catalog: Catalog, line: SharedLine) -> Game:
    """A type comes before a mode of the same name, so that a line means the same everywhere."""
    settings = {key: _read(value) for key, value in line.settings.items()}
    name = fold(line.name)
    if name in catalog.modes and name not in catalog.registry.games:
        return catalog.modes[name].factory.make(catalog.reader, settings)
    return catalog.games.read({"type": line.name} | settings)


def _record(
    catalog: Catalog,
    game: Game,
    moves: str,
    ending: str = "",
    player: int = 0,
    *,
    may_be_over: bool = False,
) -> Record:
    """With `may_be_over`, an ending that the board shows stands in place of `ending`."""
    if game.dealt(0) != game:
        raise MarubatsuError(Text("That game does not say what was dealt"))
    match = Match.from_notation(game, moves)
    if ending and not (may_be_over and match.outcome):
        match.declare(_ENDINGS[ending])
    tricks = any(ply.decision.tricks for ply in match.history)
    spec = catalog.games.describe(game)
    return Record(spec, match.notation(), match.outcome, tricks=tricks, player=player)


def _in_the_mode_that_fits(catalog: Catalog, text: str) -> Record:
    """Modes of one game count once. The custom board, and games with a deal, are no candidates."""
    games: list[Game] = []
    fitting: list[tuple[Mode, Record]] = []
    errors = [MarubatsuError(NOT_A_GAME)]
    for mode in catalog.modes.values():
        if mode.custom or mode.game in games or mode.game.dealt(0) != mode.game:
            continue
        games.append(mode.game)
        try:
            fitting.append((mode, _record(catalog, mode.game, text)))
        except MarubatsuError as error:
            errors.append(error)
    if len(fitting) > 1:
        raise NeedsMode([mode for mode, _ in fitting])
    if fitting:
        return fitting[0][1]
    raise max(errors, key=_nearness)


def _nearness(error: MarubatsuError) -> float:
    """How near a mode came to reading the text. The nearest has the most useful complaint."""
    if isinstance(error, BadMove):
        return error.number - 1
    if error.message == NOT_A_GAME:
        return 0
    return 0.1 if isinstance(error, OtherGame) else 0.5


def _spelled(value: Any) -> str:
    if isinstance(value, list) and value and all(isinstance(each, int | float) for each in value):
        return ",".join(map(str, value))
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))


def _read(text: str) -> Any:
    try:
        return json.loads(text) if text.startswith(("[", "{")) else text
    except (ValueError, RecursionError):
        return text
