"""One hand of any game: forced bets, betting, drawing, pots, showdown and what each seat sees."""

from homegame.rules.catalogue import GAMES, Draw, Holdem, game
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
