"""A recorded search, against a plain alpha-beta and a plain count of UCT's numbers."""

from collections import Counter
from math import inf, log, nan, sqrt

import pytest

import marubatsu as mb
from marubatsu.analysis.recording import Recording, beneath, best_moves_first
from marubatsu.app.model.lab.compare import CompareController
from marubatsu.app.model.lab.context import LabContext
from marubatsu.app.model.lab.tree.controller import TreeController
from marubatsu.app.model.lab.tree.layout import WHOLE, Layout, thumbnail
from marubatsu.app.model.lab.tree.overlay import Overlay, OverlayWording
from marubatsu.app.model.lab.tree.wording import Wording
from marubatsu.search.value import final_number
from marubatsu.strategies.alphabeta import AlphaBeta
from marubatsu.strategies.mcts import MonteCarlo
from marubatsu.strategies.minimax import Minimax
from tests.support.games import CATALOG
from tests.support.random_games import SIZE, Maze

CLASSIC = CATALOG.game("classic")
SMALL = CLASSIC.position("x../xoo/ox.")


def plain_alphabeta(game, root):
    """What happens, in order: a kind of step, its position, and α and β there or above."""
    side, events = game.to_move(root), []

    def value(state, ply, alpha, beta):
        if outcome := game.outcome(state):
            return final_number(game, state, outcome, ply, side)
        found, moves = [], list(game.moves(state))
        while moves and alpha < beta:
            child = game.play(state, moves.pop(0))
            events.append(("enter", child, (alpha, beta)))
            found.append(value(child, ply + 1, alpha, beta))
            if game.to_move(state) == side:
                alpha = max(alpha, found[-1])
            else:
                beta = min(beta, found[-1])
            events.append(("leave", child, (alpha, beta)))
        if moves:
            events.append(("cut", state, (alpha, beta)))
        return max(found) if game.to_move(state) == side else min(found)

    value(root, 0, -inf, inf)
    return events


def events_of(recording):
    return [
        (step.kind, step.branch.state, recording.window(at, cursor))
        for cursor, step in enumerate(recording.steps[1:-1], 1)
        for at in [step.branch.parent if step.kind == "leave" else step.branch]
    ]


def positions():
    """In a maze a side may move twice running."""
    yield from ((CLASSIC, CLASSIC.position(moves)) for moves in ("a1 b2 c3", "b2 a1 c1 a3"))
    for seed in range(12):
        game = Maze(seed, "points" if seed % 2 else "plain")
        yield from ((game, state) for state in game.running())


def whole(recording, cursor, **options):
    wording = Wording(recording, cursor, **options)
    return Layout(wording, wording.children)


def labels(node):
    return [words.line.text for words in node.words]


@pytest.mark.parametrize("ordering", [False, True])
def test_every_step_and_count_is_that_of_a_plain_alphabeta(ordering):
    compared = 0
    for game, state in positions():
        recording = Recording(AlphaBeta(SIZE), game, state)
        if ordering:
            recording, game = recording.with_ordering(), best_moves_first(game)
        expected = plain_alphabeta(game, state)
        kinds = Counter(kind for kind, *_ in expected)
        assert recording.ply.decision.nodes == recording.steps[-1].nodes == kinds["enter"] + 1
        assert recording.trace.cuts == kinds["cut"]
        if recording.trace.is_whole:
            assert events_of(recording) == expected
            compared += kinds["cut"]
    assert compared > 50


def test_counts_include_what_is_too_deep_to_keep():
    recording = Recording(AlphaBeta(), CLASSIC, state := CLASSIC.position("a1"))
    deep = Recording(AlphaBeta(), CLASSIC, CLASSIC.start())
    for each, start in ((recording, state), (deep, CLASSIC.start())):
        kinds = Counter(kind for kind, *_ in plain_alphabeta(CLASSIC, start))
        assert (each.nodes, each.trace.cuts) == (kinds["enter"] + 1, kinds["cut"])
    assert Wording(deep, 0).what_is_missing().startswith("Too large")


def test_max_and_min_follow_the_side_to_move():
    mixed = 0
    for game, state in positions():
        if (recording := Recording(Minimax(SIZE), game, state)).kept > 100:
            continue
        layout = whole(recording, recording.last)
        for branch, node in layout.nodes.items():
            if not game.outcome(branch.state):
                who = "MAX" if game.to_move(branch.state) == game.to_move(state) else "MIN"
                title = layout.bands[node.row].title
                mixed += title == "MAX/MIN"
                assert who in (labels(node) if title == "MAX/MIN" else [title])
    assert mixed


def test_a_cut_is_labelled_and_explained():
    recording = Recording(AlphaBeta(), CLASSIC, SMALL)
    [cursor] = [at for at, step in enumerate(recording.steps) if step.kind == "cut"]
    nodes = whole(recording, cursor).nodes.values()
    assert [labels(node) for node in nodes if node.row < 2] == [
        ["≥ 0", "α 0, β +∞"],
        ["−1", "α −∞, β −1"],
        ["0", "α −1, β 0"],
        ["≤ 0", "α 0, β 0"],
    ]
    assert [labels(node) for node in nodes if node.is_cut] == [["never searched"]]
    assert Wording(recording, cursor).sentence("").headline == (
        "Cut: MIN can hold this to 0, and MAX is already sure of 0 elsewhere."
    )
    far = whole(recording, cursor, distances=True).nodes[recording.root.children[0]]
    assert labels(far)[0] == "−1 in 2"


def test_a_negamax_is_recorded_but_not_explained_as_minimax():
    class Negamax(mb.Strategy):
        def exec(self, turn):
            @turn.watched
            def value(state, ply):
                if outcome := CLASSIC.outcome(state):
                    return 0 if outcome.winner is None else -1
                return max(-value(CLASSIC.play(state, m), ply + 1) for m in CLASSIC.moves(state))

            return mb.Decision(min(turn.moves, key=lambda m: value(CLASSIC.play(SMALL, m), 1)))

    recording = Recording(Negamax(), CLASSIC, SMALL)
    assert recording.nodes == Recording(Minimax(), CLASSIC, SMALL).ply.decision.nodes
    sentences = [Wording(recording, at).sentence("").headline for at in range(1, recording.last)]
    assert all(each.startswith("The search") for each in sentences)


@pytest.mark.parametrize("answer", [lambda: (0, "a1"), lambda: None, lambda: nan, lambda: 1 / 0])
def test_a_search_may_pass_and_return_anything_or_fail(answer):
    class Odd(mb.Strategy):
        def exec(self, turn):
            search = turn.watched(lambda state, ply, *more: answer())
            for move in turn.moves:
                search(CLASSIC.play(SMALL, move), 1, "a", None)
            return mb.Decision(turn.moves[0])

    recording = Recording(Odd(), CLASSIC, SMALL)
    for cursor in range(1, recording.last):
        assert Wording(recording, cursor).sentence("").headline.startswith("The search")
    assert not any(map(labels, whole(recording, recording.last).nodes.values()))


def test_plain_uct_selects_by_the_two_terms_on_show():
    state = CLASSIC.position("a1 b1 a2 b2")  # a3 wins at once
    assert Recording(MonteCarlo(60, None), CLASSIC, state, seed=1).nodes < 6
    recording = Recording(MonteCarlo(60, None, 1.4, proofs=False), CLASSIC, state, seed=1)
    assert (recording.nodes, CLASSIC.format_move(recording.ply.decision.move)) == (60, "a3")
    assert [step.kind for step in recording.steps[1:5]] == [
        "select",
        "expand",
        "play out",
        "back up",
    ]
    visits, points = Counter(), Counter()
    for cursor, step in enumerate(recording.steps):
        path = step.branch.lineage()
        if step.kind == "select":
            nodes = whole(recording, cursor).nodes
            for chosen in path[1:]:
                ucb = {}
                for each in filter(visits.get, chosen.parent.children):
                    mean = points[each] / visits[each]
                    bonus = 1.4 * sqrt(log(visits[each.parent]) / visits[each])
                    assert labels(nodes[each])[1:] == [f"mean {mean:.2f}", f"bonus {bonus:.2f}"]
                    ucb[each] = mean + bonus
                assert ucb[chosen] == pytest.approx(max(ucb.values()))
        elif step.kind == "play out":
            visits.update(path)
            for each in path[1:]:
                has_won = step.value == CLASSIC.to_move(each.parent.state)
                points[each] += 0.5 if step.value is None else has_won


@pytest.mark.parametrize("mode", ["classic", "weighted"])
def test_the_view_opens_on_a_small_tree_until_a_position_is_set(catalog, services, pending, mode):
    (tree := TreeController(LabContext(services, catalog.modes[mode]))).activate()
    pending.run()
    assert 4 < len(tree.layout(0).nodes) == len([*beneath(tree.recordings[0].root)]) <= WHOLE
    shown = tree.recordings[0].root.state
    tree.take_position_as_set()
    assert tree.context.position.state == shown
    tree.context.clear()
    tree.context.choose("tree", ["random"])
    tree.activate()
    pending.run()
    assert tree.recordings[0].root.state == tree.context.game.start()
    assert not tree.can_order


@pytest.mark.parametrize(("limit", "is_fresh"), [(inf, False), (2, False), (inf, True), (2, True)])
def test_a_students_alphabeta_is_explained_whatever_window_it_starts_with(limit, is_fresh):
    class Students(mb.Strategy):
        def exec(self, turn):
            @turn.watched
            def value(state, ply, alpha, beta):
                if outcome := CLASSIC.outcome(state):
                    return {None: 0, turn.side: 1}.get(outcome.winner, -1)
                found, is_max = [], ply % 2 == 0
                for move in CLASSIC.moves(state):
                    found.append(value(CLASSIC.play(state, move), ply + 1, alpha, beta))
                    alpha, beta = (
                        (max(alpha, *found), beta) if is_max else (alpha, min(beta, *found))
                    )
                    if alpha >= beta:
                        break
                return max(found) if is_max else min(found)

            values = {}
            for move in turn.moves:
                alpha = -limit if is_fresh else max([-limit, *values.values()])
                values[move] = value(CLASSIC.play(turn.state, move), 1, alpha, limit)
            return mb.Decision(max(values, key=values.get))

    recording = Recording(Students(), CLASSIC, CLASSIC.position("c3 a3 a2 a1 b1"))
    cuts = [at for at, step in enumerate(recording.steps) if step.kind == "cut"]
    assert {Wording(recording, at).sentence("").headline[:6] for at in cuts} == {"Cut: M"}
    assert recording.window(recording.root, recording.last) == (() if is_fresh else (0, limit))


def test_the_pruning_lesson_ends_with_every_cut_in_view(catalog, services, pending):
    demo = catalog.demos["lesson_pruning"]
    (tree := TreeController(LabContext.for_demo(services, demo))).activate()
    pending.run()
    assert len(tree.layout(0).nodes) == 5
    tree.go(tree.last)
    assert len(tree.layout(0).nodes) == 61
    assert (tree.panes, sum(node.is_cut for node in tree.layout(0).nodes.values())) == (1, 61 - 33)


@pytest.mark.parametrize("mode", ["classic", "gomoku"])
def test_each_board_frames_its_new_mark(mode):
    game = CATALOG.game(mode)
    for branch in Recording(Minimax(1), game, game.start()).root.children:
        picture = thumbnail(game, branch)
        assert picture.frames == tuple(picture.marks) != ()


@pytest.mark.parametrize("ordering", [False, True])
def test_an_overlay_tells_every_step_of_both_and_marks_what_only_one_visits(ordering):
    laid_over = 0
    for game, state in positions():
        pair = [Recording(kind(SIZE), game, state) for kind in (Minimax, AlphaBeta)]
        large, small = (each.with_ordering() for each in pair) if ordering else pair
        overlay = Overlay.of(small, large)
        assert (overlay is None) == (small.root.size == large.root.size)
        if overlay and large.trace.is_whole:
            assert {moment.small for moment in overlay.moments} == set(range(small.last + 1))
            assert {moment.large for moment in overlay.moments} == set(range(large.last + 1))
            end = OverlayWording(overlay, len(overlay.moments), ("", ""))
            assert sum(map(end.is_cut, beneath(large.root))) == large.nodes - small.nodes
            laid_over += 1
    assert laid_over > 10


def test_other_pairs_stay_side_by_side():
    minimax = Recording(Minimax(), CLASSIC, SMALL)
    for other in (Minimax(), MonteCarlo(20, None)):
        assert Overlay.of(minimax, Recording(other, CLASSIC, SMALL)) is None


def test_a_tree_too_large_to_keep_is_laid_over_too():
    state = CLASSIC.position("a1 b2")
    overlay = Overlay.of(*(Recording(kind(), CLASSIC, state) for kind in (Minimax, AlphaBeta)))
    end = OverlayWording(overlay, len(overlay.moments), ("A", "B"))
    assert end.both_counts()[0] == "A: 7,332"


def test_only_cuts_without_grounds_are_pointed_out(shared):
    for game, state in positions():
        for depth in (2, SIZE):
            assert Recording(AlphaBeta(depth), game, state).unsound_cuts == set()
    wrong = mb.load(plugins=[shared("cases/homework/wrong_cut.py")]).strategy("ab_bad")
    recording = Recording(wrong, CLASSIC, CLASSIC.position("c3 a3 a2 a1 b1"))
    said = [Wording(recording, at).sentence("").headline for at in range(recording.last)]
    assert sum("could have changed" in each for each in said) == len(recording.unsound_cuts) == 3


def test_a_proven_loss_is_red():
    recording = Recording(MonteCarlo(300, None), CLASSIC, CLASSIC.position("a1 b2 c3"), seed=0)
    wording = Wording(recording, recording.last)
    labels = {CLASSIC.format_move(b.move): wording.label(b)[-1] for b in recording.root.children}
    assert labels["c1"][:2] == labels["a3"][:2] == ("proven loss", "player")


def test_the_tree_is_of_the_search_behind_the_panel(catalog, services, pending):
    context = LabContext.for_demo(services, catalog.demos["playouts"])
    (compare := CompareController(context)).activate()
    pending.run()
    for panel in compare.panels():
        context.choose("tree", [panel.tree_of])
        (tree := TreeController(context, plays_on=False)).activate()
        pending.run()
        behind = next(each for each in compare.contenders if each.name == panel.tree_of)
        assert tree.recordings[0].ply.decision == behind.answer.decision
