"""A tournament on several tables, whose hands a test can decide."""

from msgspec.structs import replace

from homegame import cards
from homegame.events import commands as c
from homegame.events.tournament.scoreboard import scoreboard
from homegame.events.views import waiting
from homegame.table.turns import actor, out_of_time
from tests.table.night import Night

BOARD = cards("3c 9s8h4d 3d Jc 3h 5d")
GOOD = [cards("AsAh"), cards("AdAc")]
BAD = [cards(hole) for hole in ("KsKh", "KdKc", "QsQh", "QdQc", "TsTh", "TdTc", "2s2h", "2d2c")]
BAD += [cards("4s6h"), cards("4h6s")]


class Field(Night):
    """With the draw left in order, A, B, C and so on are dealt round the tables."""

    def __init__(self, players, start=True, **settings):
        usual = {"buy_in": 1000, "turn_seconds": 600, "level_minutes": 120, "paid_places": 1}
        super().__init__(1, start=False, tournament=True, **usual | settings)
        for nth in range(1, players):
            self.sit(chr(ord("A") + nth))
        if start:
            self.do("A", c.Start())

    board = property(lambda self: scoreboard(self.state))

    def seating(self):
        """Each open table's players who are still in, from seat 0."""
        return {
            table.number: "".join(p.name for p in table.seated() if not p.busted)
            for table in self.state.open_tables()
        }

    def waits_on(self, number):
        return waiting(self.state, self.state.tables[number]).on

    def hand_at(self, number):
        """Wait until that table has a hand in play."""
        table = self.state.tables[number]
        for _ in range(200):
            if table.live and table.live.turn:
                return table
            self.tick()
        raise AssertionError("no hand was dealt")

    def play_at(self, number, winners="", losers=""):
        """These go all-in, and everyone else folds. With none, the hand is folded or checked."""
        table = self.hand_at(number)
        names = [dealt.name for dealt in table.live.deal.players]
        assert set(winners + losers) <= set(names)
        good, bad = iter(GOOD), iter(BAD)
        holes = [next(good if name in winners else bad) for name in names]
        top = [hole[nth] for nth in (0, 1) for hole in holes] + BOARD
        if winners:
            live = table.live
            live.packs[0].as_dealt = [(b"", card) for card in dict.fromkeys([*top, *range(52)])]
            for cached in "hand", "seen":
                live.__dict__.pop(cached, None)
        while not table.live.result:
            if (turn := table.live.turn) and not actor(table, table.live).leaving:
                name, step = actor(table, table.live).name, out_of_time(table.live)
                move = step.kind, step.amount, step.cards
                if name in winners + losers:
                    move = ("raise", turn.max_raise_to) if turn.max_raise_to else ("call",)
                self.do(name, c.Act(turn.id, *move))
            else:
                self.tick()
        return self

    def give(self, name, chips):
        self.do("A", c.Adjust(self[name].id, chips, self[name].adjustments))

    def change(self, **settings):
        self.do("A", c.Configure(replace(self.state.settings, **settings)))

    def places(self):
        return {p.name: p.place for p in self.state.players.values() if p.place}
