"""All that the user has made or imported, to export or to remove."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, reduce
from pathlib import Path

from marubatsu.app.model.drafts import Drafts
from marubatsu.app.model.invent.invention import GameDraft
from marubatsu.app.model.lab.editor.draft import Draft
from marubatsu.app.model.lab.python.writing import CodeDraft
from marubatsu.app.model.services import Services
from marubatsu.config.character import Face
from marubatsu.config.entries import Opponent
from marubatsu.config.own.files import dumped, entries_in, remove_config, yaml_in
from marubatsu.text import Text


@dataclass(frozen=True)
class Made:
    """A file of YAML, or a draft of the editor's."""

    title: str
    about: str
    face: Face | None
    stem: str  # of the file that an export makes
    content: Callable[[], bytes]
    remove: Callable[[], None]  # it raises `ConfigError` if something else needs this
    draft: str | None = None  # its name, if it is one
    work: object = None  # the draft itself, which says by its type where it is opened
    suffix: str = "yaml"


def all_made(services: Services, folder: Path) -> list[Made]:
    drafts = Drafts(services.archive.progress, Draft)
    code = Drafts(services.archive.progress, CodeDraft)
    games = Drafts(services.archive.progress, GameDraft)
    return [
        *(_of_draft(drafts, name, draft) for name, draft in drafts.all().items()),
        *(_of_game(games, name, draft) for name, draft in games.all().items()),
        *(_of_code(code, name, draft) for name, draft in code.all().items()),
        *(_of_file(services, path) for path in yaml_in(folder)),
    ]


def _of_draft(drafts: Drafts[Draft], name: str, draft: Draft) -> Made:
    text = dumped({"strategies": {name: draft.as_entry()}})
    about = Text("A draft that is not saved yet")
    return Made(draft.title, about, draft.face, name, text.encode, partial(drafts.drop, name), name)


def _of_game(drafts: Drafts[GameDraft], name: str, draft: GameDraft) -> Made:
    entry = {"title": draft.title, "game": {"type": "variant", **draft.rules}}
    text, about = dumped({"modes": {name: entry}}), Text("A draft that is not saved yet")
    return Made(
        draft.title, about, None, name, text.encode, partial(drafts.drop, name), name, draft
    )


def _of_code(drafts: Drafts[CodeDraft], name: str, draft: CodeDraft) -> Made:
    content, drop = partial(draft.source.encode, errors="replace"), partial(drafts.drop, name)
    return Made(
        draft.title, Text("A draft of Python"), None, name, content, drop, name, draft, "py"
    )


def _of_file(services: Services, path: Path) -> Made:
    catalog, entries = services.catalog, entries_in(path)
    known = {"strategies": catalog.strategies, "modes": catalog.modes, "demos": catalog.demos}
    loaded = [known[e.section][e.name] for e in entries if e.name in known.get(e.section, ())]
    titles = [each.title for each in loaded[:4]] + ["…"] * (len(loaded) > 4) or [path.stem]
    title = reduce(lambda one, other: Text("{one}, {other}", one=one, other=other), titles)
    about = path.name
    if len(loaded) == 1 and isinstance(loaded[0], Opponent):  # two may have one title
        about = f"{loaded[0].factory.type_name} · {path.name}"
    if path not in catalog.origins:
        about = Text("{file} has a fault, and is not in use", file=path.name)
    opponent = next((catalog.strategies.get(e.name) for e in entries), None)
    face = opponent.character.face if opponent else None
    return Made(
        title,
        about,
        face,
        path.stem,
        path.read_bytes,
        lambda: remove_config(path, services.sources()),
    )
