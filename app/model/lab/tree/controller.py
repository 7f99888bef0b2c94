"""Plays back one recorded search, or two: as one tree where one is a part of the other."""

from __future__ import annotations

from collections.abc import Callable

from marubatsu.analysis.recording import Recording, beneath
from marubatsu.app.model.display.status import Status
from marubatsu.app.model.lab.context import Controller, LabContext
from marubatsu.app.model.lab.tree.layout import WHOLE, Detail, Layout, Node
from marubatsu.app.model.lab.tree.opening import small_position
from marubatsu.app.model.lab.tree.overlay import Overlay, OverlayWording
from marubatsu.app.model.lab.tree.svg import tree_svg
from marubatsu.app.model.lab.tree.wording import Wording
from marubatsu.game import GAME_OVER
from marubatsu.jobs import Job
from marubatsu.match import turn_seed
from marubatsu.search.trace import Branch
from marubatsu.text import Text

_PACE = 1.2  # seconds a step
_THE_END = 10**9  # a step beyond any recording
_WHOLE_AT_END = 130  # boards: a tree of no more is unfolded at the end, so that its cuts show
_PAIR = ["minimax", "alphabeta"]


class TreeController(Controller):
    """Steps through searches of one position. Each takes a step at a time, until it is done.

    While it `plays_on`, the empty board stands for a late position with a small tree.
    """

    name = "tree"

    def __init__(self, context: LabContext, *, plays_on: bool = True) -> None:
        super().__init__(context)
        self.ordering = bool(context.shared("ordering", (0, 1), 0))
        self._by_ordering: dict[bool, list[Recording]] = {}
        self.cursor, self.is_playing, self.distances = 0, False, False
        self._plays_on = bool(context.shared("late", (0, 1), plays_on))
        self._alone = self.names[:1]
        self._tapped: dict[Branch, bool] = {}
        self._overlays: dict[bool, Overlay | None] = {}
        self._stand_in = ""  # the moves to the late position that is on show

    def settings(self) -> dict[str, int]:
        return {"ordering": self.ordering, "late": self._plays_on}

    @property
    def recordings(self) -> list[Recording]:
        """One for each strategy, or none while they are thinking."""
        return self._by_ordering.get(self.ordering, [])

    @property
    def last(self) -> int:
        """The number of the final step."""
        if self.overlay:
            return len(self.overlay.moments) - 1
        return max((recording.last for recording in self.recordings), default=0)

    @property
    def overlay(self) -> Overlay | None:
        """The two searches as one, if they can be."""
        return self._overlays.get(self.ordering) if self.recordings else None

    @property
    def panes(self) -> int:
        """How many trees there are to draw."""
        return 1 if self.overlay else len(self.names)

    @property
    def can_order(self) -> bool:
        """Whether move ordering applies to any search here."""
        return any(each.can_be_ordered for each in self._by_ordering.get(False, ()))

    @property
    def can_pair(self) -> bool:
        """Whether minimax and alpha-beta can both search this game."""
        return set(_PAIR) <= set(self.context.candidates)

    def reset(self) -> None:
        self._by_ordering, self.cursor, self.is_playing = {}, 0, False
        self._tapped.clear()

    def resume(self) -> None:
        self.is_playing &= self.cursor < self.last
        if self.is_playing:
            self.tasks.after(_PACE, lambda: self.go(self.cursor + 1, keep_playing=True))
        elif not self.recordings and not self.context.position.outcome:
            self._record()

    def go(self, cursor: int, *, keep_playing: bool = False) -> None:
        """To another step."""
        if self.recordings:
            self.cursor, self.is_playing = max(min(cursor, self.last), 0), keep_playing
            self._tapped.clear()
            self.activate()

    def toggle(self) -> None:
        """Play or pause."""
        self.go(self.cursor + (not self.is_playing), keep_playing=not self.is_playing)

    def switch_distances(self) -> None:
        """Show or hide how far off each win and loss is."""
        self.distances = not self.distances
        self.changed()

    def switch_ordering(self) -> None:
        """Search again. From the end it stays at the end, where the counts can be compared."""
        self.cursor = _THE_END if 0 < self.cursor == self.last else 0
        self.ordering, self.is_playing = not self.ordering, False
        self._tapped.clear()
        if self.recordings:
            self.cursor = min(self.cursor, self.last)
        self.activate()

    def switch_pair(self) -> None:
        """Between one search, and minimax beside alpha-beta."""
        if is_alone := len(self.names) == 1:
            self._alone = self.names
        self.context.choose(self.name, _PAIR if is_alone else self._alone)
        self.activate()

    def take_position_as_set(self) -> None:
        """The user sets up the position: from now on even the empty board means itself."""
        if self._plays_on and self._stand_in and not self.context.position.history:
            self.context.go_to(self._stand_in)
        self._plays_on = False
        self.reset()

    def tap(self, node: Node) -> None:
        """Open or close a branch."""
        self._tapped[node.branch] = node.has_more
        self.changed()

    def wording(self, pane: int) -> Wording:
        """One search's words at this step."""
        if overlay := self.overlay:
            large, small = (
                self.title(self.recordings.index(r)) for r in (overlay.large, overlay.small)
            )
            return OverlayWording(overlay, self.cursor, (large, small), distances=self.distances)
        return Wording(self.recordings[pane], self.cursor, distances=self.distances)

    def title(self, pane: int) -> str:
        """What one search is called."""
        return self.context.title(self.names[pane])

    def status(self, pane: int = 0) -> Status:
        """What one search does at this step, and why."""
        if not self.recordings:
            return Status(GAME_OVER if self.context.position.outcome else Text("Thinking…"), "dim")
        return self.wording(pane).sentence(self.title(pane))

    def notice(self, pane: int) -> str:
        """What ordering has saved, and whether a tree is not shown whole."""
        at = self.recordings.index(self.overlay.small) if self.overlay else pane
        recording, plain = self.recordings[at], self._by_ordering[False][at]
        notice = self.wording(pane).warning() or self.wording(pane).what_is_missing()
        if not (notice or self._is_unfolded(pane) or recording.is_mcts):
            notice = Text("Tap a board to open it")
        if recording is plain:
            return notice
        before, after = f"{plain.nodes:,}", f"{recording.nodes:,}"
        saved = Text(
            "{after} positions with ordering, {before} without", after=after, before=before
        )
        return Text("{one}. {other}", one=saved, other=notice) if notice else saved

    def layout(
        self,
        pane: int,
        *,
        beside: bool = False,
        height: float = 0,
        detail: Detail = "all",
        rows: int = _THE_END,
    ) -> Layout:
        """One tree as it is now. A small one is laid out whole, so that nothing moves."""
        wording = self.wording(pane)
        step = wording.step
        is_unfolded, way = self._is_unfolded(pane), step.branch.lineage()
        if step.kind == "end":
            way = way[:1]

        def children(branch: Branch) -> list[Branch]:
            is_shown = is_unfolded and len(branch.lineage()) <= rows
            is_open = self._tapped.get(branch, is_shown or branch in way)
            return wording.children(branch) if is_open else []

        return Layout(wording, children, beside=beside, height=height, detail=detail)

    def svg(self, translate: Callable[[str], str]) -> str:
        """This step as a picture."""
        panes = [(self.title(pane), self.wording(pane)) for pane in range(self.panes)]
        return tree_svg(panes, translate)

    def _is_unfolded(self, pane: int) -> bool:
        recording = self.overlay.large if self.overlay else self.recordings[pane]
        most = _WHOLE_AT_END if self.cursor == self.last and not recording.is_mcts else WHOLE
        return recording.kept <= most and len(list(beneath(recording.root))) <= most

    def _record(self) -> None:
        context, cancel, ordering = self.context, self.tasks.cancelled, self.ordering
        game, known = context.game, self._by_ordering.get(False, [])
        strategies = [context.strategy(name) for name in self.names]
        state, plies = context.position.state, len(context.position.history)

        def record() -> Job[tuple[str, dict[bool, list[Recording]]]]:
            way = small_position(game) if self._plays_on and not (plies or known) else ()
            start, plain = game.position(" ".join(way)) if way else state, list(known)
            seed, tricks = turn_seed(context.seed, plies + len(way)), context.mode.tricks
            for each in () if known else strategies:
                yield
                plain.append(Recording(each, game, start, seed=seed, tricks=tricks, cancel=cancel))
            found = {False: plain}
            for recording in plain if ordering else ():
                yield
                found.setdefault(True, []).append(recording.with_ordering(cancel))
            return " ".join(way), found

        def done(result: tuple[str, dict[bool, list[Recording]]]) -> None:
            self._stand_in, self._by_ordering = result[0] or self._stand_in, result[1]
            self._overlays = {
                key: Overlay.of(*two) for key, two in result[1].items() if len(two) == 2
            }
            self.cursor = min(self.cursor, self.last)
            self.changed()

        self.tasks.run_job(record(), done)
