"""One hand of any game: forced bets, betting, drawing, pots, showdown and what each seat sees."""

from homegame.rules import shortcuts  # noqa: F401
from homegame.rules.catalogue import GAMES, game
from homegame.rules.classics import Draw, Holdem
from homegame.rules.errors import IllegalAction
from homegame.rules.hand import Hand
from homegame.rules.public import View
from homegame.rules.records import MAX_CHIPS, Event, Move, Post, Pot, Win
from homegame.rules.street import Street
from homegame.rules.variant import Variant

__all__ = [
    "GAMES",
    "MAX_CHIPS",
    "Draw",
    "Event",
    "Hand",
    "Holdem",
    "IllegalAction",
    "Move",
    "Post",
    "Pot",
    "Street",
    "Variant",
    "View",
    "Win",
    "game",
]
