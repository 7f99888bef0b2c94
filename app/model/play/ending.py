"""What a finished game has changed, and what to play next."""

from __future__ import annotations

from dataclasses import dataclass, replace

from marubatsu.app.model.cheater.season import Season
from marubatsu.app.model.play.chapter_script import Certificate
from marubatsu.app.model.play.ladder import MASTERY, Ladders
from marubatsu.app.model.play.opening import opening
from marubatsu.app.model.play.session import Session
from marubatsu.app.model.play.setup import Setup
from marubatsu.config.character import Face
from marubatsu.config.entries import Mode, Opponent
from marubatsu.storage.record import LEAST_STREAK
from marubatsu.strategies.resourceful import RESOURCEFUL
from marubatsu.strategy import ADAPTIVE
from marubatsu.text import Text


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

    @classmethod
    def of(cls, session: Session) -> Ending:
        """The ending of a session's game, which must be over."""
        recorder, record = session.recorder, session.recorder.record
        if recorder.two_people and not session.setup.practice:
            starter = session.names[recorder.next_side != record.player]
            return cls(Text("Play again"), news=Text("{name} starts next", name=starter))
        step = Text("Try again") if record.result == "loss" else Text("Play again")
        ending = cls(step, facts=_facts(session), certificate=session.chapter_script.certificate())
        if record.in_season and recorder.season and not session.setup.practice:
            return _in_season(session, recorder.season)
        if record.precautions and not session.setup.practice:
            return _with_precautions(session)
        if session.setup.practice or not recorder.ladder:
            return ending
        return _with_progress(ending, session)


def certificate_of_mastery(mode: Mode, top: Opponent) -> Certificate:
    """For the player who has held off the top of a mode's ladder."""
    title = Text("{mode} mastered!", mode=mode.title)
    words = Text(
        "You held your own against {name}, {n} games in a row and with no help.",
        name=top.title,
        n=MASTERY,
    )
    return Certificate(top.character.face, words, title, is_earned=True)


def _in_season(session: Session, season: Season) -> Ending:
    record, total = session.recorder.record, len(season.chapters)
    certificate = session.chapter_script.certificate()
    if season.rounds > session.recorder.rounds_before:
        again, news = Text("Play the season again"), Text("The season is over")
        ending = Ending(again, news=news, levels=(total, total), certificate=certificate)
        if not (setup := session.setup).mode.precautions:
            return ending
        second = Setup(setup.mode, replace(setup.choice, opponent=RESOURCEFUL))
        return replace(ending, next_step=Text("Take precautions"), setup=second)
    is_again = season.due == record.rung
    return Ending(
        Text("Try again") if is_again else season.up_next,
        news=Text("Play it to the end to go on")
        if is_again
        else Text("Next: {about}", about=season.chapters[season.due].description),
        face=season.chapters[season.due].character.face,
        levels=(season.due, total),
        certificate=certificate,
    )


def _with_precautions(session: Session) -> Ending:
    record, mode = session.recorder.record, session.setup.mode
    levels = (len(record.precautions), len(mode.precautions))
    if not record.is_played_out:
        return Ending(Text("Try again"), news=Text("Play it to the end to go on"), levels=levels)
    step, news = (
        Text("Take one more"),
        Text("Precautions: {n} of {all}", n=levels[0], all=levels[1]),
    )
    if levels[0] >= levels[1]:
        step, news = Text("Go on"), Text("The season is over")
        if mode.challenges:
            step, news = Text("Your turn"), Text("It has left its tricks on the table")
    return Ending(step, Setup(mode, session.setup.choice), news=news, levels=levels)


def _facts(session: Session) -> tuple[str, ...]:
    record, streak, facts = session.recorder.record, session.recorder.standing.streak, []
    if session.best_moves and session.best_moves[1] > 1:
        best, total = session.best_moves
        facts.append(Text("{n} of {total} choices were right", n=best, total=total))
    is_earned = record.result == "win" and not (record.assisted or session.setup.practice)
    if is_earned and streak >= LEAST_STREAK:
        facts.append(Text("{n} wins in a row", n=streak))
    return tuple(facts)


def _with_progress(ending: Ending, session: Session) -> Ending:
    recorder, record, setup = session.recorder, session.recorder.record, session.setup
    ladder, before = recorder.ladder, recorder.ladder_before
    if not ladder or not before:
        return ending
    ending = replace(ending, levels=(ladder.cleared, len(ladder.rungs)))
    top = session.services.catalog.strategies[ladder.rungs[-1]]
    if recorder.has_just_mastered:
        return _mastered(ending, session, top)
    if ladder.run and not ladder.is_mastered and record.strategy == top.name:
        news = Text("{n} of {all} in a row towards mastery", n=ladder.run, all=MASTERY)
        return replace(ending, news=news, face=top.character.face, levels=(ladder.run, MASTERY))
    entry, level = session.services.catalog.strategies[ladder.next_opponent], ladder.next_rung + 1
    onward = replace(
        ending,
        next_step=Text("Play {name}", name=entry.title),
        news=Text("Level {n}: {name} is next", n=level, name=entry.title),
        face=entry.character.face,
    )
    if recorder.level and level < recorder.level[0]:
        return replace(onward, news=Text("Back to level {n}: {name}", n=level, name=entry.title))
    if recorder.level and level > recorder.level[0]:
        return onward
    if not recorder.level and before.cleared < ladder.cleared <= ladder.next_rung:
        choice = replace(setup.choice, opponent=ADAPTIVE)
        return replace(onward, setup=Setup(setup.mode, choice, setup.settings))
    if record.assisted and record.result != "loss":
        return replace(ending, news=Text("Games with help do not count"))
    if recorder.level:
        return replace(ending, news=Text("Level {n} of {top}", n=level, top=len(ladder.rungs)))
    return replace(ending, levels=None)


def _mastered(ending: Ending, session: Session, top: Opponent) -> Ending:
    certificate = certificate_of_mastery(session.setup.mode, top)
    ending = replace(ending, news=certificate.title, is_mastered=True, certificate=certificate)
    if mode := _next_mode(session):
        step = Text("Try {mode}", mode=mode.title)
        return replace(ending, next_step=step, setup=opening(session.services, mode))
    return ending


def _next_mode(session: Session) -> Mode | None:
    """The first after this one, going round, that is still to be mastered."""
    catalog = session.services.catalog
    modes, ladders = catalog.modes, Ladders(catalog, session.services.archive)
    names, own = list(modes), session.setup.mode.name
    at = names.index(own) if own in names else 0
    for mode in (modes[name] for name in names[at:] + names[:at]):
        if not mode.custom and (ladder := ladders.of(mode)) and not ladder.is_mastered:
            return mode
    return None
