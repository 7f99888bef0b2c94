"""`marubatsu play --terminal`: reads a move or a command a line, and passes it to a `Session`."""

from __future__ import annotations

import io
import sys
from contextlib import suppress
from dataclasses import replace

from marubatsu.app.cli.streams import OutputFailed
from marubatsu.app.cli.terminal.scheduler import BlockingScheduler
from marubatsu.app.cli.terminal.transcript import Transcript
from marubatsu.app.model.play.session import Phase, Session
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.preferences import PreferenceFile, SideChoice
from marubatsu.app.model.services import Services
from marubatsu.config.catalog import Catalog
from marubatsu.config.loader import user_folder
from marubatsu.errors import MarubatsuError, blame
from marubatsu.storage.archive import Archive
from marubatsu.strategy import HUMAN
from marubatsu.text import Text, fold

_LONGEST_LINE = 200  # characters; a refusal quotes the line, and should not fill the screen
_SIDES = {"1": 0, "first": 0, "x": 0, "2": 1, "second": 1, "o": 1}
_ANSWERS = {"": True, "y": True, "yes": True, "n": False, "no": False}


class _Quit(Exception):
    """The player has typed `quit`, or the input has ended."""


def play(catalog: Catalog, preferences: PreferenceFile, setup: Setup, *, interactive: bool) -> None:
    """Play one game, or at an interactive terminal as many as the player likes."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        encoding = None if sys.stdin.isatty() else "utf-8"
        sys.stdin.reconfigure(encoding=encoding, errors="replace", newline=None)
    if setup.asks_side and not interactive:  # a list of moves must mean the same every time
        side: SideChoice = "alternate" if setup.choice.opponent == HUMAN else "first"
        setup = replace(setup, choice=replace(setup.choice, side=side), asks_side=False)
    scheduler = BlockingScheduler()
    services = Services(catalog, preferences, Archive(user_folder()), scheduler)
    services.archive.repair()
    try:
        _TerminalGame(Session(services, setup), scheduler, interactive=interactive).run()
    except (MarubatsuError, OutputFailed):
        raise
    except Exception as error:  # a plug-in's game may fail at any move
        raise MarubatsuError(str(blame(error))) from error


class _TerminalGame:
    def __init__(
        self, session: Session, scheduler: BlockingScheduler, *, interactive: bool
    ) -> None:
        self._session, self._scheduler, self._interactive = session, scheduler, interactive
        self._out = Transcript(session)

    def run(self) -> None:
        session = self._session
        try:
            with suppress(_Quit):
                session.activate()
                self._play_game()
                while self._interactive and self._wants_another():
                    self._out.new_line()
                    session.play_again()
                    self._play_game()
        except KeyboardInterrupt:
            self._out.new_line()
            raise
        finally:
            session.deactivate()
            self._out.notices()
            if self._can_be_continued():
                self._out.say(Text("The game is saved. You can continue it in the app."), "dim")

    def _can_be_continued(self) -> bool:
        """Whether the game is unfinished and stored, with no sign of trouble with the files."""
        record = self._session.record
        if record.outcome or not record.moves or self._out.has_warned:
            return False
        return record in self._session.services.archive.games(1, mode=record.mode)

    def _play_game(self) -> None:
        session, out = self._session, self._out
        out.introduce()
        session.changed = out.follow
        if session.phase is Phase.CHOOSING_SIDE:
            session.choose_side(self._side())
        out.seats()
        out.how_to_type()
        while True:
            self._scheduler.run()
            out.notices()
            out.position()
            if session.phase is Phase.OVER:
                return
            self._handle_line(self._read_move())

    def _read_move(self) -> str:
        session, prompt = self._session, Text("Your move")
        if not session.kind.has_cpu:
            prompt = Text("{name} to move", name=session.names[session.match.to_move])
        while not (line := self._read(prompt)):
            pass
        return line

    def _handle_line(self, line: str) -> None:
        session = self._session
        session.dismiss()
        match line:
            case "undo" if session.kind.can_undo:
                session.undo()
            case "undo":
                self._out.say(Text("There is no move to take back"), "yellow")
            case "hint":
                session.ask_for_hint()
            case "resign":
                session.resign()
            case "help" | "?":
                self._out.help()
            case _:
                session.play(line)

    def _side(self) -> int:
        setup = self._session.setup
        if not setup.asks_side:
            return self._session.player
        self._out.position()
        while (line := self._read(Text("Type 1 to go first, or 2 to go second"))) not in _SIDES:
            pass
        return _SIDES[line]

    def _wants_another(self) -> bool:
        while (line := self._read(Text("Play again? [Y/n]"))) not in _ANSWERS:
            pass
        return _ANSWERS[line]

    def _read(self, prompt: str) -> str:
        """The next line, in lower case. Raises `_Quit` if there is to be none."""
        self._out.say(prompt, "bold", end=" > ")
        typed = sys.stdin.readline() if sys.stdin else ""
        line = fold(typed.replace("\N{BYTE ORDER MARK}", ""))
        if len(line) > _LONGEST_LINE:
            line = f"{line[:_LONGEST_LINE]}…"
        if not self._interactive:  # no terminal has echoed it
            self._out.say(line, end="")
        if not self._interactive or not typed.endswith("\n"):
            self._out.new_line()
        if not typed or line in ("quit", "exit", "q"):
            raise _Quit
        return line
