"""Two searches as one tree, where the smaller visits a part of what the larger does."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from marubatsu.analysis.recording import Recording
from marubatsu.app.model.display.status import Status
from marubatsu.app.model.lab.tree.wording import Line, Wording
from marubatsu.search.trace import Branch
from marubatsu.text import Text


class JointStep(NamedTuple):
    """One step of the two together: how far each has come, and whether the smaller took part."""

    large: int
    small: int
    is_shared: bool


@dataclass(frozen=True)
class Overlay:
    """`twins` has, for each position of the larger search, the same in the smaller one."""

    large: Recording
    small: Recording
    twins: dict[Branch, Branch]
    moments: list[JointStep]

    @classmethod
    def of(cls, one: Recording, other: Recording) -> Overlay | None:
        """None unless one of them does just what the other does, but for skipping some of it."""
        small, large = sorted((one, other), key=lambda each: each.root.size)
        twins: dict[Branch, Branch] = {}
        are_alike = small.can_be_ordered and not large.has_windows and large.can_be_ordered
        if not (
            are_alike and small.root.size < large.root.size and _pair(large.root, small.root, twins)
        ):
            return None
        kept, moments = set(twins.values()), [JointStep(0, 0, True)]
        waiting = [n for n in range(small.last - 1, 0, -1) if small.steps[n].branch in kept]
        for number, step in enumerate(large.steps[1:-1], 1):
            due = small.steps[waiting[-1]] if waiting else None
            if due and (due.kind, due.branch) == (step.kind, twins.get(step.branch)):
                moments.append(JointStep(number, waiting.pop(), True))
            else:
                moments.append(JointStep(number, moments[-1].small, False))
            if waiting and small.steps[waiting[-1]].kind == "cut" and moments[-1].is_shared:
                moments.append(JointStep(number, waiting.pop(), True))
        moments.append(JointStep(large.last, small.last, True))
        return None if waiting else cls(large, small, twins, moments)


def _pair(large: Branch, small: Branch, twins: dict[Branch, Branch]) -> bool:
    """Match up two trees, as deep as both were kept. False if the smaller has anything more."""
    twins[large], by_move = small, {child.move: child for child in large.children}
    is_whole = large.size == 1 + sum(child.size for child in large.children)
    return all(
        _pair(by_move[child.move], child, twins) if child.move in by_move else not is_whole
        for child in small.children
    )


class OverlayWording(Wording):
    """The larger search's tree, in the smaller one's words wherever that goes too."""

    def __init__(
        self, overlay: Overlay, cursor: int, titles: tuple[str, str], *, distances: bool = False
    ) -> None:
        """`titles` are those of the larger and the smaller search."""
        moment, self._twins = overlay.moments[min(cursor, len(overlay.moments) - 1)], overlay.twins
        super().__init__(overlay.large, moment.large, distances=distances)
        self._small = small = Wording(overlay.small, moment.small, distances=distances)
        self.titles, self._is_shared = titles, moment.is_shared
        self.has_windows, self.has_long_numbers = small.has_windows, small.has_long_numbers
        if moment.is_shared and small.step.kind == "cut":
            self.step = replace(
                self.step, kind="cut", branch=self.step.branch.parent or self.step.branch
            )

    def is_cut(self, branch: Branch) -> bool:
        return any(map(self._small.is_cut, self._twins_above(branch)))

    def is_unsound(self, branch: Branch) -> bool:
        return branch in self._twins and self._small.is_unsound(self._twins[branch])

    def label(self, branch: Branch) -> list[Line]:
        twin = self._twins.get(branch)
        return self._small.label(twin) if twin and not twin.is_pruned else super().label(branch)

    def both_counts(self) -> tuple[str, str]:
        """The positions that the larger and the smaller have visited so far."""
        large, small = (
            Text("{name}: {move}", name=title, move=f"{wording.visited:,}")
            for title, wording in zip(self.titles, (self, self._small), strict=True)
        )
        return large, small

    def counts(self) -> str:
        large, small = self.both_counts()
        return Text("{one}, {other}", one=large, other=small)

    def warning(self) -> str:
        return self._small.warning()

    def sentence(self, title: str) -> Status:
        if self.step.kind == "end":
            large, small = super().sentence(self.titles[0]), self._small.sentence(self.titles[1])
            both = Text("{one}, {other}", one=large.headline, other=small.headline)
            return Status(both, "good", Text("Red: only {name} went there", name=self.titles[0]))
        if self._is_shared:
            return self._small.sentence(title)
        alone = super().sentence(title).headline
        return Status(Text("Only {name}: {what}", name=self.titles[0], what=alone), "player")

    def _twins_above(self, branch: Branch) -> list[Branch]:
        return [self._twins[each] for each in branch.lineage() if each in self._twins]
