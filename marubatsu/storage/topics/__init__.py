"""Every kind of progress. The archive stores, counts and merges only what is listed here."""

from typing import Any

from marubatsu.storage.topics import cheater, ladder, made, pairs, puzzles, results
from marubatsu.storage.topics.topic import Topic

TOPICS: tuple[Topic[Any], ...] = (
    results.RESULTS,
    results.TALLIES,
    results.STREAKS,
    ladder.PLACES,
    ladder.MASTERY,
    ladder.LESSONS,
    pairs.NAMES,
    pairs.SCORES,
    pairs.CARRIED,
    cheater.SEASONS,
    cheater.LAST_VISITS,
    cheater.PRECAUTIONS,
    cheater.CHALLENGES,
    cheater.ALBUM,
    puzzles.SOLVED,
    puzzles.HELPED,
    puzzles.FOUND,
    puzzles.ON_THE_DAY,
    puzzles.LATER,
    puzzles.DAILY_HELPED,
    puzzles.MISTAKES,
    puzzles.SEARCHED,
    made.DRAFTS,
)
