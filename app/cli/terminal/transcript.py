"""Prints what happens in a session, in the player's language."""

from __future__ import annotations

from dataclasses import replace

from marubatsu.app.cli.drawing import draw
from marubatsu.app.cli.output import MARKS, console, size_letter
from marubatsu.app.model.cheater.trick_script import TrickScene
from marubatsu.app.model.display.language import Translator
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.plain_text import printable
from marubatsu.app.model.play.session import Phase, Session
from marubatsu.app.model.play.snapshot import Snapshot
from marubatsu.app.ui.platform import this_device
from marubatsu.text import Plural, Text

_STYLES = {"accent": "yellow", "good": "bold green", "dim": "dim"}
_EXAMPLES = 3  # legal moves that the help names
_COMMANDS = Text("Commands: undo, hint, resign, help, quit")


class Transcript:
    """Where the window redraws everything, this prints only what is new since the last call."""

    def __init__(self, session: Session) -> None:
        self._session, self._console = session, console()
        chosen = session.services.preferences.current.language
        self._translate = Translator(chosen, this_device().language)
        self.has_warned = False  # of trouble with the files
        self._turns_told = 0
        self._board_shown: object = None
        self._last_line = ""

    def say(self, text: str, style: str = "", end: str = "\n") -> None:
        """Print a sentence, unless it is empty. The terminal wraps it."""
        if text:
            self._console.print(self._words(text), style=style, end=end, soft_wrap=True)

    def new_line(self) -> None:
        """End the line, or leave one empty."""
        self._console.print()

    def notices(self) -> None:
        """Print on standard error whatever has gone wrong with the files."""
        for notice in self._session.services.take_notices():
            self.has_warned = True
            console(errors=True).print(self._words(notice), style="yellow", soft_wrap=True)

    def introduce(self) -> None:
        """Begin a game with the name of its mode."""
        mode = self._session.setup.mode
        self._turns_told, self._board_shown = len(self._session.match.history), None
        self.say(mode.title, "bold")
        self.say(mode.description, "dim")

    def seats(self) -> None:
        """Who plays which mark, and the streak or the tally."""
        snapshot = Snapshot.of(self._session)
        for seat in snapshot.seats:
            if seat.side is not None:
                sign, style = MARKS[seat.side]
                sign = str(seat.side + 1) if snapshot.picture.shares_marks else sign
                self.say(f"{sign}  {self._translate(seat.name)}", style)
        if level := self._session.kind.level:
            self.say(Text("Level {n} of {top}", n=level[0], top=level[1]), "dim")
        self.say(self._session.kind.heading, "bold")
        self.say(snapshot.badge, "dim")

    def how_to_type(self) -> None:
        """How a move is written in this game, and the commands."""
        game, state = self._session.match.game, self._session.match.state
        if game.hand(game.start(), 0) and not game.shares_marks:
            self.say(Text("Type Sb2, Mb2 or Lb2 to play from the hand, or a1-b2 to move a piece."))
        elif moves := game.moves(state)[:_EXAMPLES]:
            examples = ", ".join(map(game.format_move, moves))
            self.say(Text("Type one move a line, such as {moves}.", moves=examples))
        self.say(_COMMANDS, "dim")

    def help(self) -> None:
        """How to type and how to read the board, and the board again."""
        self.how_to_type()
        self.say(Text("( ) marks the last move, and [ ] a completed line."))
        if Snapshot.of(self._session).picture.regions:
            self.say(Text("A board that is won is filled with X or O."))
        self._board_shown = None

    def follow(self) -> None:
        """Print each trick and each CPU move as it happens. The session calls this on a change."""
        session = self._session
        if session.scenes:
            self._trick(session.scenes[0])
            return
        match = session.match
        for ply in match.history[self._turns_told :]:
            if match.seats[ply.side] is not None and ply.decision.move is not None:
                name, move = session.names[ply.side], match.game.format_move(ply.decision.move)
                reason = ply.decision.reason
                played = Text("{name} plays {move}", name=name, move=move)
                self.say(played, MARKS[ply.side][1], end=": " if reason else "\n")
                self.say(reason)
        self._turns_told = len(match.history)

    def position(self) -> None:
        """The board if it has changed, then any refusal or hint, or the result."""
        session, snapshot = self._session, Snapshot.of(self._session)
        if self._board_shown != (
            shown := (session.match.history, session.phase is Phase.CHOOSING_SIDE)
        ):
            self._board_shown = shown
            self._board(snapshot.picture)
            self._beside_the_board(snapshot.picture)
        if snapshot.rival and snapshot.rival.speech.line != self._last_line:
            self._quote(snapshot.rival.speech.line)
        status = snapshot.status
        if not session.remark and session.hint and session.hint.move is not None:
            move = session.match.game.format_move(session.hint.move)  # as it is to be typed
            status = replace(status, headline=Text("Try {move}", move=move))
        if session.remark or session.hint or session.phase is not Phase.PERSON:
            self.say(status.headline, _STYLES.get(status.tone, "bold"))
            self.say(status.detail)
        if ending := snapshot.ending:
            news = "" if ending.setup and ending.face else ending.news
            if session.record.in_season and session.record.is_played_out and ending.face:
                news = Text("Next: {name}", name=ending.next_step)
            for fact in (*ending.facts, news):
                self.say(fact)
            if ending.certificate:
                self.say(Text("Certificate of Fair Play"), "bold yellow")
                for paragraph in self._translate(ending.certificate.text).splitlines():
                    self.say(paragraph)
            self.say(snapshot.badge, "dim")

    def _quote(self, line: str) -> None:
        self._last_line, name = line, self._session.names[1 - self._session.player]
        if line:
            self.say(Text("{name}: “{line}”", name=name, line=line), "italic")

    def _trick(self, scene: TrickScene) -> None:
        session = self._session
        if session.line_is_due:
            self._quote(scene.line)
            return
        if session.last_scene is None:  # show what there was to lose
            self._board(Picture.at(session.match, len(session.match.history) - 1, session.player))
        self.say(scene.event or scene.verdict, "bold yellow")
        moves = scene.animation.moves
        if moves:
            steps = ", ".join(f"{start}→{end}" for start, end in sorted(moves.items()))
            self.say(Text("Marks moved: {moves}", moves=steps))
        removed = {c: side for c, side in scene.animation.removed.items() if c not in moves}
        placed = {} if moves else scene.animation.arrivals
        if gone := [cell for cell in removed if cell not in placed]:
            self.say(Text("Marks gone: {cells}", cells=" ".join(gone)))
        if stolen := [cell for cell in removed if placed.get(cell) == 1 - removed[cell]]:
            self.say(Text("Changed sides: {cells}", cells=" ".join(stolen)))
        if new := [cell for cell in placed if cell not in removed]:
            self.say(Text("New marks: {cells}", cells=" ".join(new)))

    def _board(self, picture: Picture) -> None:
        self.new_line()
        self._console.print(draw(picture), soft_wrap=True)
        self.new_line()

    def _beside_the_board(self, picture: Picture) -> None:
        """The hands, the points and where to play, in the games that have them."""
        match = self._session.match
        points = match.game.points(match.state) if match.history and not match.outcome else None
        for side, (sign, style) in enumerate(MARKS):
            if picture.full_hands and not picture.shares_marks:
                hand = " ".join(size_letter(p) for p in picture.hands if p.side == side) or "-"
                self.say(Text("{mark} in hand: {pieces}", mark=sign, pieces=hand), style)
            if points:
                words = Plural("{n} point", "{n} points", n=points[side])
                self.say(f"{sign}  {self._translate(words)}", style)
        boards = [region.cells for region in picture.regions if region.is_open]
        if len(boards) == 1 and not match.outcome:
            first, last = boards[0][0], boards[0][-1]
            self.say(Text("Play in the board from {first} to {last}", first=first, last=last))
        elif boards and not match.outcome:
            self.say(Text("Play on any cell marked *"))

    def _words(self, text: str) -> str:
        return printable(self._translate(text))
