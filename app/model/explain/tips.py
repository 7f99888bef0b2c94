"""What the tutorial says and lights in each kind of game. It tells rules, and never a good move."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.input.move_input import Place
from marubatsu.app.model.play.session import Phase, Session
from marubatsu.game import Game
from marubatsu.games.mnk import MNK
from marubatsu.games.stacking import Stacking
from marubatsu.games.ultimate import Ultimate
from marubatsu.games.variant import Variant
from marubatsu.games.weighted import Weighted
from marubatsu.text import Plural, Text


@dataclass(frozen=True)
class Tip:
    """A few words, and the places that they speak of."""

    headline: str
    detail: str = ""
    lit: tuple[Place, ...] = ()


# By name, the most pressing first. None stands for a step whose situation has not arisen.
Tips: TypeAlias = dict[str, Tip | None]


def rules_of(game: Game) -> str:
    """A name that games share when whoever knows one knows the other."""
    game = _plainest(game)
    words = [type(game).__name__.lower()]
    if isinstance(game, MNK):
        words += [str(game.line), "misere" * game.misere, "stones" * (game.look == "wood")]
    if isinstance(game, Variant):
        words += [
            f"{k}={v}" for k, v in game.changed.items() if k not in ("width", "height", "holes")
        ]
    return "-".join(filter(None, words))


def steps_for(session: Session) -> Tips:
    """Every step of a session's game, as it would be shown now."""
    match = session.match
    # By the exact type, since a plug-in that extends a shipped game may change its rules.
    teach = _TEACHERS.get(type(_plainest(match.game)), _from_lessons)
    steps = teach(session, Picture.now(match))
    if match.tricks:
        promise = Text("Your opponent follows these same rules. Any weather is a coincidence.")
        steps.pop("theirs", None)
        steps["fair"] = Tip(Text("A perfectly fair game"), promise)
    return steps


def _plainest(game: Game) -> Game:
    return game.engine if isinstance(game, Variant) and game.has_plain_lines else game


def _rows(session: Session, picture: Picture) -> Tips:
    game, side = session.match.game, session.match.to_move
    length, theirs = len(game.lines[0]), _cells_of(picture, 1 - side)
    free = [line for line in game.lines if picture.marks.keys().isdisjoint(line)]
    example = free[len(free) // 8] if free else ()  # one across, near the middle
    how = Text("Across, down or diagonally. Tap any free cell to play.")
    if picture.look == "wood":
        how = Text("Across, down or diagonally. Stones go where the lines cross.")
    if game.misere:
        own = _cells_of(picture, side)
        trap = Text("Leave your opponent nothing but cells that complete their line.")
        return {
            "goal": Tip(Text("{n} in a row loses", n=length), how, example),
            "own": Tip(Text("Keep these out of line"), trap, own) if own else None,
        }
    race = Text("Whoever completes one first wins. A full board is a draw.")
    steps: Tips = {
        "goal": Tip(Text("{n} in a row wins", n=length), how, example),
        "theirs": Tip(Text("They want a line too"), race, theirs) if theirs else None,
    }
    if picture.look == "wood":
        zoom = Text("To see the board larger, spread two fingers.")
        if session.services.by_mouse:
            zoom = Text("To see the board larger, turn the wheel.")
        last = Tip(Text("The dot marks the last stone"), zoom, (picture.last or "",))
        steps["last"] = last if picture.last else None
    return steps


def _weighted(session: Session, picture: Picture) -> Tips:
    how = Text("With no line, the higher sum wins. First gets five cells, second four.")
    if lead := picture.sums and picture.sums[1]:
        how = Plural(
            "The higher sum wins. First gets five cells, second four and {n} point. "
            "Go first if your threats could force them onto small numbers.",
            "The higher sum wins. First gets five cells, second four and {n} points. "
            "Go first if your threats could force them onto small numbers.",
            n=lead,
        )
    side = Tip(Text("Look at the numbers, then pick a side"), how)
    own = _cells_of(picture, session.match.to_move)
    sums = Tip(
        Text("Your cells add up"),
        Text("With no line, add up your cells: the higher sum wins."),
        own,
    )
    return {
        **({"side": side} if session.phase is Phase.CHOOSING_SIDE else {}),
        "goal": _rows(session, picture)["goal"],
        "sums": sums if own else None,
    }


def _stacking(session: Session, picture: Picture) -> Tips:
    match, move_input = session.match, session.move_input
    game, state, side = match.game, match.state, match.to_move
    goal = Text("Three in a row wins. Only the top pieces count.")
    if move_input.held:
        pick = Tip(Text("Now tap a cell with a dot"), goal)
    else:
        pick = Tip(Text("Tap one of your pieces"), goal, tuple(game.hand(state, side)))
    reached = {game.gesture(state, move)[1] for move in game.moves(state)}
    smaller = tuple(cell for cell in picture.stacks if cell in reached)
    movable = tuple(cell for cell in picture.stacks if move_input.can_lift(cell))
    covering = tuple(cell for cell in movable if len(picture.stacks[cell]) > 1)
    cover = Tip(
        Text("Big covers small"), Text("A piece can cover any smaller one, even your own."), smaller
    )
    move = Tip(
        Text("Placed pieces can move"), Text("Tap one of yours, and then another cell."), movable
    )
    uncover = Tip(
        Text("Moving this uncovers a piece"),
        Text("Remember what is underneath: uncover a line of theirs, and you lose."),
        covering,
    )
    return {
        "pick": pick,
        "uncover": uncover if covering else None,
        "cover": cover if smaller else None,
        "move": move if movable else None,
    }


def _ultimate(session: Session, picture: Picture) -> Tips:
    open_boards = [region for region in picture.regions if region.is_open]
    won = tuple(c for region in picture.regions if region.owner is not None for c in region.cells)
    send = Tip(
        Text("Your cell picks their board"),
        Text("Top right sends them top right. Hold a cell to see where it leads."),
    )
    sent = Tip(
        Text("Play in the lit board"),
        Text("The cell that they chose in their board has sent you here."),
        (picture.last or "",),
    )
    small = Tip(
        Text("Win the small boards"),
        Text("Three in a row wins a small board."),
        open_boards[0].cells if len(open_boards) == 1 else (),
    )
    large = Tip(
        Text("A board is won"),
        Text("Three boards in a row win the game. No such row is a draw."),
        won,
    )
    free = Tip(
        Text("Pick any lit board"), Text("Sent to a finished board, you may play in any other.")
    )
    return {
        "send": send,
        "sent": sent if picture.last and len(open_boards) == 1 else None,
        "free": free if picture.last and len(open_boards) > 1 else None,
        "small": small,
        "large": large if won else None,
    }


def _from_lessons(session: Session, picture: Picture) -> Tips:
    captions = [caption for caption, _ in session.match.game.lessons()]
    return {
        str(n): Tip(Text("How to play: {n} of {all}", n=n, all=len(captions)), caption)
        for n, caption in enumerate(captions, 1)
    }


def _cells_of(picture: Picture, side: int) -> tuple[str, ...]:
    return tuple(cell for cell, owner in picture.marks.items() if owner == side)


_TEACHERS = {MNK: _rows, Weighted: _weighted, Stacking: _stacking, Ultimate: _ultimate}
