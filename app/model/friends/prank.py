"""A few chapters of the cheater's, dressed up as the first level of a fair game."""

from __future__ import annotations

from dataclasses import replace

from marubatsu.app.model.play.ending import Ending
from marubatsu.app.model.play.session import Session
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.play.snapshot import Snapshot
from marubatsu.app.model.preferences import Choice
from marubatsu.app.model.services import Services
from marubatsu.config.catalog import Catalog
from marubatsu.config.entries import Mode
from marubatsu.errors import MarubatsuError
from marubatsu.storage.archive import Archive
from marubatsu.strategy import ADAPTIVE
from marubatsu.text import Text


def prank_mode(catalog: Catalog) -> Mode | None:
    """The first mode that has chapters for it."""
    return next((mode for mode in catalog.modes.values() if mode.prank), None)


def disguised(services: Services) -> tuple[Setup, Services]:
    """The game, and services that store nothing of it."""
    catalog = services.catalog
    if not (rigged := prank_mode(catalog)):
        raise MarubatsuError(Text("That game cannot be opened."))
    twins = (
        m for m in catalog.modes.values() if m.game == rigged.game and m.ladder and not m.tricks
    )
    fair = next(twins, rigged)
    mask = catalog.strategies[(*fair.ladder, *rigged.prank)[0]]
    masked = {
        name: replace(mask, name=name, own=True, strategy=catalog.strategies[name].strategy)
        for name in rigged.prank
    }
    mode = replace(rigged, title=fair.title, season=rigged.prank)
    stage = Catalog({mode.name: mode}, {**catalog.strategies, **masked}, {}, catalog.registry)
    return Setup(mode, Choice(ADAPTIVE)), replace(services, catalog=stage, archive=Archive(None))


def unsuspicious(snapshot: Snapshot, session: Session) -> Snapshot:
    """Without the words that would give it away."""
    own, cpu = snapshot.seats
    if not session.scenes:
        cpu = replace(cpu, note=Text("Level {n}", n=1))
    status = (
        replace(snapshot.status, detail="")
        if session.new_in_album and not session.scenes
        else snapshot.status
    )
    return replace(
        snapshot,
        title=session.setup.mode.title,
        badge="",
        seats=(own, cpu),
        status=status,
        ending=snapshot.ending and Ending(Text("Try again")),
    )


def is_over(session: Session) -> bool:
    """Whether the friend has lost often enough to be told."""
    return session.recorder.standing.losses >= len(session.setup.mode.season)
