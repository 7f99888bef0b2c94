"""The cheater's script: what it says for each trick, and for how long the trick is shown.

It is deadpan throughout, and never admits a thing.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from marubatsu.app.model.display.picture import Picture, TrickAnimation
from marubatsu.game import Game
from marubatsu.ply import Ply
from marubatsu.text import Text

PUNCHLINE = 0.55  # the share of a trick after which its line comes
LINGER = 0.8  # seconds after a trick, to finish reading
# These account for each mark that they place, so the honest move follows on its own.
_BEFORE_THE_MOVE = ("nudge", "slide", "cat", "referee", "swap")


@dataclass(frozen=True)
class TrickWording:
    """The words and duration of one kind of trick."""

    seconds: float
    event: str  # announced first; one of the lines follows, once there is something to deny
    alibi: str  # what the cheater is doing meanwhile
    lines: tuple[str, ...]


TRICK_WORDINGS = {
    "wind": TrickWording(
        2.8,
        Text("The wind picks up…"),
        Text("Whistling"),
        (
            Text("What an unlucky gust of wind."),
            Text("Did someone leave a window open?"),
            Text("Your marks are rather light, aren't they?"),
            Text("The forecast did say breezy."),
            Text("They seem happier out there."),
        ),
    ),
    "earthquake": TrickWording(
        3.0,
        Text("The ground shakes…"),
        Text("Holding on"),
        (
            Text("An earthquake. Is everyone all right?"),
            Text("Mine were built to code."),
            Text("I felt nothing."),
            Text("Nobody touched the table."),
            Text("You chose to build on a fault line."),
        ),
    ),
    "blackout": TrickWording(
        3.2,
        Text("The lights fail…"),
        Text("Sitting still"),
        (
            Text("A power cut. How inconvenient."),
            Text("Everything is just as we left it."),
            Text("What marks? I remember no marks."),
            Text("I was here the whole time."),
            Text("It is an old building."),
        ),
    ),
    "triple_speed": TrickWording(
        2.0,
        Text("Triple speed!"),
        Text("Not out of breath"),
        (
            Text("That was one move."),
            Text("You blinked."),
            Text("I thought you had passed. Twice."),
            Text("Take your time. I did."),
        ),
    ),
    "steal": TrickWording(
        2.6,
        Text("One of your marks stirs…"),
        Text("Looking away"),
        (
            Text("That one was always mine."),
            Text("It asked to join my side."),
            Text("Your handwriting is very like mine."),
            Text("It depends on the angle."),
        ),
    ),
    "outside": TrickWording(
        2.8,
        Text("The board steps back…"),
        Text("Reading the rules"),
        (
            Text("The board is more of a suggestion."),
            Text("That cell has always been there."),
            Text("You left the outside wide open."),
            Text("Nobody said where the board ends."),
        ),
    ),
    "nudge": TrickWording(
        2.2,
        Text("A mark slips…"),
        Text("Hands folded"),
        (
            Text("That is where you put it."),
            Text("They do settle a little."),
            Text("Have you had that finger looked at?"),
            Text("It looks better there."),
        ),
    ),
    "slide": TrickWording(
        2.8,
        Text("The board tilts…"),
        Text("Not leaning"),
        (
            Text("One table leg is a little short."),
            Text("Continental drift. It adds up."),
            Text("Nothing moved. You leaned."),
            Text("I did say to mind the edge."),
        ),
    ),
    "cat": TrickWording(
        3.4,
        Text("Here comes a cat…"),
        Text("Hiding the tuna"),
        (
            Text("That is not my cat."),
            Text("A paw print is a legal move."),
            Text("What cat?"),
            Text("You tell her. I wouldn't dare."),
        ),
    ),
    "referee": TrickWording(
        3.6,
        Text("Video review…"),
        Text("Awaiting the verdict"),
        (
            Text("Your mark was offside."),
            Text("I don't like it either, but rules are rules."),
            Text("The referee and I have barely met."),
            Text("It is clearer in slow motion."),
        ),
    ),
    "swap": TrickWording(
        3.2,
        Text("The marks change hands…"),
        Text("Same seat as ever"),
        (
            Text("I was playing those all along."),
            Text("Wait, which did you think you were?"),
            Text("We change ends at half-time."),
            Text("Thank you for looking after mine."),
        ),
    ),
}
ANY_TRICK = TrickWording(
    2.2,
    Text("Something happens…"),
    Text("Looking innocent"),
    (Text("How odd."), Text("These things happen."), Text("I saw nothing unusual.")),
)
CLOSING_LINES = (
    Text("A fair game, well played."),
    Text("That could have gone either way."),
    Text("Beginner's luck, I suppose."),
    Text("You are definitely improving."),
    Text("I was worried for a moment."),
    Text("Have you tried making a line?"),
    Text("Statistically, you are due a win."),
    Text("I admire your persistence."),
    Text("Next time, surely."),
    Text("Ten games. I feel we are evenly matched."),
)


@dataclass(frozen=True)
class TrickScene:
    """A trick's animation, with the words that go with it."""

    picture: Picture
    animation: TrickAnimation
    event: str
    line: str
    alibi: str
    shows_move: bool = False  # whether the turn's honest move goes down during the trick


class TrickScript:
    """Hands out each trick's lines in turn, so that none repeats before all were heard."""

    def __init__(self, start: int = 0) -> None:
        self._start = start
        self._told: dict[str, int] = {}

    def scenes(self, game: Game, ply: Ply, player: int) -> list[TrickScene]:
        """One scene for each trick of a turn."""
        scenes = []
        for number, trick in enumerate(ply.decision.tricks):
            wording = TRICK_WORDINGS.get(trick.name, ANY_TRICK)
            before = game.marks(ply.stages[number])
            picture, placed = Picture.of(game, ply.stages[number + 1], player), trick.places
            is_last = number == len(ply.decision.tricks) - 1
            hides_move = bool(placed) and not trick.gives and trick.name not in _BEFORE_THE_MOVE
            if shows_move := is_last and (hides_move or bool(ply.line_beyond)):
                # The honest move goes down with the others, so nobody can tell which it was.
                picture = Picture.after(game, ply, player)
                placed = (picture.last, *placed) if picture.last else placed
            removed = {cell: before[cell] for cell in trick.removes}
            animation = TrickAnimation(
                trick.name, ply.side, removed, placed, wording.seconds, trick.gives
            )
            told = self._told[trick.name] = self._told.get(trick.name, self._start - 1) + 1
            line = wording.lines[told % len(wording.lines)]
            picture = replace(picture, animation=animation, lines=(), last=None)
            scenes.append(
                TrickScene(picture, animation, wording.event, line, wording.alibi, shows_move)
            )
        return scenes


def closing_line(losses: int) -> str:
    """What the cheater says after the player's nth loss."""
    if losses <= len(CLOSING_LINES):
        return CLOSING_LINES[max(losses - 1, 0)]
    return CLOSING_LINES[(losses - 1) % (len(CLOSING_LINES) - 1)]  # the last is for the tenth only
