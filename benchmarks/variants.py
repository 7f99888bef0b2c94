"""Strength in Drop four, in Cube and in random mixtures, and what Surprise me offers.

Arguments: any of drop, bitbully, cube, proofs, mixtures, ladders and surprise, or else all.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from random import Random
from statistics import mean
from time import perf_counter

import marubatsu as mb
from benchmarks.report import heading, row
from marubatsu.app.model.invent.surprise import Find, search
from marubatsu.games.variant import Variant
from marubatsu.strategies.alphabeta import AlphaBeta
from marubatsu.strategies.mcts import MonteCarlo
from marubatsu.strategies.perfect import Perfect
from tests.support.plain_variant import random_settings

CATALOG = mb.load()


def points(
    game: mb.Game, one: mb.Strategy, other: mb.Strategy, games: int, *, clock: bool = True
) -> tuple[float, float]:
    """The share that `one` takes from both seats, and its slowest move."""
    total, slowest = 0.0, 0.0
    for seed in range(games):
        seat = seed % 2
        match = mb.Match(game, *((other, one) if seat else (one, other)), seed=seed, clock=clock)
        while not match.outcome and len(match.history) < 120:
            match.step()
        winner = match.outcome.winner if match.outcome else None
        total += 0.5 if winner is None else winner == seat
        slowest = max([slowest, *(p.effort.seconds for p in match.history if p.side == seat)])
    return total / games, slowest


def drop(count: int = 200) -> None:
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


def bitbully(games: int = 10) -> None:
    """`perfect` begins, and so wins if it never errs. The peer takes any of its best moves."""
    from bitbully import BitBully, Board

    game, solver, won = CATALOG.game("drop"), BitBully(), 0
    for seed in range(games):
        match, board, rng = mb.Match(game, Perfect(), None, seed=seed), Board(), Random(seed)
        while not match.outcome:
            if match.to_move:
                scores = solver.score_all_moves(board)
                column = rng.choice([c for c in scores if scores[c] == max(scores.values())])
                match.play(game.parse_move(match.state, str(column + 1)))
            else:
                match.step()
            board.play((match.history[-1].decision.move or 0) % 7)
        won += match.outcome.winner == 0
    row(f"Drop four: games won as first against bitbully, of {games}", won, "")


def cube(games: int = 10) -> None:
    """A quarter of a second a move each, where the rival has a clock."""
    rivals = {"mcts": MonteCarlo(simulations=10**6, seconds=0.25), "alpha-beta 3": AlphaBeta(3)}
    for name, rival in rivals.items():
        share, _ = points(CATALOG.game("cube"), Perfect(0.25), rival, games)
        row(f"Cube: points against {name}, in {games} games", 100 * share, "%", least=90)


def proofs() -> None:
    """Games without an end, each solved whole from cold."""
    for settings in (
        {"marks": 3},
        {"width": 4, "marks": 4, "then": "jump"},
        {"width": 4, "height": 4, "marks": 3, "then": "step", "misere": True},
    ):
        game, start = CATALOG.games.read({"type": "variant", **settings}), perf_counter()
        value = mb.solve(game, game.start())
        row(f"{value.result}: {settings}"[:56], perf_counter() - start, "s", most=1)


def random_games(count: int) -> Iterator[Variant]:
    """Small and large in turn."""
    rng = Random(2028)
    while count:
        with suppress(mb.ConfigError):
            settings = random_settings(rng, longest=(4, 9)[count % 2])
            game = CATALOG.games.read({"type": "variant", **settings})
            assert isinstance(game, Variant)
            yield game
            count -= 1


def mixtures(count: int = 20) -> None:
    """A tenth of a second a move each, in four games."""
    shares, slowest = list[float](), 0.0
    for game in random_games(count):
        share, seconds = points(game, Perfect(0.1), MonteCarlo(simulations=10**6, seconds=0.1), 4)
        if share < 0.5 or seconds > 0.2:
            print(f"  {game.changed}: {share:.0%}, {seconds:.2f} s")
        shares.append(share)
        slowest = max(slowest, seconds)
    row("Mixtures: points against mcts", 100 * sum(shares) / count, "%", least=50)
    row("mixtures in which it took less than half", sum(each < 0.5 for each in shares), "", most=0)
    row("its slowest move", slowest, "s", most=0.2)


def ladders(count: int = 20, games: int = 10) -> None:
    """Each rung of the usual ladder against the one below, on 5,000 positions a move."""
    rungs = CATALOG.mode("custom").ladder
    mixed = list(random_games(count))
    for lower, upper in pairwise(rungs):
        pair = CATALOG.strategy(upper), CATALOG.strategy(lower)
        share = mean(points(game, *pair, games, clock=False)[0] for game in mixed)
        row(f"Mixtures: {upper} against {lower}", 100 * share, "%", least=50)


def surprise(count: int = 20) -> None:
    """Each gets three seconds, about a browser's nine. MCTS then plays it 100 times."""
    held, judge = 0, MonteCarlo(simulations=100)
    for seed in range(count):
        end = perf_counter() + 3
        finds: list[Find] = []
        for find in search(3000 + seed):
            finds += [find] if find else []
            if finds and (perf_counter() > end or finds[-1].is_good):
                break
        game = max(finds, key=lambda each: each.merit).game
        winners = Counter(_winner(game, judge, number) for number in range(100))
        first = (winners[0] + winners[None] / 2) / 100
        if not (holds := 0.35 <= first <= 0.65 and winners[None] < 50):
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
    parts = {
        each.__name__: each for each in (drop, bitbully, cube, proofs, mixtures, ladders, surprise)
    }
    for name in names or parts:
        parts[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
