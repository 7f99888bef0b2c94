from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from random import Random

import pytest

import marubatsu as mb
from marubatsu.formats.sgf import write_sgf
from marubatsu.games.mnk import MNK
from marubatsu.grid import cell_place
from tests.support.games import CATALOG

CLASSIC, GOMOKU, STACKING = map(CATALOG.game, ("classic", "gomoku", "stacking"))
PSQ = "Piskvorky 15x15, 7:7, 0\n"


@dataclass(frozen=True)
class Gravity(MNK):
    def moves(self, state):
        free = super().moves(state)
        return [cell for cell in free if cell + self.width not in free]


@dataclass(frozen=True)
class OddNames(MNK):
    def format_move(self, move):
        return ("1.", "5", "a1_b2", "x/o", "...", "a1b2", "2.b2", "mb1", "o")[move]


def after(game, moves):
    state = game.start()
    for name in moves:
        state = game.play(state, game.parse_move(state, name))
    return state


@pytest.mark.parametrize(
    "text",
    [
        "1. h8 i9 2. j10",
        "1.h8 2.i9\r\n3)J10.",
        "h8i9j10",
        "h8_i9_j10",
        "h8-i9-j10",
        "ｈ８、ｉ９ → j10",
        '["h8", "i9", "j10"]',
        "\ufeff(;FF[4]GM[4]SZ[15]C[表 ;B[aa\\]];B[hh](;W[ii];B[jj])(;W[aa]))",
        "(;GM[4]AB[hh]AW[ii];B[jj])",
        "(;GM[4]AB[]AW[]PL[B];B[hh];W[ii];B[jj];)",
        "(;GM[4]C[［黒］の勝ち＼];B[hh];W[ii];B[jj])",
        "Piskvorky 15x15, 7:7, 0\r8,8,0\r9,9,12\r10,10,0\rA.zip\rB.zip\r-1\r1,Freestyle\r",
        "mb1 gomoku h8 i9 j10",
        "mb1 mnk width=15 height=15 line=5 as-second h8 i9 j10 first-resigns",
    ],
)
def test_every_form_gives_the_same_position(text):
    assert GOMOKU.position(text) == after(GOMOKU, ["h8", "i9", "j10"])
    assert mb.Match.from_notation(GOMOKU, text).notation() == "h8 i9 j10"


@pytest.mark.parametrize("text", ["Mb1 La1 b1-c2", "1.Mb1La1b1-c2", "mb1 stacking Mb1 La1 b1-c2"])
def test_stacking_keeps_its_dash_and_its_move_mb1(text):
    assert STACKING.position(text) == after(STACKING, ["Mb1", "La1", "b1-c2"])


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        (CLASSIC, "5 1 9", "ambiguous.*a1.*c3"),
        (CLASSIC, "1,1 0,0", "ambiguous"),
        (CLASSIC, "b2a1b2", r"Move 3 \(b2\)"),
        (CLASSIC, "1. b2 a1 2.", "cut short.*move 3"),
        (CLASSIC, "xx./.../...", "2 x and 0 o"),
        (CLASSIC, "xxx/ooo/...", "ended sooner"),
        (CLASSIC, "x../../...", "Row 2"),
        (STACKING, "x../.../...", "give its moves"),
        (GOMOKU, "x../.../...", "3×3.*15×15"),
        (GOMOKU, "mb1 mnk b2", "3×3.*15×15"),
        (GOMOKU, "(;SZ[20];B[aa])", "20×20.*15×15"),
        (GOMOKU, "(;GM[3];B[aa])", r"another game, GM\[3\]"),
        (GOMOKU, PSQ + "8,8,0\n-1\n1,Renju", "other rules .renju"),
        (CATALOG.game("ultimate"), "(;GM[4]SZ[9];B[ee])", "gomoku.*Ultimate"),
        (GOMOKU, "(;GM[4]AB[hh]AW[ii]PL[W])", "that side to move"),
        (GOMOKU, "(;GM[4];B[hh];W[i", "cut short.*move 2"),
        (GOMOKU, "(;GM[4];B[hh];B[ii])", "Move 2.*other side"),
        (GOMOKU, "(;GM[4];B[hh];W[])", "Move 2"),
        (GOMOKU, PSQ + "8,8,0\n9,", "cut short.*move 2"),
        (GOMOKU, PSQ + "8,8,0\n9,?,0\n7,7,0", "damaged at move 2"),
        (GOMOKU, PSQ + "8,8,0\n0,3,0", "Move 2.*off the board"),
        pytest.param(GOMOKU, " " * 1_000_001, "1000000 characters", id="long"),
        pytest.param(GOMOKU, "h8" * 10_001, "10000 moves", id="many"),
        pytest.param(CLASSIC, "a1 " + "s:-a1+a1 " * 3000, "Move 2.*500 tricks", id="tricks"),
    ],
)
def test_a_refusal_says_why(game, text, cause):
    with pytest.raises(mb.IllegalMove, match=cause):
        mb.Match.from_notation(game, text)


@pytest.mark.parametrize("game", [CLASSIC, Gravity(), MNK(3, 2, 2, misere=True)])
def test_a_board_is_read_exactly_if_play_reaches_it(game):
    reached, states = {}, {game.start()}
    while states:
        reached |= {game.format_state(state).replace("/", ""): state for state in states}
        states = {game.play(state, move) for state in states for move in game.moves(state)}
    for board in map("".join, product("xo.", repeat=len(game.cells))):
        found = None
        with suppress(mb.IllegalMove):
            found = game.position(board)
        assert found == reached.get(board), board


def test_a_game_keeps_its_own_move_names():
    game = OddNames()
    for first, second in product(range(9), repeat=2):
        if first != second:
            text = f"{game.format_move(first)} {game.format_move(second)}"
            assert game.position(text) == game.play(game.play(game.start(), first), second)


@pytest.mark.parametrize("seed", range(30))
def test_random_games_are_read_and_damaged_ones_read_or_refused(seed):
    rng = Random(seed)
    width, height = (20, 20) if seed == 0 else (rng.randint(4, 9), rng.randint(1, 9))
    game, names = MNK(width, height, 4), []
    state = game.start()
    while (moves := game.moves(state)) and (not names or rng.random() < 0.98):
        names.append(game.format_move(move := rng.choice(moves)))
        state = game.play(state, move)
    lines = [f"{x + 1},{y + 1},0" for x, y in map(cell_place, names)]
    sgf = write_sgf(width, height, names)
    for text in (
        rng.choice(["", "_", ", ", ";", "-", "\r"]).join(names),
        " ".join(f"{number}. {name}" for number, name in enumerate(names, 1)),
        game.format_state(state).replace("/", rng.choice(["/", "\r\n", "\r"])),
        sgf,
        "\r\n".join([f"Piskvorky {width}x{height}, 1:1, 0", *lines]),
        f"mb1 mnk width={width} height={height} line=4 {' '.join(names)}",
    ):
        assert game.position(text) == state
        for _ in range(15):
            at = rng.randrange(len(text))
            noise = "".join(rng.choices("()[];:,./\\=-xoAB09 \n\0²٣\ud83d表", k=rng.randrange(4)))
            damaged = text[:at] + noise + text[at + rng.choice([0, 1, 5, 9999]) :]
            with suppress(mb.MarubatsuError):
                match = mb.Match.from_notation(game, damaged)
                assert match.state == after(game, match.notation().split())
    with pytest.raises(mb.IllegalMove):
        game.position(sgf[: rng.randrange(2, len(sgf) - 2)])


@pytest.mark.parametrize(
    "text",
    ["b2 nudge:-b2~b1 a1", "1.b2 2.nudge:-b2～b1; a1", 'mb1 mnk b2 "nudge:-b2~b1" a1'],
)
def test_a_trick_is_passed_on_whole(text):
    match = mb.Match.from_notation(CLASSIC, text)
    assert match.notation() == "b2 nudge:-b2~b1 a1"
    assert CLASSIC.format_state(match.state) == "ox./.../..."


def test_a_move_with_a_colon_is_no_trick():
    class Colons(MNK):
        def format_move(self, move):
            return f"x:{self.cells[move]}"

    assert mb.Match.from_notation(Colons(), "x:b2 X:A1").notation() == "x:b2 x:a1"


@pytest.mark.parametrize(("count", "turns"), [(500, 4), (501, 0)])
def test_the_referee_allows_no_more_tricks_than_can_be_read_again(count, turns):
    class Busy(mb.Strategy):
        def exec(self, turn):
            return mb.Decision(turn.moves[0], tricks=(mb.Trick("wave"),) * count)

    match = mb.Match(CLASSIC, Busy(), Busy(), tricks=True)
    while not match.outcome:
        match.step()
    assert (len(match.history), match.outcome.cause) == (turns, "forfeit")
    assert "at most 500 tricks" in match.outcome.detail
    assert mb.Match.from_notation(CLASSIC, match.notation()).state == match.state
