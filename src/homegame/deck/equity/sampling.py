"""Sampled equity: the showdowns of random deals, and the error of what they add up to.

One deal with all of its runouts is one observation.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from homegame.deck.equity.dealing import Deals, Plan
    from homegame.deck.equity.showdown import Showdown
    from homegame.deck.equity.spot import Spot, bit_count
    from homegame.deck.equity.two_cards import TwoCardSpot
    from homegame.deck.evaluator import find_winners
    from homegame.deck.memory import Memory
    from homegame.deck.rankings.five_cards import FiveCards

# A deal with no clash weighs 1. Where the mean is this near it, no rare deal can outweigh the rest,
# and watching cards would only cost time. A batch that is no part of the answer finds the mean.
SAFE_WEIGHT = 0.05
TRIAL_RUN, TRIAL_DEALS = 2**63, 256


class Sampler:
    """What all samples of one spot share."""

    if not cython.compiled:
        spot: Spot
        plan: Plan
        runouts: int  # for each deal
        contests: int  # of each runout
        is_crowded: bool  # ranges compete for more cards than can be watched
        # Players with the same range have the same equity, so they pool their results as a team.
        teams: list[int]  # by player
        team_count: int
        takes: list[list[float]]  # by team and who wins: each member's part of a deal's pots

    def __init__(self, spot: Spot, seed: int) -> None:
        self.spot, self.plan, self.memory = spot, Plan(spot, seed), Memory()
        self.runouts = self.plan.runouts
        self.contests = self.spot.board_count * len(self.spot.scoring.rankings)
        self._form_teams()
        if self.plan.turns and self.plan.lookahead.crowded and not self._weighs_enough():
            self._look_ahead()

    def sample(self, number: int, deals: int) -> list[float]:
        """Play a batch of deals, which the seed and its `number` decide. Other threads may run.

        Returns sums that add up across batches: those of `Spot.totals`, the number of deals that
        could be completed, the sum of their squared weights, and two more for each team.
        """
        return _Batch(self, number).run(deals)

    def dealt(self, sums: list[float]) -> int:
        """How many deals could be completed."""
        return int(sums[1 + 4 * self.spot.players])

    def standard_error(self, sums: list[float]) -> float:
        """The largest standard error of any player's share."""
        moments = sums[1 + 4 * self.spot.players :]
        weight, dealt, squares = sums[0] / self.runouts, moments[0], moments[1]
        shares = self.pool(sums[1 + 2 * self.spot.players : 1 + 3 * self.spot.players])
        # However little the deals differ, an outcome rarer than this may not have come up yet.
        largest = squares / (weight * weight * self.runouts)
        if self.is_crowded:
            # A deal with no clash may be as rare, and outweigh all that have come up.
            largest = min(max(largest, 1 / weight), 0.5)
        for player in range(self.spot.players):
            team = self.teams[player]
            share = shares[player] / sums[0]
            spread = moments[3 + 2 * team] - 2 * share * moments[2 + 2 * team] + share**2 * squares
            variance = max(spread, 0) / weight**2 * dealt / (dealt - 1)
            largest = max(largest, variance**0.5)
        return largest

    def pool(self, figures: list[float]) -> list[float]:
        """Replace each player's figure with the mean of his team's."""
        sums, sizes = [0.0] * self.team_count, [0] * self.team_count
        for player in range(self.spot.players):
            sums[self.teams[player]] += figures[player]
            sizes[self.teams[player]] += 1
        return [sums[self.teams[at]] / sizes[self.teams[at]] for at in range(self.spot.players)]

    def _weighs_enough(self) -> bool:
        return self.sample(TRIAL_RUN, TRIAL_DEALS)[0] >= SAFE_WEIGHT * TRIAL_DEALS * self.runouts

    def _look_ahead(self) -> None:
        """By rank is quick to deal and covers most cards. Card by card is exact, where it fits."""
        lookahead = self.plan.lookahead
        lookahead.watch_crowded(by_rank=True)
        if not self._weighs_enough():
            lookahead.watch_crowded(by_rank=False)
            if lookahead.crowded:
                lookahead.watch_crowded(by_rank=True)
                self.is_crowded = True

    def _form_teams(self) -> None:
        members = []
        for player in range(self.spot.players):
            for other in range(player):
                if self._same_range(player, other):
                    self.teams[player] = self.teams[other]
                    break
            else:
                self.teams[player] = self.team_count
                self.team_count += 1
                members.append(0)
            members[self.teams[player]] |= 1 << player
        for team in range(self.team_count):
            self.takes[team] = self.memory.doubles(1 << self.spot.players)
            mask = members[team]
            size = bit_count(mask)
            for winners in range(1, 1 << self.spot.players):
                won = bit_count(winners & mask)
                self.takes[team][winners] = (
                    1.0 * won / (bit_count(winners) * size * self.runouts * self.contests)
                )

    def _same_range(self, one: int, other: int) -> bool:
        if not isinstance(self.spot, TwoCardSpot):
            return self.spot.held[one] == self.spot.held[other]
        weights = cython.cast(TwoCardSpot, self.spot).weights
        for combo in range(1326):  # noqa: SIM110
            if weights[one][combo] != weights[other][combo]:
                return False
        return True


class _Batch:
    """One thread's working space."""

    if not cython.compiled:
        sampler: Sampler
        spot: Spot
        deals: Deals
        showdown: Showdown  # in any game but hold'em
        winners: list[int]  # by deal, runout and contest
        tally: list[float]  # hold'em's, by who wins
        moments: list[float]

    def __init__(self, sampler: Sampler, number: int) -> None:
        self.sampler = sampler
        self.spot, self.deals = self.sampler.spot, Deals(self.sampler.plan, number)
        if not self.spot.is_holdem:
            self.showdown = Showdown(self.spot)

    def run(self, deals: int) -> list[float]:
        with cython.nogil:
            while self.deals.tried < deals:
                self.deals.deal_block(deals)
                self._score()
        moments = [self.moments[at] for at in range(2 + 2 * self.sampler.team_count)]
        if self.spot.is_holdem:
            return self.spot.totals(self.tally) + moments
        return self.showdown.totals() + moments

    def _show_holdem(self, deals: int) -> None:
        each = self.sampler.runouts
        plain = cython.cast(FiveCards, self.spot.scoring.first).plain
        flush = cython.cast(FiveCards, self.spot.scoring.first).flush
        players = self.spot.players
        find_winners(
            plain, flush, self.deals.hands, players, deals, self.deals.boards, each, self.winners
        )
        for at in range(each):
            for deal in range(deals):
                self.tally[self.winners[deal * each + at]] += self.deals.weights[deal]

    def _show_any(self, deals: int) -> None:
        for deal in range(deals):
            for player in range(self.spot.players):
                hand = self.deals.hands[deal * self.spot.players + player]
                if hand != self.showdown.holes[player]:
                    self.showdown.take(player, hand)
            for at in range(deal * self.sampler.runouts, (deal + 1) * self.sampler.runouts):
                winners = cython.address(self.winners[at * self.sampler.contests])
                self.showdown.play(
                    cython.address(self.deals.boards[at * self.spot.board_count]), winners
                )
                self.showdown.credit(winners, self.deals.weights[deal])

    def _score(self) -> None:
        deals, each = self.deals.waiting, self.sampler.runouts * self.sampler.contests
        if self.spot.is_holdem:
            self._show_holdem(deals)
        else:
            self._show_any(deals)
        self.moments[0] += deals
        for deal in range(deals):
            self.moments[1] += self.deals.weights[deal] * self.deals.weights[deal]
        for team in range(self.sampler.team_count):
            first = second = 0.0
            for deal in range(deals):
                share = 0.0
                for at in range(deal * each, deal * each + each):
                    share += self.sampler.takes[team][self.winners[at]]
                weighted = self.deals.weights[deal] * share
                first += weighted * self.deals.weights[deal]
                second += weighted * weighted
            self.moments[2 + 2 * team] += first
            self.moments[3 + 2 * team] += second
