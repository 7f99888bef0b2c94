"""The audit of one strategy from both seats, and ways to see it lose."""

from __future__ import annotations

from dataclasses import replace

from marubatsu.app.model import shelf
from marubatsu.app.model.lab.auditor import Auditor
from marubatsu.app.model.lab.bench import Bench, View
from marubatsu.app.model.picture import Picture
from marubatsu.app.model.setup import Setup
from marubatsu.app.model.slides import Slide
from marubatsu.match import Match
from marubatsu.text import Text


class Trial(View):
    """The lab's view of an auditor."""

    name = "audit"

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.auditor = Auditor(self.errands, self.wake)

    def reset(self) -> None:
        self.auditor.forget()

    def resume(self) -> None:
        bench = self.bench
        self.auditor.go_on(bench.game, bench.strategy(self.names[0]), tricks=bench.mode.tricks)

    def loss(self, seat: int) -> list[Slide]:
        """The shortest loss, move by move."""
        game, title = self.bench.game, self.bench.title(self.names[0])
        start = Picture.of(game, game.start(), 1 - seat).with_names()
        slides = [Slide(start, Text("The start"), 1.0)]
        line = " ".join(self.auditor.audits[seat].losing_line or ())
        for ply in Match.from_notation(game, line).history:
            who = title if ply.side == seat else Text("Opponent")
            caption = Text("{name}: {move}", name=who, move=ply.notation(game))
            picture = Picture.after(game, ply, 1 - seat).seen_through().with_names()
            slides.append(Slide(picture, caption, 1.3))
        return [*slides[:-1], replace(slides[-1], seconds=None)]

    def attempt(self, seat: int) -> Setup:
        """Let the user try to beat it. Any luck that the loss needs is theirs to find."""
        bench, name = self.bench, self.names[0]
        record = replace(bench.record(bench.game, ""), strategy=name, seed=bench.seed)
        return shelf.to_practise(bench.services.catalog, record, "", 1 - seat)
