"""A table driven the way its server drives it, with a clock that the test moves."""

import random

import pytest
from msgspec import to_builtins

from homegame import Move, cards
from homegame.table import commands as c
from homegame.table.all_in import work_out
from homegame.table.ledger import ledger
from homegame.table.offers import offers
from homegame.table.settings import Settings
from homegame.table.table import PULSE_SECONDS, Table
from homegame.table.text import Refused
from homegame.table.turns import out_of_time
from homegame.table.views import you

NAMES = "ABCDEFGHIJ"


class Night:
    """Each person's key is his name. "A" hosts."""

    def __init__(self, players=3, seed=0, start=True, **settings):
        self.rng = random.Random(seed)
        self.create(settings)
        self.present = set()
        self.notes, self.hands, self.told = [], {}, None
        self.arrive("A")
        for name in NAMES[1:players]:
            self.sit(name)
        if start:
            self.do("A", c.Start())

    state = property(lambda self: self.table.state)
    lobby = property(lambda self: self.table.lobby)
    live = property(lambda self: self.state.live)
    hand = property(lambda self: self.live.hand)
    dealt = property(lambda self: "".join(dealt.name for dealt in self.live.deal.players))
    actor = property(lambda self: self.live.deal.players[self.live.turn.seat].name)

    def __getitem__(self, name):
        return next(player for player in self.lobby.players.values() if player.name == name)

    def create(self, settings):
        self.now = 1e9
        self.table = Table.create(Settings(**settings), "A", "A", self.rng, self.now)

    def pass_time(self):
        self.table.tick(self.now)

    def arrive(self, name):
        self.present.add(name)
        self.table.attend(self.present, self.now)

    def drop(self, name):
        self.present.discard(name)
        self.table.attend(self.present, self.now)

    def sit(self, name, **options):
        self.arrive(name)
        self.do(name, c.Sit(name, **options))

    def do(self, name, command):
        self.table.apply(name, command, self.now)
        self.collect()

    def refuses(self, name, command, reason):
        before = self.table.dump()
        with pytest.raises(Refused, match=reason) as refusal:
            self.do(name, command)
        assert self.table.dump() == before
        return refusal.value.field

    def collect(self):
        while question := self.table.odds_wanted():
            self.table.apply_odds(question, work_out(question), self.now)
        changes = self.table.take_changes()
        self.stored = changes.state or self.stored[0], changes.moves
        self.notes += [note.text for note in changes.notes]
        self.hands |= {each.hand.number: each.hand for each in changes.finished}
        # What is left out of the store, and of the next update, must not have changed.
        lobby, self.told = self.told, to_builtins(self.lobby)
        assert changes.state or self.told == lobby

    def tick(self):
        """Move on to the next thing that is due."""
        self.live_through(self.table.seconds_to_tick() + 0.001)
        self.collect()

    def live_through(self, seconds):
        end = self.now + seconds
        while self.now < end:
            self.now = min(end, self.now + PULSE_SECONDS)
            self.pass_time()

    def jump(self, seconds):
        """The computer sleeps, or its clock is set."""
        self.now += seconds
        self.pass_time()
        self.collect()

    def wait(self, seconds):
        end = self.now + seconds
        while (due := self.table.seconds_to_tick()) is not None and self.now + due < end:
            self.tick()
        self.live_through(end - self.now)

    def restart(self, downtime=0):
        self.now += downtime
        self.collect()
        self.table = Table.load(*self.stored, self.rng, self.now)
        self.told = to_builtins(self.lobby)
        self.table.attend(self.present, self.now)

    def deal(self, top=""):
        """Wait for the next hand. `top` stacks its pack, as only a test can."""
        number = self.lobby.hands
        if top:
            first = cards(top)
            deck = first + [card for card in self.state.pack.cards if card not in first]
            self.state.pack.as_dealt = [(b"", card) for card in deck]
        for _ in range(200):
            if self.lobby.hands > number:
                return self
            self.tick()
        raise AssertionError("no hand was dealt")

    def act(self, move, amount=0, cards=()):
        if self[self.actor].bot:
            self.table.apply_bot(self.live.turn.id, Move(move, amount, cards), self.now)
            self.collect()
        else:
            self.do(self.actor, c.Act(self.live.turn.id, move, amount, tuple(cards)))

    def play(self, script):
        """Play moves such as "c f 60 d2 all"."""
        for word in script.split():
            if word in ("c", "f"):
                self.act({"c": "call", "f": "fold"}[word])
            elif word[0] == "d":
                self.act("discard", cards=self.hand.hole(self.hand.actor)[: int(word[1])])
            else:
                self.act("raise", self.hand.max_raise_to if word == "all" else int(word))
        return self

    def finish(self):
        """Check or fold to the end of the hand."""
        while not self.live.result:
            if not self.live.turn:
                self.tick()
            else:
                step = out_of_time(self.live)
                self.act(step.kind, step.amount, step.cards)
        return self

    def posts(self):
        players = self.live.deal.players
        return [(kind, players[seat].name, amount) for kind, seat, amount in self.live.deal.posts]

    def nets(self):
        return {row.name: row.net for row in ledger(self.state)}

    def you(self, name):
        return you(self.state, name)

    def may(self, name):
        return offers(self.state, name)
