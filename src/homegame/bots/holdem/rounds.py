"""The rest of one round of betting as a tree, small enough to solve while the table waits.

With four in the hand, or three and a re-raise, only one new player goes on against each raise.
The others are *shut out*: they fold, and the chance that one of them had a strong hand is charged
to the rest. One who has called within the tree is never shut out, or no hand would be worth a call.
"""

from dataclasses import dataclass, replace

import numpy as np

from homegame.bots.holdem.later import how_much, terms_of
from homegame.bots.holdem.prizes import Bends
from homegame.bots.holdem.sizes import raise_totals
from homegame.bots.moves import CALL, FOLD
from homegame.rules import Hand, Move

OVER = -1
# The chance that a player who is shut out wakes with a strong hand: before the flop, and after.
WAKES = 0.14, 0.15
# At pot odds better than the first, one more player may call; at the second, everyone does.
CHEAP, ALWAYS_CALLED = 4, 12
# After this many checks, the rest check too.
MOST_BETTORS = 3
# Once a tree has this many nodes, it gets no more raises. The second is for a crowded pot.
LARGE = 160, 90


@dataclass(slots=True)
class Line:
    """The betting so far, in a real hand or in a tree."""

    hand: Hand
    paid: list[int]
    """What each seat can win from each other seat."""
    raises: int = 0
    callers: int = 0
    raisers: tuple[int, ...] = ()  # the last two
    entered: int = 0  # a set of seats

    @classmethod
    def opening(cls, hand: Hand) -> "Line":
        paid = [-payoff for payoff in hand.payoffs]
        for event in hand.log:
            if event.kind == "dead" and event.seat is not None:
                paid[event.seat] -= event.amount
        return cls(hand, paid)

    def after(self, move: Move) -> "Line":
        hand, seat = self.hand.copy(), self.hand.actor or 0
        line = Line(hand, self.paid.copy(), self.raises, self.callers, self.raisers, self.entered)
        if move.kind == "fold":
            hand.forfeit()
            return line
        if move.kind == "raise":
            line.paid[seat] += move.amount - hand.bets[seat]
            line.raises, line.callers, line.raisers = self.raises + 1, 0, (*self.raisers[-1:], seat)
            line.entered |= 1 << seat
        elif hand.to_call:
            line.paid[seat] += hand.to_call
            line.callers, line.entered = self.callers + 1, self.entered | 1 << seat
        hand.play(move)
        return line

    @property
    def first_in(self) -> bool:
        """Whether the actor would be the first to enter the pot, and has no blind in it."""
        return not (self.hand.street or self.entered or self.hand.bets[self.hand.actor or 0])

    def moves(self, with_raises: bool = True) -> list[Move]:
        hand = self.hand
        totals = raise_totals(hand, self.raises, self.callers) if with_raises else []
        limps = self.first_in and hand.min_raise_to
        passive = [CALL] if not hand.to_call else [FOLD] if limps else [FOLD, CALL]
        return passive + [Move("raise", total) for total in totals]


@dataclass(slots=True)
class Node:
    line: Line
    parent: int = 0
    raises: int = 0  # since the root
    checks: int = 0  # since the root
    answers: float = 0  # to the last raise, since the root
    cold: bool = False  # the last raise is one that only the raiser before is to answer
    feared: float = 0
    called: int = 0  # the seats that have called since the root
    skips: bool = False  # someone was shut out just before it


class Round:
    """Node 0 is the present. With `forced`, that is the only raise there, and it will be made."""

    def __init__(self, line: Line, forced: Move | None, bends: Bends | None) -> None:
        hand = line.hand
        self.street, self.unit, self.crowd = hand.street, hand.pot, len(hand.in_hand)
        self.opener = hand.actor
        self.tangled = self.crowd > 3 and line.entered.bit_count() > 1
        self.deepest = 2 if self.tangled else 4 - (self.street > 0) * (1 + (self.crowd > 2))
        self.moves: list[list[Move]] = []
        self.whole: list[bool] = []
        """Whether a node is the very next turn, and offers all that its own tree would."""
        nodes, links = [Node(line)], []
        for at, node in enumerate(nodes):
            moves, whole = self._choices(node, len(nodes)) if at else (line.moves(not forced), True)
            if forced and not at:
                moves.append(forced)
            now = node.line.hand
            # Once the opener has folded, the rest is another round's concern.
            live = 0 if at == 1 and self.moves[0][0] is FOLD else _as_set(now.in_hand)
            moves = moves if live else []
            links.append((node.parent, len(nodes), len(moves), now.actor if moves else OVER, live))
            self.moves.append(moves)
            self.whole.append(whole and bool(moves) and not node.skips)
            nodes += [self._follow(node, at, move) for move in moves]

        self.parent, self.first, self.width, self.actor, self.live = np.array(
            links, np.int32
        ).T.copy()
        self.forced = len(self.moves[0]) if forced else -1
        self._count_chips(nodes, hand, bends)
        left = np.bitwise_count(self.live).astype(int)
        self.cost = int(np.maximum(np.where(self.width, left / 5, left * (left - 1) / 2), 1).sum())
        """Of one iteration, in nodes of a tree for two."""
        self.latest = np.empty((len(nodes), hand.players), np.int32)
        """The slot of each seat's range."""
        self.latest[0] = len(nodes) + np.arange(hand.players)
        for at, (parent, *_) in enumerate(links[1:], 1):
            self.latest[at] = self.latest[parent]
            self.latest[at, links[parent][3]] = at

    def _goes_on(self, hand: Hand) -> bool:
        return hand.street == self.street and hand.phase == "betting"

    def _is_crowded(self, line: Line) -> bool:
        return self.crowd > 3 or (self.crowd == 3 and line.raises > 1)

    def _choices(self, node: Node, size: int) -> tuple[list[Move], bool]:
        hand = node.line.hand
        if not self._goes_on(hand):
            return [], False
        if hand.to_call:
            whole = not (self._is_crowded(node.line) and node.answers >= 1)
        else:
            whole = node.checks < MOST_BETTORS
        whole = whole and node.raises < self.deepest and size < LARGE[self.tangled]
        return node.line.moves(whole), whole or not hand.min_raise_to

    def _follow(self, node: Node, at: int, move: Move) -> Node:
        was, line = node.line.hand, node.line.after(move)
        child = replace(node, line=line, parent=at, skips=False)
        if move.kind == "raise":
            child.raises, child.answers = node.raises + 1, 0
            # A raiser who is all-in cannot answer, so somebody else must.
            child.cold = at > 0 and line.raises > 1 and was.stacks[line.raisers[0]] > 0
        elif not was.to_call:
            child.checks += 1
        elif move.kind == "call" and not (node.line.first_in and was.min_raise_to):
            child.called |= 1 << (was.actor or 0)
            # Neither a limp nor a stack too short to matter keeps anybody out.
            child.answers += 1 if 2 * line.paid[was.actor or 0] > max(line.paid) else 0.5
        while self._is_shut_out(child):
            hand, child.skips = child.line.hand, True
            if ALWAYS_CALLED * hand.to_call < hand.pot:
                child.line = child.line.after(CALL)
                continue
            dear = 1 if self.street else min(1, (3 * hand.game.min_bet / hand.to_call) ** 0.6)
            child.feared += (1 - child.feared) * WAKES[self.street > 0] * dear
            child.line = child.line.after(FOLD)
        return child

    def _is_shut_out(self, node: Node) -> bool:
        line, hand = node.line, node.line.hand
        if not (self._is_crowded(line) and self._goes_on(hand) and hand.to_call):
            return False
        if hand.actor in (*line.raisers, self.opener) or len(hand.in_hand) < 3:
            return False
        if node.called >> (hand.actor or 0) & 1:
            return False
        closes = self.crowd < 5 or (not self.street and hand.actor == 1)
        return node.cold or node.answers >= 1 + (closes and CHEAP * hand.to_call < hand.pot)

    def _count_chips(self, nodes: list[Node], hand: Hand, bends: Bends | None) -> None:
        """In pots. The column after the last seat's has the chips that any stack can win."""
        dead = hand.pot - sum(nodes[0].line.paid)
        chips = np.array([[*node.line.paid, dead] for node in nodes], float)
        self.paid = (chips / self.unit).astype(np.float32)

        seats = np.arange(hand.players)
        live = (self.live[:, None] >> seats & 1).astype(bool)
        behind = hand.stacks + chips[0, :-1] - chips[:, :-1]
        shortest = np.where(live, behind, np.inf).min(axis=1)
        depth = np.where(live.sum(axis=1) > 1, shortest, 0) / chips.sum(axis=1)
        # A strong hand that joins an all-in pays its way, and drives nobody out.
        feared = np.array([node.feared for node in nodes]) * np.where(shortest > 0, 1, 0.4)
        self.feared = feared.astype(np.float32)
        if hand.game.limit:
            depth = np.minimum(depth, 2 * (3 - self.street) * hand.game.big_bet / chips.sum(axis=1))
        self.later = how_much(self.street, depth)
        self.terms = terms_of(self.street, hand.game.limit)

        self.bend = np.zeros((len(nodes), hand.players), np.float32)
        if bends is not None:
            # A seat's risk is from whoever has staked most against it.
            staked = np.where(live, chips[:, :-1], -1)[:, None, :] - 1e18 * np.eye(hand.players)
            self.bend[:] = np.array(bends)[seats, staked.argmax(axis=2)] * self.unit


def _as_set(seats: tuple[int, ...]) -> int:
    return sum(1 << seat for seat in seats)
