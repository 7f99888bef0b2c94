"""Reads the entries that seat strategies at a game: modes, and the lab's demonstrations."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from marubatsu.config.entries import Demo, Factory, Mode, why_unfit
from marubatsu.config.lab_views import VIEWS
from marubatsu.config.parsing.document import refusal
from marubatsu.config.parsing.entry_reader import EntryReader, RawEntry
from marubatsu.config.parsing.problems import Problems, settled
from marubatsu.config.parsing.scalars import read_list, read_name, read_switch, read_text
from marubatsu.config.parsing.settings import Reader, read_mapping
from marubatsu.config.second_season import read_challenge, read_each, read_precaution
from marubatsu.errors import ConfigError, IllegalMove
from marubatsu.game import Game
from marubatsu.game.drawing import LOOKS
from marubatsu.games.mnk import MNK
from marubatsu.games.variant import Variant
from marubatsu.match import Match
from marubatsu.plugins.calls import on_behalf_of
from marubatsu.plugins.game_check import check_game
from marubatsu.registry import is_built_in
from marubatsu.strategies.resourceful import RESOURCEFUL, Resourceful
from marubatsu.strategy import ADAPTIVE, HUMAN, Named
from marubatsu.text import fold, unknown

_Lab = dict[str, tuple[str, ...]]

_MODE_KEYS = (
    "game",
    "opponents",
    "tricks",
    "ladder",
    "season",
    "prank",
    "precautions",
    "challenges",
    "default",
    "preview",
    "lab",
    "custom",
    "family",
)
_USUAL_LADDER = ("random", "drowsy", "dozy", "sleepy", "alert", "perfect")
_DEMO_KEYS = ("view", "mode", "settings", "moves", "strategies")


class ModeReader:
    """Reads modes and demos. A faulty game becomes None, so that the other keys are checked."""

    def __init__(
        self, games: Mapping[str, type[Game]], reader: Reader, refer: Callable[[object], Named]
    ) -> None:
        self._games, self._reader, self._refer = games, reader, refer

    def mode(self, written: RawEntry) -> Mode:
        """Raises `ConfigError` with every problem of the entry."""
        entry = EntryReader(written, _MODE_KEYS)
        labels = entry.labels()
        made = entry.need("game", partial(self._game, written), ", as in game: {type: mnk}")
        game = made[1] if made else None
        tricks = entry.get("tricks", read_switch, entry.has("tricks"))
        seats = partial(self._seats, game, tricks=tricks)
        lab: _Lab = entry.get("lab", partial(_lab, seats), {})
        custom = entry.get("custom", partial(_custom, game), False)
        # The shipped previews are tested, and replaying them would slow the start.
        play = partial(Match.from_notation, game) if game and written.own else None
        preview = entry.get("preview", partial(_moves, play), "")
        family = fold(entry.get("family", read_text, ""))
        before = len(entry.found)
        opponents: tuple[str, ...] = entry.get("opponents", seats, ())
        ladder: tuple[str, ...] = entry.get("ladder", seats, ())
        season: tuple[str, ...] = entry.get("season", partial(self._season, seats), ())
        prank: tuple[str, ...] = entry.get("prank", partial(self._season, seats), ())
        each = partial(read_each, own=written.own)
        precautions: dict[str, Any] = entry.get("precautions", partial(each, read_precaution), {})
        challenges: dict[str, Any] = entry.get(
            "challenges", partial(each, partial(read_challenge, game)), {}
        )
        if precautions or challenges:
            if why := game and why_unfit(RESOURCEFUL, Resourceful(), game, tricks=tricks):
                entry.refuse(f"precautions and challenges do not suit this mode: {why}")
            opponents = tuple(dict.fromkeys([*opponents, *[RESOURCEFUL] * bool(precautions)]))
        if isinstance(game, Variant) and not any(map(entry.has, ("opponents", "ladder", "season"))):
            opponents = ladder = self._usual_ladder(game)
        if ladder and season:
            entry.refuse("a mode has a ladder or a season, not both")
        offered = [*([ADAPTIVE] if ladder or season else []), *opponents, HUMAN]
        default, offer = offered[0], partial(read_name, kind="opponent", names=offered)
        if len(entry.found) == before:  # else it is not known who is offered
            default = entry.get("default", offer, default)
        if entry.found or made is None:
            raise ConfigError(*entry.found)
        return Mode(
            *labels,
            *made,
            tricks,
            opponents,
            ladder,
            default,
            preview,
            lab,
            custom,
            family,
            season,
            prank,
            precautions,
            challenges,
        )

    def demo(self, written: RawEntry, find_mode: Callable[[object], Mode]) -> Demo:
        """Raises `ConfigError` with every problem of the entry."""
        entry = EntryReader(written, _DEMO_KEYS)
        labels = entry.labels()
        view = entry.need("view", partial(read_name, kind="view", names=VIEWS))
        mode = entry.need("mode", find_mode)
        game = mode.game if mode else None
        if mode and entry.has("settings"):
            game = entry.get("settings", partial(self._changed, mode), None)
        moves = entry.get("moves", partial(_moves, game.position if game else None), "")
        seats = partial(self._seats, game, tricks=not mode or mode.tricks)
        names = entry.get("strategies", seats, None) if entry.has("strategies") else ()
        if view and names is not None:
            fewest, most = VIEWS[view].fewest, VIEWS[view].most
            if not fewest <= len(set(names)) <= most:
                entry.refuse(f"the view '{view}' takes {fewest} to {most} strategies")
        if entry.found or not (view and mode and game):
            raise ConfigError(*entry.found)
        return Demo(*labels, view, mode.name, game, moves, tuple(dict.fromkeys(names or ())))

    def _game(self, written: RawEntry, value: object) -> tuple[Factory[Game], Game]:
        mapping = {"type": value} if isinstance(value, str) else read_mapping(value)
        at, types = written.name, self._games
        if not written.own:  # a plug-in may have had the name before Marubatsu did
            types = {**types, "variant": Variant}
        try:
            factory = Factory.read(mapping, types, at)
            game = factory.make(self._reader)
            if not is_built_in(factory.cls):
                on_behalf_of(factory.cls, partial(check_game, game, games=3, rules_only=True))
                if (look := on_behalf_of(factory.cls, lambda: game.look)) not in LOOKS:
                    raise refusal(at, unknown("look", str(look), LOOKS))
        except ConfigError as error:
            raise settled(error) from None
        return factory, game

    def _usual_ladder(self, game: Game) -> tuple[str, ...]:
        """Each plays `perfect` more often than the one before, so it rises in any game."""
        fits = (n for n in _USUAL_LADDER if not why_unfit(n, self._refer(n), game, tricks=False))
        return tuple(fits)

    def _changed(self, mode: Mode, settings: object) -> Game:
        return mode.factory.make(self._reader, read_mapping(settings))

    def _season(self, seats: Callable[[object], tuple[str, ...]], names: object) -> tuple[str, ...]:
        chapters = seats(names)
        for name in read_list(names):
            if not self._refer(name).cheats:
                raise refusal(name, f"'{name}' plays no tricks, so it cannot be a chapter")
        return chapters

    def _seats(self, game: Game | None, names: object, *, tricks: bool) -> tuple[str, ...]:
        problems, seats = Problems(), []
        for name in read_list(names):
            with problems.gather():
                named = self._refer(name)
                if game and (why := why_unfit(named.name, named, game, tricks=tricks)):
                    raise refusal(name, why)
                seats.append(named.name)
        problems.check()
        return tuple(seats)


def _lab(seats: Callable[[object], tuple[str, ...]], mapping: object) -> _Lab:
    problems, lab = Problems(), {}
    for key, names in read_mapping(mapping).items():
        view = ""
        with problems.gather():
            view = read_name(key, "view", VIEWS)
        with problems.gather():
            lab[view] = seats(names)
    problems.check()
    return lab


def _custom(game: Game | None, value: object) -> bool:
    if (custom := read_switch(value)) and game and not isinstance(game, MNK | Variant):
        raise refusal(value, "only an mnk board can be set up in the app")
    return custom


def _moves(play: Callable[[str], Any] | None, value: object) -> str:
    moves = read_text(value)
    try:
        if play:
            play(moves)
    except IllegalMove as error:
        raise refusal(value, str(error)) from None
    return moves
