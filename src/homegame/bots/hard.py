"""The third level. It plays a trained strategy where it has one, and solves other hold'em.

In any other game it simulates more deals than `medium` does, and asks more of them.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from homegame.bots import nodes, strategy
from homegame.bots.abstraction.cards import holdem_bucket
from homegame.bots.abstraction.sizes import raise_total
from homegame.bots.abstraction.spots import aggression_of
from homegame.bots.base import Prizes
from homegame.bots.basis import check_folder
from homegame.bots.families import Family, family_of
from homegame.bots.families.draw import DrawFamily
from homegame.bots.families.holdem import HoldemFamily
from homegame.bots.five_card import player as five_card
from homegame.bots.five_card.book import Book
from homegame.bots.holdem.following import spot_of
from homegame.bots.holdem.hands import HOLES
from homegame.bots.holdem.prizes import bends_of
from homegame.bots.medium import Medium
from homegame.bots.moves import CALL, FOLD, check_turn
from homegame.bots.plans import PLANS
from homegame.bots.simulation.skills import HARD
from homegame.bots.strategy import SHIPPED, Strategy
from homegame.bots.translate import OWES_A_CALL, Tree
from homegame.rules import Move, View

COINS = 16
# With fewer big blinds, heads-up limit hold'em is not the game that its tree was trained on.
SHORT_IN_LIMIT = 20
ALWAYS = Strategy({0: 0}, bytes([1]) * 1000, strategy.NO_TREE)


@dataclass(slots=True)
class Advice:
    """One strategy's decision. At the draw, a move is the number of cards to throw."""

    strategy: Strategy
    key: int
    moves: list[Move]
    fine: bool = False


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
            for advice in self.advice(view, family, self.coin(view.hole, view)):
                held = family.abstraction.bucket(view, advice.fine)
                weights = advice.strategy.weights_for(advice.key, held, len(advice.moves))
                if weights is not None:
                    move = self.rng.choices(advice.moves, weights)[0]
                    if view.drawing:
                        return Move("discard", cards=family.abstraction.discards(view, move.amount))
                    return move
        if isinstance(family, HoldemFamily) and view.phase == "betting":
            spot = spot_of(view, self.prizes)
            return self.rng.choices(spot.moves, spot.chances_of(*view.hole))[0]
        if isinstance(family, DrawFamily) and view.phase != "running":
            bends = self.prizes and bends_of(tuple(view.starting_stacks), self.prizes)
            return five_card.choose(view, _book(self.folder, family.name), self.rng, bends)
        return super().act(view)

    def chances(self, view: View) -> tuple[list[Move], NDArray[np.float64]]:
        """In hold'em: the actor's moves, and how often it makes each with each pair in `HOLES`.

        Only public facts are used, so the view may be anyone's. A pair on the board means nothing.
        """
        family = family_of(view.game)
        if not isinstance(family, HoldemFamily) or view.phase != "betting":
            raise ValueError("chances are for a turn to bet in no-limit or limit hold'em")
        chances: dict[Move, NDArray[np.float64]] = defaultdict(lambda: np.zeros(len(HOLES)))
        left, board = ~np.isin(HOLES, view.board).any(axis=1), tuple(view.board)
        # A limit tree has no odd sizes to read.
        coins = _coins(self.salt) * (not view.game.limit)
        for coin in range(coins.max() + 1):
            for advice in self.advice(view, family, coin):
                buckets = _buckets(board, advice.fine)
                for bucket in np.unique(buckets[left & (coins == coin)]).tolist():
                    weights = advice.strategy.weights_for(advice.key, bucket, len(advice.moves))
                    if weights is not None:
                        pairs = left & (coins == coin) & (buckets == bucket)
                        for move, weight in zip(advice.moves, weights, strict=True):
                            chances[move][pairs] += weight / sum(weights)
                        left &= ~pairs
        if left.any():
            spot = spot_of(view, self.prizes)
            for move, column in zip(spot.moves, spot.chances_by_pair().T, strict=True):
                chances[move] += column * left
        return list(chances), np.column_stack(list(chances.values()))

    def coin(self, hole: list[int], view: View) -> int:
        """A secret that lasts the hand, though a bot remembers nothing from turn to turn."""
        # The cards that were kept come first in a hand, and then those that were drawn.
        dealt = hole[: view.game.hole_cards - len(view.discards)] + view.discards
        return _coin(self.salt, dealt)

    def advice(self, view: View, family: Family, coin: int) -> Iterator[Advice]:
        """The decisions that fit what is public, best first."""
        name = _tree_for(view, family)
        if family.name == "lhe" and min(view.starting_stacks) < SHORT_IN_LIMIT * view.game.min_bet:
            name = None
        if name is not None and family.name == "draw" and five_card.outgrows_the_trees(view):
            # A tree for short stacks is played only where someone has trained one.
            name = name if name == "draw-10" else None
        if name is not None and (found := _load(self.folder, name)):
            trained, tree = found
            node = tree.locate(view, coin)
            if node == OWES_A_CALL:
                yield Advice(ALWAYS, 0, [CALL])
            elif node is not None:
                moves = [_move(view, tree.move[n], tree.size[n]) for n in tree.children(node)]
                yield Advice(trained, node, moves, fine=True)

        name = f"{family.name}-ring"
        if (
            isinstance(family, DrawFamily)
            or not view.street
            or not (found := _load(self.folder, name))
        ):
            return
        aggression = aggression_of(view)
        moves = [FOLD, CALL] if view.to_call else [CALL]
        moves += [
            Move("raise", total) for total in PLANS[name].menu.totals(view, aggression.raises)
        ]
        spot = family.abstraction.spot(view, aggression, len(moves))
        yield Advice(found[0], spot, moves)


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


@cache
def _load(folder: Path, name: str) -> tuple[Strategy, Tree] | None:
    for path in folder / f"{name}.npz", SHIPPED / f"{name}.npz":
        if path.exists():
            trained = strategy.load(path)
            return trained, Tree(trained.tree)
    return None


@cache
def _book(folder: Path, game: str) -> Book:
    path = folder / f"{game}-ring.npz"
    return Book(path if path.exists() else SHIPPED / path.name, PLANS[path.stem].menu)


def _tree_for(view: View, family: Family) -> str | None:
    """The heads-up strategy with the nearest stacks, if the forced bets are like its own."""
    game, trained = view.game, family.game
    if view.players != 2 or game.bomb_pot or bool(game.blinds[1]) != bool(trained.blinds[1]):
        return None
    carried = view.pot - sum(view.starting_stacks) + sum(view.stacks)
    forced = carried + sum(game.blinds) + 2 * game.ante + game.big_blind_ante
    unit = forced / ((sum(trained.blinds) + 2 * trained.ante) / trained.min_bet)
    # In no-limit without blinds every bet grows with the pot, so only the stacks matter.
    if (game.limit or game.blinds[1]) and not 0.75 <= unit / game.min_bet <= 1.35:
        return None
    return _nearest(family.name, round(min(view.starting_stacks) / max(unit, 1)))


@cache
def _depths(game: str) -> list[int]:
    return [plan.depth for plan in PLANS.values() if plan.family.name == game and plan.depth]


def _nearest(game: str, depth: int) -> str:
    return f"{game}-{min(_depths(game), key=lambda known: abs(math.log((depth + 0.5) / known)))}"


def _move(view: View, kind: int, size: float) -> Move:
    if kind == nodes.DRAW:
        return Move("discard", int(size))
    if kind == nodes.FOLD:
        # The tree may take a bet for larger than it is. That is no reason to fold to a trifle.
        return FOLD if 12 * view.to_call > view.pot or (view.to_call and view.game.limit) else CALL
    # A stack much deeper than the tree's is not staked on the tree's all-in.
    total = raise_total(view, 2 * size if kind == nodes.ALL_IN else size)
    return CALL if kind == nodes.CALL or total is None else Move("raise", total)
