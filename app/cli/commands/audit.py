"""`marubatsu audit`"""

from __future__ import annotations

from marubatsu.app.cli import output
from marubatsu.app.cli.arguments import Options, sources
from marubatsu.app.model.display.wording import exactly
from marubatsu.game import SIDES


def run(options: Options) -> None:
    catalog, audits = sources(options).load(), {}
    wishes = {"seed": options.seed or 0, "seconds": options.seconds, **dict(options.set)}
    with output.progress(len(SIDES), "Auditing") as advance:
        for seat, side in enumerate(SIDES):
            audits[side] = catalog.audit(options.mode, options.name, seat, **wishes)
            advance()
    game = catalog.game(options.mode, seed=options.seed or 0, **dict(options.set))
    if options.json:
        report = {side: output.audit_json(each) for side, each in audits.items()}
        output.print_json(options.stdout, report | output.dealt(game))
        return
    headings = ("Seat", "Verdict", "Loss chance", "Against random: win", "draw", "loss")
    rows = [
        (
            side,
            each.verdict + {"walked": " (unproved)", "sampled": " (sample)"}.get(each.kind, ""),
            output.share(each.loss_chance),
            *(output.share(None if each.worst_share is None else s) for s in each.against_random),
        )
        for side, each in audits.items()
    ]
    console = output.console()
    if game.weights:
        console.print(output.board(game, game.start()), "")
    console.print(output.table(headings, rows), "")
    for side, each in audits.items():
        # On a line of their own, since a fraction that wraps reads as another.
        if each.exact and each.loss_chance is not None:
            exact = "loss chance {}; against random {}, {}, {}"
            fractions = exact.format(*map(exactly, (each.loss_chance, *each.against_random)))
            console.print(f"As {side}, exactly: {fractions}", soft_wrap=True)
        if each.kind == "walked":
            console.print(f"As {side}: every line was walked, but that is no proof. {each.note}.")
        if each.kind == "sampled":
            lost = f" It lost {output.share(each.sample_lost)} to its hardest sparring partner."
            console.print(
                f"As {side}: {each.games} games, which are no proof."
                f"{lost * bool(each.games)} {each.note}."
            )
        if each.fewest_tricks:
            certain = ", ".join(sorted(each.certain_tricks))
            always = f", and always plays: {certain}" if certain else ""
            console.print(f"As {side} it never ends a game without a trick{always}")
        if each.losing_line is not None:
            forfeit = f", then it forfeits: {each.failure}" if each.failure else ""
            console.print(
                f"As {side} it loses to: {' '.join(each.losing_line) or 'the start'}{forfeit}"
            )
