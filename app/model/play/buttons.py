"""The buttons under the board, in each phase of a game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Literal

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.play.ending import Ending
from marubatsu.app.model.play.session import Phase, Session
from marubatsu.app.model.play.setup import Setup
from marubatsu.text import Text


def game_buttons(
    session: Session,
    *,
    leave: Callable[[], object],
    review: Callable[[], object],
    reveal: Callable[[], object],
    album: Callable[[], object],
    play: Callable[[Setup], object],
    award: Callable[[], object] | None = None,
    side: int | None = None,
) -> list[Action]:
    """The buttons to offer now. The callables lead to another screen.

    Where each person has buttons of their own, `side` says whose these are.
    """
    phase = session.phase
    if phase is Phase.CHOOSING_SIDE:
        return [
            Action(Text("Go first"), lambda: session.choose_side(0)),
            Action(Text("Go second"), lambda: session.choose_side(1)),
        ]

    def costly(words: str, act: Literal["undo", "hint", "give up"], enabled: bool) -> Action:
        do = partial(session.after_warning, act)
        return Action(words, do, enabled=enabled, confirms=session.is_warned(act))

    undo = costly(Text("Undo"), "undo", session.can_undo)
    words = Text("Best move") if session.setup.practice else Text("Hint")
    may_act = side in (None, session.match.to_move)
    hint = costly(words, "hint", may_act and phase is Phase.PERSON)
    if session.setup.practice:
        again = Action(Text("Same board"), session.play_again)
        return [undo, again if phase is Phase.OVER else hint, Action(Text("Leave"), leave)]
    if phase is not Phase.OVER:
        may_act &= session.has_begun or not session.recorder.is_rigged
        return [undo, hint, costly(Text("Give up"), "give up", may_act)]
    others, ending = [Action(Text("Review"), review)], Ending.of(session)
    if any(ply.decision.tricks for ply in session.match.history):  # its last slide offers Review
        others = [Action(Text("What really happened"), reveal)]
    if session.recorder.is_rigged:
        others.append(Action(Text("Album"), album, lit=bool(session.new_in_album)))
    if ending.certificate and award:
        return [*others, Action(Text("Collect the prize"), award, main=True)]
    if ending.setup is None:
        return [*others, Action(ending.next_step, session.play_again, main=True)]
    onward = Action(ending.next_step, partial(move_on, session, ending.setup, play), main=True)
    if session.recorder.is_rigged:
        return [*others, onward]
    return [*others, Action(Text("Play again"), session.play_again), onward]


def move_on(session: Session, setup: Setup, play: Callable[[Setup], object]) -> None:
    """Go where the ending leads."""
    if setup.mode.name == session.setup.mode.name:  # another opponent, as if it had been picked
        session.services.preferences.remember(setup.mode.name, setup.choice)
    play(setup)
