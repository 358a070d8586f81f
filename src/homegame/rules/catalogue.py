"""The games that have names. A new one is a row here, and perhaps a ranking."""

from __future__ import annotations

from homegame.rules.street import Street
from homegame.rules.variant import Variant

TYPE_CHECKING = False  # `typing` takes longer to import than all of this package.
if TYPE_CHECKING:
    from typing import Any


def with_a_flop(hole: int, throw_after: str = "", exposed: int = 0) -> tuple[Street, ...]:
    return (
        Street("pre-flop", hole=hole, board=exposed, throw=throw_after == "pre-flop"),
        Street("flop", board=3 - exposed, throw=throw_after == "flop"),
        Street("turn", board=1, big_bet=True),
        Street("river", board=1, big_bet=True),
    )


def with_three_draws(hole: int) -> tuple[Street, ...]:
    return (
        Street("deal", hole=hole),
        Street("first draw", draw=True),
        Street("second draw", draw=True, big_bet=True),
        Street("third draw", draw=True, big_bet=True),
    )


ONE_DRAW = (Street("deal", hole=5), Street("draw", draw=True, big_bet=True))
SEVEN_CARDS = (
    Street("third street", hole=2, up=1),
    Street("fourth street", up=1),
    Street("fifth street", up=1, big_bet=True),
    Street("sixth street", up=1, big_bet=True),
    Street("seventh street", hole=1, big_bet=True),
)
HI_LO = ("high", "eight-or-better")


class Row:
    """`noun` names the game under any betting, and `settings` are its `Variant`'s arguments."""

    __slots__ = ("family", "noun", "settings", "summary", "title")

    def __init__(self, family: str, title: str, noun: str, summary: str, **settings: Any) -> None:
        self.family, self.title, self.noun, self.summary = family, title, noun, summary
        usual = {"betting": "no-limit", "rankings": ("high",), "use": 0, "pack": 52}
        self.settings: dict[str, Any] = usual | settings


def holdem(title: str, noun: str, summary: str, **settings: Any) -> Row:
    return Row("Hold'em", title, noun, summary, **{"streets": with_a_flop(2)} | settings)


def omaha(title: str, noun: str, summary: str, hole: int, **settings: Any) -> Row:
    usual = {"streets": with_a_flop(hole), "use": 2, "betting": "pot-limit"}
    return Row("Omaha", title, noun, summary, **usual | settings)


def stud(title: str, summary: str, **settings: Any) -> Row:
    usual = {"streets": SEVEN_CARDS, "betting": "limit"}
    return Row("Stud", title, title.lower(), summary, **usual | settings)


def draw(title: str, noun: str, summary: str, **settings: Any) -> Row:
    return Row("Draw", title, noun, summary, **{"streets": ONE_DRAW} | settings)


CLASSIC = {"blinds": (0, 0), "carry": True}

# fmt: off
GAMES: dict[str, Row] = {
    "nlhe": holdem("No-limit hold'em", "hold'em", "Two cards, five shared. Any bet."),
    "lhe": holdem("Limit hold'em", "hold'em", "Hold'em with fixed bets.", betting="limit"),
    "plhe": holdem("Pot-limit hold'em", "hold'em", "Hold'em with bets up to the pot.",
                   betting="pot-limit"),
    "short-deck": holdem("Short-deck hold'em", "short-deck hold'em", "Hold'em with sixes to aces.",
                         pack=36, rankings=("short-deck",), opens="button"),
    "pineapple": holdem("Pineapple", "pineapple", "Three cards. Throw one before the flop.",
                        streets=with_a_flop(3, throw_after="pre-flop")),
    "crazy-pineapple": holdem("Crazy pineapple", "crazy pineapple",
                              "Three cards. Throw one after the flop.",
                              streets=with_a_flop(3, throw_after="flop")),

    "plo": omaha("Pot-limit Omaha", "Omaha", "Four cards, and exactly two play.", 4),
    "plo5": omaha("Five-card Omaha", "five-card Omaha", "Five cards, and exactly two play.", 5),
    "plo6": omaha("Six-card Omaha", "six-card Omaha", "Six cards, and exactly two play.", 6),
    "plo8": omaha("Pot-limit Omaha hi-lo", "Omaha", "The best high and low share the pot.", 4,
                  rankings=HI_LO),
    "big-o": omaha("Big O", "five-card Omaha", "Omaha hi-lo with five cards.", 5, rankings=HI_LO),
    "limit-o8": omaha("Limit Omaha hi-lo", "Omaha", "Omaha hi-lo with fixed bets.", 4,
                      rankings=HI_LO, betting="limit"),
    "courchevel": omaha("Courchevel", "Courchevel", "Five-card Omaha, one shared card up first.", 5,
                        streets=with_a_flop(5, exposed=1)),

    "stud": stud("Seven-card stud", "Seven cards each, four of them face up."),
    "stud8": Row("Stud", "Stud hi-lo", "seven-card stud", "The best high and low share the pot.",
                 streets=SEVEN_CARDS, betting="limit", rankings=HI_LO),
    "razz": stud("Razz", "Stud for the lowest hand.", rankings=("ace-to-five",)),

    "draw": draw("Five-card draw", "five-card draw", "Five cards each, and one swap.", **CLASSIC),
    "limit-draw": draw("Limit five-card draw", "five-card draw", "Draw with fixed bets.",
                       betting="limit", **CLASSIC),
    "27-single": draw("Deuce-to-seven single draw", "deuce-to-seven single draw",
                      "One swap, and the worst hand wins.", rankings=("deuce-to-seven",)),
    "27-triple": draw("Deuce-to-seven triple draw", "deuce-to-seven triple draw",
                      "Three swaps, and the worst hand wins.", streets=with_three_draws(5),
                      rankings=("deuce-to-seven",), betting="limit"),
    "badugi": draw("Badugi", "badugi", "Four low cards of four suits, with three swaps.",
                   streets=with_three_draws(4), rankings=("badugi",), betting="limit"),
}
# fmt: on


def game(name: str, /, *, trips_beat_straight: bool = False, **settings: Any) -> Variant:
    """One of `GAMES`. `settings` are any of `Variant`'s arguments, in place of the game's own."""
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"the game is one of {', '.join(GAMES)}, not {name!r:.40}")
    chosen: dict[str, Any] = GAMES[name].settings | settings
    if trips_beat_straight:
        if "short-deck" not in chosen["rankings"]:
            raise ValueError("three of a kind can beat a straight only in short deck")
        chosen["rankings"] = ("short-deck-trips", *chosen["rankings"][1:])
    return Variant(**chosen)


def rows_like(variant: Variant) -> list[tuple[str, Row]]:
    """The rows that deal the same cards, and give all or the first half of a pot the same way."""
    ranking = variant.rankings[0].removesuffix("-trips")
    dealt = variant.streets, variant.pack, variant.use, ranking
    return [
        (name, row)
        for name, row in GAMES.items()
        if (given := row.settings)
        and dealt == (given["streets"], given["pack"], given["use"], given["rankings"][0])
    ]


def name_of(variant: Variant) -> str:
    for name, row in rows_like(variant):
        given = row.settings
        if (given["betting"], given["rankings"][1:]) == (variant.betting, variant.rankings[1:]):
            return name
    return ""


def title_of(variant: Variant) -> str:
    if name := name_of(variant):
        title = GAMES[name].title
    else:
        noun = next((row.noun for _, row in rows_like(variant)), "poker")
        halves = variant.scoring.halves
        split = " hi-lo" if "low" in halves else ", split pot" * (len(halves) > 1)
        title = f"{variant.betting.capitalize()} {noun}{split}"
    return title + ", two boards" * (variant.boards > 1)
