"""Games by link. Each link holds the whole game, and must go on from what is known of it here."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from time import time

from marubatsu.app.model.friends.two_people import one_line
from marubatsu.app.model.play import saved_games
from marubatsu.app.model.play.kinds.by_link import recipient
from marubatsu.app.model.review.sharing import from_line, to_line
from marubatsu.app.model.services import Services
from marubatsu.errors import MarubatsuError
from marubatsu.formats.link import CUT_SHORT, Link, new_game_id, rematch_prefix
from marubatsu.formats.shared_line import is_shared_line
from marubatsu.game import SIDES, Game
from marubatsu.match import Match
from marubatsu.storage.record import Record
from marubatsu.text import Text

_MODE = "@link"  # under which the archive files them
_MOST = 10_000  # games that are looked through
_LAST_RESULTS = {
    "win": Text("You won the last game. This is a rematch."),
    "draw": Text("The last game was a draw. This is a rematch."),
    "loss": Text("You lost the last game. This is a rematch."),
}
_ALTERED = Text("That link does not fit the game as it stands here, so nothing was changed.")


class WentOnElsewhere(MarubatsuError):
    """The link has moves of the player's own that were not made on this device."""


class WhoseLink(MarubatsuError):
    """An address of a game that is unknown here. Its owner may have moved it, or sent it."""


def link_games(services: Services, count: int = _MOST) -> list[Record]:
    """The latest first, without those that were removed."""
    return [game for game in services.archive.games(count, mode=_MODE) if not game.replaced]


def begin(services: Services, game: Game, friend: str = "", after: str = "") -> Record:
    """A new game, newly dealt. It is stored with its first move."""
    spec = services.catalog.games.describe(game.dealt(None))
    return Record(spec, mode=_MODE, link=new_game_id(after), names=("", friend))


def receive(services: Services, link: Link, *, is_mine: bool | None = None) -> tuple[Record, str]:
    """The game as it is stored after the link, and a notice if there is anything to tell.

    `is_mine` is the player's answer to `WentOnElsewhere` or `WhoseLink`.
    """
    if not is_shared_line(link.value):
        raise MarubatsuError(CUT_SHORT)
    sent = from_line(services.catalog, link.value)
    if sent.tricks or (sent.outcome and sent.outcome.cause in ("forfeit", "declared")):
        raise MarubatsuError(Text("Only a fair game can be played by link."))
    match = saved_games.restore(services.catalog, sent)
    owner = SIDES.index(own) if (own := link.options.get("own")) in SIDES else None
    side = owner if owner is not None and is_mine is not False else recipient(match)
    # After a restore, a family's device may have both sides of one game.
    games = services.archive.games(_MOST, mode=_MODE)
    sides = [game for game in games if game.link == link.options["id"]]
    known = max(sides, key=lambda game: game.player == side, default=None)
    if not known and side != recipient(match) and is_mine is None:
        raise WhoseLink(
            Text("This game has the moves {moves}. Who made the last one?", moves=sent.moves[-60:])
        )
    if known and (why := _why_not_next(known, sent, match, is_mine=bool(is_mine))):
        if known.replaced and why != _ALTERED:
            known = services.archive.save(replace(known, replaced=False), known)
        return known, "" if owner == known.player and why != _ALTERED else why
    record = known or replace(sent, mode=_MODE, link=link.options["id"], player=side)
    if (friend := _friends_name(link, record.player, match)) or not known:
        record = replace(record, names=(friend, "") if record.player else ("", friend))
    record = replace(record, moves=sent.moves, outcome=sent.outcome, moved=time(), replaced=False)
    return services.archive.save(record, known), _end_the_last_game(services, link)


def _friends_name(link: Link, player: int, match: Match) -> str:
    """A link names whoever it is not meant for."""
    is_meant_for = link.options.get("own") or SIDES[recipient(match)]
    return one_line(link.options.get("from", "")) if is_meant_for == SIDES[player] else ""


def _game_before(services: Services, game_id: str) -> Record | None:
    games = link_games(services)
    return next((game for game in games if game_id.startswith(rematch_prefix(game.link))), None)


def _end_the_last_game(services: Services, link: Link) -> str:
    """A rematch brings the end of the game before it, in case that was never sent."""
    last = "last" in link.options and _game_before(services, link.options["id"])
    if last and not last.outcome:
        with suppress(MarubatsuError):  # the rematch itself is sound
            record, _ = receive(services, Link("turn", link.options["last"], {"id": last.link}))
            return _LAST_RESULTS.get(record.result or "", "")
    return ""


def _why_not_next(known: Record, sent: Record, match: Match, *, is_mine: bool) -> str:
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
        if is_mine:
            return ""
        raise WentOnElsewhere(
            Text("That link has moves of yours that were not made here. Did you make them?")
        )
    return "" if recipient(match) == known.player else _ALTERED


def link_of(services: Services, record: Record) -> Link:
    """What to send."""
    line = to_line(services.catalog, replace(record, player=0))
    options = {"from": services.preferences.current.link_name}
    if len(record.moves.split()) <= 2 and (last := _game_before(services, record.link)):
        options["last"] = to_line(services.catalog, replace(last, player=0))
    return Link("turn", line, options | {"id": record.link})


def address_of(services: Services, record: Record) -> Link:
    """What opens the game for the same player in another browser."""
    line = to_line(services.catalog, replace(record, player=0))
    options = {"from": "".join(record.names), "own": SIDES[record.player], "id": record.link}
    return Link("turn", line, options)


def rematch(services: Services, record: Record) -> Record:
    """The same game with the same friend, and a new deal."""
    spec = {key: value for key, value in record.game.items() if key != "weights"}
    return begin(services, services.catalog.games.read(spec), "".join(record.names), record.link)
