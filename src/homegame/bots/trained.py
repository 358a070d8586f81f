"""Which trained strategies have something to say about a turn, and where in them it is."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from homegame.bots import nodes, strategy
from homegame.bots.abstraction.sizes import raise_total
from homegame.bots.abstraction.spots import aggression_of
from homegame.bots.families import Family
from homegame.bots.families.holdem import HoldemFamily
from homegame.bots.five_card.book import Book
from homegame.bots.games import carried_into
from homegame.bots.moves import CALL, FOLD
from homegame.bots.plans import PLANS
from homegame.bots.strategy import SHIPPED, Strategy
from homegame.bots.translate import OWES_A_CALL, Tree
from homegame.rules import Move, View

# With fewer big blinds, heads-up limit hold'em is not the game that its tree was trained on.
SHORT_IN_LIMIT = 20
ALWAYS = Strategy({0: 0}, bytes([1]) * 1000, strategy.NO_TREE)


@dataclass(slots=True)
class Lookup:
    """One strategy's decision. At the draw, a move is the number of cards to throw."""

    strategy: Strategy
    key: int
    moves: list[Move]
    fine: bool = False

    def weights_for(self, bucket: int) -> bytes | None:
        return self.strategy.weights_for(self.key, bucket, len(self.moves))


def lookups(folder: Path, view: View, family: Family, coin: int) -> Iterator[Lookup]:
    """The decisions that fit what is public, best first. `coin` settles how odd sizes are read."""
    if (name := _tree_for(view, family)) and (found := _load(folder, name)):
        trained, tree = found
        node = tree.locate(view, coin)
        if node == OWES_A_CALL:
            yield Lookup(ALWAYS, 0, [CALL])
        elif node is not None:
            moves = [_move(view, tree.move[n], tree.size[n]) for n in tree.children(node)]
            yield Lookup(trained, node, moves, fine=True)

    name = f"{family.name}-ring"
    if isinstance(family, HoldemFamily) and view.street and (found := _load(folder, name)):
        aggression = aggression_of(view)
        totals = PLANS[name].menu.totals(view, aggression.raises)
        moves = [FOLD] * bool(view.to_call) + [CALL] + [Move("raise", total) for total in totals]
        yield Lookup(found[0], family.abstraction.spot(view, aggression, len(moves)), moves)


@cache
def book_of(folder: Path, game: str) -> Book:
    name = f"{game}-ring"
    return Book(_path(folder, name), PLANS[name].menu)


@cache
def _load(folder: Path, name: str) -> tuple[Strategy, Tree] | None:
    if not (path := _path(folder, name)).exists():
        return None
    trained = strategy.load(path)
    return trained, Tree(trained.tree)


def _path(folder: Path, name: str) -> Path:
    own = folder / f"{name}.npz"
    return own if own.exists() else SHIPPED / own.name


def _tree_for(view: View, family: Family) -> str | None:
    """The heads-up strategy with the nearest stacks, if the forced bets are like its own."""
    game, trained, stack = view.game, family.game, min(view.starting_stacks)
    if view.players != 2 or game.bomb_pot or bool(game.blinds[1]) != bool(trained.blinds[1]):
        return None
    if family.name == "lhe" and stack < SHORT_IN_LIMIT * game.min_bet:
        return None
    forced = carried_into(view) + sum(game.blinds) + 2 * game.ante + game.big_blind_ante
    unit = forced / ((sum(trained.blinds) + 2 * trained.ante) / trained.min_bet)
    # In no-limit without blinds every bet grows with the pot, so only the stacks matter.
    if (game.limit or game.blinds[1]) and not 0.75 <= unit / game.min_bet <= 1.35:
        return None
    return _nearest(family.name, round(stack / max(unit, 1)))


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
