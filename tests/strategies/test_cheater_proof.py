from random import Random

import pytest

import marubatsu as mb
from marubatsu.analysis.exact_audit import every_roll
from marubatsu.games.mnk import MNK
from marubatsu.jobs import finish
from marubatsu.referee.ask import ask
from marubatsu.strategies import cheater, cheater_proof

CATALOG = mb.load()
GAME = CATALOG.game("classic")
WILD = cheater.Cheater(CATALOG.strategy("random"), {cheater.DISASTERS["wind"]: 1})


def whole_turns(state):
    for after in set(cheater_proof.steps(GAME, state)):
        goes_on = GAME.to_move(after) == GAME.to_move(state) and not GAME.outcome(after)
        yield from whole_turns(after) if goes_on else [after]


@pytest.mark.parametrize("seed", range(12))
def test_it_takes_just_the_turns_that_a_cheater_can(seed):
    match = mb.Match(GAME, CATALOG.strategy("random"), CATALOG.strategy("random"), seed=seed)
    for _ in range(Random(seed).randrange(2, 5)):
        match.step()

    def turn(dice):
        return ask(WILD, mb.Turn(GAME, match.state, dice=dice), may_cheat=True).state

    assert {state for _, state in every_roll(turn)} == set(whole_turns(match.state))


@pytest.mark.parametrize("seat", [0, 1])
def test_the_proof_holds_and_would_find_a_careless_cheater(seat, monkeypatch):
    assert finish(cheater_proof.always_wins(GAME, seat))
    assert finish(cheater_proof.always_wins(MNK(3, 2, 3), seat))
    monkeypatch.setattr(cheater, "is_a_pinch", lambda game, after: game.winning_moves(after))
    assert not finish(cheater_proof.always_wins(GAME, seat))


def test_it_does_not_vouch_for_a_plug_in():
    class Own(mb.Strategy):
        def exec(self, turn):
            raise ValueError

    assert cheater_proof.covers(GAME, WILD)
    assert not cheater_proof.covers(GAME, cheater.Cheater(Own()))
