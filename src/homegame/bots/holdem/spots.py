"""A turn in a hand of hold'em, as the whole table sees it: each range, and how to play it.

A spot follows from the public log alone, so it is the same in anyone's view and whatever has been
asked before.
"""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from homegame.bots.holdem.hands import PAIR_OF
from homegame.bots.holdem.kinds import Float32s, Kinds, board_of, kinds_on, starting_kinds, top
from homegame.bots.holdem.overbets import Overbet
from homegame.bots.holdem.prizes import Bends, bent
from homegame.bots.holdem.regrets import Regrets
from homegame.bots.holdem.rounds import Line, Round
from homegame.bots.moves import FOLD
from homegame.rules import Hand, Move

# A tree's cost times its iterations, before the flop and after; the fewest and most iterations.
WORK, FEWEST, MOST = (6_500, 3_000), 20, 100
# A raise of more pots than this is made with only a part of any kind of hand.
HUGE = 12
# A move that the solution makes less often than this has too thin a range to go by.
RARE = 0.02
# After this many solves in a round, or the second with four in the hand, moves are read by rule of
# thumb. That bounds a decision's time.
MOST_SOLVES = 4, 2
# This much of a range is read from what the moves are worth. A gap of `CLOSE` pots is a near thing.
BLUR, CLOSE = 0.7, 0.06
# Nobody plays just as expected: this much of a range is any hand, and strong hands trap this often.
SURPRISE, TRAPS = 0.1, 0.1
# This much of the actor's own range is known from how it has played since the flop.
OWN = 0.85
# Chances under this are the noise of a short solve, as are moves that lose this much of the pot.
NOISE, BLUNDER = 0.03, 0.06


@dataclass(frozen=True, eq=False)
class Solution:
    tree: Round
    chances: Float32s
    values: Float32s


Given = tuple[Solution, int]
"""A solution, and a node in it."""


@dataclass(frozen=True, eq=False)
class Spot:
    line: Line
    path: tuple[object, ...]
    """The table, and each move since the deal."""
    bends: Bends | None
    board: tuple[int, ...]
    ranges: tuple[Float32s, ...]
    """By seat: the weight of each pair of cards in `HOLES`."""
    kinds: Kinds
    given: Given | None = None
    """The solution of an earlier turn that covers this one."""
    solves: int = 0
    """How many it has taken to read this round."""
    overbet: Overbet | None = None
    """The last bet or raise, if it was huge and nobody has called it."""

    @cached_property
    def solved(self) -> Given:
        return self.given or (self._solve(None), 0)

    @cached_property
    def moves(self) -> list[Move]:
        """A fold if there is a bet to face, a call or check, and raises from the smallest up."""
        return self.line.moves()

    @cached_property
    def values(self) -> NDArray[np.float64]:
        """`[kind, move]`: the chips that it wins from here on."""
        return self._in_chips(*self.solved)

    @cached_property
    def chances(self) -> NDArray[np.float64]:
        """`[kind, move]`: how often it is played."""
        (solution, node), hand = self.solved, self.line.hand
        chances = solution.chances[solution.tree.first[node] :][: len(self.moves)].T.astype(float)
        behind = self.values.max(axis=1, keepdims=True) - self.values
        chances *= (chances > NOISE) & (behind < BLUNDER * (hand.pot + hand.to_call))
        chances += 1e-9 * (behind == 0) * (chances.sum(axis=1, keepdims=True) == 0)
        chances /= chances.sum(axis=1, keepdims=True)
        if self.overbet:
            return self.overbet.answer(hand, self.kinds, self._shares, chances)
        return chances

    def chances_of(self, first: int, second: int) -> list[float]:
        return list(self.chances[self.kinds.of[PAIR_OF[first, second]]].tolist())

    def chances_by_pair(self) -> NDArray[np.float64]:
        """`[pair, move]`: the same for each pair of cards in `HOLES`."""
        return self.chances[self.kinds.of]

    def worth_of(self, move: Move) -> NDArray[np.float64]:
        """By kind: the chips that a raise of any size wins, or a limp that `moves` leaves out."""
        solution = self._solve(move)
        return self._in_chips(solution, 0)[:, -1]

    def _in_chips(self, solution: Solution, node: int) -> NDArray[np.float64]:
        tree, seat = solution.tree, self.line.hand.actor or 0
        lost = bent(-tree.paid[node, seat], tree.bend[node, seat])
        values = solution.values[tree.first[node] :][: tree.width[node]].T - lost
        values[:, 0] *= tree.moves[node][0] is not FOLD
        return np.asarray(values * float(tree.unit), float)

    @cached_property
    def _shares(self) -> Float32s:
        """The actor's range, by kind."""
        return self.kinds.weigh(self.ranges[self.line.hand.actor or 0])

    def _for_value(self, shares: Float32s, move: Move) -> Float32s:
        """The larger a raise, the fewer the hands that are taken to make it for value."""
        return top(shares, self.kinds.order, min(0.1, 0.2 / _in_pots(self.line.hand, move)))

    def _solve(self, forced: Move | None) -> Solution:
        hand, kinds = self.line.hand, self.kinds
        tree = _round(_Keyed(self.path, self.line), forced, self.bends)
        shares = np.zeros((hand.players, len(kinds.polar)), np.float32)
        for seat in hand.in_hand:
            shares[seat] = kinds.weigh(self.ranges[seat])
        strong, lean, most = top(shares, kinds.order, 0.05), shares[0], 1.0
        if forced:
            lean = 0.5 * self._for_value(self._shares, forced)
            most = min(1.0, HUGE / _in_pots(hand, forced))
        regrets = Regrets(tree, kinds, shares, strong, lean, most)
        # The stakes of a huge raise magnify any error.
        limit = MOST if most == 1 else 3 * MOST
        work = WORK[hand.street > 0] // (1 + tree.tangled)
        regrets.run(min(max(work // tree.cost, FEWEST), limit))
        if forced:
            made = np.minimum(most * regrets.chances[tree.forced] + lean, 1)
            regrets.chances[tree.forced] = made
        return Solution(tree, regrets.chances, regrets.values)

    def after(self, move: Move, board: tuple[int, ...], own: bool) -> "Spot":
        """`board` is as it will be at the next turn. An `own` move was the solution's."""
        hand, line = self.line.hand, self.line.after(move)
        given, chances, solves = self._read(move)
        ranges = list(self.ranges)
        if chances is not None:
            seat, usual = hand.actor or 0, float(self._shares @ chances)
            traps = TRAPS * top(self._shares, self.kinds.order, 0.1) * min(1, 3 * usual)
            likely = (chances + traps + SURPRISE * usual + 1e-6) / (usual + 1e-3)
            if own and move in self.moves:
                # A bot that thought it had strong hands where it has none would fold too much.
                played = self.chances[:, self.moves.index(move)]
                likely = OWN * played / (self._shares @ played + 1e-3) + (1 - OWN) * likely
            ranges[seat] = np.asarray(ranges[seat] * likely[self.kinds.of], np.float32)
        path = *self.path, move.kind, move.amount
        if line.hand.street != hand.street:
            return new_round(Line(line.hand, line.paid), path, self.bends, board, ranges)
        onward = given, self.solves + solves, self._overbet_after(move)
        return Spot(line, path, self.bends, board, tuple(ranges), self.kinds, *onward)

    def _overbet_after(self, move: Move) -> Overbet | None:
        hand = self.line.hand
        if move.kind == "raise" and hand.street and _in_pots(hand, move) > HUGE:
            any_two = self.kinds.weigh(np.asarray(board_of(self.board).possible, np.float32))
            value = any_two * self._for_value(any_two, move)
            return Overbet(hand.pot, len(hand.in_hand) - 1, value)
        return self.overbet if move.kind == "fold" else None

    def _read(self, move: Move) -> tuple[Given | None, Float32s | None, int]:
        """What covers the next turn, the move's chance with each kind, and the solves it took."""
        hand, live = self.line.hand, len(self.line.hand.in_hand)
        if move.kind == "fold":
            return self.given and self._onward(*self.given, move), None, 0
        spent = self.solves >= MOST_SOLVES[live > 3]
        crowded = move.kind == "call" and live > (2 if hand.to_call else 4)
        solves = 0
        if move in self.moves and (self.given or not (spent or crowded)):
            at, onward = self.moves.index(move), self._onward(*self.solved, move)
            usual, solves = self._shares @ self.chances[:, at], int(not self.given)
            chances = self._blurred(self.chances, self.values)[:, at]
            if onward and usual > RARE:
                return onward, chances, solves
            if move.kind == "call" and (usual > RARE or not hand.to_call):
                return None, chances, solves
        if move.kind == "call":
            return None, self._plausible_call(), solves
        if spent:
            return None, self._plausible_raise(move), solves
        solution = self._solve(move)
        made = solution.chances[1 : solution.tree.forced + 1].T, self._in_chips(solution, 0)
        return self._onward(solution, 0, move), self._blurred(*made)[:, -1], solves + 1

    def _blurred(self, chances: NDArray[Any], values: NDArray[Any]) -> Float32s:
        """Where moves are worth about the same, another good player may choose otherwise."""
        hand = self.line.hand
        behind = (values - values.max(axis=1, keepdims=True)) / (hand.pot + hand.to_call)
        liked = (self._shares @ chances + 1e-4) * np.exp(behind / CLOSE)
        liked /= liked.sum(axis=1, keepdims=True)
        return np.asarray((1 - BLUR) * chances + BLUR * liked, np.float32)

    def _onward(self, solution: Solution, node: int, move: Move) -> Given | None:
        tree = solution.tree
        if move not in tree.moves[node]:
            return None
        child = int(tree.first[node]) + tree.moves[node].index(move)
        return (solution, child) if tree.whole[child] else None

    def _plausible_call(self) -> Float32s:
        """A limp, or a check or call in a crowd: the better hands, though the best often raise."""
        hand, order = self.line.hand, self.kinds.order
        price = hand.to_call / (hand.pot + hand.to_call)
        part = max(0.25, 1 - 1.7 * price)
        if not hand.street and self.line.raises and not self.line.entered >> (hand.actor or 0) & 1:
            part *= 0.55**self.line.raises
        wide = top(self._shares, order, part) + top(self._shares, order, min(1, 1.6 * part))
        return np.asarray((wide - top(self._shares, order, 0.15 * part)) / 2)

    def _plausible_raise(self, move: Move) -> Float32s:
        """It beats the better part of the last raiser's range: less of it, the larger it is."""
        hand, kinds = self.line.hand, self.kinds
        theirs = kinds.weigh(self.ranges[(hand.actor or 0, *self.line.raisers)[-1]])
        return top(theirs, kinds.order, 0.8 / (1 + 2 * _in_pots(hand, move)))


@dataclass(frozen=True)
class _Keyed:
    """A line that is known by its path, so that the same betting has one tree on every board."""

    path: tuple[object, ...]
    line: Line = field(compare=False)


@lru_cache(1024)
def _round(keyed: _Keyed, forced: Move | None, bends: Bends | None) -> Round:
    return Round(keyed.line, forced, bends)


def _in_pots(hand: Hand, move: Move) -> float:
    """What a raise adds that somebody can match, as a share of the pot after a call."""
    bets, stacks = hand.bets, hand.stacks
    deepest = max(bets[seat] + stacks[seat] for seat in hand.in_hand if seat != hand.actor)
    return max(min(move.amount, deepest) - max(bets), 1) / (hand.pot + hand.to_call)


def new_round(
    line: Line,
    path: tuple[object, ...],
    bends: Bends | None,
    board: tuple[int, ...],
    ranges: list[Float32s],
) -> Spot:
    if not board:
        return Spot(line, path, bends, board, tuple(ranges), starting_kinds())
    live, possible = line.hand.in_hand, board_of(board).possible
    for seat in live:
        ranges[seat] = (ranges[seat] / ranges[seat].max() + 1e-7) * possible
    kinds = kinds_on(board, [ranges[seat] for seat in live])
    return Spot(line, path, bends, board, tuple(ranges), kinds)
