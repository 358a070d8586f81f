"""Exact equity in any game, by visiting every deal.

A *matchup* is the boards, and a hand for the player who has the most to choose from. For each set
of boards, the hands that the others can end with are judged once and listed. What is left is to
compare numbers.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    from homegame.deck.equity.showdown import Showdown
    from homegame.deck.equity.spot import Spot, choose
    from homegame.deck.equity.two_cards import COMBO_SET, TwoCardSpot
    from homegame.deck.evaluator import CARD_BIT
    from homegame.deck.memory import Memory

    CONTESTS = 0  # the figure is in the .pxd

LONGEST_LIST = 2_000_000
# A shorter list is not worth sorting into kinds of outcome.
LONG_LIST = 24


class GeneralPass:
    """All of a spot's deals."""

    if not cython.compiled:
        spot: Spot
        stopped: bool
        choices: list[int]  # by player, once the boards are dealt
        runouts: list[int]  # by board
        order: list[int]  # the players: he of the matchup, and then from the fewest choices up

    def __init__(self, spot: Spot) -> None:
        self.spot = spot
        unseen = self.spot.unseen()
        for at in range(self.spot.board_count):
            self.runouts[at] = choose(unseen, self.spot.to_come[at])
            unseen -= self.spot.to_come[at]
        players = self.spot.players
        for at in range(players):
            self.choices[at] = self.spot.sizes[at] or choose(unseen, self.spot.needs[at])
        order = sorted([(self.choices[at], at) for at in range(players)])
        for at in range(players):
            self.order[(at + 1) % players] = order[at][1]

    def matchups(self) -> float:
        count = 1.0 * self.choices[self.order[0]]
        for at in range(self.spot.board_count):
            count *= self.runouts[at]
        return count

    def seconds(self) -> float:
        """Roughly how long this takes on one core. It depends on the question alone."""
        showdown = Showdown(self.spot)
        judging = showdown.seconds() + 2e-8
        deals = self.matchups()
        boards = deals / self.choices[self.order[0]]
        seconds = deals * judging
        for turn in range(1, self.spot.players):
            listed = self.choices[self.order[turn]]
            if listed > LONGEST_LIST:
                return float("inf")
            is_sorted = turn == self.spot.players - 1 and listed >= LONG_LIST
            seconds += boards * listed * judging + deals * is_sorted * 3e-8
            deals *= listed
            seconds += deals * (1 + showdown.contests) * (6e-10 if is_sorted else 4e-9)
        return seconds

    def count(self, start: int, stop: int) -> list[float]:
        """The totals of these matchups, as `Spot.totals` lists them. Other threads may run."""
        return _Count(self).run(start, stop)

    def stop(self) -> None:
        """Make every count return at once, with totals that mean nothing."""
        self.stopped = True


class _Choices:
    """Steps through the hands of a range, or the ways to add some cards to others."""

    if not cython.compiled:
        held: int
        wanted: int
        combos: Any  # a range's, if there is one
        weights: Any
        count: int  # of the range's hands, or of the cards in the pack
        pack: list[int]
        places: list[int]  # rising
        cards: int
        weight: float

    def __init__(self, held: int, wanted: int) -> None:
        self.held, self.wanted, self.weight = held, wanted, 1

    def start(self, taken: int, number: int) -> None:
        """Go to one of the choices, which are numbered from 0."""
        if self.combos:
            self.places[0] = number
        elif self.wanted:
            self.count = 0
            for card in range(52):
                self.pack[self.count] = CARD_BIT[card]
                self.count += not taken & CARD_BIT[card]
            for at in range(self.wanted - 1, -1, -1):
                place = at
                while number and choose(place + 1, at + 1) <= number:
                    place += 1
                number -= choose(place, at + 1) if number else 0
                self.places[at] = place
        self._read()

    def advance(self) -> bool:
        """Go to the next choice, if there is one."""
        for at in range(self.wanted):
            self.places[at] += 1
            if self.places[at] < (self.places[at + 1] if at + 1 < self.wanted else self.count):
                self._read()
                return True
            self.places[at] = at
        return False

    def _read(self) -> None:
        if self.combos:
            combo = self.combos[self.places[0]]
            self.cards, self.weight = COMBO_SET[combo], self.weights[combo]
        else:
            self.cards = self.held
            for at in range(self.wanted):
                self.cards |= self.pack[self.places[at]]


class _Count:
    """One thread's working space. Players go by their turn in the plan's order."""

    if not cython.compiled:
        plan: GeneralPass
        spot: Spot
        showdown: Showdown
        memory: Memory
        first_board: _Choices
        second_board: _Choices
        hand: _Choices  # the matchup's
        other: _Choices  # one that is being listed
        boards: list[int]
        # By turn: the hands that a player can end with. Each has a strength in every contest.
        listed: list[int]
        cards: list[Any]
        weights: list[Any]
        strengths: list[Any]
        # By turn and contest, before he shows.
        best: list[list[int]]
        ahead: list[list[int]]

    def __init__(self, plan: GeneralPass) -> None:
        self.plan = plan
        self.spot = self.plan.spot
        self.showdown, self.memory = Showdown(self.spot), Memory()
        self.first_board = _Choices(self.spot.boards[0], self.spot.to_come[0])
        self.second_board = _Choices(self.spot.boards[1], self.spot.to_come[1])
        self.hand, self.other = _Choices(0, 0), _Choices(0, 0)
        self._choose_for(self.hand, self.plan.order[0])
        for turn in range(self.spot.players):
            size = self.plan.choices[self.plan.order[turn]] if turn else 1
            self.cards[turn], self.weights[turn] = self.memory.keys(size), self.memory.doubles(size)
            self.strengths[turn] = self.memory.ints(size * self.showdown.contests)
        for contest in range(CONTESTS):
            self.best[0][contest] = 1  # which a hand that does not qualify cannot match

    def run(self, start: int, stop: int) -> list[float]:
        hands = self.plan.choices[self.plan.order[0]]
        seconds = max(self.plan.runouts[1], 1)
        seen = self.spot.gone | self.spot.known
        with cython.nogil:
            self.first_board.start(seen, start // hands // seconds)
            self.second_board.start(seen | self.first_board.cards, start // hands % seconds)
            while start < stop and not self.plan.stopped:
                count = min(hands - start % hands, stop - start)
                self._play_boards(seen, start % hands, count)
                start += count
                if not self.second_board.advance() and self.first_board.advance():
                    self.second_board.start(seen | self.first_board.cards, 0)
        return self.showdown.totals()

    def _choose_for(self, choices: _Choices, player: int) -> None:
        choices.held, choices.wanted = self.spot.held[player], self.spot.needs[player]
        choices.combos, choices.weight = cython.NULL, 1
        if self.spot.sizes[player] and choices.wanted:
            choices.combos = cython.cast(TwoCardSpot, self.spot).combos[player]
            choices.weights = cython.cast(TwoCardSpot, self.spot).weights[player]
            choices.count, choices.wanted = self.spot.sizes[player], 1

    def _play_boards(self, seen: int, first: int, count: int) -> None:
        self.boards[0], self.boards[1] = self.first_board.cards, self.second_board.cards
        seen |= self.boards[0] | self.boards[1]
        for turn in range(1, self.spot.players):
            self._choose_for(self.other, self.plan.order[turn])
            self.other.start(seen, 0)
            self.listed[turn] = 0
            self._list(turn, self.other)
            while self.other.advance():
                self._list(turn, self.other)
        self.hand.start(seen, first)
        for _ in range(count):
            self.listed[0] = 0
            self._list(0, self.hand)
            self._show(0, 0, 1)
            self.hand.advance()

    def _list(self, turn: int, hand: _Choices) -> None:
        if hand.cards & (self.boards[0] | self.boards[1]):
            return
        at, halves = self.listed[turn], self.showdown.halves
        self.listed[turn] += 1
        self.cards[turn][at], self.weights[turn][at] = hand.cards, hand.weight
        if self.showdown.holes[turn] != hand.cards:
            self.showdown.take(turn, hand.cards)
        strengths = self.strengths[turn] + at * self.showdown.contests
        for board in range(self.spot.board_count):
            if self.showdown.board != self.boards[board]:
                self.showdown.lay(self.boards[board])
            for half in range(halves):
                strengths[board * halves + half] = self.showdown.strength(turn, half)

    def _show(self, turn: int, taken: int, weight: float) -> None:
        """Play each hand that this player can still have against all that can follow."""
        contests = self.showdown.contests
        if turn == self.spot.players:
            self._credit(weight)
        elif turn == self.spot.players - 1 and self.listed[turn] >= LONG_LIST:
            if contests == 1:  # A count that the C compiler can see lets it unroll the loop.
                self._show_last(1, taken, weight)
            elif contests == 2:
                self._show_last(2, taken, weight)
            else:
                self._show_last(CONTESTS, taken, weight)
        elif not self.plan.stopped:
            for at in range(self.listed[turn]):
                if not self.cards[turn][at] & taken:
                    for contest in range(contests):
                        self._join(turn, contest, self.strengths[turn][at * contests + contest])
                    cards = taken | self.cards[turn][at]
                    self._show(turn + 1, cards, weight * self.weights[turn][at])

    def _show_last(self, contests: int, taken: int, weight: float) -> None:
        """In each contest the last hand loses, ties or wins, which makes few outcomes."""
        if not cython.compiled:
            outcomes = [0.0] * (4 * 3**CONTESTS)
        turn, kinds = self.spot.players - 1, 1
        cards, weights, strengths = self.cards[turn], self.weights[turn], self.strengths[turn]
        for contest in range(contests):  # noqa: B007
            kinds *= 3
        for at in range(4 * kinds):
            outcomes[at] = 0
        for at in range(self.listed[turn]):
            kind = 0
            for contest in range(contests):
                shown, best = strengths[at * contests + contest], self.best[turn][contest]
                kind = 3 * kind + (shown >= best) + (shown > best)
            # With four sums for each kind, no addition waits for the one before.
            outcomes[4 * kind + (at & 3)] += weights[at] * (not cards[at] & taken)
        for kind in range(kinds):
            total = 0.0
            for at in range(4 * kind, 4 * kind + 4):
                total += outcomes[at]
            if total:
                digits = kind
                for contest in range(contests - 1, -1, -1):
                    self._join(turn, contest, self.best[turn][contest] + digits % 3 - 1)
                    digits //= 3
                self._credit(weight * total)

    def _join(self, turn: int, contest: int, shown: int) -> None:
        best, player = self.best[turn][contest], self.plan.order[turn]
        ahead = self.ahead[turn][contest] * (shown <= best) | (shown >= best) << player
        self.best[turn + 1][contest], self.ahead[turn + 1][contest] = max(best, shown), ahead

    def _credit(self, weight: float) -> None:
        self.showdown.credit(self.ahead[self.spot.players], weight)
