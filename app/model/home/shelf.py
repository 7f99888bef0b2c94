"""The tiles of the home screen. Each stands for a family of modes, and keeps its name and place."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

from marubatsu.app.model.cheater.precautions import Precautions, is_second_season
from marubatsu.app.model.cheater.season import Season
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.status import Tone
from marubatsu.app.model.play.ladder import Ladders
from marubatsu.app.model.play.opening import is_between_seasons, left_in
from marubatsu.app.model.play.setup import option, remembered
from marubatsu.app.model.services import Services
from marubatsu.config.catalog import Catalog
from marubatsu.config.character import Face
from marubatsu.config.edition import running_edition
from marubatsu.config.entries import Mode
from marubatsu.config.loader import user_folder
from marubatsu.games.variant import Variant, sentences
from marubatsu.match import Match
from marubatsu.storage.topics.results import RESULTS
from marubatsu.strategies.resourceful import RESOURCEFUL
from marubatsu.strategy import ADAPTIVE, HUMAN
from marubatsu.text import Text

YOUR_MOVE = Text("Your move")


@dataclass(frozen=True)
class Tile:
    """A mode, and where the player stands in it."""

    mode: Mode
    about: str
    tone: Tone = "dim"  # of `about`
    face: Face | None = None  # of whoever a tap will seat
    levels: tuple[int, int] | None = None  # so many cleared, of so many
    waiting: Picture | None = None  # its unfinished game
    is_mastered: bool = False
    variants: tuple[Tile, ...] = ()

    @property
    def picture(self) -> Picture:
        return self.waiting.as_thumbnail() if self.waiting else preview(self.mode)


def preview(mode: Mode) -> Picture:
    """A small picture of what is special about a mode."""
    game = mode.game.dealt(0)
    if isinstance(game, Variant) and not mode.preview:
        return Picture.of(game, game.lessons()[1][1]).as_thumbnail()
    return Picture.of(game, Match.from_notation(game, mode.preview).state).as_thumbnail()


def _about(mode: Mode) -> str:
    """An invented game has no description, so its size and its first twist stand in."""
    if mode.description or not isinstance(game := mode.game, Variant):
        return mode.description
    rule = next(sentences.twists(game), game.goal_in_words)
    return Text("{mode} · {result}", mode=f"{game.width}×{game.height}", result=rule)


def _on_show(catalog: Catalog) -> list[Mode]:
    """An edition may choose its tiles. What the user has made follows them."""
    if not (edition := running_edition()) or not edition.modes:
        return list(catalog.modes.values())
    chosen = [
        replace(mode, family="") for name in edition.modes if (mode := catalog.modes.get(name))
    ]
    is_the_users = (m for m in catalog.modes.values() if _file_of(m).is_relative_to(user_folder()))
    return [*chosen, *(mode for mode in is_the_users if mode.name not in edition.modes)]


def _file_of(mode: Mode) -> Path:
    return Path(getattr(mode.factory.at, "file", None) or "")


class Shelf:
    """The catalog's modes, as they stood when this was made."""

    def __init__(self, services: Services) -> None:
        self._services, self._ladders = services, Ladders(services.catalog, services.archive)
        self._played = {key[0] for key in services.archive.progress.all(RESULTS)}
        families: dict[str, list[Tile]] = {}
        with services.archive.one_connection():
            for mode in _on_show(services.catalog):
                families.setdefault(mode.family or mode.name, []).append(self._tile(mode))
        self.tiles = [replace(first, variants=tuple(rest)) for first, *rest in families.values()]
        self.head = next((tile for tile in self.tiles if tile.mode.tricks), None)
        if self.head:
            self.tiles.remove(self.head)

    def _tile(self, mode: Mode) -> Tile:
        catalog, preferences = self._services.catalog, self._services.preferences.current
        name = remembered(catalog, mode, preferences, {}).opponent
        waiting = left_in(self._services, mode, preferences.names if name == HUMAN else None)
        tile, is_played = Tile(mode, _about(mode)), mode.name in self._played
        if name == ADAPTIVE and is_between_seasons(self._services, mode):
            name = RESOURCEFUL
        if is_second_season(mode, name):
            second, total = (
                Precautions(self._services.archive.progress, mode),
                len(mode.precautions),
            )
            about = Text("Precautions: {n} of {all}", n=len(second.taken), all=total)
            is_done = second.was_finished and not second.taken and mode.challenges
            tile = replace(tile, about=Text("Your turn") if is_done else about)
        elif name == ADAPTIVE and (season := Season.of(catalog, self._services.archive, mode)):
            name, levels = mode.season[season.due], (season.chapters_finished, len(mode.season))
            about = Text("Chapter {n} of {all}", n=season.due + 1, all=len(mode.season))
            if season.rounds and not season.due:
                about = Text("Season complete")
            tile = replace(tile, about=about, levels=levels) if is_played else tile
        elif ladder := self._ladders.of(mode):
            name = ladder.next_opponent if name == ADAPTIVE else name
            if is_played:
                about = Text("Next: {name}", name=option(catalog, name).title)
                tile = replace(tile, about=about, levels=(ladder.cleared, len(ladder.rungs)))
            if ladder.is_mastered:
                tile = replace(tile, about=Text("Mastered"), tone="good", is_mastered=True)
        if waiting and waiting.setup.record:
            name = waiting.setup.record.strategy
            tile = replace(tile, about=YOUR_MOVE, tone="accent", waiting=waiting.picture)
        entry = catalog.strategies.get(name)
        return replace(tile, face=entry.character.face if entry else None)
