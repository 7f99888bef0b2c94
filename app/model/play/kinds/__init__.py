"""The kinds of game. Each says what it is called, what it offers, how it ends and what it keeps."""

from marubatsu.app.model.play.kinds.by_link import LinkGame
from marubatsu.app.model.play.kinds.challenge import ChallengeGame
from marubatsu.app.model.play.kinds.cpu import CpuGame, LadderGame
from marubatsu.app.model.play.kinds.kind import GameKind
from marubatsu.app.model.play.kinds.practice import Practice
from marubatsu.app.model.play.kinds.prank import Prank
from marubatsu.app.model.play.kinds.rigged import PrecautionsGame, RiggedGame, SeasonGame
from marubatsu.app.model.play.kinds.two_people import TwoPeopleGame
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.services import Services

# The first that suits a setup plays it.
KINDS: tuple[type[GameKind], ...] = (
    Practice,
    Prank,
    ChallengeGame,
    LinkGame,
    TwoPeopleGame,
    SeasonGame,
    LadderGame,
    PrecautionsGame,
    RiggedGame,
    CpuGame,
)


def kind_for(services: Services, setup: Setup) -> GameKind:
    """Start the first game of a setup."""
    return next(kind for kind in KINDS if kind.suits(services.catalog, setup))(services, setup)
