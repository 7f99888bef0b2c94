"""A `PlacementGame` that narrows its moves, against a brute force that drops marks in columns."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import islice, product
from random import Random

import pytest

import marubatsu as mb
from marubatsu.analysis.coach import judge_move
from marubatsu.analysis.puzzles.finder import find_puzzles
from marubatsu.analysis.puzzles.symmetry import Symmetries
from marubatsu.app.model.input.move_input import MoveInput
from marubatsu.app.model.lab.context import LabContext
from marubatsu.app.model.lab.tree.controller import TreeController
from marubatsu.config.character import Face
from marubatsu.config.entries import Factory
from marubatsu.games.mnk import MNK
from marubatsu.search.solver import Solver
from tests.support.brute import Brute, board_of, flip, playout, reachable, triple, unfinished
from tests.support.plugins import GAME_FILES


class Drops(Brute):
    def __init__(self, width, height, line):
        super().__init__(width, height, line)
        self.width = width

    def mover(self, board):
        return "xo"[board.count("x") - board.count("o")]

    def drops(self, board, mark):
        free = {at % self.width: at for at in range(len(board)) if board[at] == "."}
        return {self.names[at]: board[:at] + mark + board[at + 1 :] for at in free.values()}

    def wins(self, board, mark):
        return {n for n, after in self.drops(board, mark).items() if self.has_line(after, mark)}

    def move_values(self, board):
        drops = self.drops(board, self.mover(board))
        return {name: flip(self.value(after)) for name, after in drops.items()}


BRUTE = Drops(4, 4, 3)


@pytest.fixture(scope="module")
def catalog():
    return mb.load(plugins=GAME_FILES)


@pytest.fixture(scope="module")
def game(catalog):
    return catalog.game("connect_four", width=4, height=4, line=3)


@pytest.fixture(scope="module")
def states(game):
    return list({state: 0 for seed in range(80) for state in playout(game, Random(seed))[:-1]})


def ruled(catalog, *rules):
    return catalog.strategy("weak", rules=list(rules))


def test_the_solver_values_every_move(game, states):
    solver = Solver(game)
    for state in states:
        scores = solver.analyse(state, "all").scores
        values = {game.format_move(move): triple(score.value) for move, score in scores.items()}
        assert values == BRUTE.move_values(board_of(game, state))


def test_review_says_only_what_is_so(game, states):
    solver, said = Solver(game), set()
    for state in states:
        board, analysis = board_of(game, state), solver.analyse(state, "all")
        me = BRUTE.mover(board)
        other, values = "xo".replace(me, ""), BRUTE.move_values(board)
        for name, after in BRUTE.drops(board, me).items():
            verdict = judge_move(game, state, game.parse_move(state, name), analysis)
            why, threats = str(verdict.why), BRUTE.wins(board, other)
            is_lost = all(value[0] == "loss" for value in values.values())
            assert (verdict.grade == "lost") == is_lost
            assert (verdict.grade == "best") == (name in BRUTE.best_moves(board) and not is_lost)
            if verdict.grade == "best" and values[name][1] != 1:
                assert (why == "Blocks a line") == (name in threats)
            if why == "Makes two threats at once":
                assert values[name] == ("win", 3, None)
            elif why.startswith("This leaves"):
                assert why.split()[2] in threats
            elif why.endswith("which wins"):
                assert why.split()[2][:2] in BRUTE.wins(after, other) - threats
            elif why.startswith("This allows a fork"):
                assert BRUTE.move_values(after)[why[-2:]] == ("win", 3, None)
            said.add(why.translate(str.maketrans("", "", "abcd1234")))
    for words in ("Blocks a line", "Makes two", "This leaves", "which wins", "a fork"):
        words = words.translate(str.maketrans("", "", "abcd1234"))
        assert any(words in each for each in said), words


def test_a_fork_is_a_threat_that_wins_in_three(game, states):
    stacked = 0
    for state in states:
        board = board_of(game, state)
        if BRUTE.wins(board, "x") or BRUTE.wins(board, "o"):
            continue
        me, values = BRUTE.mover(board), BRUTE.move_values(board)
        for name, after in BRUTE.drops(board, me).items():
            threats = BRUTE.wins(after, me)
            is_fork = bool(threats) and values[name] == ("win", 3, None)
            assert game.is_fork(state, game.parse_move(state, name)) == is_fork
            stacked += is_fork and len(threats) == 1
    assert stacked


def test_preventing_a_fork_gives_away_neither_a_win_nor_a_fork(catalog, game, states):
    strategy, fired = ruled(catalog, "win", "block", "block_fork"), 0
    for state, seed in product(states, range(3)):
        decision = strategy.exec(mb.Turn(game, state, seed))
        if decision.rule == "block_fork":
            fired += 1
            after = game.play(state, decision.move)
            board = board_of(game, after)
            for name, value in BRUTE.move_values(board).items():
                threatens = BRUTE.wins(BRUTE.drops(board, me := BRUTE.mover(board))[name], me)
                assert value != ("win", 1, None)
                assert not (threatens and value == ("win", 3, None))
    assert fired > 20


def test_an_audit_has_the_odds_of_the_brute_force(catalog):
    brute = Drops(3, 3, 3)

    @cache
    def wins_against_random(board):
        """For x, which wins if it can, else blocks, and else plays anywhere."""
        if brute.has_line(board, "x") or brute.has_line(board, "o") or "." not in board:
            return Fraction(brute.has_line(board, "x"))
        drops = brute.drops(board, me := brute.mover(board))
        names = (me == "x" and (brute.wins(board, "x") or brute.wins(board, "o"))) or drops
        return sum(wins_against_random(drops[name]) for name in names) / len(names)

    catalog = catalog.with_strategy(
        "mine", "Mine", {"type": "rules", "rules": ["win", "block"]}, Face.from_name("mine")
    )
    audit = catalog.audit("connect_four", "mine", 0, width=3, height=3, line=3)
    assert audit.exact
    assert audit.against_random[0] == wins_against_random("." * 9)


def test_puzzles_have_the_solutions_of_the_brute_force(game):
    puzzles = [each for plies in (3, 5) for each in islice(find_puzzles(game, plies, 0), 4)]
    assert len(puzzles) == 8
    for puzzle in puzzles:
        board = board_of(game, game.position(puzzle.moves))
        assert BRUTE.value(board) == ("win", puzzle.plies, None)
        assert set(puzzle.solutions) == BRUTE.best_moves(board)


def test_only_left_and_right_are_alike(catalog):
    game = catalog.game("connect_four", width=3, height=3, line=3)
    symmetries, alike = Symmetries(game), {}
    for state in unfinished(game):
        alike.setdefault(symmetries.key(state), set()).add(game.format_state(state))
    for boards in alike.values():
        board = min(boards)
        assert boards == {board, "/".join(row[::-1] for row in board.split("/"))}


def test_a_board_is_read_exactly_if_play_reaches_it(catalog):
    game = catalog.game("connect_four", width=3, height=2, line=3)
    reached = {board_of(game, state): state for state in reachable(game)}
    for board in map("".join, product(".xo", repeat=6)):
        if board in reached:
            assert game.position(board) == reached[board]
        else:
            with pytest.raises(mb.IllegalMove, match="cannot reach"):
                game.position(board)


def test_full_sized_boards_are_read(catalog):
    game = catalog.game("connect_four")
    for seed in range(10):
        state = playout(game, Random(seed))[-1]
        assert game.position(game.format_state(state)) == state


@pytest.mark.parametrize("size", [{}, {"width": 3, "height": 3, "line": 3}])
def test_the_lessons_show_positions_that_play_reaches(catalog, size):
    game = catalog.game("connect_four", **size)
    states = [state for _, state in mb.PlacementGame.lessons(game)]
    for board in (board_of(game, state) for state in states):
        above = zip(board, board[game.width :], strict=False)
        assert not any(mark != "." and below == "." for mark, below in above)
    assert [(end := game.outcome(s)) and end.cause for s in states] == [None, "line", "full"]


@pytest.mark.parametrize("name", ["cheater", "showman", "chapter_cat"])
def test_cheaters_refuse(catalog, game, name):
    assert "any free cell" in catalog.strategy(name).cannot_play(game)


def test_a_tap_anywhere_in_a_column_plays_it(game):
    state = game.position("a4 a3 a2 a1 b4")
    taps = MoveInput(game, state)
    assert {game.format_move(taps.tap(f"b{row}")) for row in (1, 2, 3, 4)} == {"b3"}
    with pytest.raises(mb.IllegalMove, match="That column is full"):
        taps.tap("a2")


def test_the_lab_s_tree_opens_on_a_search(catalog, services, pending, game):
    tree = TreeController(LabContext(services, catalog.mode("connect_four"), game))
    tree.activate()
    pending.run()
    tree.go(tree.last)
    assert tree.names == ["alphabeta"]
    assert tree.last > len(game.moves(game.start()))


def test_a_board_of_ones_own_size_keeps_its_rules_in_the_lab(services):
    services.catalog = mb.load()

    @dataclass(frozen=True)
    class Falls(MNK):
        def moves(self, state):
            free = super().moves(state)
            return [cell for cell in free if cell + self.width not in free]

    mode = replace(
        services.catalog.mode("custom"), factory=Factory("falls", Falls, {}), game=Falls()
    )
    services.catalog.modes["custom"] = mode
    services.preferences.change(board={"width": 5, "height": 4, "line": 3})
    assert LabContext(services, mode).game == Falls(5, 4, 3)
