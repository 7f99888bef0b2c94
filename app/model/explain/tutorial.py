"""Teaches a game's rules during its first game, a step a turn, and never again."""

from __future__ import annotations

from dataclasses import replace

from marubatsu.app.model.display.status import Action, Status
from marubatsu.app.model.explain.tips import Tip, rules_of, steps_for
from marubatsu.app.model.play.session import Phase, Session
from marubatsu.app.model.play.snapshot import Snapshot
from marubatsu.storage.topics.ladder import LESSONS
from marubatsu.storage.topics.results import RESULTS
from marubatsu.text import Text

_RECENT = 20  # games of a mode, among which to look for one that two people finished


class Tutorial:
    """Follows a session without changing it. A step is over once the player has acted on it."""

    def __init__(self, session: Session) -> None:
        self._session, self._progress = session, session.services.archive.progress
        self._rules = rules_of(session.match.game)
        self._learnt = set(self._progress.read(LESSONS))
        self._shown: tuple[str, Phase, int] | None = None  # a step, and its phase and turn
        self._offers_skip = False
        self.is_running = self._is_due()

    def shown_in(self, snapshot: Snapshot) -> Snapshot:
        """Catch up with the game, and add the step that is due. A remark or a hint comes first."""
        step, session = self._advance(), self._session
        if step is None or session.hint:
            return snapshot
        status = snapshot.status if session.remark else Status(step.headline, "accent", step.detail)
        return replace(snapshot, status=status, picture=replace(snapshot.picture, lit=step.lit))

    def with_skip(self, buttons: list[Action]) -> list[Action]:
        """While a step shows, Skip joins the choice of side, or stands in for the last button."""
        if not (self.is_running and self._offers_skip):
            return buttons
        kept = buttons if self._session.phase is Phase.CHOOSING_SIDE else buttons[:-1]
        return [*kept, Action(Text("Skip"), self.skip)]

    def skip(self) -> None:
        """End the tutorial for good."""
        self._finish()
        self._session.changed()

    def _is_due(self) -> bool:
        session, archive = self._session, self._session.services.archive
        if not session.kind.teaches or self._rules in self._learnt:
            return False
        alike = {session.setup.mode.name} | {
            mode.name
            for mode in session.services.catalog.modes.values()
            if not mode.custom and rules_of(mode.game) == self._rules
        }
        if any(key[0] in alike for key in archive.progress.all(RESULTS)):
            return False
        return not any(game.outcome for mode in alike for game in archive.games(_RECENT, mode=mode))

    def _advance(self) -> Tip | None:
        session, turns = self._session, len(self._session.match.history)
        if self.is_running and session.match.outcome:
            self._finish()
        if not self.is_running:
            return None
        if self._shown:
            key, phase, shown_at = self._shown
            if turns > shown_at or (phase is Phase.CHOOSING_SIDE and session.phase is not phase):
                self._learn(key)
        self._shown = None
        if session.phase not in (Phase.PERSON, Phase.CHOOSING_SIDE):
            return None  # Skip stays as it is, so that the buttons do not change at every turn
        steps = {f"{self._rules}/{name}": step for name, step in steps_for(session).items()}
        left = {key: step for key, step in steps.items() if key not in self._learnt}
        if not left:
            self._finish()
        due = next((key for key, step in left.items() if step), None)
        self._offers_skip = due is not None
        if due is None:
            return None
        self._shown = (due, session.phase, turns)
        return left[due]

    def _finish(self) -> None:
        self.is_running = False
        self._learn(self._rules)

    def _learn(self, key: str) -> None:
        self._learnt.add(key)
        self._progress.write(LESSONS, key, True)
