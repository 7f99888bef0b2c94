"""A board of the player's own size and rules."""

from __future__ import annotations

from dataclasses import asdict, replace

from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.opponents.stake import Stake
from marubatsu.app.model.play.setup import Setup, own_board, remembered
from marubatsu.app.model.services import Services
from marubatsu.config.entries import Mode
from marubatsu.errors import MarubatsuError
from marubatsu.text import Text


class CustomBoard:
    """Starts as the player last set it up."""

    def __init__(self, services: Services, mode: Mode) -> None:
        self._services, self.mode = services, mode
        self.game = own_board(mode, services.preferences.current)
        self.stake = Stake.left_in(services, mode)

    def sizes(self) -> dict[str, str]:
        """Each number that `resize` can change, in words."""
        return {
            "width": Text("Width {n}", n=self.game.width),
            "height": Text("Height {n}", n=self.game.height),
            "line": Text("{n} in a row", n=self.game.line),
        }

    def picture(self) -> Picture:
        """The board, with one line on it."""
        game = self.game
        line = game.lines[0] if game.allows_any_free_cell else ()  # else it might be impossible
        return Picture.of(game, game.arrange(dict.fromkeys(line, 0), 1))

    def resize(self, key: str, step: int) -> bool:
        """Change a number, and say whether the limits allowed it. The line shrinks to fit."""
        sizes = asdict(self.game) | {key: getattr(self.game, key) + step}
        if key != "line":
            sizes["line"] = min(sizes["line"], max(sizes["width"], sizes["height"]))
        try:
            self.game = replace(self.game, **sizes)
        except MarubatsuError:
            return False
        return True

    def toggle_misere(self) -> None:
        """Switch between a line winning and a line losing."""
        self.game = replace(self.game, misere=not self.game.misere)

    def confirm(self) -> Setup | None:
        """Remember the board and return the setup of a game on it; None if `stake` warns."""
        if not self.stake.give_up():
            return None
        preferences, settings = self._services.preferences, asdict(self.game)
        preferences.change(board=settings)
        choice = remembered(self._services.catalog, self.mode, preferences.current, settings)
        return Setup(self.mode, choice, settings)
