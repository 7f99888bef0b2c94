"""`marubatsu tree`"""

from __future__ import annotations

from marubatsu.analysis.recording import Recording
from marubatsu.app.cli import output
from marubatsu.app.cli.arguments import Options, sources
from marubatsu.app.cli.position import asked_game
from marubatsu.app.cli.result_file import ResultFile
from marubatsu.app.model.lab.tree.svg import tree_svg
from marubatsu.app.model.lab.tree.wording import Wording
from marubatsu.errors import MarubatsuError


def run(options: Options) -> None:
    svg = ResultFile.named(options.svg, ".svg")
    catalog = sources(options).load()
    game = asked_game(catalog, options)
    state, tricks = game.position(options.moves), catalog.mode(options.mode).tricks
    [(name, strategy)] = catalog.entrants([options.name], game, tricks=tricks).items()
    recording = Recording(strategy, game, state, seed=options.seed, tricks=tricks)
    if options.ordering:
        recording = recording.with_ordering()
    wording, decision = Wording(recording, recording.last), recording.ply.decision
    if recording.ply.is_forfeit:
        raise MarubatsuError(f"'{name}' forfeits: {decision.reason}")
    move = None if decision.move is None else game.format_move(decision.move)
    cuts = recording.trace.cuts
    if options.json:
        report = {"nodes": recording.nodes, "cuts": cuts, "move": move}
        report["unsound_cuts"] = len(recording.unsound_cuts)
        output.print_json(options.stdout, report | output.dealt(game))
    else:
        console = output.console()
        console.print(output.board(game, state), "")
        played = recording.ply.notation(game)
        row = (name, played, str(decision.reason), f"{recording.nodes:,}", f"{cuts:,}")
        console.print(output.table(("Strategy", "Move", "Reason", "Nodes", "Cuts"), [row]))
        if warning := wording.warning():
            console.print(warning, style="red")
    if svg:
        svg.write(tree_svg([(name, wording)]))
