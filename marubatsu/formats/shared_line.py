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
# The winner, and the cause that the board does not show.
ENDINGS = {
    "first-resigns": (1, "resignation"),
    "second-resigns": (0, "resignation"),
    "first-forfeits": (1, "forfeit"),
    "second-forfeits": (0, "forfeit"),
    "first-wins": (0, "declared"),
    "second-wins": (1, "declared"),
    "drawn": (None, "declared"),
}
_COMPARED = ("width", "height", "line", "misere")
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
        """Refuse a line of another game, or of this one with other settings."""
        name, own = fold(self.name), in_brief(game)
        meanings = [_LEFT_OUT.get(name, {})] if name == own["type"] else []
        meanings += filter(None, [game.known_modes.get(name)])
        if not meanings:
            raise OtherGame(Text("That line is of another game: {name}", name=self.name[:60]))
        stated = (own if own in meanings else meanings[0]) | dict(self.settings)
        size = [stated.get(key, str(getattr(game, key))) for key in ("width", "height")]
        if all(side.isdecimal() and len(side) < 5 for side in size):
            require_size(game, int(size[0]), int(size[1]))
        if name == "variant" and not _has_these_twists(game, self.settings):
            raise OtherGame(Text("That line is of another game: {name}", name=name))
        for key in (*_COMPARED, "weights"):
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


def _has_these_twists(game: Playable, settings: Mapping[str, str]) -> bool:
    def spelt(value: object) -> list[str]:
        return re.findall(r"\w+", fold(str(value)))

    own = getattr(game, "changed", settings)
    return {k: spelt(v) for k, v in own.items()} == {k: spelt(v) for k, v in settings.items()}


def in_brief(game: Playable) -> dict[str, str]:
    """A game's type, and the settings by which a line is checked against it."""
    settings = {key: fold(str(getattr(game, key))) for key in _COMPARED if hasattr(game, key)}
    return {"type": game.registered_as} | settings


def is_shared_line(text: str) -> bool:
    """Whether `text` is `mb1` and then a name. `Mb1 La1` is two moves of stacking instead."""
    return bool(_OPENING.match(text))


def read_shared_line(text: str) -> SharedLine:
    """Take apart text of which `is_shared_line` holds."""
    words = text.split()
    ending = fold(words.pop()) if len(words) > 2 and fold(words[-1]) in ENDINGS else ""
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
