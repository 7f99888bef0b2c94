"""The audit and the arena, from Python and from the command line."""

import csv
import json
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest

import marubatsu as mb
from tests.support.bad_strategies import CAUSES
from tests.support.config_files import HASTY


def test_audit_as_json(run):
    report = json.loads(run("audit", "classic", "strong", "--json")[1])
    assert report["first"]["verdict"] == "never loses"
    assert report["first"]["losing_line"] is None
    expected = {
        "verdict": "can lose",
        "exact": True,
        "loss_chance": "1/3",
        "losing_line": ["a1", "b2", "c2", "a3", "c1", "b1", "c3"],
        "against_random": {"win": "2416/2835", "draw": "397/2835", "loss": "22/2835"},
    }
    assert {key: report["second"][key] for key in expected} == expected


@pytest.mark.parametrize(
    ("mode", "name", "verdict"),
    [
        ("classic", "expert", "never loses"),
        ("classic", "perfect", "never loses"),
        ("rigged", "cheater", "always wins"),
    ],
)
def test_verdicts(catalog, mode, name, verdict):
    found = [catalog.audit(mode, name, seat) for seat in (0, 1)]
    assert [(each.verdict, each.exact) for each in found] == [(verdict, True)] * 2


@pytest.mark.parametrize(
    ("mode", "name", "verdict", "why"),
    [
        ("classic", "mcts_10", "can lose", "bulk randomness"),
        ("rigged_five", "cheater", "no loss found", "too large"),
    ],
)
def test_a_sample_is_never_called_a_proof(catalog, mode, name, verdict, why):
    found = catalog.audit(mode, name, 1, seconds=0.5)
    assert (found.verdict, found.exact, why in found.note) == (verdict, False, True)
    assert sum(found.against_random) == 1


@pytest.mark.parametrize("name", CAUSES)
def test_a_bad_strategy_forfeits_everywhere_with_its_cause(run, bad_strategies, name):
    arena = json.loads(
        run("arena", "classic", name, "weak", "--games", "2", "--jobs", "1", "--json")[1]
    )
    assert [(row["wins"], row["forfeits"]) for row in arena["standings"]] == [(2, 0), (0, 2)]
    assert CAUSES[name] in arena["causes"][name]
    results = json.loads(run("compare", "classic", name, "weak", "--json")[1])["results"]
    assert (results[0]["move"], CAUSES[name] in results[0]["reason"]) == (None, True)
    assert results[1]["move"]
    found = mb.load(user=True).audit("classic", name, 1, seconds=0.01)
    assert (found.verdict, len(found.losing_line), CAUSES[name] in found.failure) == (
        "can lose",
        1,
        True,
    )


def test_compare(run):
    argv = ("compare", "classic", "textbook", "Minimax", "--moves", "a1 b2 c3")
    rule, search = json.loads(run(*argv, "--json")[1])["results"]
    assert (rule["strategy"], rule["reason"], rule["nodes"]) == ("textbook", "Takes a corner", 0)
    assert (search["strategy"], search["move"], search["nodes"]) == ("minimax", "b1", 1053)
    assert "Loses in 4" in run(*argv)[1]


def test_any_number_of_jobs_gives_the_same_result(run, write):
    plugin = write(HASTY, "hasty.py")
    argv = (
        "arena",
        "weighted",
        "hasty",
        "dozy",
        "mcts_10",
        "--games",
        "7",
        "--seed",
        "3",
        "--json",
        "--plugin",
        plugin,
    )
    ((status, out),) = {run(*argv, "--jobs", jobs)[:2] for jobs in (1, 2, 3)}
    assert (status, json.loads(out)["games"]) == (0, 21)


def test_totals_by_seat_and_by_strategy_agree(catalog):
    arena = catalog.arena("classic", ["weak", "random", "textbook"], games=100, seed=1)
    with ThreadPoolExecutor(2) as pool:
        games = list(arena.play(pool))
    assert sum(game.names == ("weak", "random") for game in games) == 50
    for row in arena.standings():
        winners = [
            (g.outcome.winner, g.names.index(row.strategy))
            for g in games
            if row.strategy in g.names
        ]
        assert (row.wins, row.draws) == (
            sum(w == s for w, s in winners),
            sum(w is None for w, _ in winners),
        )
        assert row.wins + row.draws + row.losses == 200


def test_searchers_are_taken_off_the_clock(write):
    rushed = mb.load(write("strategies: {rushed: {type: perfect, seconds: 0.001}}"))

    def games():
        return [
            game.moves for game in rushed.arena("stacking", ["rushed", "sharp"], games=2).play()
        ]

    assert games() == games()
    game = rushed.game("gomoku")
    assert mb.Match(game, rushed.strategy("rushed"), clock=False).step().nodes == 5000


@pytest.mark.parametrize(
    ("choice", "why"),
    [
        ("__import__('random').choice(turn.moves)", "random module"),
        ("max(turn.moves, key=lambda move: turn.dice.choice(range(100)))", "too many ways"),
        (
            "next(m for m in iter(lambda: turn.dice.choice(range(9)), None) if m in turn.moves)",
            "too many ways",
        ),
    ],
)
def test_chance_that_cannot_be_walked_is_sampled(write, choice, why, monkeypatch):
    monkeypatch.setattr("marubatsu.analysis.audit._SAMPLES", 1)
    catalog = mb.load(plugins=[write(HASTY.replace("turn.moves[0]", choice), "hasty.py")])
    found = catalog.audit("classic", "hasty", 1)
    assert (found.exact, why in found.note) == (False, True)


def test_a_plug_ins_printing_leaves_the_json_whole(run, write):
    plugin = write(
        HASTY.replace("        if turn", "        print('hm')\n        if turn"), "hasty.py"
    )
    _, out, err = run("compare", "weighted", "hasty", "--json", "--plugin", plugin)
    assert (len(json.loads(out)["weights"]), err) == (9, "hm\n")


def test_a_cheater_enters_only_where_allowed_and_is_flagged(run):
    assert run("arena", "classic", "cheater", "weak")[0] == 2
    best = json.loads(run("arena", "rigged", "cheater", "weak", "--jobs", "1", "--json")[1])[
        "standings"
    ][0]
    assert (best["strategy"], best["wins"], best["cheats"]) == ("cheater", 100, True)
    assert best["rating_low"] < best["rating"] < best["rating_high"] < 3000


def test_names_stay_text_in_a_spreadsheet(run, write, tmp_path):
    names = ["=1+1", "007", "mar1", "慎重"]
    config = write(
        "strategies:\n" + "".join(f"  '{n}': {{type: rules, rules: [any]}}\n" for n in names)
    )
    run(
        "arena",
        "classic",
        *names,
        "--games",
        "2",
        "--jobs",
        "1",
        "--config",
        config,
        "--csv",
        tmp_path / "out.csv",
    )
    with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
        assert {row["strategy"] for row in csv.DictReader(file)} == {
            "'=1+1",
            "'007",
            "'mar1",
            "慎重",
        }


def test_an_audit_prints_percentages_and_never_splits_a_fraction(run):
    _, out, _ = run("audit", "classic", "weak")
    report = json.loads(run("audit", "classic", "weak", "--json")[1])["first"]
    assert f"{float(Fraction(report['loss_chance'])):.1%}" in out
    assert all(fraction in out for fraction in report["against_random"].values())
