"""Games by link. Each link holds the whole game, and must go on from what is known of it here."""

from __future__ import annotations

from dataclasses import replace
from time import time

from marubatsu.app.model.display import wording
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.status import SeatStatus, Status, Tone
from marubatsu.app.model.display.wording import SIDE_NAMES
from marubatsu.app.model.friends.two_people import one_line
from marubatsu.app.model.input.move_input import MoveInput, Mover
from marubatsu.app.model.play import saved_games
from marubatsu.app.model.review.sharing import from_line, to_line
from marubatsu.app.model.services import Services
from marubatsu.errors import MarubatsuError
from marubatsu.formats.link import CUT_SHORT, Link, new_game_id
from marubatsu.formats.shared_line import is_shared_line
from marubatsu.game import Game, Move
from marubatsu.match import Match
from marubatsu.storage.record import Record
from marubatsu.text import Text

_MODE = "@link"  # under which the archive files them
_MOST = 10_000  # games that are looked through
_ALTERED = Text("That link does not fit the game as it stands here, so nothing was changed.")


def link_games(services: Services, count: int = _MOST) -> list[Record]:
    """The latest first."""
    return services.archive.games(count, mode=_MODE)


def begin(services: Services, game: Game, friend: str = "") -> Record:
    """A new game, newly dealt. It is stored with its first move."""
    spec = services.catalog.games.describe(game.dealt(None))
    return Record(spec, mode=_MODE, link=new_game_id(), names=("", friend))


def receive(services: Services, link: Link) -> tuple[Record, str]:
    """The game as it is stored after the link, and a notice if the link changed nothing."""
    if not is_shared_line(link.value):
        raise MarubatsuError(CUT_SHORT)
    sent = from_line(services.catalog, link.value)
    if sent.tricks or (sent.outcome and sent.outcome.cause in ("forfeit", "declared")):
        raise MarubatsuError(Text("Only a fair game can be played by link."))
    match, friend = (
        saved_games.restore(services.catalog, sent),
        one_line(link.options.get("from", "")),
    )
    known = next((game for game in link_games(services) if game.link == link.options["id"]), None)
    if known and (why := _why_not_next(known, sent, match)):
        return known, why
    record = known or replace(sent, mode=_MODE, link=link.options["id"], player=_recipient(match))
    if friend or not known:
        record = replace(record, names=(friend, "") if record.player else ("", friend))
    record = replace(record, moves=sent.moves, outcome=sent.outcome, moved=time())
    return services.archive.save(record, known), ""


def _recipient(match: Match) -> int:
    """The side that a link of this game is meant for."""
    if match.outcome and match.outcome.cause == "resignation":
        return match.outcome.winner or 0
    return 1 - match.history[-1].side if match.outcome else match.to_move


def _why_not_next(known: Record, sent: Record, match: Match) -> str:
    ours, theirs = known.moves.split(), sent.moves.split()
    if known.game != sent.game or ours[: len(theirs)] != theirs[: len(ours)]:
        return _ALTERED
    if len(theirs) < len(ours) or (ours == theirs and known.outcome and not sent.outcome):
        return Text("That link is an old one. The game has moved on since.")
    if (ours, known.outcome) == (theirs, sent.outcome):
        return Text("That link has nothing new: the game already stands so.")
    if known.outcome:
        return _ALTERED
    if any(ply.side == known.player for ply in match.history[len(ours) :]):
        return Text("That link has moves of yours that were not made here, so nothing was changed.")
    return "" if _recipient(match) == known.player else _ALTERED


class LinkGame(Mover):
    """One game, in which only the player's own moves are made here. There is no undo or hint."""

    def __init__(self, services: Services, record: Record) -> None:
        self._services, self.record = services, record
        self.match = saved_games.restore(services.catalog, record)
        self.move_input = MoveInput(self.match.game, self.match.state)
        self._saved = record if record.moved else None
        self.is_warned = False  # of giving up

    @property
    def names(self) -> tuple[str, str]:
        return saved_games.names(self._services.catalog, self.record)

    @property
    def takes_moves(self) -> bool:
        return not self.match.outcome and self.match.to_move == self.record.player

    @property
    def is_new(self) -> bool:
        """Whether the player may still let the friend start."""
        return self._saved is None

    @property
    def has_news(self) -> bool:
        """Whether the last word was the player's, and so is to be sent."""
        return _recipient(self.match) != self.record.player

    def link(self) -> Link:
        """What to send."""
        line = to_line(self._services.catalog, replace(self.record, player=0))
        sender = self._services.preferences.current.link_name
        return Link("turn", line, {"from": sender, "id": self.record.link})

    def make(self, move: Move) -> None:
        self.match.play(self.match.game.format_move(move))
        self._commit()
        self.play_sound("win" if self.record.result == "win" else "move")

    def let_them_start(self) -> None:
        self.record = replace(
            self.record, player=1 - self.record.player, names=self.record.names[::-1]
        )
        self._commit()

    def give_up(self) -> None:
        """At the second call."""
        if self.is_warned:
            self.match.resign(self.record.player)
            self._commit()
        else:
            self.is_warned, self.remark = True, Text("Tap again to give up")
            self.changed()

    def rematch(self) -> Record:
        """The same game with the same friend, and a new deal."""
        spec = {key: value for key, value in self.record.game.items() if key != "weights"}
        friend = self.record.names[1 - self.record.player]
        return begin(self._services, self._services.catalog.games.read(spec), friend)

    def picture(self) -> Picture:
        picture = Picture.now(self.match, self.record.player).holding(self.move_input)
        return (
            picture.with_destinations(self.match.game, self.match.state)
            if self.takes_moves
            else picture
        )

    def seats(self) -> list[SeatStatus]:
        """The player's, then the friend's."""
        game, outcome, player = self.match.game, self.match.outcome, self.record.player
        lit = outcome.winner if outcome else self.match.to_move
        return [
            SeatStatus(self.names[side], SIDE_NAMES[side], side, side == lit, game)
            for side in (player, 1 - player)
        ]

    def status(self) -> Status:
        if self.remark:
            return Status(self.remark, "accent")
        if outcome := self.match.outcome:
            detail = Text("Send the link, so that they see it too") if self.has_news else ""
            how = wording.how_it_ended(self.match, outcome, self.names)
            tone: Tone = "good" if self.record.result == "win" else "ink"
            return Status(wording.result(self.match, outcome, self.names), tone, detail or how)
        if self.takes_moves:
            return Status(Text("Your move"), detail=Text("A move cannot be taken back"))
        waiting = Text("{name} to move", name=self.names[1 - self.record.player])
        return Status(waiting, "dim", Text("Send the link in any chat. The answer is a link too"))

    def _commit(self) -> None:
        record = replace(
            self.record, moves=self.match.notation(), outcome=self.match.outcome, moved=time()
        )
        self.record = self._saved = self._services.archive.save(record, self._saved)
        self.move_input = MoveInput(self.match.game, self.match.state)
        self.remark, self.is_warned = "", False
        self.changed()
