"""Turns the buttons that a kind of game offers into actions."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.play.kinds.kind import Button
from marubatsu.app.model.play.session import Phase, Session
from marubatsu.app.model.play.setup import Setup
from marubatsu.text import Text

Ways = Mapping[str, Callable[..., object]]


def game_buttons(session: Session, ways: Ways, side: int | None = None) -> list[Action]:
    """The buttons to offer now. `ways` has the acts that are the screen's to do.

    Where each person has buttons of their own, `side` says whose these are.
    """
    acts: Ways = {
        **{act: partial(session.after_warning, act) for act in ("undo", "hint", "give up")},
        "side": session.choose_side,
        "again": session.play_again,
        **ways,
    }
    return [
        Action(
            each.words,
            partial(acts[each.act], *each.values),
            each.main,
            each.enabled,
            each.lit,
            confirms=each.act == session.warned_of,
        )
        for each in offered(session, side)
    ]


def offered(session: Session, side: int | None = None) -> list[Button]:
    if session.phase is Phase.CHOOSING_SIDE:
        sides = (Text("Go first"), Text("Go second"))
        return [Button(words, "side", values=(n,)) for n, words in enumerate(sides)]
    if session.phase is Phase.OVER:
        return session.kind.buttons_at_the_end()
    may_act = side in (None, session.match.to_move)
    return session.kind.buttons_in_play(is_on_turn=may_act and session.takes_moves, may_act=may_act)


def go_on(session: Session, play: Callable[[Setup], object]) -> None:
    """Go where the ending leads: to the session's next game, or with `play` to another setup."""
    if not (setup := session.kind.ending().setup):
        session.play_again()
        return
    if setup.mode.name == session.setup.mode.name:  # another opponent, as if it had been picked
        session.services.preferences.remember(setup.mode.name, setup.choice)
    play(setup)
