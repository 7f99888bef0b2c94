from dataclasses import dataclass

import pytest

import marubatsu as mb
from tests.support.matches import finish


@dataclass(frozen=True)
class Scripted(mb.Strategy):
    reply: object

    def exec(self, turn):
        return self.reply(turn)


def cheating(*tricks, move="c3"):
    def reply(turn):
        played = move and turn.game.parse_move(turn.game.start(), move)
        return mb.Decision(played, tricks=tuple(map(mb.Trick.parse, tricks)))

    return Scripted(reply)


def test_a_person_and_a_strategy_take_turns(catalog):
    match = catalog.match("classic", first="human", second="textbook", seed=1)
    with pytest.raises(mb.IllegalMove, match="person's turn"):
        match.step()
    match.play("A1")
    with pytest.raises(mb.IllegalMove, match="not your turn"):
        match.play("c3")
    assert match.step().rule == "center"
    for bad in ("a1", "z9", "", 99, None):
        with pytest.raises(mb.IllegalMove):
            match.play(bad)
    assert match.notation() == "a1 b2"


@pytest.mark.parametrize("mode", ["classic", "rigged", "weighted"])
def test_a_seed_replays_a_game(catalog, mode):
    def game(seed):
        match = finish(catalog.match(mode, "random", catalog.modes[mode].opponents[0], seed=seed))
        return match.game.weights, match.notation()

    assert game(5) == game(5)
    assert len({game(seed) for seed in range(10)}) > 5


def test_no_cpu_moves_after_the_end(catalog):
    match = catalog.match("classic", "human", "perfect")
    match.replay("a1 b1 c1 a2 b2 c2 b3 a3 c3")
    assert match.outcome.winner == 0
    for animation in (match.step, lambda: match.play("a1"), lambda: match.resign(0)):
        with pytest.raises(mb.IllegalMove, match="over"):
            animation()


def test_a_late_answer_is_refused(catalog):
    match = catalog.match("classic", "human", "random")
    match.play("b2")
    think = match.thinking()
    match.rewind(0)
    for again in ("", "a1"):
        match.replay(again)
        with pytest.raises(mb.IllegalMove, match="another position"):
            match.accept(think())
        assert match.notation() == again


def test_a_trick_ignores_case():
    assert mb.Trick.parse(str(trick := mb.Trick("Zap", ["A1"], "B2"))) == trick
    assert str(trick) == "zap:-a1+b2"


def test_giving_up(catalog):
    match = catalog.match("classic")
    with pytest.raises(mb.IllegalMove, match="0 or 1"):
        match.resign(5)
    match.resign(0)
    assert match.outcome == mb.Outcome(1, "resignation")


@pytest.mark.parametrize(
    ("mode", "strategy", "cause"),
    [
        ("classic", cheating("wind:-a1"), "may not play tricks"),
        ("rigged", cheating("wind:-b1"), "no mark on b1"),
        ("rigged", cheating("plant:+a1"), "taken"),
        ("rigged", cheating("outside:+d1", move=None), "off the board"),
        ("rigged", cheating("wind:-a1", move=None), "not a legal move"),
        ("rigged", cheating("plant:+a2+b2+c2"), "over"),
        ("classic", Scripted(lambda turn: mb.Decision("b2")), "'b2' is a move's name"),
        ("rigged", Scripted(lambda turn: mb.Trick("x", removes=None)), "test_match.py, line"),
        ("rigged", Scripted(lambda turn: mb.Trick("ice-storm")), "letters, digits"),
        ("classic", Scripted(lambda turn: mb.Decision(1, scores={1: 0.5})), "to Score"),
        ("classic", Scripted(lambda turn: mb.Decision(1, nodes=None)), "whole number"),
        ("classic", Scripted(lambda turn: None), "must return a Decision"),
        ("rigged", Scripted(lambda turn: mb.Decision(1, tricks=("wind",))), "tuple of Trick"),
        ("classic", Scripted(lambda turn: 1 / 0), r"test_match.py, line "),
    ],
)
def test_a_strategy_that_breaks_the_rules_forfeits(catalog, mode, strategy, cause):
    match = catalog.match(mode, "human", strategy)
    match.play("a1")
    before = match.state
    decision = match.step()
    assert (match.state, decision.move) == (before, None)
    assert (match.outcome.winner, match.outcome.cause) == (0, "forfeit")
    assert cause in match.outcome.detail


def test_tricks_are_recorded_and_replayed(catalog):
    match = catalog.match("rigged", "human", cheating("wind:-a1", "plant:+b1"))
    match.play("a1")
    match.step()
    assert match.notation() == "a1 wind:-a1 plant:+b1 c3"
    assert match.game.format_state(match.state) == ".o./.../..o"
    assert match.to_move == 0


@pytest.mark.parametrize(
    ("notation", "message"),
    [
        ("a1 b1 wind:-b1 c1", r"Move 3 \(wind:-b1\): This seat may not play tricks"),
        ("a1 wind:-a1", "A move must follow"),
        ("a1 wind:a1 b2", "not a trick"),
        ("a1 b1 a1", r"Move 3 \(a1\)"),
    ],
)
def test_a_bad_record_changes_nothing(catalog, notation, message):
    match = catalog.match("rigged", "human", "cheater")
    with pytest.raises(mb.IllegalMove, match=message):
        match.replay(notation)
    assert match.history == ()


def test_a_strategy_that_never_returns_forfeits(classic):
    class Stuck(mb.Strategy):
        def exec(self, turn):
            while True:
                pass

    match = mb.Match(classic, Stuck(), move_seconds=0.1)
    assert match.step().move is None
    assert (match.outcome.winner, match.outcome.cause) == (1, "forfeit")
