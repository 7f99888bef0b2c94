"""A game's balance in a player's words, for the app and the terminal."""

from __future__ import annotations

from marubatsu.analysis.balance import ENOUGH, Balance
from marubatsu.app.model.display.status import Status
from marubatsu.game import Game
from marubatsu.search.value import own_moves
from marubatsu.text import Plural, Text


def best_play(found: Balance, game: Game) -> str:
    """Only a proof is called one."""
    value = found.value
    if value.result == "unknown":
        return Text("Best play is not known")
    if value.result == "draw":
        return Text("Proved: best play is a draw")
    side = Text("the first side") if value.result == "win" else Text("the second side")
    if not value.plies or getattr(game, "per_turn", 1) > 1:
        return Text("Proved: {side} wins", side=side)
    return Plural(
        "Proved: {side} wins in {n} move",
        "Proved: {side} wins in {n} moves",
        side=side,
        n=own_moves(value.plies),
    )


def advice(found: Balance, game: Game) -> Status:
    """What is wrong, and what might mend it."""
    if found.games < ENOUGH and not found.is_quickly_won:
        return Status(Text("Trying it out…"), "dim")
    is_plain = not game.misere and not getattr(game, "trap", None)
    words = {
        "first": Text("Too easy for the first side: try a longer line")
        if is_plain
        else Text("Too easy for the first side: try another size"),
        "second": Text("Too easy for the second side: try another size"),
        "draws": Text("Too many draws: try a larger board or a shorter line"),
        "luck": Text("Thinking hardly pays: try a larger board"),
    }
    if found.flaw:
        return Status(words[found.flaw], "accent")
    if found.skill is None:
        return Status(Text("It looks fair"), "good")
    return Status(Text("It looks fair, and thinking pays"), "good")


def advice_so_far(found: Balance, game: Game) -> Status:
    """While more games are to come, which may change it."""
    status = advice(found, game)
    if found.games < ENOUGH or found.is_quickly_won:
        return status
    return Status(Text("So far: {advice}", advice=status.headline), "dim")


def figures(found: Balance) -> str:
    """With the number of games that they rest on."""
    if not found.games:
        return ""
    even = Plural(
        "In {n} even game: first {first}, drawn {draw}, second {second}. One lasts {length} moves",
        "In {n} even games: first {first}, drawn {draw}, second {second}. One lasts {length} moves",
        n=found.games,
        length=f"{found.length:.0f}",
        **{key: f"{getattr(found, key):.0%}" for key in ("first", "draw", "second")},
    )
    if found.skill is None:
        return even
    return Text("{even}. The deeper thinker takes {skill}", even=even, skill=f"{found.skill:.0%}")
