"""Who is left, at which tables, in what places, and for what prizes."""

from bisect import bisect_right, insort
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, groupby
from math import inf
from operator import attrgetter

from homegame.events.entrant import Entrant
from homegame.events.settings import Settings
from homegame.events.tournament.prizes import prizes_of

NEAR_THE_PRIZES = 20  # players left, or three times as many as are paid

by_id = attrgetter("id")


def outlasted(player: Entrant) -> tuple[float, int]:
    """Higher is better. Those who are still in are placed by their chips."""
    return player.busted or (inf, player.chips)


def worst_first(player: Entrant) -> tuple[tuple[float, int], int]:
    """Of those who tie, whoever came first is listed highest."""
    return outlasted(player), -player.id


class Census:
    """It is told who enters, moves and goes out, and keeps each player's `place` right."""

    def __init__(self, players: Iterable[Entrant], settings: Settings) -> None:
        self.settings = settings
        self.entrants = [player for player in players if player.bought]
        self.left = [player for player in self.entrants if not player.busted]
        self.out = sorted((player for player in self.entrants if player.busted), key=worst_first)
        self.counts = Counter(player.table for player in self.left)
        self._place()

    def admit(self, player: Entrant) -> None:
        """For the first time or again. Whoever went out after him moves down a place."""
        if player.busted:
            self.out = [other for other in self.out if other is not player]
        else:
            insort(self.entrants, player, key=by_id)
        player.busted = player.place = None
        insort(self.left, player, key=by_id)
        self.counts[player.table] += 1
        self._place()
        self.forget()

    def put_out(self, player: Entrant, busted: tuple[int, int]) -> None:
        del self.left[bisect_right(self.left, player.id, key=by_id) - 1]
        self._leave(player.table)
        player.busted = busted
        insort(self.out, player, key=worst_first)
        self._place(down_to=busted)
        self.forget("stacks", "owed", "claims")

    def move(self, player: Entrant, table: int) -> None:
        """Before his own `table` changes. One who has yet to pay is counted by `admit`."""
        if player.bought and not player.busted:
            self._leave(player.table)
            self.counts[table] += 1

    def forget(self, *names: str) -> None:
        """What was worked out from the chips and the money: these, or else all of it."""
        for name in names or ("stacks", "pool", "prizes", "owed", "claims"):
            self.__dict__.pop(name, None)

    @cached_property
    def stacks(self) -> list[int]:
        return sorted([player.stack + player.carried for player in self.left])

    @cached_property
    def pool(self) -> int:
        return sum([p.bought - p.bounty - p.bounties_paid for p in self.entrants])

    @cached_property
    def prizes(self) -> list[int]:
        is_tournament = self.settings.tournament
        return prizes_of(self.settings, len(self.entrants), self.pool) if is_tournament else []

    @cached_property
    def owed(self) -> dict[int, int]:
        """To those who are out. It changes for as long as anyone may enter."""
        owed = {}
        for player, place, prize in self.results(of_all=False):
            if place > len(self.prizes):
                break
            owed[player.id] = prize
        return owed

    @cached_property
    def claims(self) -> dict[int, int]:
        """For the ledger: an equal part, for each who is left, of the prizes still to be won."""
        return dict(zip(map(by_id, self.left), self._shares(1, len(self.left)), strict=True))

    def results(self, of_all: bool) -> Iterator[tuple[Entrant, int, int]]:
        """Each player, his place and his prize, the best first: of all, or of those who are out."""
        for place, tied in self._ties(of_all):
            for player, prize in zip(tied, self._shares(place, len(tied)), strict=True):
                yield player, place, prize

    def prize_of(self, player: Entrant) -> int:
        return self.owed.get(player.id, 0)

    def rank_of(self, player: Entrant) -> int:
        """0 for one who is not in play. Equal stacks share a rank."""
        if not player.is_in_play:
            return 0
        return 1 + len(self.stacks) - bisect_right(self.stacks, player.chips)

    def stacks_beside(self, dealt_in: list[int]) -> list[int]:
        return [p.chips for p in self.left if p.chips and p.id not in dealt_in]

    def at_stake_beside(self, dealt_in: list[int]) -> tuple[list[int], list[int]]:
        """For a hand's review: the prizes, and the stacks of the others. Nothing while far off."""
        if len(self.left) > max(NEAR_THE_PRIZES, 3 * len(self.prizes)):
            return [], []
        others = self.stacks_beside(dealt_in)
        return self.prizes[: len(others) + len(dealt_in)], others

    def _leave(self, table: int) -> None:
        self.counts[table] -= 1
        if self.counts[table] <= 0:
            del self.counts[table]

    def _ties(self, of_all: bool) -> Iterator[tuple[int, list[Entrant]]]:
        """Each place, and who shares it."""
        ahead = sorted(self.left, key=worst_first, reverse=True) if of_all else []
        place = 1 + len(self.left) - len(ahead)
        for _, group in groupby(chain(ahead, reversed(self.out)), key=outlasted):
            tied = list(group)
            yield place, tied
            place += len(tied)

    def _place(self, down_to: tuple[float, int] = (-inf, 0)) -> None:
        for place, tied in self._ties(of_all=False):
            if outlasted(tied[0]) < down_to:
                return
            for player in tied:
                player.place = place

    def _shares(self, place: int, players: int) -> list[int]:
        """Players who tie share their places' prizes."""
        each, odd = divmod(sum(self.prizes[place - 1 : place - 1 + players]), players or 1)
        return [each + (nth < odd) for nth in range(players)]
