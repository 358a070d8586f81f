"""A poker room, and the poker library that it is built on."""

from homegame.deck.batch import evaluate_many
from homegame.deck.draw_odds import draw_odds
from homegame.deck.equity.odds import Odds
from homegame.deck.evaluator import evaluate
from homegame.deck.names import best_five, describe, describe_fully
from homegame.deck.notation import card_name, card_text, cards
from homegame.deck.ranges import parse_range
from homegame.rules import (
    GAMES,
    Draw,
    Hand,
    Holdem,
    IllegalAction,
    Move,
    Post,
    Street,
    Variant,
    View,
    game,
)
from homegame.rules.odds import equity

__version__ = "0.2.0"

__all__ = [
    "GAMES",
    "Draw",
    "Hand",
    "Holdem",
    "IllegalAction",
    "Move",
    "Odds",
    "Post",
    "Street",
    "Variant",
    "View",
    "best_five",
    "card_name",
    "card_text",
    "cards",
    "describe",
    "describe_fully",
    "draw_odds",
    "equity",
    "evaluate",
    "evaluate_many",
    "game",
    "parse_range",
    "read_hands",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from homegame.history import read_hands
else:

    def __getattr__(name):
        # The history readers take longer to import than all the rest.
        if name == "read_hands":
            from homegame.history import read_hands

            return read_hands
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
