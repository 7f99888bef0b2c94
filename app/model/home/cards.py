"""The cards of the home screen, and what each opens."""

from __future__ import annotations

from dataclasses import dataclass, replace

from marubatsu.app.model.cheater.album import Album
from marubatsu.app.model.cheater.season import Season
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.status import Tone
from marubatsu.app.model.opponents.custom_board import CustomBoard
from marubatsu.app.model.play import saved_games
from marubatsu.app.model.play.ladder import Ladder, Ladders
from marubatsu.app.model.play.setup import Setup, option, remembered
from marubatsu.app.model.puzzles.daily import DailyPuzzle
from marubatsu.app.model.services import Services
from marubatsu.config.character import Face
from marubatsu.config.entries import Mode
from marubatsu.match import Match
from marubatsu.strategy import ADAPTIVE, HUMAN
from marubatsu.text import Text


@dataclass(frozen=True)
class HomeCard:
    """A mode to play, or with `resumes` the offer to continue a game of it."""

    title: str
    about: str
    picture: Picture
    mode: Mode
    resumes: Setup | None = None
    others: tuple[Mode, ...] = ()  # the rest of its family
    tone: Tone = "dim"  # of `about`
    ladder: Ladder | None = None  # once the mode has been played
    face: Face | None = None  # of whoever is next


class Home:
    """Reads the catalog and the archive anew at every call."""

    def __init__(self, services: Services) -> None:
        self._services = services

    def cards(self) -> list[HomeCard]:
        """The latest game if it was left unfinished, then one card for each family of modes."""
        catalog, archive, cards = self._services.catalog, self._services.archive, []
        if found := self._unfinished():
            setup, picture = found
            rival = option(catalog, setup.choice.opponent, setup.mode).title
            about = Text("{mode} · {name}", mode=setup.mode.title, name=rival)
            cards.append(
                HomeCard(Text("Continue"), about, picture.as_thumbnail(), setup.mode, setup)
            )
        families: dict[str, list[Mode]] = {}
        for mode in catalog.modes.values():
            families.setdefault(mode.family or mode.name, []).append(mode)
        ladders, played = Ladders(archive), {mode for mode, _ in archive.standings()}
        for family in families.values():
            card = self._card(family)
            ladder = ladders.of(card.mode) if card.mode.name in played else None
            if card.mode.name in played and (season := Season.of(catalog, archive, card.mode)):
                card = self._with_season(card, season)
            cards.append(self._with_progress(card, ladder) if ladder else card)
        return cards

    def daily(self) -> tuple[HomeCard, DailyPuzzle]:
        """Today's puzzle, and its card."""
        puzzle = DailyPuzzle(self._services)
        game, state = puzzle.task.game, puzzle.task.game.position(puzzle.task.moves)
        picture = Picture.of(game, state, game.to_move(state)).as_thumbnail()
        tone: Tone = "good" if puzzle.is_solved else "dim"
        return HomeCard(puzzle.task.title, puzzle.summary, picture, puzzle.mode, tone=tone), puzzle

    def open(self, mode: Mode) -> Setup | CustomBoard:
        """The game that a tap continues or starts, or the board that must be set up first."""
        services = self._services
        if mode.custom:
            return CustomBoard(services, mode)
        return saved_games.opening(services, mode)

    def _card(self, family: list[Mode]) -> HomeCard:
        """It stands for the mode that was played last, or else the first."""
        name = self._services.archive.latest_mode([each.name for each in family])
        mode = next((each for each in family if each.name == name), family[0])
        picture = Picture.of(mode.game, Match.from_notation(mode.game, mode.preview).state)
        others = tuple(each for each in family if each is not mode)
        return HomeCard(mode.title, mode.description, picture.as_thumbnail(), mode, others=others)

    def _with_progress(self, card: HomeCard, ladder: Ladder) -> HomeCard:
        if ladder.is_mastered:
            return replace(card, about=Text("Mastered"), tone="good", ladder=ladder)
        catalog, preferences = self._services.catalog, self._services.preferences.current
        # Whoever a tap will seat: the player may have picked someone off the ladder.
        name = remembered(catalog, card.mode, preferences, {}).opponent
        if name == HUMAN:
            return replace(card, about=option(catalog, name).title, ladder=ladder)
        rival = catalog.strategies[ladder.next_opponent if name == ADAPTIVE else name]
        about = Text("Next: {name}", name=rival.title)
        return replace(card, about=about, ladder=ladder, face=rival.character.face)

    def _with_season(self, card: HomeCard, season: Season) -> HomeCard:
        catalog, preferences = self._services.catalog, self._services.preferences.current
        card = replace(card, ladder=Ladder(card.mode.season, season.chapters_finished, season.due))
        if remembered(catalog, card.mode, preferences, {}).opponent != ADAPTIVE:
            return card
        if season.rounds and not season.due:
            return replace(card, about=Text("Season complete"), tone="good")
        about = season.up_next
        if seen := Album(self._services).summary():
            about = Text("Chapter {n} · {seen}", n=season.due + 1, seen=seen)
        return replace(card, about=about, face=season.chapters[season.due].character.face)

    def _unfinished(self) -> tuple[Setup, Picture] | None:
        if not (latest := self._services.archive.games(1)):
            return None
        last = self._services.preferences.current.choices.get(latest[0].mode)
        return saved_games.unfinished(self._services.catalog, latest[0], last)
