"""One trick as it was played against the player: as it is stored, and as it is shown."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from marubatsu.app.model.display.picture import Picture
from marubatsu.config.catalog import Catalog
from marubatsu.config.character import Face
from marubatsu.config.voices import words_of
from marubatsu.errors import MarubatsuError
from marubatsu.game import Game
from marubatsu.match import Match
from marubatsu.ply import Ply
from marubatsu.storage.record import Record
from marubatsu.storage.topics.cheater import Moment
from marubatsu.strategies.tricks import TRICKS
from marubatsu.text import Multilingual, Text
from marubatsu.tricks import Trick


def moments(record: Record, match: Match) -> Iterator[tuple[Trick, Moment]]:
    """Each trick that was played against the player, in order."""
    excuses, turns = iter(record.excuses), []
    for ply in match.history:
        turns.append(ply.notation(match.game))
        for index, trick in enumerate(ply.decision.tricks):
            excuse = next(excuses, {})
            if ply.side != record.player:
                yield trick, Moment(record.game, " ".join(turns), index, record.strategy, excuse)


def most_outrageous(record: Record, match: Match) -> Moment | None:
    """The worst kind of trick in a game; of several, the one that moved most, then the last."""

    def outrage(found: tuple[Trick, Moment]) -> tuple[int, int, int]:
        trick, moment = found
        kinds = [*TRICKS, trick.name]  # a plug-in's is rarer than any of ours, and so comes top
        return kinds.index(trick.name), len(_cells_of(trick)), len(moment.moves)

    worst = max(moments(record, match), key=outrage, default=None)
    return worst[1] if worst else None


@dataclass(frozen=True)
class Crime:
    """A moment, played through again."""

    game: Game
    ply: Ply
    index: int
    face: Face
    excuse: str
    is_first: bool  # of the game's tricks

    @classmethod
    def of(cls, catalog: Catalog, moment: Moment) -> Crime:
        """Raises `MarubatsuError` if its rules are gone or its moves make no sense."""
        match = Match.from_notation(catalog.games.read(moment.game), moment.moves)
        if not match.history or moment.index not in range(len(match.history[-1].decision.tricks)):
            raise MarubatsuError(Text("The trick is missing from its game."))
        entry = catalog.strategies.get(moment.strategy)
        face = entry.character.face if entry else Face.from_name(moment.strategy)
        *earlier, ply = match.history
        is_first = not (moment.index or any(each.decision.tricks for each in earlier))
        return cls(match.game, ply, moment.index, face, Multilingual(moment.excuse), is_first)

    @property
    def trick(self) -> Trick:
        return self.ply.decision.tricks[self.index]

    @property
    def title(self) -> str:
        return words_of(self.trick.name).title

    @property
    def player(self) -> int:
        """The side that it was played against."""
        return 1 - self.ply.side

    @property
    def before(self) -> Picture:
        """The board, with the marks framed that are about to go."""
        picture = Picture.of(self.game, self.ply.stages[self.index], self.player)
        return replace(picture, frames=self.trick.removes)

    @property
    def after(self) -> Picture:
        """The board, with what changed framed. If the game ended there, the ending shows too."""
        ply, frames = self.ply, _cells_of(self.trick)
        is_last = self.index == len(ply.decision.tricks) - 1
        # Extra moves are a crime only together with the move that was due.
        is_extra = frames == tuple(self.trick.places) and not self.trick.removes
        if is_last and is_extra and frames and ply.decision.move is not None:
            frames += (self.game.gesture(ply.stages[self.index + 1], ply.decision.move)[1],)
        if is_last and (ply.outcome or frames != _cells_of(self.trick)):
            picture = Picture.after(self.game, ply, self.player)
        else:
            picture = Picture.of(self.game, ply.stages[self.index + 1], self.player)
        return replace(picture, frames=frames, last=None)


def _cells_of(trick: Trick) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*trick.removes, *trick.places, *trick.gives)))
