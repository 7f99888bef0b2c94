"""`marubatsu solve`"""

from __future__ import annotations

from rich.text import Text

from marubatsu.app.cli import output
from marubatsu.app.cli.arguments import Options, sources
from marubatsu.app.cli.interrupt import STOP, ctrl_c
from marubatsu.app.cli.position import asked_game
from marubatsu.budget import Budget
from marubatsu.game import SIDES, Game, State
from marubatsu.search.solver import Solver
from marubatsu.search.value import Score, Value

_COLOURS = {"win": "green", "loss": "red", "draw": "", "unknown": "dim"}


def run(options: Options) -> None:
    catalog = sources(options).load()
    game = asked_game(catalog, options)
    state = game.position(options.moves)
    with ctrl_c(), output.console(errors=True).status("Solving; Ctrl-C stops"):
        solver = Solver(game, Budget(seconds=options.seconds, stop=STOP.is_set))
        found = solver.analyse(state, "all")
    value, scores = found.value, {game.format_move(move): s for move, s in found.scores.items()}
    nodes = solver.budget.spent
    if options.json:
        moves = {move: _as_json(score.value) for move, score in scores.items()}
        output.print_json(
            options.stdout, _as_json(value) | {"nodes": nodes, "moves": moves} | output.dealt(game)
        )
    else:
        _show(game, state, value, scores, nodes)


def _as_json(value: Value) -> dict[str, object]:
    bound = {"within": value.within} if value.within else {}
    return {"result": value.result, "plies": value.plies, "margin": value.margin, **bound}


def _show(game: Game, state: State, value: Value, scores: dict[str, Score], nodes: int) -> None:
    console = output.console()
    console.print(output.board(game, state))
    if outcome := game.outcome(state):
        result = "a draw" if outcome.winner is None else f"{SIDES[outcome.winner]} has won"
        console.print(f"\nThe game is over: {result}.")
        return
    mover = SIDES[game.to_move(state)].capitalize()
    console.print(f"\n{mover} to move: {_in_words(value)} ({nodes:,} positions searched).\n")
    ranked = sorted(scores.items(), key=lambda item: -item[1].number)
    rows = [
        (move, Text(_in_words(score.value), _COLOURS[score.value.result])) for move, score in ranked
    ]
    console.print(output.table(("Move", "Value"), rows))


def _in_words(value: Value) -> str:
    unit = "" if not (value.plies or value.within) else " ply" if value.plies == 1 else " plies"
    return value.describe().lower() + (" points" if value.margin else unit)
