"""The player's settings, kept in `preferences.json` in the user's folder."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, TypeAlias

from marubatsu.errors import require_range
from marubatsu.storage.files import name_for_damaged, write_file
from marubatsu.storage.migrations import PREFERENCES_FORMAT, upgraded_preferences
from marubatsu.storage.values import UNREADABLE, read_fields, read_value
from marubatsu.strategy import HUMAN
from marubatsu.text import Text

_CANNOT_SAVE = Text("Settings cannot be saved. They last until the app closes.")

SideChoice: TypeAlias = Literal["first", "second", "alternate"]


@dataclass(frozen=True)
class Choice:
    """Whom to play in a mode, and from which side."""

    opponent: str
    side: SideChoice = "first"

    def against(self, opponent: str) -> Choice:
        """The same side against any CPU. Two people take turns unless they chose otherwise."""
        is_new_pair = opponent == HUMAN != self.opponent
        return Choice(opponent, "alternate" if is_new_pair else self.side)


@dataclass(frozen=True)
class Preferences:
    """Everything on the settings screen, and each mode's last choice."""

    language: Literal["auto", "en", "ja"] = "auto"
    volume: float = 0.2
    theme: Literal["dark", "light"] = "dark"
    pause: float = 0.8  # seconds before a CPU moves, its thinking included
    reduce_motion: bool = False
    circle: Literal["auto", "first", "second"] = "auto"
    choices: dict[str, Choice] = field(default_factory=dict)
    see_through: bool = False  # show the pieces that lie underneath
    speech: bool = True  # whether opponents talk
    one_tap: bool = False  # play a small cell at the first tap, without aiming
    face_to_face: bool = False  # between two people on a tablet, turn one side's panel round
    names: tuple[str, str] = ("", "")  # of two people; empty for the usual ones
    starter: SideChoice = "alternate"  # which of those two begins
    link_name: str = ""  # the player's, as a friend sees it in a game by link
    site: str = ""  # where links point, unless the app itself runs at an address
    people_mode: str = ""  # what they last played
    # The player's own, as last set up.
    board: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        require_range("volume", self.volume, 0, 1)
        require_range("pause", self.pause, 0, 10)


class PreferenceFile:
    """Holds the current preferences and saves each change. Trouble never stops the app."""

    def __init__(self, folder: Path | None) -> None:
        """With no folder, nothing is read or saved."""
        self._path = (folder or Path()) / "preferences.json"
        self.notices: list[str] = []
        self._can_save = folder is not None
        self.current, bad = read_fields(self._read() if folder else {}, Preferences)
        if bad:
            words = Text(
                "These settings in {file} cannot be read, and have their usual values: {keys}",
                file=self._path.name,
                keys=", ".join(bad),
            )
            self.notices.append(words)

    def change(self, **changes: Any) -> None:
        """Set and save. Only these keys are written, so another window's changes are kept."""
        self.current = replace(self.current, **changes)

        def merged(saved: dict[str, Any]) -> dict[str, Any]:
            values, readable = asdict(self.current), asdict(read_fields(saved, Preferences)[0])
            for key in changes:
                if isinstance(values[key], dict) and isinstance(old := saved.get(key), dict):
                    unreadable = {name: old[name] for name in old if name not in readable[key]}
                    values[key] = unreadable | values[key]
            return {key: values[key] for key in changes}

        self._save(merged)

    def remember(self, mode: str, choice: Choice) -> None:
        """Set and save the choice for one mode."""
        self.current = replace(self.current, choices=self.current.choices | {mode: choice})

        def merged(saved: dict[str, Any]) -> dict[str, Any]:
            others = saved["choices"] if isinstance(saved.get("choices"), dict) else {}
            return {"choices": others | {mode: asdict(choice)}}

        self._save(merged)

    def chosen(self) -> dict[str, Any]:
        """The settings that differ from their defaults."""
        usual = asdict(Preferences())
        return {key: value for key, value in asdict(self.current).items() if value != usual[key]}

    def adopt(self, others: dict[str, Any]) -> None:
        """Take another device's settings, wherever nothing was chosen on this one."""
        theirs, _ = read_fields(others, Preferences)
        keys = (others.keys() & asdict(theirs).keys()) - self.chosen().keys()
        changes = {key: getattr(theirs, key) for key in keys}
        self.change(**changes | {"choices": theirs.choices | self.current.choices})

    def _save(self, changes: Callable[[dict[str, Any]], dict[str, Any]]) -> None:
        saved = self._read() if self._can_save else {}
        if not self._can_save:
            return
        try:
            text = json.dumps(saved | changes(saved) | {"format": PREFERENCES_FORMAT}, indent=2)
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_file(self._path, text + "\n")
        except OSError:
            self._stop_saving(_CANNOT_SAVE)

    def _read(self) -> dict[str, Any]:
        try:
            saved = read_value(json.loads(self._path.read_bytes()), dict[str, Any])
            version = read_value(saved.get("format", 1), int)
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError:
            self._stop_saving(_CANNOT_SAVE)
            return {}
        except UNREADABLE:
            self._set_aside()
            return {}
        if version > PREFERENCES_FORMAT:
            self._stop_saving(Text("The settings are from a newer version, and stay as they are."))
        return upgraded_preferences(saved, version)

    def _set_aside(self) -> None:
        try:
            name = self._path.rename(name_for_damaged(self._path)).name
        except OSError:
            self._stop_saving(_CANNOT_SAVE)
        else:
            self.notices.append(
                Text("The settings were damaged. They are kept as {file}.", file=name)
            )

    def _stop_saving(self, notice: str) -> None:
        self._can_save = False
        self.notices.append(notice)
