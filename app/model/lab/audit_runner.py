"""Audits a strategy from both seats in the background, and puts the findings in words."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction

from marubatsu.analysis.audit import Audit, audit, is_small
from marubatsu.analysis.exact_audit import TIME_RAN_OUT
from marubatsu.app.model.display.wording import SIDE_NAMES, exactly, percent
from marubatsu.app.model.scheduler import TaskGroup
from marubatsu.game import Game
from marubatsu.jobs import Job
from marubatsu.learner import after_training
from marubatsu.strategies import cheater_proof
from marubatsu.strategy import Strategy
from marubatsu.text import Plural, Text

_SECONDS, _HURRIED = 5, 1.5
_LONGEST_FRACTION = 15  # characters
_VERDICTS = {
    "always wins": (Text("Always wins"), "good"),
    "never loses": (Text("Never loses"), "good"),
    "can lose": (Text("Can lose"), "player"),
    "no loss found": (Text("No loss found"), "accent"),
}


class AuditRunner:
    """Audits the first seat, then the second. It calls `done` after each."""

    def __init__(self, tasks: TaskGroup, done: Callable[[], None]) -> None:
        self._tasks, self._done = tasks, done
        self.audits: list[Audit] = []
        self._unproved: list[int] = []  # the seats that have only a hurried sample

    def forget(self) -> None:
        """Drop the findings, and any that are on their way."""
        self._tasks.cancel()
        self.audits, self._unproved = [], []

    def go_on(self, game: Game, strategy: Strategy, *, tricks: bool = False) -> None:
        """Start on whichever seat is still to do. A slow proof of a small game follows a sample."""
        cancel, small = self._tasks.cancelled, is_small(game)
        if (seat := len(self.audits)) < 2:
            seconds = _HURRIED if small else _SECONDS
        elif self._unproved:
            seat, seconds = self._unproved[0], _SECONDS
        else:
            return
        is_patient = seconds == _SECONDS

        def keep(found: Audit) -> None:
            self.audits[seat : seat + 1] = [found]
            self._unproved = [each for each in self._unproved if each != seat]
            self._unproved += [seat] * (not is_patient and found.note == TIME_RAN_OUT)
            self._done()

        work = audit(
            game, strategy, seat, tricks=tricks, seconds=seconds, cancel=cancel, patient=is_patient
        )
        work = after_training([strategy], game, cancel, work)
        if small and tricks and cheater_proof.covers(game, strategy):
            work = _for_any_cheater(game, seat, otherwise=work)
        self._tasks.run_job(work, keep)

    def verdict(self, seat: int, *, with_chance: bool = False) -> tuple[str, str]:
        """A seat's verdict, if it is in yet, and its tone."""
        verdict, tone = Text("Thinking…"), "dim"
        for found in self.audits[seat : seat + 1]:
            verdict, tone = _VERDICTS[found.verdict]
            if with_chance and found.loss_chance:
                verdict = Text(
                    "{verdict} ({chance})", verdict=verdict, chance=percent(found.loss_chance)
                )
        return Text("As {side}: {verdict}", side=SIDE_NAMES[seat], verdict=verdict), tone


def _for_any_cheater(game: Game, seat: int, otherwise: Job[Audit]) -> Job[Audit]:
    if not (yield from cheater_proof.always_wins(game, seat)):
        return (yield from otherwise)
    never, always = Fraction(0), Fraction(1)
    return Audit("always wins", "proved", never, None, (always, never, never), game=game)


def basis(found: Audit) -> str:
    """Whether it is a proof or a sample."""
    if found.exact:
        return Text("Proven over every move and every roll of its dice")
    if found.kind == "walked":
        return Text("Every line was walked, but that is no proof. {why}", why=found.note)
    return Plural(
        "A sample of {n} game, not a proof. {why}",
        "A sample of {n} games, not a proof. {why}",
        n=found.games,
        why=found.note,
    )


def risk(found: Audit) -> str:
    """How often it loses at worst."""
    worst = _chance(found, found.worst_share or Fraction(0))
    if found.kind != "sampled":
        return Text("Chance of losing to the best exploit: {p}", p=worst)
    return Text("Share of games lost to its hardest sparring partner: {p}", p=worst)


def against_random(found: Audit) -> list[tuple[str, str]]:
    """Wins, draws and losses, each with its share."""
    shares = (_chance(found, share) for share in found.against_random)
    return list(zip((Text("Wins"), Text("Draws"), Text("Loses")), shares, strict=True))


def _chance(found: Audit, share: Fraction) -> str:
    if found.worst_share is None:
        return "–"
    if not found.games and 0 < share < 1 and len(exactly(share)) <= _LONGEST_FRACTION:
        return f"{percent(share)}\N{NO-BREAK SPACE}({share})"
    return percent(share)
