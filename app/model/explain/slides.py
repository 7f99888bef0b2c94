"""Pictures with captions, to page through: the rules, a rigged game, or one trick again."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from marubatsu.app.model.cheater.moment import Crime
from marubatsu.app.model.cheater.trick_script import PUNCHLINE, TrickScript
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.status import Action, Status, Tone
from marubatsu.app.model.scheduler import Scheduler, TaskGroup
from marubatsu.config.entries import Mode
from marubatsu.config.voices import words_of
from marubatsu.game import Game, State
from marubatsu.match import Match
from marubatsu.search.solver import solve
from marubatsu.text import Multilingual, Plural, Text

_QUICK_SEARCH = 2000  # positions; enough to solve any 3×3 position without holding up the screen


@dataclass(frozen=True)
class Slide:
    """One page. With `seconds` it gives way to the next by itself."""

    picture: Picture
    caption: str
    seconds: float | None = None
    line: str = ""  # what the cheater says, where its face is on show


def how_to_play(mode: Mode, game: Game) -> list[Slide]:
    """The rules, as the game itself tells them."""
    slides = [
        Slide(Picture.of(game, state).seen_through(), caption) for caption, state in game.lessons()
    ]
    if max(game.width, game.grid_height) > 6 and game.look != "discs":
        zoom = Text("Where cells are small, tap once to aim and again to play. Two fingers zoom.")
        slides.append(Slide(slides[0].picture, zoom))
    if mode.tricks:
        promise = Text("Your opponent follows these same rules. Any weather is a coincidence.")
        slides.append(Slide(slides[0].picture, promise))
    return slides


def line_by_line(match: Match) -> list[Slide]:
    """Every line of the game in turn, checked as a program would check it."""
    picture, lines = replace(Picture.now(match), lines=(), last=None, named=True), match.game.lines
    slides = [
        Slide(
            picture,
            Plural(
                "Has anyone won? There is {n} line to check.",
                "Has anyone won? There are {n} lines to check.",
                n=len(lines),
            ),
        )
    ]
    for number, line in enumerate(lines, 1):
        owners = set(map(picture.marks.get, line))
        is_won = owners in ({0}, {1})
        flaw = Text("a gap") if None in owners else Text("mixed")
        finding = Text("all the same: a win!") if is_won else flaw
        caption = Text(
            "Line {n} ({cells}): {finding}", n=number, cells=" ".join(line), finding=finding
        )
        shown = replace(picture, lines=(line,)) if is_won else replace(picture, frames=line)
        slides.append(Slide(shown, caption, None if is_won or number == len(lines) else 1.4))
    return slides


def what_really_happened(
    match: Match, player: int, excuses: Iterable[Mapping[str, str]] = ()
) -> list[Slide]:
    """From trick to trick, stopping before each to show what the player was about to achieve.

    A trick whose excuse was not recorded gets none, rather than one that was never said.
    """
    said, slides = map(Multilingual, excuses), list[Slide]()
    game, script = match.game, TrickScript(match.seed)
    for ply in match.history:
        for before, scene in zip(ply.stages, script.scenes(game, ply, player), strict=False):
            caption, ghosts = _prospects(game, before, is_fair=not slides)
            picture = replace(
                Picture.of(game, before, player), ghosts=dict.fromkeys(ghosts, player), named=True
            )
            words = scene.event
            if excuse := next(said, ""):
                title = words_of(scene.animation.name).title
                words = Text("{name}: “{line}”", name=title, line=excuse)
            slides += [
                Slide(picture, caption),
                Slide(scene.picture, words, scene.animation.seconds),
            ]
    summary = Text("Coincidences: {n}. No wrongdoing was found.", n=len(slides) // 2)
    return [*slides, Slide(Picture.now(match, player), summary)]


def trick_again(crime: Crime) -> list[Slide]:
    """The board before, the trick, the trick once its excuse is due, and the board after."""
    scene = TrickScript().scenes(crime.game, crime.ply, crime.player)[crime.index]
    prospects, _ = _prospects(crime.game, crime.ply.stages[crime.index], is_fair=crime.is_first)
    seconds = scene.animation.seconds
    return [
        Slide(replace(crime.before, frames=(), named=True), prospects, 1.8),
        Slide(scene.picture, scene.event, seconds * PUNCHLINE),
        Slide(scene.picture, scene.event, seconds * (1 - PUNCHLINE), crime.excuse),
        Slide(crime.after, Text("No wrongdoing was found."), line=crime.excuse),
    ]


def _prospects(game: Game, state: State, *, is_fair: bool) -> tuple[str, list[str]]:
    """What the player had coming in `state`, where the cheater is to move, and on which cells."""
    if outcome := game.outcome(state):
        return Text("You had drawn.") if outcome.winner is None else Text("You had won."), []
    wins = [game.format_move(move) for move in game.winning_moves(game.passed(state))]
    if len(wins) >= 2:
        fork = Text("You had a fork: {one} or {other} would win.", one=wins[0], other=wins[1])
        return fork, wins
    value = solve(game, state, nodes=_QUICK_SEARCH)
    if value.result == "loss" and value.margin:
        return Plural(
            "You were going to win by {n} point.",
            "You were going to win by {n} points.",
            n=-value.margin,
        ), []
    if value.result == "loss":
        return Text("You had a forced win."), wins
    if value.result == "draw" and len(game.moves(state)) <= 2:
        return Text("You were about to earn a draw."), []
    if wins:
        return Text("You were threatening to win at {cell}.", cell=wins[0]), wins
    if value.result == "draw":
        return Text("The game was perfectly even."), []
    if value.result == "win" and is_fair:
        return Text("You were about to lose fair and square."), []
    if value.result == "win":
        return Text("You were already losing, by coincidence."), []
    return Text("You were still in the game."), []


class Slideshow:
    """Calls `changed` each time that it goes to a slide."""

    def __init__(self, scheduler: Scheduler, slides: list[Slide]) -> None:
        self.slides, self.index = slides, 0
        self.changed: Callable[[], None] = lambda: None
        self.tasks = TaskGroup(scheduler)

    @property
    def picture(self) -> Picture:
        return self.slides[self.index].picture

    def go(self, index: int, *, runs_on: bool = True) -> None:
        """Show a slide. A timed one gives way to the next, if the show `runs_on`."""
        self.tasks.cancel()
        self.index = index
        if runs_on and (seconds := self.slides[index].seconds):
            self.tasks.after(seconds, lambda: self.go(index + 1))
        self.changed()

    def status(self) -> Status:
        """The caption and the slide's number."""
        tone: Tone = "accent" if self.picture.animation else "ink"
        return Status(
            self.slides[self.index].caption, tone, f"{self.index + 1} / {len(self.slides)}"
        )

    def buttons(self, leave: Callable[[], object], offers: Sequence[Action] = ()) -> list[Action]:
        """Previous, and Next or on the last slide the `offers` and Done."""
        back = Action(
            Text("Previous"), lambda: self.go(self.index - 1, runs_on=False), enabled=self.index > 0
        )
        if self.index == len(self.slides) - 1:
            return [back, *offers, Action(Text("Done"), leave, main=True)]
        return [back, Action(Text("Next"), lambda: self.go(self.index + 1), main=True)]
