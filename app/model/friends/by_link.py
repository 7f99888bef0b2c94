"""Games by link. Each link holds the whole game, and must go on from what is known of it here."""

from __future__ import annotations

from dataclasses import replace
from time import time

from marubatsu.app.model.friends.two_people import one_line
from marubatsu.app.model.play import saved_games
from marubatsu.app.model.play.kinds.by_link import recipient
from marubatsu.app.model.review.sharing import from_line, to_line
from marubatsu.app.model.services import Services
from marubatsu.errors import MarubatsuError
from marubatsu.formats.link import CUT_SHORT, Link, new_game_id
from marubatsu.formats.shared_line import is_shared_line
from marubatsu.game import Game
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
    # After a restore, a family's device may have both sides of one game.
    sides = [game for game in link_games(services) if game.link == link.options["id"]]
    known = max(sides, key=lambda game: game.player == recipient(match), default=None)
    if known and (why := _why_not_next(known, sent, match)):
        return known, why
    record = known or replace(sent, mode=_MODE, link=link.options["id"], player=recipient(match))
    if friend or not known:
        record = replace(record, names=(friend, "") if record.player else ("", friend))
    record = replace(record, moves=sent.moves, outcome=sent.outcome, moved=time())
    return services.archive.save(record, known), ""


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
    return "" if recipient(match) == known.player else _ALTERED


def link_of(services: Services, record: Record) -> Link:
    """What to send."""
    line = to_line(services.catalog, replace(record, player=0))
    return Link("turn", line, {"from": services.preferences.current.link_name, "id": record.link})


def rematch(services: Services, record: Record) -> Record:
    """The same game with the same friend, and a new deal."""
    spec = {key: value for key, value in record.game.items() if key != "weights"}
    return begin(services, services.catalog.games.read(spec), "".join(record.names))
