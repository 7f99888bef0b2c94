"""The board as rows, the history, plain messages, pictures, and strategies without registering."""

import ast
import json
from dataclasses import dataclass
from xml.etree.ElementTree import fromstring

import pytest

import marubatsu as mb
from tests.support.paths import ROOT


@dataclass(frozen=True)
class Does(mb.Strategy):
    answer: object

    def exec(self, turn):
        return self.answer(turn)


def test_rows_and_columns(catalog):
    game = catalog.game("classic", width=4, height=2)
    turn = mb.Turn(game, game.position("d1 a2"))
    assert turn.board == ((None, None, None, 0), (1, None, None, None))
    assert turn.at(game.start()).board == ((None,) * 4,) * 2
    assert game.format_move(turn.move_at(1, 2)) == "c2"
    for place, words in {
        (0, 3): "d1. That cell is taken",
        (2, 0): "0 to 1",
        (0, -1): "off",
    }.items():
        with pytest.raises(mb.IllegalMove, match=words):
            turn.move_at(*place)
    stacking = catalog.game("stacking")
    with pytest.raises(mb.IllegalMove, match=r"Pick one of .*Lb2"):
        mb.Turn(stacking, stacking.start()).move_at(1, 1)


def test_a_strategy_that_reads_the_history_is_audited_by_path(catalog, classic):
    expert = catalog.strategy("expert")

    def answer(turn):
        """Fails after one order of moves, which the walk meets after its twin."""
        names = list(map(classic.format_move, turn.history))
        assert len(names) == len(classic.marks(turn.state))
        is_trap = names == ["c3", "b2", "a1"]
        return mb.Decision(turn.move_at(0, 2)) if is_trap else expert.exec(turn)

    audit = catalog.audit("classic", Does(answer), 1)
    assert (audit.exact, audit.loss_chance) == (True, 1)
    assert audit.losing_line[:4] == ("c3", "b2", "a1", "c1")
    match = catalog.match("classic", "human", Does(answer))
    match.replay("c3 b2 a1")
    assert classic.format_move(match.step().move) == "c1"
    assert mb.Turn(classic, match.state, history=match.moves).at(classic.start()).history == ()


@pytest.mark.parametrize("wrapped", [False, True])
@pytest.mark.parametrize("given", ["b2", (1, 1), [1, 1], None])
def test_the_line_that_a_message_shows_works(catalog, given, wrapped):
    match = catalog.match("classic", Does(lambda turn: mb.Decision(given) if wrapped else given))
    line = match.step().reason.rpartition("return ")[2]
    mended = Does(lambda turn: eval(line, {"Decision": mb.Decision, "turn": turn}))
    assert catalog.match("classic", mended).step().move == (4 if given else 0)


@pytest.mark.parametrize(
    ("mode", "given"), [("classic", (3, 3)), ("stacking", (1, 1)), ("classic", "the centre cell")]
)
def test_a_line_that_would_not_work_is_not_shown(catalog, mode, given):
    assert "Pick one of turn.moves" in catalog.match(mode, Does(lambda turn: given)).step().reason


def test_what_a_strategy_assigns_to_its_turn_changes_no_game(catalog, classic):
    def answer(turn):
        move = turn.moves[0]
        turn.state, turn.side, turn.moves = classic.position("b1 a2 c1 b2"), 1 - turn.side, ()
        return mb.Decision(move)

    match = catalog.match("classic", Does(answer), "human")
    match.step()
    assert match.state == classic.position("a1")
    plain = catalog.audit("classic", Does(lambda turn: mb.Decision(turn.moves[0])), 0)
    assert catalog.audit("classic", Does(answer), 0) == plain


def test_an_arena_counts_each_game_once_and_says_how_many(catalog):
    arena = catalog.arena("classic", ["random", "weak"], games=5)
    assert repr(arena) == "<Arena of random, weak: 0 of 5 games played>"
    next(arena.play())
    assert list(arena.play()) == list(arena.play())
    assert (sum(arena.score("random", "weak")), "5 of 5" in repr(arena)) == (5, True)
    with pytest.raises(mb.ConfigError, match="as a list"):
        catalog.arena("classic", "random")


def test_a_bare_move_is_told_of_decision(catalog):
    match = catalog.match("classic", Does(lambda turn: turn.moves[0]))
    assert match.step().reason.endswith("return Decision(move)")


def test_a_match_prints_and_draws_itself(catalog):
    match = catalog.match("classic", "human", Does(lambda turn: {}["<b>"]))
    match.play("b1")
    assert str(match) == "  a b c\n1 . x .\n2 . . .\n3 . . .\nb1\nsecond (o) to move"
    assert repr(match) == "<Match b1: second (o) to move>"
    match.step()
    assert "'<b>'" in " ".join(fromstring(match._repr_svg_()).itertext())


def test_an_audit_prints_and_draws_itself(catalog):
    audit = catalog.audit("classic", "strong", 1)
    assert str(audit).splitlines()[:2] == [
        "can lose (exact)",
        "chance of losing to an opponent who knows its weakness: 33.3%",
    ]
    assert audit._repr_svg_().count("<circle") == 3  # the rings of a loss in seven plies


def test_objects_need_names_of_their_own(catalog):
    with pytest.raises(mb.ConfigError, match="two strategies are called Does"):
        catalog.arena("classic", [Does(1), Does(2)])
    with pytest.raises(mb.ConfigError, match=r"pass Does\(\) instead"):
        catalog.audit("classic", Does, 0)


def test_the_notebook_runs(capsys):
    notebook = json.loads((ROOT / "examples/first_strategy.ipynb").read_text(encoding="utf-8"))
    names, shown = {"__name__": __name__}, []
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            code = ast.parse("".join(cell["source"]))
            last = code.body.pop().value if isinstance(code.body[-1], ast.Expr) else None
            exec(compile(code, "cell", "exec"), names)
            shown += [eval(ast.unparse(last), names)._repr_svg_()] if last else []
    assert len(shown) == 2
    assert "can lose (exact)" in shown[1]
    assert capsys.readouterr().out.splitlines()[-2].startswith("mine ")
