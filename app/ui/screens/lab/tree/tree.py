"""A search as a tree of small boards, or two searches side by side."""

from __future__ import annotations

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.lab.tree.controller import TreeController
from marubatsu.app.model.lab.tree.overlay import OverlayWording
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.screens.common.base import MARGIN, Header
from marubatsu.app.ui.screens.common.panels import StatusPanel
from marubatsu.app.ui.screens.lab.base import LabScreen, playback_buttons
from marubatsu.app.ui.screens.lab.tree.canvas import TreeCanvas
from marubatsu.app.ui.widgets.base import TARGET, Component, Label
from marubatsu.app.ui.widgets.controls import ButtonBar
from marubatsu.text import Text


class TreePane(Component):
    """One search: its name and counts, its tree, and the sentence for its step."""

    def __init__(self, theme: Theme, tree: TreeController, pane: int) -> None:
        super().__init__(theme)
        self._tree, self._pane = tree, pane
        self._title = self.add(Label(theme, size=16, bold=True))
        self._counts = self.add(Label(theme, size=16, tone="accent", align="right"))
        self._both = [
            self.add(
                Label(
                    theme, size=30 if theme.scale > 1 else 18, tone=tone, bold=True, align="center"
                )
            )
            for tone in ("player", "accent")
        ]
        self._notice = self.add(Label(theme, size=14, tone="dim", align="center"))
        self.tree_canvas = self.add(TreeCanvas(theme, tree, pane))
        self._status = self.add(StatusPanel(theme, size=16))

    def refresh(self) -> None:
        """Show the search as it is now."""
        tree, pane = self._tree, self._pane
        wording = tree.wording(pane) if tree.recordings else None
        both = wording.both_counts() if isinstance(wording, OverlayWording) else ("", "")
        for label, count in zip(self._both, both, strict=True):
            label.say(count)
        self._title.say("" if any(both) else tree.title(pane))
        self._counts.say(wording.counts() if wording and not any(both) else "")
        tone = "player" if wording and wording.warning() else "dim"
        self._notice.say(tree.notice(pane) if wording else "", tone)
        self._status.show(tree.status(pane))

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        top, box = box.cut_top(dp(40 if self._tree.overlay else 24), dp(2))
        for label, half in zip(self._both, top.columns(2, dp(8)), strict=True):
            label.place(half)
        title, counts = top.inset(dp(4), 0).cut_left(top.width * 0.36)
        self._title.place(title)
        self._counts.place(counts)
        status, box = box.cut_bottom(dp(48 if box.width > dp(400) else 64))
        self._status.place(status)
        notice, box = box.cut_bottom(self._notice.height_for(box.width) or 1)
        self._notice.place(notice)
        self.tree_canvas.place(box)


class TreeScreen(LabScreen[TreeController]):
    """Steps through recorded searches."""

    _shows_options = _is_wide = False

    def build(self) -> None:
        self._header = self.add(Header(self, self.title))
        self.panes: list[TreePane] = []
        self._bars = [self.add(ButtonBar(self.theme)) for _ in range(2)]
        self.refresh()

    def step(self, direction: int) -> None:
        self.controller.go(self.controller.cursor + direction)

    def lay_out(self, box: Box) -> None:
        dp, room = self.theme.dp, box.inset(self.theme.dp(MARGIN), self.theme.dp(8))
        top, room = room.cut_top(dp(TARGET))
        bottom, room = room.cut_bottom(dp(TARGET), dp(4))
        self._is_wide = room.width >= dp(900)
        if self._is_wide:
            top, other = top.cut_left(dp(310), dp(8))
            bottom = bottom.at_most(dp(760))
        elif box.is_sideways:
            other, bottom = bottom.columns(2, dp(8))
        else:
            other, room = room.cut_bottom(dp(TARGET), dp(4))
            other = other._replace(y=other.y + dp(2))
        self._offer()
        self._header.place(top)
        self._bars[0].place(other)
        self._bars[1].place(bottom)
        places = (room.columns if box.is_sideways else room.rows)(len(self.panes), dp(8))
        for pane, place in zip(self.panes, places, strict=True):
            pane.place(place)

    def refresh(self) -> None:
        tree = self.controller
        while len(self.panes) > tree.panes:
            self.remove_widget(self.panes.pop())
        while len(self.panes) < tree.panes:
            self.panes.append(self.add(TreePane(self.theme, tree, len(self.panes))))
        for pane in self.panes:
            pane.refresh()
        self._header.set_badge(f"{tree.cursor}/{tree.last}" if tree.recordings else "")
        if self.is_placed:
            self.lay_out(self.box)

    def _offer(self) -> None:
        """A narrow screen has room for either the options or the other buttons."""
        tree = self.controller
        goes_on = tree.cursor < tree.last
        playback = playback_buttons(
            lambda: tree.go(tree.cursor - 1),
            tree.toggle,
            lambda: tree.go(tree.cursor + 1),
            is_playing=tree.is_playing,
            goes_back=tree.cursor > 0,
            goes_on=goes_on,
        )
        jump = Action(Text("To the start"), lambda: tree.go(0), enabled=tree.cursor > 0)
        if goes_on:
            jump = Action(Text("To the end"), lambda: tree.go(tree.last))
        position, is_pair = Action(Text("Position"), self._set_up), len(tree.names) > 1
        switches = [
            Action(
                Text("Both searches"),
                tree.switch_pair,
                enabled=is_pair or tree.can_pair,
                lit=is_pair,
            ),
            Action(
                Text("Ordering"),
                tree.switch_ordering,
                enabled=tree.can_order,
                lit=tree.ordering and tree.can_order,
            ),
            Action(Text("Distances"), tree.switch_distances, lit=tree.distances),
        ]
        others = [self.strategies_action()]
        if self.shell.platform.has_files:
            others.append(Action("SVG", self._export, enabled=bool(tree.recordings)))
        if self._is_wide:
            bars = [position, *others, *switches], [*playback, jump]
        elif self._shows_options:
            bars = switches, [*others, Action(Text("Done"), self._switch_options, main=True)]
        else:
            bars = [position, Action(Text("Options"), self._switch_options), jump], playback
        for bar, actions in zip(self._bars, bars, strict=True):
            bar.offer(actions)

    def _export(self) -> None:
        svg = self.controller.svg(self.theme.translate)
        self.shell.export("tree", "svg", svg.encode())

    def _switch_options(self) -> None:
        self._shows_options = not self._shows_options
        self.refresh()

    def _set_up(self) -> None:
        self.controller.take_position_as_set()
        self.position_action().act()
