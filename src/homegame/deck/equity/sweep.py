"""The equity of every hand in one player's range, a board at a time.

On each board, his hands and those of the widest other range, the *rival's*, are put in order of
strength. One sweep up that order tells each hand how much of the rival's range it beats, less the
hands that need one of its own cards. Any further players are dealt a hand each first.

Hands that differ only in suits that the question treats alike are of one *kind*, and are tallied
together. So a count visits only one of the boards that those suits can be swapped into.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from homegame.deck.equity.dealing import Deals
    from homegame.deck.equity.holdem_count import alike, ranks_in, swap
    from homegame.deck.equity.sampling import Sampler
    from homegame.deck.equity.spot import Holding, bit_count, choose
    from homegame.deck.equity.two_cards import COMBO_OF, COMBO_SET, HIGH, LOW, TwoCardSpot
    from homegame.deck.evaluator import CARD_BIT, key_of, slot_of
    from homegame.deck.memory import Memory
    from homegame.deck.ranges import Combo, Range
    from homegame.deck.rankings.five_cards import FiveCards

HAND_SECONDS = 8e-9  # to put one hand in order, and as much again to sweep it
ROUNDING = 1e-12  # what is left of a weight after all of it has been taken off


class Sweep:
    """What all the work on one question shares."""

    if not cython.compiled:
        spot: TwoCardSpot
        player: int
        rival: int
        others: list[int]  # the rest of the players
        other_count: int
        twins: list[int]  # by suit: the first that the question treats alike
        stopped: bool
        sampler: Sampler
        size: int
        combos: list[int]  # those of the player's range and the rival's
        keys: list[int]  # by combination, as are the kinds
        kind_of: list[int]  # from 1, and 0 for a hand that only the rival holds
        kinds: int
        lightest: float  # of the two ranges' weights

    def __init__(self, spot: TwoCardSpot, player: int) -> None:
        self.spot, self.player = spot, player
        rest = sorted([(self.spot.sizes[at], at) for at in range(spot.players) if at != player])
        self.rival, self.other_count = rest.pop()[1], len(rest)
        for at in range(self.other_count):
            self.others[at] = rest[at][1]
        for suit in range(4):
            twin = 0
            while twin < suit and not alike(self.spot, suit, twin):
                twin += 1
            self.twins[suit] = twin
        self._sort_into_kinds()

    def _sort_into_kinds(self) -> None:
        mine, theirs = self.spot.weights[self.player], self.spot.weights[self.rival]
        self.lightest = 1
        for combo in range(1326):
            if mine[combo]:
                high, low = HIGH[combo], LOW[combo]
                # The first of its kind has the earliest suits that swapping can give it.
                suit = self.twins[high % 4]
                high, low = swap(high, high % 4, suit), swap(low, high % 4, suit)
                for other in range(low % 4):
                    if suit not in (other, low % 4) and self.twins[other] == self.twins[low % 4]:
                        low = swap(low, low % 4, other)
                        break
                first = COMBO_OF[high][low]
                if not self.kind_of[first]:
                    self.kinds += 1
                    self.kind_of[first] = self.kinds
                self.kind_of[combo] = self.kind_of[first]
            if mine[combo] or theirs[combo]:
                self.combos[self.size], self.keys[combo] = combo, key_of(COMBO_SET[combo])
                self.size += 1
                self.lightest = min(self.lightest, mine[combo] or 1, theirs[combo] or 1)

    def by_hand(self, sums: list[float]) -> tuple[Range, Range]:
        """Each hand's share, and the chance that it is held, from the sums of all the work."""
        if not cython.compiled:
            sizes = [0] * 1327
        mine, total = self.spot.weights[self.player], 0.0
        for kind in range(1327):
            sizes[kind] = 0
        for combo in range(1326):
            kind = self.kind_of[combo]
            if kind and not sizes[kind]:
                played = sums[self.kinds + kind - 1]
                total += mine[combo] * played
            sizes[kind] += 1
        shares, chances = {}, {}
        for combo in range(1325, -1, -1):
            kind = self.kind_of[combo]
            played = sums[self.kinds + kind - 1] if kind else 0
            if played:
                hand, taken = (HIGH[combo], LOW[combo]), sums[kind - 1]
                shares[hand] = min(max(taken / played, 0.0), 1.0)
                chances[hand] = mine[combo] * played / sizes[kind] / total
        return shares, chances

    def hands(self) -> list[Combo]:
        """The player's range."""
        return [(HIGH[at], LOW[at]) for at in range(1326) if self.kind_of[at]]

    def spot_with(self, hand: Combo) -> TwoCardSpot:
        """The question with the player first, and holding this hand. A ValueError if he cannot."""
        old, pack = self.spot, range(52 - self.spot.scoring.pack, 52)
        board = [card for card in pack if CARD_BIT[card] & old.boards[0]]
        dead = [card for card in pack if CARD_BIT[card] & old.gone & ~old.boards[0]]
        ranges: list[Holding] = [
            {(HIGH[at], LOW[at]): old.weights[player][at] for at in range(1326)}
            for player in range(old.players)
            if player != self.player
        ]
        spot = TwoCardSpot(old.scoring, old.draws, old.players, [board], dead)
        spot.seat([hand, *ranges])
        return spot

    def matchups(self) -> int:
        """The boards that can come."""
        return choose(self.spot.unseen(), self.spot.to_come[0])

    def board_seconds(self) -> float:
        return 3e-7 + 2 * HAND_SECONDS * self.size

    def seconds(self) -> float:
        """Roughly how long a count takes on one core. It depends on the question alone."""
        deals, swaps = 1.0, 1
        for at in range(self.other_count):
            deals *= self.spot.sizes[self.others[at]]
        for suit in range(4):
            twins = 1
            for other in range(suit):
                twins += self.twins[other] == self.twins[suit]
            swaps *= twins
        return self.matchups() * (2e-8 + self.board_seconds() * (1 + deals) / 2 / swaps)

    def count(self, start: int, stop: int) -> list[float]:
        """For these boards, and two players: the totals, as `Spot.totals` lists them."""
        table = _Table(self)
        table.count(start, stop)
        tally = table.outcomes
        tally[2] = tally[0] - tally[1] - tally[3]
        return self.spot.totals(tally)

    def count_by_kind(self, start: int, stop: int) -> list[float]:
        """For these boards: the pots that each kind of hand takes, then those that it plays for."""
        table = _Table(self)
        table.count(start, stop)
        taken = [table.taken[kind] for kind in range(1, self.kinds + 1)]
        return taken + [table.played[kind] for kind in range(1, self.kinds + 1)]

    def start_sampling(self, seed: int) -> int:
        """From now on only the other players are dealt to. Returns the boards of each deal."""
        self.spot.needs[self.player] = self.spot.needs[self.rival] = 0
        self.sampler = Sampler(self.spot, seed)
        return self.sampler.runouts

    def sample(self, number: int, deals: int) -> list[float]:
        """As `count_by_kind`, then each deal's two figures squared and multiplied."""
        return _Table(self).sample(Deals(self.sampler.plan, number), deals)

    def stop(self) -> None:
        self.stopped = True


class _Table:
    """One thread's working space."""

    if not cython.compiled:
        plan: Sweep
        spot: TwoCardSpot
        plain: list[int]  # the ranking's tables
        flushes: list[int]
        board_key: int
        board: int
        shift: int  # where a card set has the suit in which the board offers a flush, or -1
        live: int
        order: list[int]  # the hands that the board leaves, each as its strength and combination
        # By kind, from 1.
        taken: list[float]
        played: list[float]
        outcomes: list[float]  # heads-up: all deals, then those won, lost and tied

    def __init__(self, plan: Sweep) -> None:
        self.plan, self.memory = plan, Memory()
        self.spot = self.plan.spot
        judge = cython.cast(FiveCards, self.spot.scoring.first)
        self.plain, self.flushes = judge.plain, judge.flush
        self.taken = self.memory.doubles(self.plan.kinds + 1)
        self.played = self.memory.doubles(self.plan.kinds + 1)

    def count(self, start: int, stop: int) -> None:
        if not cython.compiled:
            pack, places = [0] * 52, [0] * 6
        size, to_come = 0, self.spot.to_come[0]
        for card in range(52):
            if not CARD_BIT[card] & (self.spot.gone | self.spot.known):
                pack[size] = CARD_BIT[card]
                size += 1
        # Boards are numbered in the order of their last card, then of the one before, and so on.
        rest = start
        for at in range(to_come - 1, -1, -1):
            places[at] = at
            while choose(places[at] + 1, at + 1) <= rest:
                places[at] += 1
            rest -= choose(places[at], at + 1)
        places[to_come] = size + 1
        with cython.nogil:
            for rest in range(start, stop):  # noqa: B007
                board = self.spot.boards[0]
                for at in range(to_come):
                    board |= pack[places[at]]
                copies = self._copies(board)
                if copies and not self.plan.stopped:
                    self._lay(board)
                    self._deal_others(0, board, 0, 0, copies)
                at = 0
                while at < to_come and places[at] + 1 == places[at + 1]:
                    places[at] = at
                    at += 1
                places[at] += at < to_come

    def sample(self, deals: Deals, most: int) -> list[float]:
        kinds, runouts, players = self.plan.kinds, deals.plan.runouts, self.spot.players
        sums = self.memory.doubles(5 * kinds)
        with cython.nogil:
            while deals.tried < most:
                deals.deal_block(most)
                for deal in range(deals.waiting):
                    for run in range(runouts):
                        self._lay(deals.boards[deal * runouts + run])
                        held = best = tied = 0
                        for at in range(self.plan.other_count):
                            hand = deals.hands[deal * players + self.plan.others[at]]
                            strength = self._strength(hand, key_of(hand))
                            tied = 1 if strength > best else tied + (strength == best)
                            best, held = max(best, strength), held | hand
                        self._sweep(held, best, tied, deals.weights[deal])
                    for at in range(kinds):
                        taken, played = self.taken[at + 1], self.played[at + 1]
                        sums[at] += taken
                        sums[kinds + at] += played
                        sums[2 * kinds + at] += taken * taken
                        sums[3 * kinds + at] += taken * played
                        sums[4 * kinds + at] += played * played
                        self.taken[at + 1] = self.played[at + 1] = 0
        return [sums[at] for at in range(5 * kinds)]

    def _copies(self, board: int) -> int:
        """How many boards this one stands for, or 0 if another stands for it."""
        swaps = idle = 1
        for suit in range(1, 4):
            twins = same = 1
            for other in range(suit):
                if self.plan.twins[other] == self.plan.twins[suit]:
                    if ranks_in(board, other) < ranks_in(board, suit):
                        return 0
                    twins += 1
                    same += ranks_in(board, other) == ranks_in(board, suit)
            swaps, idle = swaps * twins, idle * same
        return swaps // idle

    def _strength(self, hand: int, key: int) -> int:
        plain: int = self.plain[slot_of(self.board_key + key)]
        if self.shift < 0:
            return plain
        return max(plain, self.flushes[(self.board | hand) >> self.shift & 0x1FFF])

    def _lay(self, board: int) -> None:
        """Put the hands in order, by the low seven bits of their strengths and then by the rest."""
        self.board, self.board_key, self.shift = board, key_of(board), -1
        for suit in range(4):
            if bit_count(ranks_in(board, suit)) >= 3:
                self.shift = 16 * suit
        if not cython.compiled:
            spare, lows, highs = [0] * 1326, [0] * 129, [0] * 65
        live = 0
        for at in range(self.plan.size):
            combo = self.plan.combos[at]
            if not COMBO_SET[combo] & board:
                strength = self._strength(COMBO_SET[combo], self.plan.keys[combo])
                self.order[live] = strength << 16 | combo
                live += 1
        self.live = live
        if live < 24:
            for at in range(1, live):
                entry, place = self.order[at], at
                while place and self.order[place - 1] > entry:
                    self.order[place] = self.order[place - 1]
                    place -= 1
                self.order[place] = entry
            return
        for at in range(129):
            lows[at] = highs[at >> 1] = 0
        for at in range(live):
            lows[(self.order[at] >> 16 & 127) + 1] += 1
            highs[(self.order[at] >> 23) + 1] += 1
        for at in range(128):
            lows[at + 1] += lows[at]
        for at in range(64):
            highs[at + 1] += highs[at]
        for at in range(live):
            place = self.order[at] >> 16 & 127
            spare[lows[place]] = self.order[at]
            lows[place] += 1
        for at in range(live):
            place = spare[at] >> 23
            self.order[highs[place]] = spare[at]
            highs[place] += 1

    def _deal_others(self, turn: int, held: int, best: int, tied: int, weight: float) -> None:
        if turn == self.plan.other_count:
            self._sweep(held, best, tied, weight)
            return
        player = self.plan.others[turn]
        for at in range(self.spot.sizes[player]):
            combo = self.spot.combos[player][at]
            hand = COMBO_SET[combo]
            if not hand & held and not self.plan.stopped:
                strength = self._strength(hand, key_of(hand))
                self._deal_others(
                    turn + 1,
                    held | hand,
                    max(best, strength),
                    1 if strength > best else tied + (strength == best),
                    weight * self.spot.weights[player][combo],
                )

    def _sweep(self, held: int, best: int, tied: int, weight: float) -> None:
        """The other players hold these cards, and `tied` of them have the `best` strength."""
        if not cython.compiled:
            with_card, below = [0.0] * 52, [0.0] * 1326
        mine, theirs = self.spot.weights[self.plan.player], self.spot.weights[self.plan.rival]
        passed = dealt = won = drawn = 0.0
        for at in range(52):
            with_card[at] = 0
        start = 0
        while start < self.live:
            strength, end = self.order[start] >> 16, start
            while end < self.live and self.order[end] >> 16 == strength:
                combo = self.order[end] & 0xFFFF
                below[end] = passed - with_card[HIGH[combo]] - with_card[LOW[combo]]
                end += 1
            for at in range(start, end):
                combo = self.order[at] & 0xFFFF
                chance = 0 if COMBO_SET[combo] & held else theirs[combo]
                passed += chance
                with_card[HIGH[combo]] += chance
                with_card[LOW[combo]] += chance
            if strength >= best:
                sharers = 1 + tied * (strength == best)
                beats, ties = weight / sharers, weight / (sharers + 1)
                for at in range(start, end):
                    combo = self.order[at] & 0xFFFF
                    if not COMBO_SET[combo] & held:
                        # The rival's copy of this very hand has come off twice.
                        chance = passed - with_card[HIGH[combo]] - with_card[LOW[combo]]
                        level = chance + theirs[combo] - below[at]
                        self.taken[self.plan.kind_of[combo]] += beats * below[at] + ties * level
                        won, drawn = won + mine[combo] * below[at], drawn + mine[combo] * level
            start = end
        for at in range(self.live):
            combo = self.order[at] & 0xFFFF
            chance = passed - with_card[HIGH[combo]] - with_card[LOW[combo]] + theirs[combo]
            if not COMBO_SET[combo] & held and chance > ROUNDING * passed:
                self.played[self.plan.kind_of[combo]] += weight * chance
                dealt += mine[combo] * chance
        self.outcomes[0] += weight * dealt
        self.outcomes[1] += weight * won
        self.outcomes[3] += weight * drawn
