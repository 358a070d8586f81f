"""One tournament in the room's own code, with its pauses, and bots that take people's time."""

import random
from contextlib import suppress
from math import inf
from typing import NamedTuple

from homegame import Refused, Tournament
from homegame.bots import make_bot
from homegame.events.settings import Settings
from homegame.events.tournament.length import ADDING_ON, RE_ENTERING, REBUYING
from homegame.table.turns import actor

# The mean seconds that a person is taken to spend on a move. Single moves vary widely about it,
# and a whole night's company is up to a quarter quicker or slower.
SECONDS = {"fold": 3, "call": 4.5, "raise": 7, "discard": 6}
SPREAD, COMPANY = 0.6, 1.25
LEVELS = "easy", "medium", "hard"
LATE = 0.1  # of the entrants, where there is late entry


class Night(Tournament):
    """The tables deal by themselves and keep the room's pauses, as they do for browsers."""

    def __init__(self, entrants: int, seed: int, **settings) -> None:
        super().__init__(seed=seed, **settings)
        self.rng = rng = random.Random(seed)
        self.slowness = COMPANY ** rng.uniform(-1, 1)
        bots, mix = [make_bot(level, seed) for level in LEVELS], [rng.random() for _ in LEVELS]
        self.bots = {f"P{n}": rng.choices(bots, mix)[0] for n in range(entrants)}
        self.thinking = {}
        self.offered = set()

        chosen, names = self._state.settings, list(self.bots)
        late = int(LATE * entrants) * bool(chosen.late_levels)
        window = 60 * sum(level.minutes for level in chosen.levels[: chosen.late_levels])
        self.late = sorted((rng.uniform(0, 0.9 * window), names.pop()) for _ in range(late))
        for name in names:
            self.sit(name)
        self._state.floor.pace = 1
        self.deal()
        self._event.may_deal = None

    def play(self) -> float:
        """The minutes that it takes."""
        state = self._state
        while not self.over:
            wait = self.move() - state.now
            # Whole seconds keep a hundred tables cheap, and no wait looks like the room's sleep.
            self.pass_time(max(1, min(wait, 4)))
            while self.late and self.late[0][0] <= state.now and not self.over:
                self.sit(self.late.pop(0)[1])
            self.buy()
            self._reporter.unread.clear()
            self._reporter.finished.clear()
        return state.now / 60

    def move(self) -> float:
        """Make the moves that are due, and return when to look again."""
        state, soonest = self._state, inf
        for table in state.open_tables():
            while (live := table.live) and (turn := live.turn):
                if self.thinking.get(table.number, (None,))[0] != turn.id:
                    name = actor(table, live).name
                    move = self.bots[name].act(live.hand.view(turn.seat))
                    seconds = self.rng.lognormvariate(-(SPREAD**2) / 2, SPREAD) * self.slowness
                    seconds = min(seconds * SECONDS[move.kind], state.settings.turn_seconds - 2)
                    self.thinking[table.number] = turn.id, round(turn.starts + seconds), name, move
                _, due, name, move = self.thinking[table.number]
                if due > state.now + 0.5:
                    soonest = min(soonest, due)
                    break
                self.act(name, move)
            else:
                soonest = min(soonest, state.now + 1)
        return soonest

    def buy(self) -> None:
        """Each rebuy, re-entry and add-on is thought about once."""
        state, settings = self._state, self._state.settings
        level = state.progress.level
        last = max(1, settings.rebuy_levels, settings.late_levels)
        if level > last or not (settings.rebuy_levels or settings.re_entries or settings.add_on):
            return
        for player in list(state.census.entrants):
            if player.busted:
                keenness = REBUYING if level <= settings.rebuy_levels else RE_ENTERING
                self.consider((player.id, player.bought), keenness, self.rebuy, player.name)
            elif settings.add_on and level == last:
                self.consider(player.id, ADDING_ON, self.add_on, player.name)

    def consider(self, offer, keenness, buy, name) -> None:
        if offer not in self.offered:
            self.offered.add(offer)
            if self.rng.random() < keenness:
                with suppress(Refused):
                    buy(name)


class Played(NamedTuple):
    entrants: int
    settings: Settings
    minutes: float


def played(case, cache) -> Played:
    """`cache` is a mapping that keeps each night, so that another fit need not play it again."""
    if (key := repr(case)) not in cache:
        seed, entrants, settings = case
        night = Night(entrants, seed, **settings)
        minutes = night.play()
        cache[key] = Played(entrants, night.settings, minutes)
    return cache[key]
