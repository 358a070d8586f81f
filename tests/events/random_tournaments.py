"""Tournaments of 2 to 200, with kills, drops and mass bust-outs, checked after every step.

`python -m tests.events.random_tournaments 1000` plays that many, on every core.
"""

import contextlib
import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise

from homegame import GAMES
from homegame.events import commands as c
from homegame.events.changes import EVENT
from homegame.events.event import Event
from homegame.events.ledger import ledger
from homegame.events.offers import offers
from homegame.events.parts import Parts
from homegame.events.settings import Level, Settings
from homegame.events.storing import unpack
from homegame.events.tournament.census import Census
from homegame.events.tournament.scoreboard import standings
from homegame.events.views import table_shown, waiting, you
from homegame.table.button import between
from homegame.table.games import MIXES, has_blinds
from homegame.table.text import Refused
from homegame.table.turns import actor

MOST_STEPS = 400_000
CHOICES = {
    "game": ["nlhe"] * 20 + ["draw"] * 4 + list(GAMES),
    "games": [("nlhe", "lhe", "draw"), *MIXES.values()],
    "rotation": ["none"] * 6 + ["orbit", "dealer"],
    "seats": [3, 4, 6, 6, 8, 9, 9, 10],
    "antes": ["none", "each", "big blind"],
    "pass_out": [False, True],
    "buy_in": [101, 2000],
    "stack": [300, 1000, 2500],
    "bounty": [0, 0, 33],
    "late_levels": [0, 1, 2],
    "re_entries": [0, 2],
    "rebuy_levels": [0, 0, 1],
    "add_on": [0, 50],
    "add_on_chips": [700],
    "paid_places": [0, 0, 1, 9],
    "levels": [(), (Level(25, 50, 0, 1, 1), Level(50, 100, 10, 1), Level(100, 200, 25, 1, 1))],
    "level_minutes": [1],
    "pause_seconds": [0, 3],
    "turn_seconds": [5],
    "time_bank": [0, 4],
}


class Evening:
    """The room's part: it stores what it is handed, and may be killed before it has."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        rules = {name: rng.choice(values) for name, values in CHOICES.items()}
        rules["re_entries"] *= rules["late_levels"] > 0
        self.size = round(2 * 100 ** rng.random())
        self.now, self.seen, self.stored = 1e9, Counter(tournaments=1), {}
        self.event = Event.open(Settings(tournament=True, **rules), rng, self.now)
        self.entries, self.lost, self.short_for = [], 0, Counter()
        self.blinds, self.idle_ticks = {}, 0
        self.names = [f"P{n}" for n in range(self.size)]
        self.here, self.before = {"watcher", *self.names}, {}
        self.event.attend(self.here, self.now)
        for name in self.names[: max(2, self.size - rng.randrange(self.size // 3 + 1))]:
            self.event.apply(name, c.Sit(name), self.now)
        self.event.apply("P0", c.Start(), self.now)
        self.commit()

    state = property(lambda self: self.event.state)

    def commit(self):
        changes = self.event.take_changes()
        for part, moves in changes.moves.items():
            self.stored[part] = changes.states.get(part) or self.stored[part][0], moves
        self.entries += changes.entries
        for note in changes.notes:
            for words in "comes from", "moves to", "hand for hand", "final table", "agrees":
                self.seen[words] += words in note.text
        if changes.states:
            self.check(changes)

    def kill(self):
        """Whatever the last step changed is lost."""
        self.now += self.rng.random() * 60
        self.event = Event.load(self.stored, self.rng, self.now)
        self.event.attend(self.here, self.now)
        self.seen["kills"] += 1

    def step(self):
        rng, state = self.rng, self.state
        turns = [t for t in state.tables.values() if t.live and t.live.turn]
        awake = [t for t in turns if actor(t, t.live).present and not actor(t, t.live).leaving]
        chance = rng.random()
        with contextlib.suppress(Refused):
            if chance < 0.06:
                self.whim(rng.choice(self.names))
            elif awake and not state.paused and chance < 0.9:
                # Some tables are much slower than others.
                self.move(rng.choices(awake, [1 + 9 * (t.number % 2) for t in awake])[0])
            elif (wait := self.event.seconds_to_tick()) is not None:
                self.idle_ticks = (self.idle_ticks + 1) * (wait == 0)
                assert self.idle_ticks < 50
                self.now += min(wait + 0.001, 2, rng.random() if awake else 2)
                self.event.tick(self.now)
            else:
                assert state.paused
                self.event.apply(self.host, c.Pause(False), self.now)
        if rng.random() < 0.002:
            self.kill()
        self.commit()

    host = property(lambda self: self.state.players[self.state.host].name)

    def move(self, table):
        rng, turn, hand = self.rng, table.live.turn, table.live.hand
        if turn.phase == "drawing":
            move = "discard", 0, tuple(hand.hole(turn.seat)[: turn.to_throw or rng.randrange(3)])
        elif turn.max_raise_to and rng.random() < 0.15:
            move = "raise", turn.max_raise_to
        else:
            move = ("fold" if turn.can_fold and rng.random() < 0.7 else "call",)
        self.event.apply(actor(table, table.live).name, c.Act(turn.id, *move), self.now)

    def whim(self, name):
        rng, state, player = self.rng, self.state, self.state.player_for(name)
        offer, progress, chance = state.progress.offer, state.progress, rng.random()
        if name not in self.here or chance < 0.1:
            self.here ^= {name}
            return self.event.attend(self.here, self.now)
        if player is None:
            command = c.Sit(name)
        elif player.request:
            name, command = self.host, c.Approve(player.id, player.request.amount, chance < 0.5)
        elif chance < 0.12:
            command = c.Leave()
        elif chance < 0.16:
            orders = [c.Remove(player.id), c.Pause(True), c.AddTime(20, progress.level_ends)]
            name, command = self.host, rng.choice(orders)
        elif player.busted:
            command = rng.choice([c.Rebuy(player.bought), c.Sit(name), c.Chat("gg")])
        elif offer:
            command = c.AnswerDeal(offer.number, rng.random() < 0.9)
        else:
            command = rng.choice([c.SitOut(False), c.SitOut(False), c.AddOn(), c.ProposeDeal()])
        self.event.apply(name, command, self.now)
        table = table_shown(self.state, name, rng.randrange(4))
        for own_part in you, offers:
            own_part(self.state, table, name)
        return Parts().refresh(self.state, table, only_moves=False)

    def check(self, changes):
        state = self.state
        left = [p for p in state.players.values() if p.bought and not p.busted]
        counts = Counter(p.table for p in left)
        self.check_tables_are_even(counts, changes)
        self.check_chips()
        for number in changes.states.keys() - {EVENT}:
            self.check_blinds(state.tables[number])
        if EVENT not in changes.states:
            return
        homes = Counter(number for table in state.tables.values() for number in table.players)
        assert homes == Counter(state.players.keys())
        chairs = [(p.table, p.seat) for p in state.players.values() if p.seat is not None]
        assert len(chairs) == len(set(chairs))
        for player in left:
            assert player.stack > 0
            assert player.seat in range(state.settings.open_seats)
            assert not state.tables[player.table].is_closed
            assert player.id in state.tables[player.table].players
        for table in state.tables.values():
            for number in table.live.players if table.in_play() else ():
                assert state.players[number].table == table.number
        assert sum(row.net for row in ledger(state)) == 0
        self.check_places([p.place for p in state.players.values() if p.place])
        self.check_census()
        if self.rng.random() < 0.05:
            kept = unpack(self.stored, self.rng, self.now)
            assert (kept, kept.players) == (state, state.players)

    def check_tables_are_even(self, counts, changes):
        """No table begins a second hand while it is two players short of another."""
        state = self.state
        for number in changes.states.keys() - {EVENT}:
            table, most = state.tables[number], max(counts.values(), default=0)
            if most - counts[number] < 2:
                self.short_for[number] = 0
            elif table.hands != self.before.get(number, 0):
                self.short_for[number] += 1
                assert self.short_for[number] < 2
            self.before[number] = table.hands
        for number in [
            n for n in self.short_for if max(counts.values(), default=0) - counts[n] < 2
        ]:
            del self.short_for[number]

    def check_blinds(self, table):
        """Of those who keep their seats, nobody skips or repeats the big blind, and only those
        between the button and the small blind wait."""
        hands, big, stayed = self.blinds.get(table.number, (0, None, set()))
        here = {(p.id, p.seat, p.bought) for p in self.state.at(table) if p.is_in_play}
        stayed &= here
        if table.hands != hands and table.live:
            deal = table.live.deal
            seats = [seat for kind, seat, _ in deal.posts if kind == "big blind"]
            new = deal.players[seats[0]] if seats and has_blinds(table.stakes, deal.game) else None
            if new and big and table.hands == hands + 1:
                self.seen["big blinds"] += 1
                for player, chair, _ in stayed:
                    is_passed = between(big.chair, chair, new.chair) and player != big.player
                    assert is_passed == (player == new.player)
            for player, chair, _ in stayed if table.hands == hands + 1 else ():
                is_behind = between(table.positions.button, chair, table.positions.small - 1)
                is_behind &= (table.positions.small - table.positions.button) % 10 > 1
                assert player in table.live.players or (is_behind and new)
            big, stayed = new, here
        self.blinds[table.number] = table.hands, big, stayed

    def check_chips(self):
        """Chips leave play only with a player who leaves."""
        state, settings = self.state, self.state.settings
        kinds = Counter(entry.kind for entry in self.entries)
        stacks = kinds["buy-in"] + kinds["rebuy"] + kinds["re-entry"]
        add_ons = kinds["add-on"] - kinds["refund"]
        issued = stacks * settings.stack + add_ons * settings.add_on_chips
        gone = issued - sum(p.chips + p.pending for p in state.players.values())
        quitters = {(p.id, p.busted) for p in state.players.values() if p.busted}
        quitters = {each for each in quitters if each[1][1] < 0}
        assert gone == self.lost or (gone > self.lost and quitters - self.before.get("quit", set()))
        self.lost, self.before["quit"] = gone, quitters

    def check_places(self, places):
        """Those who tie share a place, and the next is as far down as they are many."""
        ahead = len(self.state.census.entrants) - len(places)
        for nth, place in enumerate(places := sorted(places)):
            assert place == ahead + nth + 1 or (nth and place == places[nth - 1])
        self.seen["ties"] = len(places) - len(set(places))

    def check_census(self):
        """What is kept up step by step is what a fresh count finds."""

        def findings(census):
            lists = [[p.id for p in each] for each in (census.entrants, census.left, census.out)]
            places = [player.place for player in census.entrants]
            return lists, places, dict(census.counts), census.prizes, census.owed, census.claims

        kept = findings(self.state.census)
        assert kept == findings(Census(self.state.players.values(), self.state.settings))

    def check_the_end(self):
        state, paid = self.state, Counter()
        for entry in self.entries:
            paid[entry.player] += entry.amount * (
                1 if entry.kind in ("prize", "bounty", "cash-out") else -1
            )
        assert dict(paid) == {row.player: row.net for row in ledger(state)}
        assert sum(paid.values()) == 0
        assert [entry.number for entry in self.entries] == [*range(1, state.entries + 1)]
        final = standings(state).players
        assert not state.floor.hands or final[0].place == 1
        is_dealt = state.progress.offer and state.progress.offer.is_agreed
        prizes = [placing.prize for placing in final]
        assert is_dealt or all(a + 1 >= b for a, b in pairwise(prizes))


def play_a_tournament(seed):
    """Return a count of what happened in it. One that stalls never ends."""
    evening = Evening(seed)
    for _ in range(MOST_STEPS):
        state = evening.state
        if state.status == "ended":
            evening.check_the_end()
            return evening.seen + Counter(
                entrants=len(state.census.entrants), hands=state.floor.hands
            )
        evening.step()
        for table in state.open_tables():
            if table.stage != "waiting" or waiting(state, table).on in ("break", "approval"):
                evening.before["busy", table.number] = state.clock
            assert (
                state.clock - evening.before.setdefault(("busy", table.number), state.clock) < 400
            )
    raise AssertionError("it did not end")


def named_if_it_fails(seed):
    try:
        return play_a_tournament(seed)
    except Exception as fault:
        line = fault.__traceback__
        while line.tb_next:
            line = line.tb_next
        where = f"{line.tb_frame.f_code.co_name}:{line.tb_lineno}"
        print(f"Tournament {seed} failed in {where}: {fault!r:.200}", flush=True)
        return Counter(failed=1)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        seen = sum(pool.map(named_if_it_fails, range(int(sys.argv[1]))), Counter())
    print(dict(seen))
    sys.exit(seen["failed"] > 0)
