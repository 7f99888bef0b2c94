"""A game as one line: `mb1 mnk width=4 as-second b2 a1 c3 first-resigns`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import unquote

from marubatsu.formats.playable import Playable
from marubatsu.formats.refusals import OtherGame, require_size
from marubatsu.text import Text, fold

FORMAT = "mb1"
NOT_A_GAME = Text("That is not a game. A game looks like: mb1 mnk b2 a1")

_OPENING = re.compile(
    rf"{FORMAT}\s++(?![0-9]+[.)]|(?:[sml]|[a-c][1-3]-)[a-c][1-3])\S", re.IGNORECASE
)
_PLAYERS = {"as-first": 0, "as-second": 1}
_ENDINGS = {f"{side}-{verb}" for side in ("first", "second") for verb in ("resigns", "forfeits")}
# A line leaves out default settings, so these never change.
_LEFT_OUT = {"mnk": {"width": "3", "height": "3", "line": "3", "misere": "false"}}


@dataclass(frozen=True)
class SharedLine:
    """The parts of a line, still as text."""

    name: str  # of a game's type, or of a mode
    settings: Mapping[str, str]
    player: int
    moves: str
    ending: str

    def require_fit(self, game: Playable) -> None:
        """Refuse a line whose settings are not this game's. Only a catalog knows a mode's."""
        stated = _LEFT_OUT.get(fold(self.name), {}) | dict(self.settings)
        size = [stated.get(key, str(getattr(game, key))) for key in ("width", "height")]
        if all(side.isdecimal() and len(side) < 5 for side in size):
            require_size(game, int(size[0]), int(size[1]))
        for key in ("width", "height", "line", "misere", "weights"):
            if key in stated and (value := getattr(game, key, None)) is not None:
                ours = ",".join(map(str, value)) if isinstance(value, tuple) else fold(str(value))
                if fold(stated[key]) != ours:
                    raise OtherGame(
                        Text(
                            "That game has {theirs}, but this one has {ours}",
                            theirs=f"{key}={stated[key][:60]}",
                            ours=f"{key}={ours}",
                        )
                    )


def is_shared_line(text: str) -> bool:
    """Whether `text` is `mb1` and then a name. `Mb1 La1` is two moves of stacking instead."""
    return bool(_OPENING.match(text))


def read_shared_line(text: str) -> SharedLine:
    """Take apart text of which `is_shared_line` holds."""
    words = text.split()
    ending = fold(words.pop()) if len(words) > 2 and fold(words[-1]) in _ENDINGS else ""
    settings, moves, player = {}, [], 0
    for word in words[2:]:
        if "=" in word:
            key, _, value = word.partition("=")
            settings[fold(key)] = unquote(value)
        elif fold(word) in _PLAYERS:
            player = _PLAYERS[fold(word)]
        else:
            moves.append(word)
    return SharedLine(unquote(words[1]), settings, player, " ".join(moves), ending)
