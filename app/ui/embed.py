"""A board for other Kivy apps. It saves nothing, makes no sound, and leaves the window alone."""

from __future__ import annotations

from typing import Any

from kivy.clock import Clock
from kivy.properties import ObjectProperty

import marubatsu
from marubatsu.app.model.input.gestures import Point, TouchTarget
from marubatsu.app.model.play.embedded import Announcer, BoardOptions
from marubatsu.app.model.play.session import Session
from marubatsu.app.model.play.snapshot import Snapshot
from marubatsu.app.model.preferences import SideChoice
from marubatsu.app.ui.board.playable import PlayableBoard
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.platform import this_device
from marubatsu.app.ui.widgets.touch_root import TouchRoot
from marubatsu.config.catalog import Catalog
from marubatsu.errors import MarubatsuError

_DEFAULTS = BoardOptions()


class GameBoard(TouchRoot):
    """Plays any mode by touch while it has a parent. Other keywords go to `Widget`.

    A change of its properties starts a new game before the next frame, so that several can be
    set in any order. If they do not fit, they go back, and `ConfigError` is raised.
    """

    __events__ = ("on_move", "on_game_over")

    # Not StringProperty, whose own refusal would not say what is allowed.
    mode = ObjectProperty(_DEFAULTS.mode, allownone=True)
    opponent = ObjectProperty(_DEFAULTS.opponent, allownone=True)
    side = ObjectProperty(_DEFAULTS.side, allownone=True)
    catalog = ObjectProperty(_DEFAULTS.catalog, allownone=True)
    theme = ObjectProperty(_DEFAULTS.theme, allownone=True)

    def __init__(
        self,
        mode: str = "classic",
        opponent: str | None = None,
        side: SideChoice = "first",
        *,
        catalog: Catalog | None = None,
        theme: str = "dark",
        **kwargs: Any,
    ) -> None:
        # Only what differs from its default is passed on, as it overrules a class's kv rule.
        wishes = BoardOptions(mode, opponent, side, catalog, theme)._asdict()
        given = {key: value for key, value in wishes.items() if value != getattr(_DEFAULTS, key)}
        self._granted: BoardOptions | None = None
        self._is_made = False
        super().__init__(**given, **kwargs)
        self._is_made = True
        self._announcer = Announcer()
        self._follow_soon = Clock.create_trigger(self._follow_wishes, -1)
        self.bind(**dict.fromkeys(BoardOptions._fields, self._follow_soon))
        self.bind(pos=self._place, size=self._place, parent=self._follow_parent)
        if "__no_builder" not in kwargs:  # else kv is yet to set the properties
            self._follow_wishes()

    @property
    def match(self) -> marubatsu.Match:
        """The game in progress, to read."""
        self._follow_wishes()
        return self._session.match

    @property
    def player(self) -> int:
        """The person's side in this game."""
        self._follow_wishes()
        return self._session.player

    def retry(self) -> None:
        """Start a new game, at once."""
        if not self._follow_wishes():
            self.gestures.cancel()
            self._session.play_again()
            self._session.choose_side(self._session.player)

    def on_move(self, move: str, side: int) -> None:
        """The event that each turn of either side sends, with its notation."""

    def on_game_over(self, outcome: marubatsu.Outcome) -> None:
        """The event that each finished game sends once."""

    def on_kv_post(self, base_widget: object) -> None:
        if self._is_made:
            self._follow_wishes()

    def targets_at(self, point: Point) -> list[TouchTarget]:
        return self._board.targets_at(point) if self._granted else []

    def _follow_wishes(self, *_: object) -> bool:
        """Start a new game if a property has changed, and say whether one has."""
        wishes, before = (
            BoardOptions(*(getattr(self, key) for key in BoardOptions._fields)),
            self._granted,
        )
        if wishes == before:
            return False
        try:
            session = wishes.session(this_device().scheduler)
        except MarubatsuError:
            for key, value in (before or _DEFAULTS)._asdict().items():
                setattr(self, key, value)
            self._follow_soon.cancel()
            raise
        if before:
            self._session.deactivate()
            self.remove_widget(self._board)
        self._granted = wishes
        self._show(session)
        return True

    def _show(self, session: Session) -> None:
        self._session: Session = session
        self._board: PlayableBoard = PlayableBoard(
            Theme(session.services.preferences.current, this_device().language),
            Snapshot.of(session).picture,
            session,
        )
        session.changed = self._refresh
        session.play_sound = lambda name: self._board.shake() if name == "refused" else None
        self.add_widget(self._board, index=len(self.children))
        self._place()
        self._follow_parent()

    def _place(self, *_: object) -> None:
        if self._granted:
            self._board.place(Box(*self.pos, *self.size))

    def _follow_parent(self, *_: object) -> None:
        self.gestures.cancel()
        if self._granted:
            self._session.activate() if self.parent else self._session.deactivate()

    def _refresh(self) -> None:
        self._board.show(Snapshot.of(self._session).picture)
        moves, outcome = self._announcer.news(self._session)
        for move, side in moves:
            self.dispatch("on_move", move, side)
        if outcome:
            self.dispatch("on_game_over", outcome)
