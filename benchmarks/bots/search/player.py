"""A simple player: a short list of rules, of which the first that fits is followed.

A rule is an action and a stretch of each of `FACTS`. Where none fits, he checks or folds, and
draws plainly.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from benchmarks.bots.search.cards import (
    BANDS,
    DISCARDS,
    TOPS,
    DrawHands,
    band_of,
    holdem_bands,
    top_as_dealt,
)
from homegame import Move
from homegame.bots.abstraction.spots import aggression_of, price_of
from homegame.bots.moves import CALL, check_or_fold, raise_by

# What a player may look at, and the values that he tells apart.
FACTS = {
    "round": ("1", "2", "3", "4", "the draw"),
    "raises": ("0", "1", "2+"),
    "price": ("free", "20%", "30%", "42%", "50%"),
    "behind": ("0", "1", "2-3", "4+"),
    "before": ("passive", "raised", "stood pat"),
    "rivals": ("1", "2+"),
    "they_drew": ("3+", "1-2", "0"),
    "draw": ("no", "yes"),
    "top": tuple(f"{100 * top:g}%" for top in TOPS),
}
SHAPE = tuple(map(len, FACTS.values()))
THE_DRAW = 4
PRICES = (0, 0.2, 0.3, 0.42)
SIZES = {"least": 0, "1/3 pot": 0.33, "2/3 pot": 0.67, "pot": 1, "2 pots": 2, "5 pots": 5}
SIZES["all-in"] = 1e9
BETS = ("fold", "call", *SIZES)
ACTIONS = (*BETS, *DISCARDS)
MOST_RULES = 10


@dataclass(frozen=True)
class Rule:
    action: str
    stretches: tuple[tuple[int, int], ...]
    """The first and last value of each fact."""

    def __str__(self):
        words = [repr(self.action)]
        for (fact, values), (first, last), whole in zip(
            FACTS.items(), self.stretches, rule(self.action).stretches, strict=True
        ):
            if (first, last) != whole:
                alone = first == (0 if fact == "top" else last)
                text = values[last] if alone else f"{values[first]}..{values[last]}"
                words.append(f"{fact}={text!r}")
        return f"rule({', '.join(words)})"


def rule(action, **facts):
    """Such as `rule("pot", round="2..4", top="12%")`. A lone `top` is that band and all better."""
    stretches = {fact: (0, len(values) - 1) for fact, values in FACTS.items()}
    stretches["round"] = (THE_DRAW, THE_DRAW) if action in DISCARDS else (0, THE_DRAW - 1)
    for fact, text in facts.items():
        ends = [FACTS[fact].index(end) for end in text.split("..")]
        stretches[fact] = (0 if fact == "top" and len(ends) == 1 else ends[0], ends[-1])
    return Rule(action, tuple(stretches.values()))


def situation_of(view):
    """All of `FACTS` but the cards, as the place in a player's table where their bands start."""
    aggression, seat, drawn = aggression_of(view), view.seat, view.drawn
    rivals = [other for other in view.in_hand if other != seat]
    behind, price = sum(other > seat for other in rivals), price_of(view)
    fewest = min([3] + [drawn[other] for other in rivals if drawn[other] is not None])
    values = (
        THE_DRAW if view.drawing else view.street,
        min(aggression.raises, 2),
        sum(price > edge for edge in PRICES),
        min(behind, 2) + (behind > 3),
        2 if drawn[seat] == 0 else aggression.leader == seat,
        len(rivals) > 1,
        (fewest < 3) + (fewest < 1),
    )
    place = 0
    for value, size in zip(values, SHAPE, strict=False):
        place = place * size + value
    return place * 2 * BANDS


def bet_for(view, action):
    name = BETS[action]
    if name in SIZES:
        return raise_by(view, SIZES[name])
    return CALL if name == "call" else check_or_fold(view)


@dataclass(frozen=True)
class Player:
    """It is a bot, and can be seated in any match."""

    rules: tuple[Rule, ...]

    def __str__(self):
        return f"player({', '.join(map(str, self.rules))})"

    def table(self):
        """The number in `ACTIONS` for each situation plus band."""
        table = np.zeros(SHAPE, np.int8)
        table[THE_DRAW] = len(BETS)
        for each in reversed(self.rules):
            box = tuple(slice(first, last + 1) for first, last in each.stretches)
            table[box] = ACTIONS.index(each.action)
        return table.ravel()

    kept_table = cached_property(table)

    def act(self, view):
        hole, row = np.array([view.hole], np.uint8), self.kept_table[situation_of(view) :]
        if view.game.hole_cards == 2:
            return bet_for(view, row[holdem_bands(hole, view.board)[0]])
        if view.street and not view.drawing:
            return bet_for(view, row[band_of(top_as_dealt(hole))[0]])
        hands = DrawHands(hole)
        action = row[hands.bands[0]]
        if not view.drawing:
            return bet_for(view, action)
        places = hands.places(hands.counts[0, action - len(BETS)])[0]
        return Move("discard", cards=hands.worst_first[0, places].tolist())


def player(*rules):
    return Player(rules)
