"""A poker room, and the poker library that it is built on."""

__version__ = "0.2.0"

__all__ = [
    "GAMES",
    "CashGame",
    "Draw",
    "Hand",
    "Holdem",
    "IllegalAction",
    "Move",
    "Odds",
    "Post",
    "Refused",
    "Street",
    "Tournament",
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
    "equity_by_hand",
    "estimate_length",
    "evaluate",
    "evaluate_many",
    "game",
    "hand_tables",
    "icm",
    "parse_range",
    "plan_tournament",
    "read_hands",
    "stats",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from homegame.deck.batch import evaluate_many
    from homegame.deck.draw_odds import draw_odds
    from homegame.deck.equity.odds import Odds
    from homegame.deck.evaluator import evaluate
    from homegame.deck.names import best_five, describe, describe_fully
    from homegame.deck.notation import card_name, card_text, cards
    from homegame.deck.ranges import parse_range
    from homegame.events.icm import icm
    from homegame.events.library import CashGame, Tournament
    from homegame.events.library.planning import estimate_length, plan_tournament
    from homegame.history import read_hands
    from homegame.history.statistics.arrow import hand_tables
    from homegame.history.statistics.summing import stats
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
    from homegame.rules.odds import equity, equity_by_hand
    from homegame.table.text import Refused
else:
    # A name is imported when it is first used. A program waits only for what it uses, and the
    # command is ready for Ctrl-C before anything slow has begun.
    _NAMES = {
        "deck.batch": "evaluate_many",
        "deck.draw_odds": "draw_odds",
        "deck.equity.odds": "Odds",
        "deck.evaluator": "evaluate",
        "deck.names": "best_five describe describe_fully",
        "deck.notation": "card_name card_text cards",
        "deck.ranges": "parse_range",
        "events.icm": "icm",
        "events.library": "CashGame Tournament",
        "events.library.planning": "estimate_length plan_tournament",
        "history": "read_hands",
        "history.statistics.arrow": "hand_tables",
        "history.statistics.summing": "stats",
        "rules": "GAMES Draw Hand Holdem IllegalAction Move Post Street Variant View game",
        "rules.odds": "equity equity_by_hand",
        "table.text": "Refused",
    }

    def __getattr__(name):
        for module, names in _NAMES.items():
            if name in names.split():
                globals()[name] = getattr(__import__(f"homegame.{module}", fromlist=[name]), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})
