"""The audit of one strategy from both seats, and ways to see it lose."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction
from functools import partial

from marubatsu.analysis.audit import Audit, audit
from marubatsu.app.model import shelf
from marubatsu.app.model.lab.bench import Bench, View
from marubatsu.app.model.picture import Picture
from marubatsu.app.model.setup import Setup
from marubatsu.app.model.slides import Slide
from marubatsu.app.model.wording import SIDE_NAMES
from marubatsu.match import Match
from marubatsu.text import Text

_SECONDS = 5
_VERDICTS = {
    "always wins": (Text("Always wins"), "good"),
    "never loses": (Text("Never loses"), "good"),
    "can lose": (Text("Can lose"), "player"),
    "no loss found": (Text("No loss found"), "accent"),
}


class Trial(View):
    """Audits the first seat, then the second."""

    name = "audit"

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.audits: list[Audit] = []

    def reset(self) -> None:
        self.audits = []

    def resume(self) -> None:
        if (seat := len(self.audits)) < 2:
            bench = self.bench
            work = partial(
                audit, bench.game, bench.strategy(self.names[0]), seat, tricks=bench.mode.tricks
            )
            self.errands.background(
                partial(work, seconds=_SECONDS, cancel=self.errands.cancelled), self._done
            )

    def report(self, seat: int) -> tuple[str, str, list[str]]:
        """A headline, its tone, and the findings."""
        lines = _findings(self.audits[seat]) if seat < len(self.audits) else []
        return *verdict_line(self.audits, seat), lines

    def loss(self, seat: int) -> list[Slide]:
        """The shortest loss, move by move."""
        game, title = self.bench.game, self.bench.title(self.names[0])
        slides = [Slide(Picture.of(game, game.start(), 1 - seat), Text("The start"), 1.0)]
        for ply in Match.from_notation(game, " ".join(self.audits[seat].losing_line or ())).history:
            who = title if ply.side == seat else Text("Opponent")
            caption = Text("{name}: {move}", name=who, move=ply.notation(game))
            slides.append(Slide(Picture.after(game, ply, 1 - seat).seen_through(), caption, 1.3))
        return [*slides[:-1], replace(slides[-1], seconds=None)]

    def attempt(self, seat: int) -> Setup:
        """Let the user try to beat it. Any luck that the loss needs is theirs to find."""
        bench, name = self.bench, self.names[0]
        record = replace(bench.record(bench.game, ""), strategy=name, seed=bench.seed)
        return shelf.to_practise(bench.services.catalog, record, "", 1 - seat)

    def _done(self, found: Audit) -> None:
        self.audits.append(found)
        self.wake()


def verdict_line(audits: list[Audit], seat: int, *, with_chance: bool = False) -> tuple[str, str]:
    """A seat's verdict, if it is in yet, and its tone."""
    verdict, tone = Text("Thinking…"), "dim"
    if seat < len(audits):
        verdict, tone = _VERDICTS[audits[seat].verdict]
        if with_chance and audits[seat].exact and (chance := audits[seat].loss_chance):
            verdict = Text("{why} ({score})", why=verdict, score=f"{float(chance) * 100:.3g}%")
    return Text("As {side}: {verdict}", side=SIDE_NAMES[seat], verdict=verdict), tone


def _findings(found: Audit) -> list[str]:
    def chance(share: Fraction) -> str:
        return str(share) if found.exact else f"{float(share):.0%}"

    worst, moves = chance(found.loss_chance), " ".join(found.losing_line or ())
    if found.exact:
        basis = Text("Proven over every move and every roll of its dice")
        risk = Text("Chance of losing to the best exploit: {p}", p=worst)
        example = Text("Shortest loss: {moves}", moves=moves)
    else:
        basis = Text("A sample of {n} games, not a proof. {why}", n=found.games, why=found.note)
        risk = Text("Share of games lost to its hardest sparring partner: {p}", p=worst)
        example = Text("A loss: {moves}", moves=moves)
    win, draw, loss = map(chance, found.against_random)
    usual = Text(
        "Against random: wins {win}, draws {draw}, loses {loss}", win=win, draw=draw, loss=loss
    )
    return [line for line in (basis, risk, usual, moves and example, found.failure) if line]
