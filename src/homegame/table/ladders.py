"""Examples of hands, best first, as a game's own rankings order and name them."""

from functools import cache

from msgspec import Struct

from homegame.deck.notation import cards
from homegame.deck.rankings.orders import ranking
from homegame.deck.rankings.scoring import Scoring
from homegame.rules import Variant

# After a space come the cards that count for least. Each high hand is in a short pack too.
HIGH = (
    *("AsKsQsJsTs", "Th9h8h7h6h", "QsQhQdQc 7s", "JsJhJd8c8h", "KdJd9d7d6d"),
    *("JcTh9s8d7c", "7s7h7c Kd9s", "AhAc9s9d 6h", "TsTh Kc8d6s", "Ad Js9h8c6d"),
)
LOW = ("5h4d3s2cAh", "7s5d4h3c2s", "8d6c4s3h2d", "8s7h6d5c4s", "Jh7c5d4s2h", "3s3d 6h4c2d")
LOW_OF_FOUR = ("4s3h2dAc", "8h6c4d2s", "KcQdJhTs", "3h2dAc 9h", "Td7s4c 4h", "2dAc 6d9c")


class Rung(Struct, frozen=True):
    name: str
    cards: str


class Ladder(Struct, frozen=True):
    title: str
    rungs: list[Rung]


def ladders(game: Variant) -> list[Ladder]:
    return [ladder(name) for name in game.rankings]


@cache
def ladder(name: str) -> Ladder:
    judge = ranking(name)
    examples = LOW_OF_FOUR if judge.size == 4 else LOW if judge.low else HIGH
    # A ranking that not every hand counts in cannot judge alone.
    scoring = Scoring(["high"] * (not judge.every_hand_counts) + [name], 0, (judge.size,))
    judged = {text: scoring.rank(cards(text)) for text in examples}
    made = {text: each[-1] for text, each in judged.items() if len(each) == len(scoring.rankings)}
    rungs = [
        Rung(made[text].name if judge.low else made[text].kind, text)
        for text in sorted(made, key=lambda text: -made[text].strength)
    ]
    return Ladder(f"{'Low hands' if judge.low else 'Hands'}, best first", rungs)
