"""Can a strategy be beaten, and how?

There are three kinds of answer.

proved    every line was walked, and the strategy's answers follow from the position and its dice
walked    every line was walked, but it keeps something between moves, so it might play otherwise
sampled   some games were played
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import inf
from threading import Event
from time import monotonic
from typing import Literal, TypeAlias

from marubatsu.analysis.exact_audit import LONGEST_WALK, TOO_LARGE, CannotWalk, walk
from marubatsu.budget import Deadline
from marubatsu.game import Game
from marubatsu.jobs import Job
from marubatsu.limits import checked_seat, checked_seconds, checked_seed
from marubatsu.match import Match
from marubatsu.plugins.purity import MEMORY
from marubatsu.search.solver import Solver
from marubatsu.strategy import Decision, Strategy, Turn
from marubatsu.svg.position import figure
from marubatsu.text import Text

Verdict: TypeAlias = Literal["always wins", "never loses", "can lose", "no loss found"]

SECONDS = 10
_SMALL = 9  # plies
_SHARE_FOR_WALK = 0.75  # of the time; the rest is kept for a sample
_LEAST_SECONDS = 1  # for the walk of a small game, and for the first game of a sample
_SAMPLES = 100  # games against each sparring partner, time allowing


@dataclass(frozen=True)
class Audit:
    """How a strategy fares from one seat. In a sample, `against_random` is an estimate."""

    verdict: Verdict
    kind: Literal["proved", "walked", "sampled"]
    loss_chance: Fraction | None  # against the opponent who exploits it best; a sample has none
    losing_line: tuple[str, ...] | None  # a shortest lost game
    against_random: tuple[Fraction, ...]  # win, draw, loss
    note: str = ""  # why it is no proof
    games: int = 0  # in the sample
    sample_lost: Fraction | None = None  # the share of those against its hardest partner
    failure: str = ""  # why it forfeits the losing line, if it does
    fewest_tricks: int = 0  # that it plays in any game; a sample does not know
    certain_tricks: frozenset[str] = frozenset()  # those that it plays in every game, likewise
    game: Game | None = field(default=None, repr=False, compare=False)

    @property
    def exact(self) -> bool:
        """Whether it is a proof."""
        return self.kind == "proved"

    @property
    def worst_share(self) -> Fraction | None:
        """The loss chance, or else the sample's losses. Whoever shows it must say which."""
        return self.sample_lost if self.loss_chance is None else self.loss_chance

    def __str__(self) -> str:
        basis = {
            "proved": "exact",
            "walked": f"every line was walked, but that is no proof. {self.note}",
            "sampled": f"a sample of {self.games} games. {self.note}",
        }
        lines = [f"{self.verdict} ({basis[self.kind]})"]
        if (worst := self.worst_share) is not None:
            what = "chance of losing to an opponent who knows its weakness"
            if self.kind == "sampled":
                what = "share of games lost to its hardest sparring partner"
            wins, draws, losses = (f"{float(share):.1%}" for share in self.against_random)
            lines.append(f"{what}: {float(worst):.1%}")
            lines.append(f"against random play: wins {wins}, draws {draws}, loses {losses}")
        if self.losing_line is not None:
            forfeit = f", then it forfeits: {self.failure}" if self.failure else ""
            lines.append(f"loses to: {' '.join(self.losing_line) or 'the start'}{forfeit}")
        return "\n".join(lines)

    def _repr_svg_(self) -> str:
        """For a notebook: the findings, beside the end of the game that it loses."""
        game = self.game if self.losing_line else None
        state = game and Match.from_notation(game, " ".join(self.losing_line or ())).state
        return figure(str(self).splitlines(), game, state)


def is_small(game: Game) -> bool:
    """Whether it is known to last no longer than a game on 3×3."""
    plies = game.plies_left(game.start())
    return plies is not None and plies <= _SMALL


def audit(
    game: Game,
    strategy: Strategy,
    seat: int,
    *,
    tricks: bool = False,
    seed: int = 0,
    seconds: float = SECONDS,
    cancel: Event | None = None,
    patient: bool = True,
    clock: bool = True,
    mirrors: bool = False,
) -> Job[Audit]:
    """Walk the game, or else sample it, within `seconds`.

    A `patient` audit has that long for each of the two, and walks a 3×3 game however long it takes.
    `mirrors` is as in `walk`, and gives no losing line.
    """
    seat, seed, limit = checked_seat(seat), checked_seed(seed), checked_seconds(seconds)
    seconds = inf if limit is None else limit
    start, plies = monotonic(), game.plies_left(game.start())
    for_walk = seconds if patient else seconds * _SHARE_FOR_WALK
    if is_small(game):
        for_walk = inf if patient else max(for_walk, _LEAST_SECONDS)
    stop = Deadline(start + for_walk, cancel)
    try:
        if (plies or 0) > LONGEST_WALK:
            raise CannotWalk(TOO_LARGE)
        found = yield from walk(
            game, strategy, seat, tricks=tricks, clock=clock, cancel=stop, mirrors=mirrors
        )
    except CannotWalk as error:
        note = error.message
        left = max(start + seconds - monotonic(), seconds * (1 - _SHARE_FOR_WALK))

        def match(partner: Strategy, number: int) -> Match:
            seats = (partner, strategy) if seat else (strategy, partner)
            return Match(game, *seats, tricks=tricks, seed=seed * 10**6 + number, clock=clock)

        sample = yield from _sample(match, seat, note, cancel, seconds if patient else left)
        return replace(sample, game=game)
    verdict: Verdict = "always wins" if found.win_chance == 1 else "never loses"
    return Audit(
        "can lose" if found.loss_chance else verdict,
        "walked" if found.keeps_memory else "proved",
        found.loss_chance,
        None if mirrors else found.losing_line,
        found.against_random,
        MEMORY if found.keeps_memory else "",
        failure=found.failure,
        fewest_tricks=found.fewest_tricks,
        certain_tricks=found.certain_tricks,
        game=game,
    )


@dataclass(frozen=True)
class _SampleOpponent(Strategy):
    """Plays at random with `random_chance`, and else as well as a short search can."""

    random_chance: float

    def exec(self, turn: Turn) -> Decision:
        if turn.dice.chance(self.random_chance):
            return Decision(turn.dice.choice(turn.moves))
        analysis = Solver(turn.game, turn.budget(nodes=1000)).analyse(turn.state)
        return Decision(turn.dice.choice(analysis.best_moves))


def _sample(
    start: Callable[[Strategy, int], Match],
    seat: int,
    note: str,
    cancel: Event | None,
    seconds: float,
) -> Job[Audit]:
    winners: dict[Strategy, Counter[int | None]] = {
        _SampleOpponent(random_chance): Counter() for random_chance in (1, 0.2, 0)
    }
    opponents, shortest = list(winners), None
    began = monotonic()
    for number in range(_SAMPLES * len(opponents)):
        match = start(partner := opponents[number % len(opponents)], number)
        allowed = seconds if number else max(seconds, _LEAST_SECONDS)
        yield from match.play_out(Deadline(began + allowed, cancel))
        if not match.outcome:
            break
        winners[partner][match.outcome.winner] += 1
        is_shorter = shortest is None or len(match.history) < len(shortest.history)
        if match.outcome.winner == 1 - seat and is_shorter:
            shortest = match
    tallies = [tally for tally in winners.values() if tally]
    if not tallies:
        note = Text("{why}. No game was finished in time", why=note)
        return Audit("no loss found", "sampled", None, None, (Fraction(0),) * 3, note)
    ending = shortest.outcome if shortest else None
    return Audit(
        "can lose" if shortest else "no loss found",
        "sampled",
        None,
        tuple(ply.notation(shortest.game) for ply in shortest.history) if shortest else None,
        tuple(Fraction(tallies[0][side], tallies[0].total()) for side in (seat, None, 1 - seat)),
        note,
        sum(tally.total() for tally in tallies),
        max(Fraction(tally[1 - seat], tally.total()) for tally in tallies),
        ending.detail if ending and ending.cause == "forfeit" else "",
    )
