"""Computer players, matches between them, their training, and environments for learning agents."""

from typing import TYPE_CHECKING

from homegame.bots.base import Bot, Prizes
from homegame.bots.blame import BotError
from homegame.bots.matches.play import match
from homegame.bots.matches.results import Result, Score
from homegame.bots.matches.returns import Return, Returns
from homegame.bots.roster import BUILT_IN, LEVELS, make_bot

__all__ = [
    "BUILT_IN",
    "LEVELS",
    "Bot",
    "BotError",
    "Prizes",
    "Result",
    "Return",
    "Returns",
    "Score",
    "make_bot",
    "match",
    "match_tournaments",
]

if TYPE_CHECKING:
    from homegame.bots.matches.tournaments import match_tournaments
else:
    # It takes as long to import as all the rest.
    def __getattr__(name):
        if name != "match_tournaments":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from homegame.bots.matches.tournaments import match_tournaments

        return match_tournaments
