"""Whatever a plug-in may override on `Game` takes effect.

Each case overrides one member of a plain game, and a public entry must then answer differently.
"""

import json
from dataclasses import dataclass

import pytest

import marubatsu as mb
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.explain.slides import how_to_play
from marubatsu.app.model.input.move_input import MoveInput
from marubatsu.game import Piece, Region
from marubatsu.search.proof import Prover

LINES = "a1 b1 c1, a2 b2 c2, a3 b3 c3, a1 a2 a3, b1 b2 b3, c1 c2 c3, a1 b2 c3, c1 b2 a3"
OPEN = "a1 b1 c1 b2"  # the first side must block on b3, and then it is a draw


@dataclass(frozen=True)
class Plain(mb.Game):
    """Tic-tac-toe as a plug-in writes it. A state is both sides' cells, and the side to move."""

    width = height = 3
    lines = tuple(tuple(line.split()) for line in LINES.split(","))
    placement = True

    def start(self):
        return frozenset(), frozenset(), 0

    def moves(self, state):
        free = [cell for cell in self.cells if cell not in state[0] and cell not in state[1]]
        return [] if self.outcome(state) else free

    def play(self, state, move):
        first, second, side = state
        return (first, second | {move}, 0) if side else (first | {move}, second, 1)

    def to_move(self, state):
        return state[2]

    def outcome(self, state):
        for side in (0, 1):
            if any(map(state[side].issuperset, self.lines)):
                return mb.Outcome(side)
        return mb.Outcome(None, "full") if len(state[0] | state[1]) == 9 else None

    def owner(self, state, cell):
        return 0 if cell in state[0] else 1 if cell in state[1] else None

    def format_move(self, move):
        return move

    def arrange(self, marks, to_move):
        return *(frozenset(c for c in marks if marks[c] == side) for side in (0, 1)), to_move


class Sure(Prover):
    enough = 1

    def wins(self, state, plies):
        return plies >= 3

    def loses(self, state, plies):
        return False


class Unsure(Sure):
    def wins(self, state, plies):
        return False


def giving(value):
    return lambda *_: value


def picture(field):
    return lambda game, _: getattr(Picture.of(game, game.position("b2")), field)


def solved(game, _):
    value = mb.solve(game, game.position(OPEN))
    return value.result, value.plies, value.margin


def searched(game, _):
    return mb.solve(game, game.position(OPEN)).nodes


def decided(name, moves=OPEN, field="move", **settings):
    def probe(game, catalog):
        turn = mb.Turn(game, game.position(moves), seed=0)
        return getattr(catalog.strategy(name, **settings).exec(turn), field)

    return probe


def rule(name, moves=OPEN):
    return decided("weak", moves, "rule", rules=[name, "any"])


def played(text):
    def probe(game, _):
        match = mb.Match(game, None, None)
        try:
            match.play(text)
        except mb.IllegalMove as error:
            return str(error)
        return match.notation(), match.state

    return probe


def tapped(game, _):
    return MoveInput(game, game.start()).tap("a1")


def taught(game, catalog):
    return how_to_play(catalog.mode("classic"), game)[0].caption


def accepted_by(name):
    return lambda game, catalog: catalog.strategy(name).cannot_play(game) is None


# Member: its override, the entry that shows it, and what both games need for it to matter.
CASES = {
    "width": (4, picture("width")),
    "height": (4, picture("height")),
    "lines": ((("b2",),), lambda game, _: Picture.of(game, ({"b2"}, set(), 1)).lines),
    "start": (giving((frozenset({"c3"}), frozenset(), 1)), played("a1")),
    "moves": (giving(["c3"]), played("a1")),
    "play": (lambda self, state, _: Plain.play(self, state, "c3"), played("a1")),
    "to_move": (giving(1), lambda game, _: mb.Turn(game, game.start()).side),
    "outcome": (lambda _, state: mb.Outcome(0) if len(state[0]) > 2 else None, solved),
    "owner": (giving(1), picture("marks")),
    "format_move": (lambda _, move: move.upper(), played("a1")),
    "cells": (("b2", "a1"), played("c3")),
    "parse_move": (giving("b2"), played("middle")),
    "why_illegal": (giving("Not there"), played("z9")),
    "marks": (giving({"c3": 1}), picture("marks")),
    "completed_lines": (giving((("a1", "b2"),)), picture("lines")),
    "lessons": (lambda self: [("Look", self.start())], taught),
    "gesture": (lambda _, state, move: (None, "a1" if move == "c3" else "c3"), tapped),
    "regions": (giving([Region(("a1",), None, True)]), picture("regions")),
    "hand": (giving([Piece(0, 1)]), picture("hands")),
    "stack": (giving([Piece(0, 1)]), picture("stacks")),
    "weights": (tuple(range(9)), picture("weights")),
    "placement": (False, accepted_by("textbook")),
    "misere": (True, accepted_by("cheater")),
    "arrange": (lambda self, *_: self.start(), rule("block")),
    "passed": (lambda self, _: self.start(), rule("block")),
    "is_fork": (giving(True), rule("fork", "")),
    "winning_moves": (giving(["c3"]), rule("win")),
    "candidates": (lambda self, state: self.moves(state)[:1], solved),
    "evaluate": (
        lambda _, state: -100 * ("b3" in state[0]),
        decided("alphabeta", "", depth=1),
    ),
    "key": (lambda _, state: len(state[0] | state[1]), searched),
    "plies_left": (lambda _, state: 9 - len(state[0] | state[1]), searched),
    "playout": (giving(1), decided("mcts", "", "scores", simulations=40, seconds=None)),
    "prover": (giving(Sure()), solved),
    "points": (
        giving((9, 2)),
        solved,
        {"outcome": lambda _, state: mb.Outcome(0, "points") if len(state[0]) > 2 else None},
    ),
    "book_moves": (
        lambda self, state: (5, ["c3"]) if state == self.position(OPEN) else None,
        decided("perfect", seconds=None),
        {"prover": giving(Unsure())},
    ),
}


@pytest.mark.parametrize("member", CASES)
def test_an_override_takes_effect(catalog, member):
    override, entry, *shared = CASES[member]
    base = type("Base", (Plain,), dict(*shared))
    changed = type("Changed", (base,), {member: override})
    assert entry(base(), catalog) == entry(base(), catalog)
    assert entry(changed(), catalog) != entry(base(), catalog)


PLUGIN = """
from dataclasses import dataclass
from marubatsu import Decision, Strategy, register
from {module} import Plain

@register("plain")
@dataclass(frozen=True)
class Mine(Plain):
    luck: int = 0

    def dealt(self, seed):
        return Mine(seed or 0)

    def position(self, moves):
        return super().position(moves.replace("opening", "a1 b1 a2 b2"))

    def format_state(self, state):
        return "my own board"

@register("broken")
@dataclass(frozen=True)
class Broken(Strategy):
    def cannot_play(self, game):
        return None if hasattr(game, "luck") else "it plays one game only"

    def exec(self, turn):
        return Decision("z9", reason="off the board")
"""


@pytest.fixture
def plugin(write):
    return write(PLUGIN.format(module=__name__), "mine.py")


def test_dealt_takes_effect(plugin):
    assert mb.load(plugins=[plugin]).match("plain", seed=7).game.luck == 7


def test_position_takes_effect(plugin, run):
    _, out, _ = run("solve", "plain", "--plugin", plugin, "--moves", "opening", "--json")
    assert json.loads(out)["plies"] == 1


def test_format_state_takes_effect(plugin, run):
    assert "my own board" in run("check", plugin, "--json")[1]


def test_cell_number_takes_effect(classic):
    # Only the shipped games ask for it, so this plug-in builds on one.
    class Turned(type(classic)):
        def cell_number(self, cell):
            return 8 - super().cell_number(cell)

    assert Turned().owner(classic.position("a1"), "c3") == 0
