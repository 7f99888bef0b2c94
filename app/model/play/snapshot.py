"""Everything that the game screen shows, derived from a session."""

from __future__ import annotations

from dataclasses import dataclass, replace

from marubatsu.app.model.cheater.album import news_of
from marubatsu.app.model.display import wording
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.status import SeatStatus, Speech, Status
from marubatsu.app.model.play.ending import Ending
from marubatsu.app.model.play.session import Phase, Session
from marubatsu.config.character import Character, Face
from marubatsu.game import Move, Piece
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
        match, scenes, kind = session.match, session.scenes, session.kind
        picture = scenes[0].picture if scenes else Picture.now(match, session.player)
        if session.hint and session.hint.move is not None:
            picture = picture.pointing_at(match.game, match.state, [session.hint.move])
        see_through = session.services.preferences.current.see_through or kind.shows_covered
        picture = kind.picture(
            replace(picture.holding(session.move_input), see_through=see_through)
        )
        if session.phase is Phase.PERSON:
            picture = picture.with_destinations(match.game, match.state)
        own, other = (_seat(session, side) for side in (session.player, 1 - session.player))
        seats = (replace(own, game=match.game), replace(other, game=match.game))
        is_over = session.phase is Phase.OVER
        ending, badge = _ending(session) if is_over else None, kind.badge(is_over=is_over)
        status, rival = _status(session), _rival(session)
        return cls(session.phase, picture, seats, status, badge, rival, ending, kind.title)


def _ending(session: Session) -> Ending:
    ending = session.kind.ending()
    best, total = session.best_moves or (0, 0)
    fact = Text("{n} of {total} choices were right", n=best, total=total)
    return replace(ending, facts=(fact, *ending.facts)) if total > 1 else ending


def _rival(session: Session) -> Rival | None:
    kind, entry, excuse = session.kind, session.kind.opponent, None
    if not kind.has_cpu:
        return None
    character = entry.character if entry else Character(Face.from_name(kind.record.strategy))
    if session.scenes:
        excuse = session.scenes[0].line if session.line_is_due else ""
    elif session.last_scene and (kind.record.stopped or not session.match.outcome):
        excuse = session.last_scene.line
    talks = session.services.preferences.current.speech
    if kind.chapter and excuse is None:
        speech = session.chapter_script.speak(talks=talks)
    else:
        speech = kind.speech() or session.voice.speak(kind, character, excuse, talks=talks)
    # A chapter's description is a promise, which its first trick breaks.
    is_stale = kind.chapter and any(ply.decision.tricks for ply in session.match.history)
    return Rival(character.face, entry.description if entry and not is_stale else "", speech)


def _seat(session: Session, side: int) -> SeatStatus:
    match, name, note = session.match, session.names[side], session.kind.note(side)
    if session.phase is Phase.CHOOSING_SIDE:
        return SeatStatus(name, note, None, lit=False)
    note = note or wording.SIDE_NAMES[side]
    if session.scenes and match.seats[match.history[-1].side]:
        scene = session.scenes[0]
        if side != session.player:
            note = scene.alibi
        elif side in scene.picture.marks.values() and not scene.verdict:
            note = Text("So close")
        return SeatStatus(name, note, side, lit=side == scene.animation.side)
    lit = match.outcome.winner == side if match.outcome else match.to_move == side
    return SeatStatus(name, note, side, lit)


def _status(session: Session) -> Status:
    match, kind = session.match, session.kind
    if session.remark:
        return Status(session.remark, "accent")
    if session.phase is Phase.CHOOSING_SIDE:
        study = Text("Study the numbers: who wins this board?") if match.game.weights else ""
        return Status(Text("Pick your side"), detail=study)
    if session.scenes:
        return session.scenes[0].status(line_is_due=session.line_is_due)
    if hint := session.hint:
        if hint.move is None:
            return Status(hint.why, "dim")
        return Status(_advice(session, hint.move), "good", hint.why)
    status = kind.status_at_the_end() if match.outcome else kind.status_in_play()
    if session.last_scene and kind.new_in_album and not status.detail:
        return replace(status, detail=news_of(kind.new_in_album))
    if session.phase is Phase.PERSON and not status.detail:
        return replace(status, detail=_how_to_move(session))
    return status


def _how_to_move(session: Session) -> str:
    """Where a move is more than a tap on a free cell."""
    game, state = session.match.game, session.match.state
    source, _ = game.gesture(state, game.moves(state)[0])
    if isinstance(source, Piece) and game.shares_marks:
        return Text("Pick a mark, then a cell")
    if isinstance(source, str) and not game.stack(state, source):
        return Text("Move one of your marks")
    if any(game.owner(state, cell) == game.to_move(state) for cell in game.fading_cells(state)):
        return Text("Your faded mark leaves when you play")
    sliding = {
        "discs": Text("Slide to aim, lift to drop"),
        "layers": Text("Slide to aim, lift to play"),
    }
    return sliding.get(game.look, "")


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
