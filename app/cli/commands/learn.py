"""`marubatsu learn`"""

from __future__ import annotations

from marubatsu.analysis.learning_curve import Checkpoint, checkpoints, learning_curve
from marubatsu.app.cli import output
from marubatsu.app.cli.arguments import Options, sources
from marubatsu.app.cli.interrupt import STOP, ctrl_c
from marubatsu.app.cli.result_file import ResultFile
from marubatsu.app.model.lab.learn.chart import Curve, changed_settings, heading
from marubatsu.app.model.lab.learn.svg import curves_svg
from marubatsu.config.parsing.scalars import read_name
from marubatsu.errors import MarubatsuError
from marubatsu.game import SIDES
from marubatsu.learner import Learner, Training, cannot_train, games_allowed


def run(options: Options) -> None:
    catalog, seed = sources(options).load(), options.seed or 0
    game = catalog.game(options.mode, seed=seed, **dict(options.set))
    entry = catalog.strategies[read_name(options.name, "strategy", catalog.strategies)]
    if not isinstance(learner := entry.strategy, Learner):
        names = [n for n, each in catalog.strategies.items() if isinstance(each.strategy, Learner)]
        raise MarubatsuError(f"'{entry.name}' is no learner; choose from {', '.join(names)}")
    if why := cannot_train(learner, game):
        raise MarubatsuError(f"'{entry.name}' cannot be trained here: {why}")
    svg, is_whole = ResultFile.named(options.svg, ".svg"), False
    if (games := games_allowed(game, learner.games)) < learner.games:
        output.note(f"This board allows only {games:,} of its {learner.games:,} games.")
    training, found = Training(learner, game), list[Checkpoint]()
    try:
        with ctrl_c(), output.progress(len(checkpoints(games)), "Training") as advance:
            for checkpoint in learning_curve(training, games, STOP, seed):
                found.append(checkpoint)
                advance()
        is_whole = not STOP.is_set()
    finally:  # however it ends, there is the curve so far
        curve = Curve(entry.title, tuple(found), changed_settings(learner))
        try:
            if svg and found:
                svg.write(curves_svg([curve], games), is_whole=is_whole)
        finally:
            _show(curve, options, output.dealt(game))
    if STOP.is_set():
        raise KeyboardInterrupt
    if training.played < games:
        output.note(f"Its table was full after {training.played:,} games.")


def _show(curve: Curve, options: Options, deal: dict[str, object]) -> None:
    if options.json:
        points = [
            {
                "games": each.games,
                **dict(zip(SIDES, map(output.audit_json, each.audits), strict=True)),
            }
            for each in curve.checkpoints
        ]
        output.print_json(options.stdout, {"curve": points, **deal})
        return
    rows = [
        [f"{each.games:,}"]
        + [
            output.share(a.worst_share) + f" (sample of {a.games})" * bool(a.games)
            for a in each.audits
        ]
        for each in curve.checkpoints
    ]
    output.console().print(heading([curve]))
    output.console().print(output.table(("Games", "Moving first", "Moving second"), rows))
