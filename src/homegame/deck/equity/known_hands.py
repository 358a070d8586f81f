"""The commonest question: known hold'em hands, on a flop or later.

Laying out ranges and planning a count would take longer than playing its few boards. Cards of one
rank, in suits that can give nobody a flush, are one *kind* and are played once.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    from homegame.deck.capacities import FULL_PACK, MOST_SEATS
    from homegame.deck.equity.spot import Spot, bit_count
    from homegame.deck.equity.two_cards import is_holdem
    from homegame.deck.evaluator import CARD_BIT, find_winners
    from homegame.deck.notation import card_list
    from homegame.deck.rankings.five_cards import FiveCards
    from homegame.deck.rankings.ranking import ranks_of_suit, set_of_list
    from homegame.deck.rankings.scoring import Scoring


def known_hands(scoring: Scoring, hands: Any, board: Any, dead: Any) -> KnownHands | None:
    """None for any other question, and for a mistake, which another `Spot` will name."""
    if type(hands) not in (list, tuple) or not 2 <= len(hands) <= MOST_SEATS:
        return None
    spot = KnownHands.__new__(KnownHands)
    spot.scoring, spot.players = scoring, len(hands)
    for card in range(FULL_PACK - scoring.pack):
        spot.gone |= CARD_BIT[card]
    spot.boards[0] = spot._take(board)
    shown = bit_count(spot.boards[0])
    if shown < 3 or shown not in scoring.board_sizes:
        return None
    for player in range(spot.players):
        hand = hands[player]
        is_long = type(hand) is str and len(hand) > len("10h, 10s")
        spot.held[player] = 0 if is_long else spot._take(hand)
        if bit_count(spot.held[player]) != 2:
            return None
    has_dead = type(dead) not in (str, list, tuple) or len(dead) > 0
    if has_dead and not spot._take(dead):
        return None
    spot.to_come[0] = 5 - shown
    return spot if spot.unseen() >= spot.to_come[0] and is_holdem(scoring) else None


class KnownHands(Spot):
    """Its `gone` has the players' cards too."""

    if not cython.compiled:
        kinds: int
        # By kind: one of its cards, another if it has two, and how many it has.
        firsts: list[int]
        seconds: list[int]
        copies: list[int]

    def _take(self, cards: Any) -> int:
        """Their card set, or 0 unless they are good cards that nothing else has taken."""
        if type(cards) not in (str, list, tuple):
            return 0
        try:
            given = set_of_list(card_list(cards))
        except ValueError:
            return 0
        if given & self.gone:
            return 0
        self.gone |= given
        return given

    def count(self) -> list[float]:
        """The totals, as `Spot.totals` lists them."""
        if not cython.compiled:
            tally = [0.0] * 1024
            boards, ways, winners = [0] * FULL_PACK, [0] * FULL_PACK, [0] * FULL_PACK
        judge, to_come = cython.cast(FiveCards, self.scoring.first), self.to_come[0]
        for at in range(1 << self.players):
            tally[at] = 0
        if to_come:
            self._sort_unseen()
        for turn in range(self.kinds if to_come == 2 else 1):
            size = turn + 1 if to_come == 2 else max(self.kinds, 1)
            for river in range(size):
                boards[river] = self.boards[0] | self.firsts[river]
                ways[river] = max(self.copies[river], 1)
            if to_come == 2:
                for river in range(turn):
                    boards[river] |= self.firsts[turn]
                    ways[river] *= self.copies[turn]
                boards[turn] |= self.seconds[turn]
                ways[turn] = self.copies[turn] * (self.copies[turn] - 1) // 2
                size -= not ways[turn]
            find_winners(
                judge.plain, judge.flush, self.held, self.players, 1, boards, size, winners
            )
            for at in range(size):
                tally[winners[at]] += ways[at]
        return self.totals(tally)

    def _sort_unseen(self) -> None:
        flushy = 0
        for suit in range(4):
            for player in range(self.players):
                suited = bit_count(ranks_of_suit(self.held[player] | self.boards[0], suit, False))
                flushy |= (suited + self.to_come[0] >= 5) << suit
        for rank in range(13):
            idle = -1
            for suit in range(4):
                card = CARD_BIT[4 * rank + suit]
                if card & self.gone:
                    continue
                kind = self.kinds if flushy >> suit & 1 or idle < 0 else idle
                if not flushy >> suit & 1:
                    idle = kind
                if kind == self.kinds:
                    self.firsts[kind] = card
                    self.kinds += 1
                self.seconds[kind] = card
                self.copies[kind] += 1
