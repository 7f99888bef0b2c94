"""The audit of one strategy from both seats, and ways to see it lose."""

from __future__ import annotations

from dataclasses import replace
from random import getrandbits

from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.explain.slides import Slide
from marubatsu.app.model.lab.audit_runner import AuditRunner
from marubatsu.app.model.lab.context import Controller, LabContext
from marubatsu.app.model.play import saved_games
from marubatsu.app.model.play.setup import Setup
from marubatsu.match import Match
from marubatsu.text import Text


class AuditController(Controller):
    """Audits the chosen strategy on the lab's game."""

    name = "audit"

    def __init__(self, context: LabContext) -> None:
        super().__init__(context)
        self.audit_runner = AuditRunner(self.tasks, self.activate)

    def reset(self) -> None:
        self.audit_runner.forget()

    def resume(self) -> None:
        context = self.context
        self.audit_runner.go_on(
            context.game, context.strategy(self.names[0]), tricks=context.mode.tricks
        )

    def loss(self, seat: int) -> list[Slide]:
        """The shortest loss, move by move."""
        game, title = self.context.game, self.context.title(self.names[0])
        start = Picture.of(game, game.start(), 1 - seat).with_names()
        slides = [Slide(start, Text("The start"), 1.0)]
        line = " ".join(self.audit_runner.audits[seat].losing_line or ())
        for ply in Match.from_notation(game, line).history:
            who = title if ply.side == seat else Text("Opponent")
            caption = Text("{name}: {move}", name=who, move=ply.notation(game))
            picture = Picture.after(game, ply, 1 - seat).seen_through().with_names()
            slides.append(Slide(picture, caption, 1.3))
        return [*slides[:-1], replace(slides[-1], seconds=None)]

    def attempt(self, seat: int) -> Setup:
        """Let the user try to beat it. Any luck that the loss needs is theirs to find."""
        context, name = self.context, self.names[0]
        record = replace(context.record(context.game, ""), strategy=name, seed=getrandbits(32))
        return saved_games.to_practise(context.services.catalog, record, "", 1 - seat)
