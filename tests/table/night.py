"""An event driven the way its server drives it, with a clock that the test moves."""

import random

import pytest
from msgspec.structs import replace

from homegame import Move, cards
from homegame.events import commands as c
from homegame.events.changes import EVENT
from homegame.events.event import PULSE_SECONDS, Event
from homegame.events.ledger import ledger
from homegame.events.offers import offers
from homegame.events.settings import Settings
from homegame.events.storing import decode_state, decode_table
from homegame.events.views import lobby_of, table_shown, you
from homegame.table.all_in import open_question, work_out
from homegame.table.story import event_row, tally_of
from homegame.table.text import Refused
from homegame.table.turns import out_of_time

NAMES = "ABCDEFGHIJ"


def play_of(live):
    """All at once, where the room adds to what it has already encoded."""
    play = live.play_without_log()
    if not live.is_void:
        play.events, play.tallies = [*map(event_row, live.log)], [*map(tally_of, live.log)]
    return play


class InOrder(random.Random):
    """A tournament's draw leaves its players as they came."""

    def shuffle(self, players):
        pass


class Night:
    """Each person's key is his name. "A" hosts. `table` is the first that is open."""

    Chance = InOrder

    def __init__(self, players=3, seed=0, start=True, **settings):
        self.rng = self.Chance(seed)
        self.create(settings)
        self.present = set()
        self.notes, self.hands, self.entries, self.stored = [], {}, [], {}
        self.arrive("A")
        for name in NAMES[1:players]:
            self.sit(name)
        if start:
            self.do("A", c.Start())

    state = property(lambda self: self.event.state)
    table = property(lambda self: self.state.open_tables()[0])
    lobby = property(lambda self: lobby_of(self.state, self.table))
    live = property(lambda self: self.table.live)
    hand = property(lambda self: self.live.hand)
    shown = property(lambda self: play_of(self.live))
    rows = property(lambda self: [*map(event_row, self.live.log)])
    dealt = property(lambda self: "".join(dealt.name for dealt in self.live.deal.players))
    actor = property(lambda self: self.live.deal.players[self.live.turn.seat].name)

    def __getitem__(self, name):
        return next(player for player in self.state.players.values() if player.name == name)

    def create(self, settings):
        self.now = 1e9
        self.event = Event.open(Settings(**settings), self.rng, self.now)
        self.event.apply("A", c.Sit("A"), self.now)

    def pass_time(self):
        self.event.tick(self.now)

    def arrive(self, name):
        self.present.add(name)
        self.event.attend(self.present, self.now)

    def drop(self, name):
        self.present.discard(name)
        self.event.attend(self.present, self.now)

    def sit(self, name, **options):
        self.arrive(name)
        self.do(name, c.Sit(name, **options))

    def do(self, name, command):
        self.event.apply(name, command, self.now)
        self.collect()

    def refuses(self, name, command, reason):
        before = self.event.dump()
        with pytest.raises(Refused, match=reason) as refusal:
            self.do(name, command)
        assert self.event.dump() == before
        return refusal.value.field

    def collect(self):
        for table in self.state.tables.values():
            while table.live and (question := open_question(table.live)):
                self.event.apply_odds(table.number, question, work_out(question), self.now)
        changes = self.event.take_changes()
        for part, moves in changes.moves.items():
            self.stored[part] = changes.states.get(part) or self.stored[part][0], moves
        self.notes += [note.text for note in changes.notes]
        self.entries += changes.entries
        self.hands |= {each.hand.number: each.hand for each in changes.finished}
        self.check_what_was_left_out()

    def check_what_was_left_out(self):
        """What is not stored again, nor sent again, must not have changed."""
        assert self.state == decode_state(self.stored[EVENT][0])
        for number, table in self.state.tables.items():
            kept = decode_table(self.stored[number][0])
            for old, new in zip(kept.players, table.players.values(), strict=True):
                assert old == replace(new, place=old.place, present=old.present)
            assert (kept.table.notices, kept.table.hands) == (table.notices, table.hands)

    def tick(self):
        """Move on to the next thing that is due."""
        self.live_through(self.event.seconds_to_tick() + 0.001)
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
        while (due := self.event.seconds_to_tick()) is not None and self.now + due < end:
            self.tick()
        self.live_through(end - self.now)

    def restart(self, downtime=0):
        self.now += downtime
        self.collect()
        self.event = Event.load(self.stored, self.rng, self.now)
        self.event.attend(self.present, self.now)

    def deal(self, top=""):
        """Wait for the next hand. `top` stacks its pack, as only a test can."""
        number = self.lobby.hands
        if top:
            first = cards(top)
            deck = first + [card for card in self.table.pack.cards if card not in first]
            self.table.pack.as_dealt = [(b"", card) for card in deck]
        for _ in range(200):
            if self.lobby.hands > number:
                return self
            self.tick()
        raise AssertionError("no hand was dealt")

    def act(self, move, amount=0, cards=()):
        if self[self.actor].bot:
            self.event.apply_bot(
                self.table.number, self.live.turn.id, Move(move, amount, cards), self.now
            )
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

    def seen_by(self, name):
        return table_shown(self.state, name, 0)

    def you(self, name):
        return you(self.state, self.seen_by(name), name)

    def may(self, name):
        return offers(self.state, self.seen_by(name), name)
