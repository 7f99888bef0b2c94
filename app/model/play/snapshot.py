"""Everything that the game screen shows, derived from a session."""

from __future__ import annotations

from dataclasses import dataclass, replace

from marubatsu.app.model.cheater.album import news_of
from marubatsu.app.model.cheater.precautions import badges
from marubatsu.app.model.display import wording
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.status import SeatStatus, Status, Tone
from marubatsu.app.model.play.ending import Ending
from marubatsu.app.model.play.session import Phase, Session
from marubatsu.app.model.play.speech import Speech
from marubatsu.config.character import Character, Face
from marubatsu.game import Move, Piece
from marubatsu.storage.record import LEAST_STREAK
from marubatsu.text import Text

_PUT = {
    1: Text("Put your small piece here"),
    2: Text("Put your medium piece here"),
    3: Text("Put your large piece here"),
}
_MOVE = {
    1: Text("Move your small piece here"),
    2: Text("Move your medium piece here"),
    3: Text("Move your large piece here"),
}


@dataclass(frozen=True)
class Rival:
    """The CPU as a character."""

    face: Face
    about: str
    speech: Speech


@dataclass(frozen=True)
class Snapshot:
    """One moment of a session."""

    phase: Phase
    picture: Picture
    seats: tuple[SeatStatus, SeatStatus]  # the player's, then the opponent's
    status: Status
    badge: str  # the corner of the header
    rival: Rival | None  # None between two people
    ending: Ending | None  # None until the game is over
    title: str  # of the header

    @property
    def is_playable(self) -> bool:
        """Whether a game is under way, so that the board answers touches."""
        return self.phase not in (Phase.OVER, Phase.CHOOSING_SIDE)

    @classmethod
    def of(cls, session: Session) -> Snapshot:
        """The session as it is now."""
        match, scenes = session.match, session.scenes
        picture = scenes[0].picture if scenes else Picture.now(match, session.player)
        if session.hint and session.hint.move is not None:
            picture = picture.pointing_at(match.game, match.state, [session.hint.move])
        see_through = session.services.preferences.current.see_through or session.setup.practice
        picture = replace(
            picture.holding(session.move_input),
            see_through=see_through,
            badges=badges(session.setup.mode, session.recorder.record),
        )
        if session.phase is Phase.PERSON:
            picture = picture.with_destinations(match.game, match.state)
        own, other = (_seat(session, side) for side in (session.player, 1 - session.player))
        seats = (replace(own, game=match.game), replace(other, game=match.game))
        ending = Ending.of(session) if session.phase is Phase.OVER else None
        status, badge = _status(session), _badge(session)
        rival, title = _rival(session), _title(session)
        return cls(session.phase, picture, seats, status, badge, rival, ending, title)


def _title(session: Session) -> str:
    record = session.recorder.record
    if record.in_season and not session.setup.practice:
        return Text("Chapter {n}", n=record.rung + 1)
    return Text("Precautions") if record.precautions else session.setup.mode.title


def _rival(session: Session) -> Rival | None:
    if session.recorder.two_people:
        return None
    name, excuse = session.recorder.record.strategy, None
    entry = session.services.catalog.strategies.get(name)
    character = entry.character if entry else Character(Face.from_name(name))
    if session.scenes:
        excuse = session.scenes[0].line if session.line_is_due else ""
    elif session.last_scene and (session.recorder.record.stopped or not session.match.outcome):
        excuse = session.last_scene.line
    talks = session.services.preferences.current.speech
    if session.recorder.chapter and excuse is None:
        speech = session.chapter_script.speak(talks=talks)
    else:
        speech = session.voice.speak(session.recorder, character, excuse, talks=talks)
    # A chapter's description is a promise, which its first trick breaks.
    is_stale = session.recorder.chapter and any(p.decision.tricks for p in session.match.history)
    return Rival(character.face, entry.description if entry and not is_stale else "", speech)


def _seat(session: Session, side: int) -> SeatStatus:
    match, phase, name = session.match, session.phase, session.names[side]
    level = session.recorder.level if side != session.player else None
    rank = Text("Level {n} of {top}", n=level[0], top=level[1]) if level else ""
    if side != session.player and session.recorder.chapter:
        rank = rank or session.recorder.chapter.title
    if phase is Phase.CHOOSING_SIDE:
        return SeatStatus(name, rank, None, lit=False)
    note = rank or wording.SIDE_NAMES[side]
    if session.recorder.two_people and not session.setup.practice:
        note = Text("Wins: {n}", n=session.recorder.pair.wins[side != session.player])
    if session.scenes:
        scene = session.scenes[0]
        if side != session.player:
            note = scene.alibi
        elif side in scene.picture.marks.values() and not scene.verdict:
            note = Text("So close")
        return SeatStatus(name, note, side, lit=side == scene.animation.side)
    lit = match.outcome.winner == side if match.outcome else match.to_move == side
    return SeatStatus(name, note, side, lit)


def _status(session: Session) -> Status:
    match = session.match
    if session.remark:
        return Status(session.remark, "accent")
    if session.phase is Phase.CHOOSING_SIDE:
        study = Text("Study the numbers: who wins this board?") if match.game.weights else ""
        return Status(Text("Pick your side"), detail=study)
    if session.scenes:
        return session.scenes[0].status(line_is_due=session.line_is_due)
    if outcome := match.outcome:
        detail = wording.how_it_ended(match, outcome, session.names)
        detail = detail or _album_news(session)
        tones: dict[int | None, Tone] = {None: "ink", session.player: "player"}
        if not session.recorder.two_people:
            tones[session.player] = "good"
        headline = wording.result(match, outcome, session.names)
        return Status(headline, tones.get(outcome.winner, "cpu"), detail)
    if hint := session.hint:
        if hint.move is None:
            return Status(hint.why, "dim")
        return Status(_advice(session, hint.move), "good", hint.why)
    if session.phase is Phase.CPU:
        return Status(Text("Thinking…"), "dim")
    if session.recorder.two_people:
        return Status(Text("{name} to move", name=session.names[match.to_move]))
    return Status(Text("Your move"), detail=_album_news(session))


def _album_news(session: Session) -> str:
    return news_of(session.new_in_album) if session.last_scene and session.new_in_album else ""


def _advice(session: Session, move: Move) -> str:
    """The words for a move that is lit on the board."""
    game, state = session.match.game, session.match.state
    source, _ = game.gesture(state, move)
    if source is None:
        return Text("Play here")
    if game.shares_marks:
        return Text("Put this mark here")
    if isinstance(source, Piece):
        return _PUT.get(source.size, Text("Put this piece here"))
    size = max((piece.size for piece in game.stack(state, source)), default=0)
    return _MOVE.get(size, Text("Move this piece here"))


def _badge(session: Session) -> str:
    recorder, standing = session.recorder, session.recorder.standing
    if session.setup.practice:
        return ""
    if recorder.two_people:
        return "{} – {}".format(*recorder.pair.wins) if recorder.pair.has_played else ""
    if recorder.is_rigged:
        unseen = bool(session.scenes and session.match.outcome)  # let the last trick land first
        return Text("CPU {n}–{m}", n=max(standing.losses - unseen, 0), m=standing.wins)
    if recorder.record.assisted:
        return Text("Assisted")
    return Text("Streak {n}", n=standing.streak) if standing.streak >= LEAST_STREAK else ""
