"""A heads-up betting tree, found by playing every move on a menu through the rules."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from homegame.bots.abstraction.draw import DRAW_COUNTS
from homegame.bots.abstraction.sizes import Menu
from homegame.bots.abstraction.spots import aggression_of
from homegame.bots.nodes import ALL_IN, CALL, DRAW, FOLD, FOLDED, NODE, RAISE, SHOWDOWN
from homegame.rules import Hand, Move, Variant


@dataclass
class Branch:
    hand: Hand
    move: int = CALL
    size: float = 0.0


def build_tree(game: Variant, stack: int, menu: Menu, streets: int = 4) -> NDArray[Any]:
    """Node 0 is the root. Hands are shown down after `streets` betting rounds at the latest."""
    branches = [Branch(Hand(game, [stack, stack], seed=0))]
    nodes: list[tuple[Any, ...]] = [()]
    columns = 0
    # Depth first, so that a line of play lies close together in memory.
    pending = [0]
    while pending:
        index = pending.pop()
        branch = branches[index]
        hand = branch.hand
        children = _branches(hand, menu) if hand.actor is not None and hand.street < streets else []
        if children:
            actor, chips = hand.actor, hand.pot
        elif len(hand.in_hand) == 1:
            actor, chips = FOLDED, hand.payoffs[0]
        else:
            actor, chips = SHOWDOWN, sum(pot.amount for pot in hand.pots) // 2
        first, street = len(nodes), min(hand.street, streets - 1)
        stages = _stages(hand, street)
        move = (branch.move, branch.size)
        nodes[index] = (actor, street, stages, len(children), first, columns, chips, *move)
        columns += len(children)
        branches += children
        nodes += [()] * len(children)
        pending += reversed(range(first, len(nodes)))
    return np.array(nodes, NODE)


def _stages(hand: Hand, street: int) -> tuple[int, ...]:
    boards = sum(dealt.board > 0 for dealt in hand.game.streets[: street + 1])
    return tuple(boards + (0 if count is None else 1 + count) for count in hand.drawn)


def _branches(hand: Hand, menu: Menu) -> list[Branch]:
    def after(move: Move) -> Hand:
        twin = hand.copy()
        twin.play(move)
        return twin

    if hand.drawing:
        hole = hand.hole(hand.actor or 0)
        return [Branch(after(Move("discard", cards=hole[:n])), DRAW, n) for n in range(DRAW_COUNTS)]
    branches = [Branch(after(Move("fold")), FOLD)] if hand.to_call else []
    branches.append(Branch(after(Move("call"))))
    for total in menu.totals(hand, aggression_of(hand).raises):
        all_in = total == hand.max_raise_to and not hand.game.limit
        size = (total - max(hand.bets)) / (hand.pot + hand.to_call)
        branches.append(Branch(after(Move("raise", total)), ALL_IN if all_in else RAISE, size))
    return branches
