"""The betting tree, found by playing each size through the rules. It is the same on every board."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from homegame.rules import Hand, Holdem, IllegalAction, Move, Variant
from homegame.solver.sizes import STREETS, Menu, chips_for
from homegame.solver.walk import DEAL, FOLDED, SHOWDOWN

FOLD, CALL = Move("fold"), Move("call")
RIVER = 3  # the rules count streets from 0, before the flop
USUAL_CAP = 4
MOST_IN_A_ROUND = 100
SAMPLES = 200
DEEP = 200  # times the first pot, that the last may be


@dataclass(slots=True)
class Point:
    """Where someone acts, a card is due, or the hand ends."""

    actor: int
    pot: int  # with this round's bets
    stacks: list[int]
    bets: list[int]
    cost: int = 0  # what the move that led here put in
    moves: Sequence[Move] = ()
    children: Sequence["Point"] = ()  # by move
    first: int = 0  # where in the round the moves' points start
    column: int = 0  # the actor's moves and decisions that come before it in the round
    decision: int = 0
    then: "Round | None" = None


@dataclass(slots=True)
class Count:
    """How much of a tree there is on one street. The lists are by player."""

    moves: list[int] = field(default_factory=lambda: [0, 0])
    decisions: list[int] = field(default_factory=lambda: [0, 0])
    points: int = 0
    largest: int = 0  # the most points in one round

    def add(self, other: "Count", times: int) -> None:
        for player in range(2):
            self.moves[player] += times * other.moves[player]
            self.decisions[player] += times * other.decisions[player]
        self.points += times * other.points
        self.largest = max(self.largest, other.largest)


@dataclass(slots=True, eq=False)
class Round:
    """One street's betting. Lines that come to a street with the same pot share it."""

    points: list[Point]
    count: Count


def plain(move: Move) -> Move:
    """As a tree has it. A fold and a call ignore their amount, as `Hand.play` does."""
    return Move(move.kind, move.amount if move.kind == "raise" else 0)


class Overgrown(Exception):
    pass


class Betting:
    """What the players may do."""

    def __init__(
        self, game: Variant, board_size: int, pot: int, stack: int, bets: Menu, raises: Menu
    ) -> None:
        self.bets, self.raises = bets, raises
        # Heads-up the rules may lift the cap, but a tree has to stop.
        self.cap = (game.cap or USUAL_CAP) if game.limit else 0
        betting: Any = game.betting
        stakes = Holdem(betting=betting, min_bet=game.min_bet, big_bet=game.big_bet, cap=None)
        self.start = Hand(stakes, [stack, stack], seed=0, posts=(), carried=pot)
        while self.start.street < board_size - 2:
            self.start.check_or_call()

    def moves(self, hand: Hand, actor: int, raised: int, extra: Move | None = None) -> list[Move]:
        moves = [FOLD, CALL] if hand.to_call else [CALL]
        least, most = hand.min_raise_to, hand.max_raise_to
        if least is None or most is None:
            return moves
        if raised >= MOST_IN_A_ROUND:
            raise ValueError(f"these sizes allow more than {MOST_IN_A_ROUND} raises in a round")
        if self.cap:
            totals = {least} if raised < self.cap else set()
        else:
            menu, base = (self.raises, max(hand.bets)) if raised else (self.bets, hand.pot)
            sizes = menu[STREETS[hand.street - 1]][actor]
            totals = {chips_for(size, base, least, most) for size in sizes}
        if extra is not None and extra.kind == "raise":
            totals.add(extra.amount)
        return moves + [Move("raise", total) for total in sorted(totals)]

    def checked(self, played: Sequence[Move]) -> tuple[Move, ...]:
        hand = self.start.copy()
        for number, move in enumerate(played, 1):
            try:
                hand.play(move)
            except IllegalAction as refusal:
                raise ValueError(f"move {number} of those played is not legal: {refusal}") from None
        return tuple(map(plain, played))

    def estimate(self) -> list[Count]:
        """Count a tree that is too large to grow, by following a sample of its lines."""
        counts = [Count() for _ in range(self.start.street, RIVER + 1)]
        rng, lines, weight = random.Random(0), [(self.start, 0)], 1.0
        while lines:
            further = []
            for hand, raised in lines:
                actor, count = hand.actor or 0, counts[hand.street - self.start.street]
                moves = self.moves(hand, actor, raised)
                count.moves[actor] += round(weight * len(moves))
                count.decisions[actor] += round(weight)
                count.points += round(weight * len(moves))
                for move in moves:
                    after = hand.copy()
                    after.play(move)
                    if after.actor is not None:
                        further.append((after, raised + 1 if move.kind == "raise" else 0))
            lines = rng.sample(further, min(len(further), SAMPLES))
            weight *= max(len(further) / SAMPLES, 1)
        return counts


class Tree:
    """Raises `Overgrown` rather than look at more than `most` points."""

    def __init__(self, betting: Betting, played: Sequence[Move], most: int) -> None:
        self.betting, self.left, self.largest_pot = betting, most, 0
        self.largest_bet = 0.0  # in pots
        self.known: dict[tuple[int, int], Round] = {}
        start = betting.start
        self.root = self._round(start, start.street, start.pot, start.stacks, played)
        self.is_deep = self.largest_pot > DEEP * start.pot
        self.counts: list[Count] = []
        rounds = {self.root: 1}
        while rounds:
            self.counts.append(Count())
            later: dict[Round, int] = {}
            for each, times in rounds.items():
                self.counts[-1].add(each.count, times)
                for point in each.points:
                    if point.then:
                        later[point.then] = later.get(point.then, 0) + times
            rounds = later

    def _round(
        self, hand: Hand, street: int, pot: int, stacks: list[int], played: Sequence[Move]
    ) -> Round:
        if not played and (street, pot) in self.known:
            return self.known[street, pot]
        made = Round([Point(0, pot, stacks, [0, 0])], Count())
        if hand.actor is None:
            self._close(made.points[0], hand, street, ())
        else:
            self._grow(made, made.points[0], hand, 0, played)
        made.count.points = made.count.largest = len(made.points)
        if not played:
            self.known[street, pot] = made
        return made

    def _grow(
        self, made: Round, point: Point, hand: Hand, raised: int, played: Sequence[Move]
    ) -> None:
        point.actor = actor = hand.actor or 0
        point.moves = moves = self.betting.moves(hand, actor, raised, played[0] if played else None)
        point.first, street = len(made.points), hand.street
        point.column, point.decision = made.count.moves[actor], made.count.decisions[actor]
        made.count.moves[actor] += len(moves)
        made.count.decisions[actor] += 1
        self.left -= len(moves)
        if self.left < 0:
            raise Overgrown
        for move in moves:
            # The rules pay out as soon as a hand is over, so the chips are taken before the move.
            cost = (
                0
                if move is FOLD
                else hand.to_call
                if move is CALL
                else move.amount - point.bets[actor]
            )
            stacks, bets = point.stacks[:], point.bets[:]
            stacks[actor] -= cost
            bets[actor] += cost
            made.points.append(Point(FOLDED + actor, point.pot + cost, stacks, bets, cost))
        self.largest_bet = max(self.largest_bet, cost / point.pot)  # the last move costs most
        point.children = made.points[point.first :]
        for child, move in zip(point.children, moves, strict=True):
            if move is not FOLD:
                after = hand.copy()
                after.play(move)
                rest = played[1:] if played and played[0] == move else ()
                if after.actor is not None and after.street == street:
                    self._grow(made, child, after, raised + (move is not CALL), rest)
                else:
                    self._close(child, after, street, rest)

    def _close(self, point: Point, hand: Hand, street: int, played: Sequence[Move]) -> None:
        point.actor, point.bets = SHOWDOWN if street == RIVER else DEAL, [0, 0]
        self.largest_pot = max(self.largest_pot, point.pot)
        if street < RIVER:
            point.then = self._round(hand, street + 1, point.pot, point.stacks, played)
