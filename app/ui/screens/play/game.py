"""The game screen: draws a session's snapshots, and forwards touches to it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from marubatsu.app.model.cheater.moment import Crime, most_outrageous
from marubatsu.app.model.display.status import Action
from marubatsu.app.model.explain import slides
from marubatsu.app.model.explain.tutorial import Tutorial
from marubatsu.app.model.friends.two_people import TwoPeople
from marubatsu.app.model.play.buttons import Ways, game_buttons, go_on
from marubatsu.app.model.play.kinds.two_people import TwoPeopleGame
from marubatsu.app.model.play.session import Phase, Session
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.play.snapshot import Rival, Snapshot
from marubatsu.app.model.services import Services
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.screens.cheater.album import AlbumScreen
from marubatsu.app.ui.screens.cheater.certificate import CertificateScreen
from marubatsu.app.ui.screens.cheater.crime_card import CrimeCard
from marubatsu.app.ui.screens.cheater.picture import PictureScreen
from marubatsu.app.ui.screens.common.base import MARGIN, Header
from marubatsu.app.ui.screens.common.panels import NamePlate
from marubatsu.app.ui.screens.common.playable import PlayableScreen
from marubatsu.app.ui.screens.explain.slideshow import SlideshowScreen
from marubatsu.app.ui.screens.opponents.picker import OpponentScreen
from marubatsu.app.ui.screens.opponents.two_people import TwoPeopleScreen
from marubatsu.app.ui.screens.play.opponent_panel import OpponentPanel
from marubatsu.app.ui.screens.play.player_panel import FarSide, PlayerPanel
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import TARGET, Component, after_a_frame
from marubatsu.app.ui.widgets.controls import ButtonBar, Row
from marubatsu.storage.topics.cheater import Moment
from marubatsu.text import Text

_LARGE = 36  # cells


class GameScreen(PlayableScreen):
    """The board of a session, with the opponent above it and the player below."""

    def __init__(self, shell: Shell, setup: Setup, services: Services | None = None) -> None:
        self.session = Session(services or shell.services, setup)
        super().__init__(shell)
        self.tutorial = Tutorial(self.session)

    def build(self) -> None:
        theme, session = self.theme, self.session
        self._header = self.add(Header(self, session.kind.title, ("help", self._explain)))
        snapshot = Snapshot.of(session)
        self.add_board(snapshot.picture, session)
        self._buttons = self.add(ButtonBar(theme))
        self._seat_people(snapshot.rival)
        self.status = self._near.status
        self.refresh()

    def _seat_people(self, rival: Rival | None) -> None:
        """Add the panels above and below the board, on top so that a blackout leaves them lit."""
        theme = self.theme
        own, other = (NamePlate(theme, tone, self._choose) for tone in ("player", "cpu"))
        self._plates: list[NamePlate] = [own] if rival else [own, other]
        self._opponent = rival and OpponentPanel(theme, rival, self._choose)
        self._far: tuple[PlayerPanel, ButtonBar] | None = None
        top: Component
        if self._opponent:
            top, near = self._opponent, PlayerPanel(theme, own)
            self._opponent.enabled = self.session.kind.can_choose
        elif self._is_face_to_face:
            self._far = (PlayerPanel(theme, other, keeps_plate=True), ButtonBar(theme))
            top, near = FarSide(theme, *self._far), PlayerPanel(theme, own, keeps_plate=True)
        else:
            top, near = Row(theme, self._plates), PlayerPanel(theme, None)
        for plate in self._plates:
            plate.enabled = self.session.kind.can_choose
        self._top, self._near = self.add(top, on_top=True), self.add(near, on_top=True)

    @property
    def _is_face_to_face(self) -> bool:
        """Only a tablet has the room, and both people have to be at it."""
        are_here = all(map(self.session.kind.is_here, (0, 1)))
        return are_here and self.shell.preferences.face_to_face and self.theme.scale > 1

    def lay_out(self, box: Box) -> None:
        dp, board = self.theme.dp, self.board
        room, gap = self.room_for_panels(box, board), dp(6)
        header, room = room.cut_top(dp(TARGET), dp(2))
        buttons, room = room.cut_bottom(dp(TARGET), gap)
        self._header.place(header)
        self._buttons.place(buttons)
        above, below = self._top.height_for(room.width), self._near.height_for(room.width)
        if self._opponent and len(self.session.match.game.cells) > _LARGE:
            above = dp(68)
        spare = room.height - above - below - gap
        is_large = len(self.session.match.game.cells) > _LARGE
        beyond = dp(2 * MARGIN - 4) if is_large else gap  # a large board takes the margins too
        size = 0 if box.is_sideways else min(board.height_for(room.width + beyond), spare)
        spare -= size
        if self._opponent:  # what the result card does not need goes to the face
            above += spare - min(spare * 0.45, dp(72))
        elif self._far:
            above += spare / 2
        elif not box.is_sideways:
            room = room.cut_top(spare * 0.6)[1]
        strip, room = room.cut_top(above, gap / 2)
        self._top.place(strip)
        if not box.is_sideways:
            square, room = room.cut_top(size, gap / 2)
            board.place(square.inset(-beyond / 2, 0))
        self._near.place(room)

    def news(self) -> list[str]:
        match, news = self.session.match, list[str]()
        if match.history and not self.session.scenes:
            ply = match.history[-1]
            if ply.decision.move is not None:
                name, move = self.session.names[ply.side], match.game.format_move(ply.decision.move)
                news.append(Text("{name} played {move}", name=name, move=move))
        if self._opponent and self._opponent.speech:
            news.append(f"“{self._opponent.speech}”")
        return news

    def skippable(self) -> Callable[[], None] | None:
        return self._skip if self.session.phase is Phase.TRICK else None

    def _skip(self) -> None:
        self.shell.sounds.hush()
        self.session.skip()

    def snapshot(self) -> Snapshot:
        """What to show now."""
        return self.tutorial.shown_in(Snapshot.of(self.session))

    def buttons(self, side: int | None) -> list[Action]:
        """What to offer now: to one side, where each has buttons of its own."""
        return game_buttons(self.session, self.ways(), side)

    def ways(self) -> Ways:
        """What the buttons do that lead to another screen."""
        shell = self.shell
        return {
            "leave": shell.back,
            "review": self._review,
            "reveal": self._reveal,
            "album": lambda: shell.open(AlbumScreen(shell)),
            "award": self._award,
            "go on": self._go_on,
        }

    def refresh(self) -> None:
        snapshot, match = self.snapshot(), self.session.match
        is_by_hand = match.history and match.seats[match.history[-1].side] is None
        is_new = snapshot.picture.last != self.board.picture.last
        self.show_board(snapshot.picture, is_playable=snapshot.is_playable)
        if is_by_hand and is_new:  # on a slow phone, the mark should not wait for the words
            after_a_frame(lambda: self._show_panels(self.snapshot()))
        else:
            self._show_panels(snapshot)

    def _show_panels(self, snapshot: Snapshot) -> None:
        self._header.set_title(snapshot.title)
        self._header.set_badge(snapshot.badge)
        self._offer_picture()
        for plate, seat in zip(self._plates, snapshot.seats, strict=False):
            plate.show(seat)
        if self._opponent:
            self._opponent.show(snapshot.seats[1], snapshot.rival)
        self._near.show(snapshot.status, snapshot.ending)
        own = self.buttons(self.session.player if self._far else None)
        self._buttons.offer(self.tutorial.with_skip(own))
        if self._far:
            self._far[0].show(snapshot.status, snapshot.ending)
            self._far[1].offer(self.buttons(1 - self.session.player))
        if snapshot.phase not in (Phase.OVER, Phase.TRICK):
            self.confetti.stop()

    def _review(self) -> None:
        self.shell.review(lambda: self.session.record)

    def _go_on(self) -> None:
        go_on(self.session, partial(self.shell.play, replacing=1))

    def _award(self) -> None:
        ending, shell = self.session.kind.ending(), self.shell
        if certificate := ending.certificate:
            shell.open(CertificateScreen(shell, certificate, ending.next_step, self._go_on))

    def _choose(self) -> None:
        shell, kind = self.shell, self.session.kind
        if isinstance(kind, TwoPeopleGame):
            people = TwoPeople(shell.services, kind.mode, kind.people)
            shell.open(TwoPeopleScreen(shell, people, over_a_game=True))
        else:
            shell.open(OpponentScreen(shell, self.session))

    def _explain(self) -> None:
        pages = slides.how_to_play(self.session.kind.rules, self.session.match.game)
        self.shell.open(SlideshowScreen(self.shell, Text("How to play"), pages))

    def _reveal(self) -> None:
        pages = slides.what_really_happened(
            self.session.match, self.session.player, self.session.record.excuses
        )
        review = Action(Text("Review"), self._review_instead)
        self.shell.open(SlideshowScreen(self.shell, Text("What really happened"), pages, [review]))

    def _review_instead(self) -> None:
        self.shell.back()
        self._review()

    def _save_picture(self, moment: Moment) -> None:
        card = CrimeCard(self.shell, Crime.of(self.session.services.catalog, moment))
        self.shell.open(PictureScreen(self.shell, card))

    def _offer_picture(self) -> None:
        """After a game with tricks, a camera takes the place of the header's help."""
        session = self.session
        is_due = (
            session.phase is Phase.OVER and session.kind.is_rigged and self.shell.platform.has_files
        )
        if is_due and (moment := most_outrageous(session.record, session.match)):
            self._header.set_icon("camera", partial(self._save_picture, moment))
        else:
            self._header.set_icon("help", self._explain)
