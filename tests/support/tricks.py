"""Finds games in which a given trick is about to be played."""

from functools import cache
from random import Random

from marubatsu.app.model.cheater.precautions import Precautions
from tests.support.games import CATALOG

FORK = "a1 b2 c3 c1 a3"
_CHAPTERS = {
    "nudge": "chapter_nudge",
    "slide": "chapter_slide",
    "cat": "chapter_cat",
    "referee": "chapter_referee",
    "swap": "chapter_finale",
}


@cache
def opening_for(trick, mode="rigged"):
    """The wishes with which the opponent's next turn has `trick`, and no other."""
    opponent = _CHAPTERS.get(trick, "showman")
    for seed in range(500):
        match, rng = CATALOG.match(mode, "human", opponent, seed=seed), Random(seed)
        if opponent == "showman":
            match.replay("a1" if trick == "triple_speed" else FORK)
        while not match.outcome:
            if match.game.to_move(match.state) == 0:
                match.play(rng.choice(match.game.moves(match.state)))
                continue
            moves = match.notation()
            tricks = match.step().tricks
            # A review that overturns a mark has more to show than one that only adds one.
            if [each.name for each in tricks] == [trick] and (
                trick != "referee" or tricks[0].removes
            ):
                return {"opponent": opponent, "moves": moves, "seed": seed}
            if opponent == "showman":
                break
    raise AssertionError(f"{opponent} never plays {trick}")


def take_precautions(archive, *names):
    """As if each had been taken in turn, and the game for the last were still to be played."""
    precautions = Precautions(archive.progress, CATALOG.mode("rigged"))
    for name in names or CATALOG.mode("rigged").precautions:
        precautions.take(name)
