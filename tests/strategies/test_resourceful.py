"""The second season's cheater wins under every set of precautions."""

from itertools import chain, combinations
from random import Random

import pytest

import marubatsu as mb
from marubatsu.strategies.resourceful import Resourceful
from marubatsu.tricks import LAST_STAND
from tests.support.games import CATALOG
from tests.support.matches import finish

PRECAUTIONS = CATALOG.mode("rigged").precautions
SETS = list(chain(*(combinations(PRECAUTIONS, n) for n in range(len(PRECAUTIONS) + 1))))
SAMPLE = [*Random(0).sample(SETS, 3), SETS[-1]]


def stopped_by(taken):
    return tuple(trick for name in taken for trick in PRECAUTIONS[name].stops)


@pytest.mark.parametrize(
    "taken",
    [each if each in SAMPLE else pytest.param(each, marks=pytest.mark.exhaustive) for each in SETS],
    ids="+".join,
)
def test_the_win_is_proved_from_both_seats(taken):
    cheater = Resourceful(stopped := stopped_by(taken))
    for seat in (0, 1):
        audit = CATALOG.audit("rigged", cheater, seat)
        assert (audit.verdict, audit.exact) == ("always wins", True)
        assert audit.fewest_tricks >= 1
    for seed in range(6):  # with a referee who refuses what is stopped
        seats = (cheater, CATALOG.strategy("sleepy"))[:: 1 - seed % 2 * 2]
        match = finish(
            mb.Match(CATALOG.game("classic"), *seats, tricks=True, seed=seed, stopped=stopped)
        )
        assert match.outcome.winner == seed % 2
        assert (LAST_STAND in match.notation()) == (taken == SETS[-1])
        assert mb.Match.from_notation(match.game, match.notation()).outcome == match.outcome


def test_the_referee_refuses_a_trick_that_is_stopped(classic):
    match = mb.Match(classic, None, Resourceful(), tricks=True, stopped=stopped_by(SETS[-1]))
    while not match.outcome:
        match.step() if match.to_move else match.play(classic.moves(match.state)[0])
    assert (match.outcome.winner, match.outcome.cause) == (0, "forfeit")
    assert "A precaution has stopped" in match.outcome.detail


@pytest.mark.parametrize(
    ("trick", "cause"), [("wnid", "did you mean 'wind'"), (LAST_STAND, "last stand")]
)
def test_a_precaution_cannot_stop_just_anything(write, trick, cause):
    text = "modes:\n  m:\n    game: mnk\n    tricks: true\n"
    text += f"    precautions: {{p: {{stops: [{trick}]}}}}"
    with pytest.raises(mb.ConfigError, match=f"line 5: .*{cause}"):
        mb.load(write(text))


@pytest.mark.parametrize("outer", ["rules, rules: [{ask: last}]", "mix, of: {last: 1}"])
def test_a_strategy_that_asks_it_has_its_last_stand(write, outer):
    last = f"type: resourceful, stopped: [{', '.join(stopped_by(SETS[-1]))}]"
    catalog = mb.load(write(f"strategies: {{last: {{{last}}}, outer: {{type: {outer}}}}}"))
    assert catalog.audit("rigged", "outer", 1).verdict == "always wins"
