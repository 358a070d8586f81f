"""The third level. It plays a trained strategy where it has one, and solves other hold'em.

In any other game it simulates more deals than `medium` does, and asks more of them.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from homegame.bots.abstraction.cards import holdem_bucket
from homegame.bots.base import Prizes
from homegame.bots.basis import check_folder
from homegame.bots.families import Family, family_of
from homegame.bots.families.draw import DrawFamily
from homegame.bots.families.holdem import HoldemFamily
from homegame.bots.five_card import player as five_card
from homegame.bots.holdem.following import spot_of
from homegame.bots.holdem.hands import HOLES, left_by
from homegame.bots.holdem.prizes import bends_of, premium
from homegame.bots.medium import Medium
from homegame.bots.moves import check_turn
from homegame.bots.simulation.skills import HARD
from homegame.bots.strategy import SHIPPED
from homegame.bots.trained import Lookup, book_of, lookups
from homegame.rules import Move, View

COINS = 16
# Trained strategies count chips, so they are set aside where prizes ask for more equity than this.
MOST_PREMIUM = 0.02


class Hard(Medium):
    skill = HARD
    prizes: Prizes | None = None

    def __init__(self, seed: int | None = None, folder: str | Path = SHIPPED) -> None:
        """`folder` holds strategies from `homegame train`. Any gaps are played as usual."""
        super().__init__(seed)
        self.folder = Path(folder)
        if not self.folder.is_dir():
            raise ValueError(f"there is no folder of strategies at {folder}")
        if self.folder != SHIPPED:
            check_folder(self.folder)
        self.salt = self.rng.getrandbits(60)

    def play_for(self, prizes: Prizes | None) -> None:
        self.prizes = prizes

    def act(self, view: View) -> Move:
        check_turn(view)
        family = family_of(view.game)
        if family is None:
            return super().act(view)
        # Straights and better are dealt too seldom for training to be sure of what is obvious.
        stands_pat = view.drawing and not family.plain_discards(view.hole)
        if view.phase != "running" and not stands_pat:
            for lookup in self._lookups(view, family, self._own_coin(view)):
                if weights := lookup.weights_for(family.abstraction.bucket(view, lookup.fine)):
                    move = self.rng.choices(lookup.moves, weights)[0]
                    if view.drawing:
                        return Move("discard", cards=family.abstraction.discards(view, move.amount))
                    return move
        if isinstance(family, HoldemFamily) and view.phase == "betting":
            spot = spot_of(view, self.prizes)
            return self.rng.choices(spot.moves, spot.chances_of(*view.hole))[0]
        if isinstance(family, DrawFamily) and view.phase != "running":
            bends = self.prizes and bends_of(tuple(view.starting_stacks), self.prizes)
            return five_card.choose(view, book_of(self.folder, family.name), self.rng, bends)
        return super().act(view)

    def chances(self, view: View) -> tuple[list[Move], NDArray[np.float64]]:
        """In hold'em: the actor's moves, and how often it makes each with each pair in `HOLES`.

        Only public facts are used, so the view may be anyone's. A pair on the board means nothing.
        """
        family = family_of(view.game)
        if not isinstance(family, HoldemFamily) or view.phase != "betting":
            raise ValueError("chances are for a turn to bet in no-limit or limit hold'em")
        chances: dict[Move, NDArray[np.float64]] = defaultdict(lambda: np.zeros(len(HOLES)))
        left, board = left_by(view.board), tuple(view.board)
        # A limit tree has no odd sizes to read.
        coins = _coins(self.salt) * (not view.game.limit)
        for coin in range(coins.max() + 1):
            for lookup in self._lookups(view, family, coin):
                buckets = _buckets(board, lookup.fine)
                for bucket in np.unique(buckets[left & (coins == coin)]).tolist():
                    if weights := lookup.weights_for(bucket):
                        pairs = left & (coins == coin) & (buckets == bucket)
                        for move, weight in zip(lookup.moves, weights, strict=True):
                            chances[move][pairs] += weight / sum(weights)
                        left &= ~pairs
        if left.any():
            spot = spot_of(view, self.prizes)
            for move, column in zip(spot.moves, spot.chances_by_pair().T, strict=True):
                chances[move] += column * left
        return list(chances), np.column_stack(list(chances.values()))

    def _own_coin(self, view: View) -> int:
        """A secret that lasts the hand, though a bot remembers nothing from turn to turn."""
        # The cards that were kept come first in a hand, and then those that were drawn.
        dealt = view.hole[: view.game.hole_cards - len(view.discards)] + view.discards
        return _coin(self.salt, dealt)

    def _lookups(self, view: View, family: Family, coin: int) -> Iterable[Lookup]:
        if premium(view, self.prizes) > MOST_PREMIUM:
            return ()
        return lookups(self.folder, view, family, coin)


def _coin(salt: int, cards: list[int]) -> int:
    return hash((salt, sum(card * card for card in cards))) % COINS


@lru_cache(16)
def _coins(salt: int) -> NDArray[np.int64]:
    return np.array([_coin(salt, hole) for hole in HOLES.tolist()])


@lru_cache(16)
def _buckets(board: tuple[int, ...], fine: bool) -> NDArray[np.int64]:
    holes = HOLES.tolist()
    return np.array(
        [0 if {*hole} & {*board} else holdem_bucket([*hole, *board], fine) for hole in holes]
    )
