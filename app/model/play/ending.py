"""What a finished game has changed, what to play next, and the prizes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from marubatsu.app.model.cheater.season import Season
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.services import Services
from marubatsu.config.character import Face
from marubatsu.config.entries import Mode, Opponent
from marubatsu.storage.topics.ladder import TO_MASTER
from marubatsu.storage.topics.results import RESULTS
from marubatsu.storage.topics.topic import Tally
from marubatsu.strategy import ADAPTIVE
from marubatsu.text import Multilingual, Text


@dataclass(frozen=True)
class Certificate:
    """One that the cheater awards itself after a chapter, or that the player has earned."""

    face: Face
    text: str  # a paragraph to a line
    title: str = Text("Certificate of Fair Play")
    is_earned: bool = False


@dataclass(frozen=True)
class Ending:
    """The result card, apart from the result itself, and the words on the main button."""

    next_step: str
    setup: Setup | None = None  # where that step leads, if not to the session's next game
    facts: tuple[str, ...] = ()
    news: str = ""
    face: Face | None = None  # of whoever is next
    levels: tuple[int, int] | None = None  # so many cleared, of so many
    is_mastered: bool = False
    certificate: Certificate | None = None  # to be collected before the next step


def certificate_of_mastery(mode: Mode, top: Opponent) -> Certificate:
    """For the player who has held off the top of a mode's ladder."""
    title = Text("{mode} mastered!", mode=mode.title)
    words = Text(
        "You held your own against {name}, {n} games in a row and with no help.",
        name=top.title,
        n=TO_MASTER,
    )
    return Certificate(top.character.face, words, title, is_earned=True)


def certificate_of_chapter(chapter: Opponent, score: Tally) -> Certificate | None:
    """That of a chapter which has one."""
    lines = chapter.character.says.get("certificate", {})
    text = with_score({language: "\n".join(each) for language, each in lines.items()}, score)
    return Certificate(chapter.character.face, text) if lines else None


def certificate_of_season(services: Services, mode: Mode) -> Certificate | None:
    """That of a season's finale, once it has been played."""
    season = Season.of(services.catalog, services.archive, mode)
    score = services.archive.progress.get(RESULTS, mode.name, ADAPTIVE)
    return certificate_of_chapter(season.chapters[-1], score) if season and season.rounds else None


def with_score(versions: Mapping[str, str], score: Tally) -> str:
    """A chapter's line with the score filled in. Any other braces are the author's, and stay."""
    mine, yours = str(score.losses), str(score.wins)
    return Multilingual(
        {k: v.replace("{mine}", mine).replace("{yours}", yours) for k, v in versions.items()}
    )
