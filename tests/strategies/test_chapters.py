"""The season's chapters always win, and never without a trick."""

import pytest

import marubatsu as mb
from marubatsu.strategies.tricks import TRICKS
from marubatsu.tricks import LAST_STAND
from tests.support.games import CATALOG

SEASON = CATALOG.mode("rigged").season
BOARDS = [
    ("rigged_weighted", {}),
    ("rigged_five", {}),
    ("rigged", {"width": 4, "height": 4}),
    ("rigged", {"width": 7, "height": 2, "line": 4}),
]


@pytest.mark.exhaustive
def test_every_chapter_is_proved_and_the_season_shows_every_trick():
    shown = set()
    for name in SEASON:
        certain = []
        for seat in (0, 1):
            audit = CATALOG.audit("rigged", name, seat)
            assert (audit.verdict, audit.exact) == ("always wins", True), (name, seat)
            assert audit.fewest_tricks >= 1, (name, seat)
            certain.append(audit.certain_tricks)
        shown |= certain[0] & certain[1]  # whichever seat the player takes
        assert certain[0] | certain[1] <= set(CATALOG.strategies[name].character.says)
    assert shown == set(TRICKS) - {LAST_STAND}


def test_the_audit_finds_the_plain_cheaters_games_without_a_trick():
    audit = CATALOG.audit("rigged", "cheater", 0)
    assert (audit.fewest_tricks, audit.certain_tricks) == (0, frozenset())


@pytest.mark.parametrize("name", SEASON)
def test_on_other_boards_it_wins_with_a_trick_and_its_games_replay(name):
    for mode, settings in BOARDS:
        for seed in range(8):
            seats = (name, ("random", "weak")[seed // 2 % 2])[:: 1 - seed % 2 * 2]
            match = CATALOG.match(mode, *seats, seed=seed, **settings)
            while not match.outcome:
                match.step()
            assert (match.outcome.winner, match.outcome.cause) == (seed % 2, "line"), match.outcome
            assert ":" in match.notation()
            again = mb.Match.from_notation(match.game, match.notation())
            assert (again.state, again.outcome) == (match.state, match.outcome)


@pytest.mark.parametrize(
    ("notation", "result"),
    [
        ("b2 nudge:-b2~b1 c3", ".x./.../..o"),
        ("a1 b2 c3 swap:-a1-b2-c3+a1+c3~b2 a2", "o../ox./..o"),
        ("b2 nudge:~b2 c3", "taken"),
        ("b2 nudge:-b2~d1 c3", "off the board"),
    ],
)
def test_a_trick_may_move_the_other_sides_marks(classic, notation, result):
    if "/" in result:
        assert classic.format_state(mb.Match.from_notation(classic, notation).state) == result
    else:
        with pytest.raises(mb.IllegalMove, match=result):
            mb.Match.from_notation(classic, notation)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("strategies: {c: {type: chapter, honest: weak, ending: [kat]}}", "did you mean 'cat'"),
        ("strategies: {c: {type: chapter, honest: week}}", "unknown strategy 'week'"),
        ("modes: {m: {game: mnk, tricks: true, season: [chapter_dog]}}", "unknown strategy"),
        ("modes: {m: {game: mnk, tricks: true, season: [weak]}}", "plays no tricks"),
        ("modes: {m: {game: mnk, tricks: true, season: cheater, ladder: weak}}", "not both"),
    ],
)
def test_a_bad_chapter_is_refused_at_load(write, text, cause):
    with pytest.raises(mb.ConfigError, match=f"line 1: .*{cause}"):
        mb.load(write(text))


@pytest.mark.parametrize("name", ["chapter_cat", "chapter_finale"])
def test_a_patient_chapter_leaves_the_player_three_moves(name):
    for seed in range(60):
        match = CATALOG.match("rigged", *(name, "random")[:: 1 - seed % 2 * 2], seed=seed)
        while not match.outcome:
            match.step()
        assert sum(ply.side != seed % 2 for ply in match.history) >= 3
        if name == "chapter_finale":
            game, state = match.game, match.history[-1].stages[0]
            assert game.winning_moves(game.passed(state)) or len(game.moves(state)) <= 2
