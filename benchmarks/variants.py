"""Strength in Drop four, in Cube and in random mixtures, and what Surprise me offers.

Arguments: any of drop, cube, mixtures and surprise; without any, all. `drop` needs bitbully.
"""

import sys
from collections import Counter
from contextlib import suppress
from random import Random
from time import perf_counter

import marubatsu as mb
from benchmarks.report import heading, row
from marubatsu.app.model.invent import surprise
from marubatsu.games.variant import Variant
from marubatsu.strategies.alphabeta import AlphaBeta
from marubatsu.strategies.mcts import MonteCarlo
from marubatsu.strategies.perfect import Perfect
from tests.support.plain_variant import random_settings

CATALOG = mb.load()


def points(game: mb.Game, one: mb.Strategy, other: mb.Strategy, games: int) -> tuple[float, float]:
    """The share that `one` takes from both seats, and its slowest move."""
    total, slowest = 0.0, 0.0
    for seed in range(games):
        seat = seed % 2
        match = mb.Match(game, *((other, one) if seat else (one, other)), seed=seed)
        while not match.outcome and len(match.history) < 120:
            match.step()
        winner = match.outcome.winner if match.outcome else None
        total += 0.5 if winner is None else winner == seat
        slowest = max([slowest, *(p.effort.seconds for p in match.history if p.side == seat)])
    return total / games, slowest


def drop(count: int = 60) -> None:
    """Random positions in which at most half the moves keep the result, and none is urgent."""
    from bitbully import BitBully, Board

    game, solver, rng, kept = CATALOG.game("drop"), BitBully(), Random(2027), list[bool]()
    while len(kept) < count:
        columns = "".join(str(rng.randrange(7)) for _ in range(rng.randrange(4, 28)))
        with suppress(mb.IllegalMove):
            turn = mb.Turn(game, game.position("".join(str(int(c) + 1) for c in columns)), 0)
            if game.winning_moves(turn.state) or game.winning_moves(game.passed(turn.state)):
                continue
            scores = solver.score_all_moves(Board(columns))
            results = {column: (score > 0) - (score < 0) for column, score in scores.items()}
            best = [column for column in results if results[column] == max(results.values())]
            if 2 * len(best) <= len(results):
                kept.append((Perfect().exec(turn).move or 0) % 7 in best)
    row(f"Drop four: the result is kept, of {count}", 100 * sum(kept) / count, "%", least=90)


def cube(games: int = 10) -> None:
    """A quarter of a second a move each, where the rival has a clock."""
    rivals = {"mcts": MonteCarlo(simulations=10**6, seconds=0.25), "alpha-beta 3": AlphaBeta(3)}
    for name, rival in rivals.items():
        share, _ = points(CATALOG.game("cube"), Perfect(0.25), rival, games)
        row(f"Cube: points against {name}, in {games} games", 100 * share, "%", least=90)


def mixtures(count: int = 20) -> None:
    """A tenth of a second a move each, in two games."""
    rng, shares, slowest = Random(2027), list[float](), 0.0
    while len(shares) < count:
        with suppress(mb.ConfigError):
            settings = random_settings(rng, longest=(4, 9)[len(shares) % 2])
            game = CATALOG.games.read({"type": "variant", **settings})
            share, seconds = points(
                game, Perfect(0.1), MonteCarlo(simulations=10**6, seconds=0.1), 2
            )
            if share < 0.5 or seconds > 0.2:
                print(f"  {settings}: {share:.0%}, {seconds:.2f} s")
            shares.append(share)
            slowest = max(slowest, seconds)
    row("Mixtures: points against mcts", 100 * sum(shares) / count, "%", least=50)
    row("mixtures in which it took less than half", sum(each < 0.5 for each in shares), "", most=0)
    row("its slowest move", slowest, "s", most=0.2)


def surprises(count: int = 20) -> None:
    """Each gets three seconds, about what a browser's nine come to. MCTS then plays it 30 times."""
    held, judge = 0, MonteCarlo(simulations=60)
    for seed in range(count):
        end = perf_counter() + 3
        finds: list[surprise.Find] = []
        for find in surprise.search(2027 + seed):
            finds += [find] if find else []
            if finds and (perf_counter() > end or finds[-1].is_good):
                break
        game = max(finds, key=lambda each: each.merit).game
        winners = Counter(_winner(game, judge, number) for number in range(30))
        first = (winners[0] + winners[None] / 2) / 30
        if not (holds := 0.35 <= first <= 0.65 and winners[None] < 15):
            print(f"  {game.changed}: {dict(winners)}")
        held += holds
    row(f"Surprise me: games that hold up, of {count}", held, "", least=0.8 * count)


def _winner(game: Variant, player: mb.Strategy, seed: int) -> int | None:
    match = mb.Match(game, player, player, seed=seed)
    while not match.outcome and len(match.history) < 100:
        match.step()
    return match.outcome.winner if match.outcome else None


def main(names: list[str]) -> None:
    heading("Variants")
    parts = {"drop": drop, "cube": cube, "mixtures": mixtures, "surprise": surprises}
    for name in names or parts:
        parts[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
