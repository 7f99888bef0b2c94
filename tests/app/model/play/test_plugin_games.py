"""A plug-in's game works everywhere, whatever its settings and its order of turns."""

import pytest

import marubatsu as mb
from marubatsu.app.model.lab.compare import CompareController
from marubatsu.app.model.lab.context import LabContext
from marubatsu.app.model.lab.tree.controller import TreeController
from marubatsu.app.model.lab.watch import WatchController
from marubatsu.app.model.review import showing
from marubatsu.app.model.review.review import Review
from marubatsu.app.model.review.sharing import from_line, to_line

PLUGIN = """
from dataclasses import dataclass, field
import marubatsu as mb

ORDER = (1, 0, 0, 1, 1, 0)

@mb.register("twice")
@dataclass(frozen=FROZEN)
class Twice(mb.Game):
    words: list[str] = field(default_factory=list)
    tags: set[str] = field(default_factory=set)
    worth: dict[str, int] = field(default_factory=dict)
    width, height = 3, 2
    lines = (("a1", "b1"), ("b1", "c1"), ("b1", "b2"))

    def start(self): return ()
    def moves(self, state):
        return [] if self.outcome(state) else [c for c in self.cells if c not in state]
    def play(self, state, move): return (*state, move)
    def to_move(self, state): return ORDER[len(state) % 6]
    def owner(self, state, cell): return ORDER[state.index(cell)] if cell in state else None
    def format_move(self, move): return move
    def plies_left(self, state): return 6 - len(state)
    def outcome(self, state):
        for one, other in self.lines:
            if one in state and self.owner(state, one) == self.owner(state, other):
                return mb.Outcome(self.owner(state, one))
        return mb.Outcome(None, "full") if len(state) == 6 else None

@mb.register("picky")
@dataclass(frozen=FROZEN)
class Picky(mb.Strategy):
    likes: list[str] = field(default_factory=list)
    hates: set[str] = field(default_factory=set)
    odds: dict[str, float] = field(default_factory=dict)

    def exec(self, turn):
        return mb.Decision(turn.moves[-1])
"""
CONFIG = """
strategies:
  fussy: {type: picky, likes: [a1], hates: [b1, c1], odds: {a1: 0.5}}
  blend: {type: mix, of: {fussy: 1, random: 1}}
modes:
  double:
    game: {type: twice, words: [one, two], tags: [y, x], worth: {a1: 3}}
    opponents: [fussy, blend]
"""


@pytest.fixture(params=["True", "False"], ids=["frozen", "not frozen"])
def catalog(request, write):
    write(PLUGIN.replace("FROZEN", request.param), "home/strategies/twice.py")
    write(CONFIG, "home/config/twice.yaml")
    return mb.load(user=True)


@pytest.mark.parametrize(
    "command",
    [
        "check",
        "list",
        "solve double",
        "audit double fussy",
        "audit double blend",
        "arena double fussy blend --games 2",
    ],
)
def test_the_commands_take_settings_that_cannot_be_hashed(catalog, run, command):
    status, _, errors = run(*command.split())
    assert (status, errors) == (0, "")


def test_a_game_is_played_undone_stored_and_shared(catalog, open_session, pending):
    session = open_session("double", opponent="fussy", side="first")
    pending.run()
    session.play("a2")
    session.play("a1")
    pending.run()
    assert session.match.notation() == "c2 a2 a1 b2 c1"
    session.undo()
    assert session.match.notation() == "c2 a2"
    game = catalog.games.read(from_line(catalog, to_line(catalog, session.record)).game)
    assert (game.words, game.tags, game.worth) == (["one", "two"], {"x", "y"}, {"a1": 3})


def test_review_names_the_winner_and_plays_on_from_the_board(catalog, services, pending):
    review = Review(services, from_line(catalog, "mb1 twice c2 a2 a1 b1 c1"))
    review.activate()
    pending.run()
    review.go(0)
    assert showing.status(review).detail == "With best play Second wins in 2 moves"
    review.go(3)
    assert review.play_on().record.moves == review.shown.notation() in ("c2 a2", "c2 a2 a1")


def test_the_lab_steps_by_the_strategy_s_own_moves(catalog, services, pending):
    context = LabContext(services, catalog.modes["double"])
    context.choose("compare", ["fussy", "random"])
    context.tap("b1")
    compare = CompareController(context)
    compare.activate()
    for plies in (2, 3):
        pending.run()
        assert [len(entrant.match.history) for entrant in compare.contenders] == [plies] * 2
        compare.step()
    compare.deactivate()

    context.choose("tree", ["alphabeta"])
    (tree := TreeController(context)).activate()
    (watch := WatchController(context)).activate()
    watch.toggle()
    pending.run()
    assert watch.is_at_end
    tree.go(tree.last)
    assert tree.status().detail == "Loses in 3"
