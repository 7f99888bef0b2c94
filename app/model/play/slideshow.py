"""Job through slides, by hand or by their own timers."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from marubatsu.app.model.display.action import Action
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.status import Status, Tone
from marubatsu.app.model.play.slides import Slide
from marubatsu.app.model.scheduler import Scheduler, TaskGroup
from marubatsu.text import Text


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
