"""`marubatsu arena`"""

from __future__ import annotations

from dataclasses import asdict, astuple, fields

from marubatsu.analysis.arena import Arena, Rated
from marubatsu.app.cli import output
from marubatsu.app.cli.arguments import Options, sources
from marubatsu.app.cli.interrupt import STOP
from marubatsu.app.cli.position import require_same_game
from marubatsu.app.cli.result_file import ResultFile
from marubatsu.app.cli.spreadsheet import as_csv
from marubatsu.app.cli.workers import workers
from marubatsu.plugins.purity import remedy


def run(options: Options) -> None:
    catalog, settings = sources(options).load(), dict(options.set)
    game, tricks = catalog.undealt(options.mode, settings), catalog.mode(options.mode).tricks
    require_same_game(catalog, options.moves, options.mode, game)
    arena = Arena(
        game,
        catalog.entrants(options.names, game, tricks=tricks),
        games=options.games,
        seed=options.seed or 0,
        tricks=tricks,
        clock=options.clock,
        moves=options.moves,
        openings=options.openings,
        move_seconds=options.move_seconds,
    )
    options.csv = ResultFile.named(options.csv)
    try:
        with (
            workers(options.jobs) as pool,
            output.progress(arena.total, "Playing") as advance,
        ):
            for _ in arena.play(pool, cancel=STOP):
                advance()
    finally:  # however it ends, there are the results so far
        _report(arena, options)
    if arena.results.total() < arena.total:
        raise KeyboardInterrupt


def _report(arena: Arena, options: Options) -> None:
    standings, played = arena.standings(), arena.results.total()
    warnings = [
        f"The seed does not repeat {name}. {why}. {remedy(why)}."
        for name, why in arena.unseeded.items()
    ]
    try:  # the file comes first, and neither is lost when the other fails
        if options.csv:
            text = as_csv([each.name for each in fields(Rated)], map(astuple, standings))
            options.csv.write(text, is_whole=played == arena.total)
    finally:
        if options.json:
            report = {"games": played, "complete": played == arena.total, "causes": arena.causes}
            report |= {"repeats": arena.repeats.total(), "warnings": warnings}
            report |= {"pairs": list(map(asdict, arena.pairs()))}
            output.print_json(options.stdout, {"standings": list(map(asdict, standings)), **report})
        else:
            _show(arena, standings)
        for warning in warnings:
            output.note(warning)
        if played < arena.total:
            output.note(f"Stopped after {played:,} of {arena.total:,} games.")


def _show(arena: Arena, standings: list[Rated]) -> None:
    console, names = output.console(), [placing.strategy for placing in standings]
    rows = [
        (
            each.strategy + " (cheats)" * each.cheats,
            *(f"{count:,}" for count in (each.wins, each.draws, each.losses, each.forfeits)),
            f"{each.rating:.0f}",
            f"{each.rating_low:.0f} to {each.rating_high:.0f}",
        )
        for each in standings
    ]
    headings = ("Strategy", "Wins", "Draws", "Losses", "Forfeits", "Rating", "95% interval")
    console.print(output.table(headings, rows), "")
    cross = [
        (one, *("-".join(map(str, arena.score(one, other))) * (one != other) for other in names))
        for one in names
    ]
    console.print(output.table(("Won-drawn-lost", *names), cross))
    if repeats := arena.repeats.total():
        console.print(f"Repeats of a game without chance: {repeats:,}. They add no certainty.")
    for name, cause in arena.causes.items():
        console.print(f"{name} forfeits: {cause}")
