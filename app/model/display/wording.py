"""The words for seats, scores and results."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from marubatsu.game import Outcome
from marubatsu.match import Match
from marubatsu.text import Text

YOU = Text("You")
PEOPLE = (Text("Player 1"), Text("Player 2"))  # until two people give their names
SIDE_NAMES = (Text("First"), Text("Second"))


def number(value: int) -> str:
    """With a real minus sign, and commas once it gets long."""
    return (f"{value:,}" if abs(value) > 9999 else str(value)).replace("-", "−")


def percent(share: Fraction) -> str:
    """To a tenth, but never rounded to "never" or "always"."""
    if share in (0, 1):
        return f"{100 * share}%"
    if share < 0.001 or share > 0.999:
        return "<0.1%" if share < 0.5 else ">99.9%"
    return f"{float(share):.1%}"


def exactly(share: Fraction) -> str:
    """As `str` writes it, but also with more digits than Python lets an integer print."""
    above, below = Decimal(share.numerator), Decimal(share.denominator)
    return f"{above}" if below == 1 else f"{above}/{below}"


def winner(outcome: Outcome, names: Sequence[str]) -> str:
    """Who won, in a word or two."""
    if outcome.winner is None:
        return Text("Draw")
    name = names[outcome.winner]
    return Text("You win!") if name is YOU else Text("{name} wins", name=name)


def result(match: Match, outcome: Outcome, names: Sequence[str]) -> str:
    """Who won, and where points count, the score: the winner's first. A line counts as ∞ : 0."""
    who, points = winner(outcome, names), match.game.points(match.state)
    if points is None or outcome.cause not in ("line", "points"):
        return who
    score = ("∞", "0") if outcome.cause == "line" else map(number, sorted(points, reverse=True))
    return Text(
        "{result}   {score}", result=who, score="\N{NO-BREAK SPACE}:\N{NO-BREAK SPACE}".join(score)
    )


def gave_up(name: str) -> str:
    """Who resigned."""
    return Text("You gave up") if name is YOU else Text("{name} gave up", name=name)


def how_it_ended(match: Match, outcome: Outcome, names: Sequence[str]) -> str:
    """What the board alone does not tell, if anything."""
    loser = names[1 - (outcome.winner or 0)]
    if outcome.cause == "resignation":
        return gave_up(loser)
    if outcome.cause == "forfeit":
        return Text("{name} forfeits: {cause}", name=loser, cause=outcome.detail)
    if outcome.cause == "repetition":
        return Text("The same position came up three times")
    if outcome.cause == "line" and match.game.misere:
        return Text("Whoever completes a line loses")
    return outcome.detail
