"""Measures the strength that the picker shows. Arguments: the modes; without any, all of them."""

import sys
from collections import deque

import yaml

import marubatsu
from marubatsu.config.catalog import Catalog
from marubatsu.config.strength import SCORES_FILE, all_scores, board_key, games_per_pair
from marubatsu.strategies.resourceful import RESOURCEFUL

_HEADING = "# Written by tools.strength: the percentage of the points taken in a round robin.\n"
_YARDSTICKS = ("random", "perfect")  # in every field, so that the scale has the same two ends


def measure(catalog: Catalog, name: str) -> dict[str, float]:
    """The scores of everyone who is offered in a mode, lowest first. A draw is half a point."""
    mode = catalog.modes[name]
    everyone = dict.fromkeys([*mode.ladder, *mode.opponents, *_YARDSTICKS])
    field = [each for each in everyone if each != RESOURCEFUL]  # a season has no strength
    arena = catalog.arena(name, field, games=games_per_pair(mode), seed=0)
    deque(arena.play(), maxlen=0)
    return {
        each.strategy: round(
            100 * (each.wins + each.draws / 2) / (each.wins + each.draws + each.losses), 1
        )
        for each in reversed(arena.standings())
    }


def main(names: list[str]) -> None:
    catalog = marubatsu.load()
    modes = map(catalog.mode, names or catalog.modes)
    boards = dict(all_scores()) if names else {}
    for key, mode in {board_key(mode, mode.game): mode for mode in modes}.items():
        boards[key] = measure(catalog, mode.name)
        print(key, boards[key], flush=True)
    text = yaml.safe_dump(boards, sort_keys=False, default_flow_style=None, width=200)
    SCORES_FILE.write_text(_HEADING + text, encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
