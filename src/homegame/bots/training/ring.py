"""Walks over whole hands of hold'em at tables of any size, played on the rules themselves.

Such games are far too large for a tree, so decisions are pooled by their spot.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from collections.abc import Callable

    from homegame.bots.abstraction.cards import Abstraction, gather
    from homegame.bots.abstraction.sizes import Menu
    from homegame.bots.abstraction.spots import Aggression
    from homegame.bots.training.cfr import Decision, Walk
    from homegame.rules.betting import make_call, make_fold, make_raise
    from homegame.rules.dealer import copy_secrets
    from homegame.rules.hand import Hand
    from homegame.rules.state import OVER, copy_state

MOST_COLUMNS = 60_000


class Branch:
    """A hand on its way through one line of play, and the raises open to its actor."""

    hand: Hand
    aggression: Aggression
    totals: list[int]


class RingWalk(Walk):
    """A state counts the learner's decisions so far: each of them copies the hand."""

    dealt: Hand
    learner: int
    known: list[int]  # each seat's bucket on each street of this deal, or -1

    def __init__(self, deal: Callable[[int], Hand], menu: Menu, abstraction: Abstraction) -> None:
        """`deal` makes a hand from a seed, which is also its only source of variety."""
        if menu is None or abstraction is None:
            raise TypeError("a walk needs a menu and an abstraction")
        self.deal, self.menu, self.abstraction = deal, menu, abstraction
        self.buckets_by_street = self.abstraction.rough_buckets
        self.buckets, self.columns = max(self.buckets_by_street), MOST_COLUMNS
        self.branches: list[Branch] = []
        self.restore([])

    def decisions(self) -> list[Decision]:
        return list(self.found)

    def restore(self, decisions: list[Decision]) -> None:
        self.found = list(decisions)
        self.column_of: dict[int, int] = {decision[0]: decision[1] for decision in decisions}
        self.used: int = sum([decision[2] for decision in decisions])

    def branch(self, state: int) -> Branch:
        if state == len(self.branches):
            branch = Branch()
            branch.hand, branch.aggression = Hand.__new__(Hand), Aggression()
            self.branches.append(branch)
        return self.branches[state]

    def begin(self, turn: int) -> int:
        """Every seat learns from a deal before the next is dealt."""
        if not turn or self.learner + 1 == self.dealt.players:
            self.chance()
            self.dealt, self.learner = self.deal(self.rng), -1
            self.abstraction.check(self.dealt.game)
            for at in range(40):
                self.known[at] = -1
        root = self.branch(0)
        copy_hand(root.hand, self.dealt)
        root.aggression = Aggression()
        self.learner += 1
        return self.learner

    def look(self, state: int, learner: int) -> bool:
        branch = self.branches[state]
        hand = branch.hand
        if hand.stage == OVER or not hand.live >> learner & 1:
            self.payoff = hand.stack[learner] - hand.start[learner]
            return False

        branch.aggression.turn_to(hand.street)
        raises = self.menu.fill(hand, branch.aggression.raises, branch.totals)
        self.actor, self.width, street = hand.turn, (hand.call > 0) + 1 + raises, hand.street
        spot = self.abstraction.spot(hand, branch.aggression, self.width)
        self.column = self.find_column(spot, street)

        at = 4 * hand.turn + street
        if self.known[at] < 0:
            cards = [0] * 7
            count = gather(hand, hand.held[hand.turn], cards)
            self.known[at] = self.abstraction.sort_into_bucket(hand, cards, count, False)
        self.bucket = self.known[at]
        return True

    def find_column(self, spot: int, street: int) -> int:
        column = self.column_of.get(spot)
        if column is None:
            if self.used + self.width > self.columns:
                raise MemoryError("this game has more spots than the trainer has room for")
            column = self.column_of[spot] = self.used
            self.found.append((spot, column, self.width, self.buckets_by_street[street]))
            self.used += self.width
        return column

    def follow(self, state: int, move: int, returning: bool) -> int:
        before = self.branches[state]
        after = self.branch(state + returning)
        hand = after.hand
        if returning:
            copy_hand(hand, before.hand)
            after.aggression.copy_from(before.aggression)

        move -= hand.call > 0
        if move < 0:
            make_fold(hand)
        elif move == 0:
            after.aggression.callers += hand.call > 0
            make_call(hand)
        else:
            after.aggression.add_raise(hand.turn)
            make_raise(hand, before.totals[move - 1])
        hand.after_bet()
        return state + returning


def copy_hand(to: Hand, hand: Hand) -> None:
    copy_state(to, hand)
    copy_secrets(to, hand)
