"""Each challenge can be won with its tricks against any defence, and not without them."""

from dataclasses import replace

import pytest

import marubatsu as mb
from marubatsu.app.model.play.kinds.challenge import challenge_setup, solved
from marubatsu.app.model.play.session import Session
from marubatsu.storage.archive import Archive
from marubatsu.storage.topics.results import RESULTS
from marubatsu.strategies.held_tricks import HELD
from tests.support.brute import Brute, board_of
from tests.support.games import CATALOG

RIGGED = CATALOG.mode("rigged")
GAME = CATALOG.game("rigged")


def way_to_win(state, side, tricks, turns):
    """The first step, a trick or None and a cell, of a plan that no reply stops; by brute force."""

    def is_won(state, tricks, turns):
        if outcome := GAME.outcome(state):
            return outcome.winner == side
        if GAME.to_move(state) == side:
            return way_to_win(state, side, tricks, turns)
        return turns and all(is_won(GAME.play(state, m), tricks, turns) for m in GAME.moves(state))

    for cell in GAME.cells:
        trick = tricks and HELD[tricks[0]](mb.Turn(GAME, state), cell)
        if trick and is_won(trick.apply(GAME, state), tricks[1:], turns):
            return tricks[0], cell
    for move in GAME.moves(state):
        if is_won(GAME.play(state, move), tricks, turns - 1):
            return None, GAME.format_move(move)
    return None


@pytest.mark.parametrize("name", RIGGED.challenges)
def test_it_takes_the_trick_and_only_the_win_is_stored(services, pending, home, name):
    play = Session(services, challenge_setup(RIGGED, RIGGED.challenges[name]))
    assert Brute().value(board_of(GAME, play.match.state))[0] != "win"
    play.activate()
    while not play.match.outcome:
        trick, cell = way_to_win(
            play.match.state, play.player, play.match.held, play.kind.turns_left
        )
        if trick:
            play.kind.hold(trick)
        play.tap(cell)
        pending.run()
    assert (play.kind.has_won, play.match.held) == (True, [])
    archive = Archive(home)
    assert solved(archive.progress, RIGGED) == {name}
    assert (archive.games(1), archive.progress.all(RESULTS)) == ([], {})


def test_it_is_lost_when_the_turns_run_out(services, pending):
    play = Session(services, challenge_setup(RIGGED, replace(RIGGED.challenges["gust"], turns=1)))
    play.tap("b2")
    pending.run()
    assert play.kind.status_at_the_end().headline == "Not this time"
    assert not solved(services.archive.progress, RIGGED)
