"""Who is left, at which tables, in what places, and for what prizes."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import groupby
from math import inf

from homegame.events.entrant import Entrant
from homegame.events.settings import Settings
from homegame.events.tournament.prizes import prizes_of

NEAR_THE_PRIZES = 20  # players left, or three times as many as are paid


def outlasted(player: Entrant) -> tuple[float, int]:
    """Higher is better. Those who are still in are placed by their chips."""
    return player.busted or (inf, player.chips)


class Census:
    """It holds until someone enters, pays, moves or goes out. `stacks` holds for one hand."""

    def __init__(self, players: Iterable[Entrant], settings: Settings) -> None:
        self.entrants = [player for player in players if player.bought]
        self.left = [player for player in self.entrants if not player.busted]
        self.counts = Counter(player.table for player in self.left)
        self.pool = sum(p.bought - p.bounty - p.bounties_paid for p in self.entrants)
        paid = len(self.entrants), self.pool
        self.prizes = prizes_of(settings, *paid) if settings.tournament else []

    @cached_property
    def stacks(self) -> list[int]:
        return sorted([player.stack + player.carried for player in self.left])

    @cached_property
    def owed(self) -> dict[int, int]:
        """To those who are out. It changes for as long as anyone may enter."""
        return self.prizes_among([player for player in self.entrants if player.busted])

    def forget_stacks(self) -> None:
        self.__dict__.pop("stacks", None)

    def stacks_beside(self, dealt_in: list[int]) -> list[int]:
        return [p.chips for p in self.left if p.chips and p.id not in dealt_in]

    def at_stake_beside(self, dealt_in: list[int]) -> tuple[list[int], list[int]]:
        """For a hand's review: the prizes, and the stacks of the others. Nothing while far off."""
        if len(self.left) > max(NEAR_THE_PRIZES, 3 * len(self.prizes)):
            return [], []
        others = self.stacks_beside(dealt_in)
        return self.prizes[: len(others) + len(dealt_in)], others

    def rank_of(self, player: Entrant) -> int:
        """0 for one who is not in play. Equal stacks share a rank."""
        if not player.is_in_play:
            return 0
        return 1 + len(self.stacks) - bisect_right(self.stacks, player.chips)

    def prize_of(self, player: Entrant) -> int:
        return self.owed.get(player.id, 0)

    def ties(self, players: list[Entrant]) -> Iterable[tuple[int, list[Entrant]]]:
        """Each place that these hold, and who shares it. They are the last of the field."""
        place = len(self.entrants) - len(players) + 1
        for _, group in groupby(sorted(players, key=outlasted, reverse=True), key=outlasted):
            tied = list(group)
            yield place, tied
            place += len(tied)

    def prizes_among(self, players: list[Entrant]) -> dict[int, int]:
        """Players who tie share their places' prizes."""
        owed: dict[int, int] = {}
        for place, tied in self.ties(players):
            if place > len(self.prizes):
                break
            each, odd = divmod(sum(self.prizes[place - 1 : place - 1 + len(tied)]), len(tied))
            owed |= {player.id: each + (nth < odd) for nth, player in enumerate(tied)}
        return owed
