"""`marubatsu compare`"""

from __future__ import annotations

from marubatsu.analysis.coach import second_opinion
from marubatsu.app.cli import output
from marubatsu.app.cli.arguments import Options, sources
from marubatsu.app.cli.position import asked_game
from marubatsu.game import Game
from marubatsu.match import Match
from marubatsu.ply import Ply
from marubatsu.referee.ask import ask
from marubatsu.strategy import Turn


def run(options: Options) -> None:
    catalog = sources(options).load()
    game = asked_game(catalog, options)
    state, tricks = game.position(options.moves), catalog.mode(options.mode).tricks
    entrants = catalog.entrants(options.names, game, tricks=tricks)
    answers, history = {}, Match.from_notation(game, options.moves).moves
    with output.progress(len(entrants), "Asking") as advance:
        for name, strategy in entrants.items():
            turn = Turn(game, state, options.seed, history=history)
            answers[name] = ask(strategy, turn, may_cheat=tricks)
            advance()
    if options.json:
        output.print_json(
            options.stdout,
            {"results": [_as_json(game, *item) for item in answers.items()]} | output.dealt(game),
        )
        return
    scores = second_opinion(game, state).scores
    rows = []
    for name, answer in answers.items():
        decision = answer.decision
        is_plain = not (answer.is_forfeit or decision.tricks)
        verdict = scores[decision.move].value.describe() if is_plain else "not judged"
        move = answer.notation(game) or "forfeits"
        rows.append(
            (
                name,
                move,
                str(decision.reason),
                verdict,
                f"{decision.nodes:,}",
                f"{answer.effort.seconds:.3f}",
            )
        )
    console = output.console()
    console.print(output.board(game, state), "")
    console.print(output.table(("Strategy", "Move", "Reason", "Solver", "Nodes", "Seconds"), rows))


def _as_json(game: Game, name: str, answer: Ply) -> dict[str, object]:
    decision = answer.decision
    return {
        "strategy": name,
        "move": None if decision.move is None else game.format_move(decision.move),
        "reason": str(decision.reason),
        "nodes": decision.nodes,
        "seconds": answer.effort.seconds,
        "tricks": list(map(str, decision.tricks)),
        "forfeit": answer.is_forfeit,
    }
