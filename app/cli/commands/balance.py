"""`marubatsu balance`"""

from __future__ import annotations

from math import inf
from time import monotonic

from marubatsu.analysis.balance import ENOUGH, Balance, weigh
from marubatsu.app.cli import output
from marubatsu.app.cli.arguments import Options, sources
from marubatsu.app.model.invent import verdict


def run(options: Options) -> None:
    game = sources(options).load().undealt(options.mode, dict(options.set))
    seconds, found = options.seconds or inf, Balance()
    end = monotonic() + seconds
    with output.progress(options.games, "Playing") as advance:
        for each in weigh(game, options.games, options.seed or 0, proof=min(seconds / 3, 2)):
            if each:
                found = each
                advance()
            if monotonic() > end:
                break
    if options.json:
        output.print_json(
            options.stdout, found.as_json() | output.dealt(game.dealt(options.seed or 0))
        )
        return
    lines = [verdict.best_play(found, game), verdict.figures(found)]
    if found.games >= ENOUGH:
        lines.append(verdict.advice(found, game).headline)
    else:
        lines.append("Those are too few games for a verdict. Allow more --games or --seconds")
    print("\n".join(f"{line}." for line in lines if line))
