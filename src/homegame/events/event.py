"""An event, as its server or a program drives it. It does no I/O: it is given time and chance."""

from collections.abc import Callable, Iterable
from math import inf
from random import Random

from msgspec.json import encode

from homegame.events import closing, handlers, seating, storing, vouching
from homegame.events import commands as c
from homegame.events.attendance import Attendance
from homegame.events.changes import Changes, Stored
from homegame.events.entrant import Entrant
from homegame.events.formats import format_of
from homegame.events.settings import Settings, checked
from homegame.events.state import State
from homegame.rules import Move, View
from homegame.table import all_in, shuffling, stages, turns
from homegame.table.table import Table
from homegame.table.text import Refused

# While anything is due, an event is to be told the time this often. After a much longer silence
# its computer has slept, or its clock has been set, and none of that time was anyone's to use.
PULSE_SECONDS = 2
LONGEST_SILENCE_SECONDS = 5


class Event:
    """People are known by `key`, which is the same on each of a person's devices.

    After each call, `changed` says whether there is something to store and then to tell.
    """

    def __init__(self, state: State) -> None:
        self.state, self.format = state, format_of(state)
        self.attendance = Attendance(state)
        self.working_at: int | None = None  # the table where a fault would be
        self.may_deal: set[int] | None = None  # if not None, only these tables deal, and once
        self._stirred: dict[int, Table] = {}
        self._held = False

    @classmethod
    def open(cls, settings: Settings, rng: Random, now: float) -> "Event":
        """Whoever sits first is the host."""
        state = State(checked(settings), companies={1: set()})
        state.rng, state.floor.now = rng, now
        event = cls(state)
        event.format.check_settings(state, state.settings)
        event.format.refresh(state)
        state.open_a_table()
        state.news.touch()
        return event

    @classmethod
    def load(cls, stored: Stored, rng: Random, now: float) -> "Event":
        """Nobody is present yet, and whoever is to act gets a fresh clock."""
        state = storing.unpack(stored, rng, now)
        for table in state.tables.values():
            storing.resume(state, table)
        return cls(state)

    @classmethod
    def salvage(cls, stored: Stored, at: int | None, rng: Random, now: float) -> "Event":
        """As `load`, after a fault: at that table, at any that will not load, or else at all."""
        state = storing.unpack(stored, rng, now)

        def resumes(table: Table) -> bool:
            try:
                storing.resume(state, table)
            except Exception:
                return False
            return True

        spoiled = [t for t in state.tables.values() if t.number == at or not resumes(t)]
        for table in spoiled:
            table.turns += len(state.news.moves[table.number])
        closing.get_past_a_fault(state, spoiled or state.open_tables())
        return cls(state)

    @property
    def changed(self) -> bool:
        return bool(self.state.news.parts)

    def dump(self) -> Stored:
        return storing.dump(self.state)

    def take_changes(self) -> Changes:
        return storing.take_changes(self.state)

    def take_stirred(self) -> list[Table]:
        """The tables where a bot's turn, or a wish for odds, may have come since this was asked."""
        stirred = [*self._stirred.values()]
        self._stirred.clear()
        return stirred

    def belongs(self, key: str) -> bool:
        """Whether he has a seat or a place in the tournament, or is or may again be the host."""
        player = self.state.player_for(key)
        return player is not None and (
            player.seat is not None or bool(player.busted) or player.id in self.state.hosts()
        )

    def attend(self, keys: Iterable[str], now: float) -> None:
        """Say who is connected, spectators included."""
        self._pass_time(now)
        self._go_on(self.attendance.connect(set(keys)))

    def decree(self, change: Callable[[State], object], now: float) -> None:
        """Make a change on the room's own authority, or raise `Refused` and change nothing."""
        self._pass_time(now)
        change(self.state)
        self.state.news.touch()
        self.state.news.touch(*self.state.tables)
        self._take_stock()

    def hold(self, held: bool, now: float) -> None:
        """Stop the clock, or start it again, for a reason of the server's."""
        self._pass_time(now)
        self._held, self._stirred = held, dict(self.state.tables)

    def apply(self, key: str, command: c.Command, now: float) -> None:
        """Carry out a command, or raise `Refused` and change nothing."""
        self._pass_time(now)
        state, player = self.state, self.state.player_for(key)
        if type(command) is c.Watch:
            return seating.check_may_watch(state, player, command.table)
        if state.status == "ended" and not isinstance(command, handlers.AFTER_THE_END):
            raise Refused("This game is over.", "name")
        if player is None:
            handlers.carry_out(state, key, None, command)
            return self._take_stock()

        table = state.table_of(player)
        self.working_at = table.number
        if key in state.vouched:
            vouching.check_allowed(state, key, command)
        if type(command) is c.Act:
            return self._act(table, player, command)
        if untold := handlers.UNTOLD.get(type(command)):
            untold(table, player, command)
            if table.stage not in stages.SHUFFLING or shuffling.is_waited_for(table):
                return None
        else:
            handlers.carry_out(state, key, player, command)
            if not isinstance(command, handlers.LOCAL):
                return self._take_stock()
            if table.live and table.live.turn:
                turns.set_alarm(table, table.live)
        return self._go_on([table])

    def tick(self, now: float) -> None:
        self._pass_time(now)
        clock = self.state.clock
        self._go_on([t for t in self.state.open_tables() if t.due is None or t.due <= clock])

    def seconds_to_tick(self) -> float | None:
        """How long until `tick` has something to do."""
        state = self.state
        wait = inf if self._held else self.attendance.seconds_until_host_is_gone()
        if self._clock_runs():
            due = inf
            for table in state.tables.values():
                if table.due is not None and table.due < due:
                    due = table.due
            wait = min(wait, due - state.floor.clock, self.format.seconds_to_go_on(state))
        return None if wait == inf else max(0.0, wait)

    def bot_to_act(self, table: Table) -> tuple[int, c.BotLevel, View] | None:
        """The turn, the bot's level and all that it may see."""
        live = table.live
        if live and live.turn:
            player = turns.actor(table, live)
            if player.bot and not player.leaving and self._clock_runs():
                return live.turn.id, player.bot, live.hand.view(live.turn.seat)
        return None

    def at_stake(self, table: Table) -> tuple[tuple[int, ...], tuple[int, ...]] | None:
        """In a tournament: the prizes by place, and the chips of those not in the table's hand."""
        if not (self.state.settings.tournament and table.live):
            return None
        census = self.state.census
        return tuple(census.prizes), tuple(census.stacks_beside(table.live.players))

    def bot_pace(self, table: Table) -> float:
        """Bots hurry once no person is left in the hand, or if the host wants no pauses."""
        live = table.in_play()
        if live is None or not table.stakes.pause_seconds:
            return 0.0
        left = [table.players[live.players[seat]] for seat in live.hand.in_hand]
        return 0.4 if all(player.bot for player in left) else 1.0

    def apply_bot(self, number: int, turn: int, move: Move, now: float) -> None:
        """A move that is no longer wanted is dropped."""
        table = self.state.tables[number]
        due = self.bot_to_act(table)
        if table.live and due and due[0] == turn:
            self._pass_time(now)
            self.working_at = number
            player = self.state.players[turns.actor(table, table.live).id]
            self._act(table, player, c.act(turn, move))

    def apply_odds(
        self, number: int, question: all_in.Question, shares: all_in.Shares, now: float
    ) -> None:
        self._pass_time(now)
        self._stirred[number] = table = self.state.tables[number]
        if all_in.take_answer(table, question, shares):
            self.state.news.touch(number)

    def _take_stock(self) -> None:
        self.format.refresh(self.state)
        self._go_on(self.attendance.take())

    def _act(self, table: Table, player: Entrant, command: c.Act) -> None:
        state, before = self.state, (player.away, player.time_bank)
        turns.act(table, player, command, state.paused, state.rng)
        live = table.live
        if live and live.turn and before == (player.away, player.time_bank):
            state.news.add_move(table.number, encode((state.floor.clock, live.steps[-1])))
            self._stirred[table.number] = table
            if not stages.is_late(table):
                return
        else:
            state.news.touch(table.number)
        self._go_on([table])

    def _clock_runs(self) -> bool:
        return bool(self.attendance.connected) and not (self.state.paused or self._held)

    def _pass_time(self, now: float) -> None:
        state, floor = self.state, self.state.floor
        passed, floor.now, self.working_at = max(0.0, now - floor.now), now, None
        if passed <= LONGEST_SILENCE_SECONDS or not floor.pace:
            floor.clock += passed * self._clock_runs()
            self.attendance.pass_time(passed)
        elif self._clock_runs():
            for table in state.tables.values():
                if table.due is not None:
                    stages.wake(table)
                    state.news.touch(table.number)

    def _go_on(self, tables: Iterable[Table]) -> None:
        """What happens at one table may be what the idle ones were waiting for."""
        state = self.state
        while True:
            stirred = False
            for table in tables:
                stirred |= self._run(table)
            self.working_at = None
            if not self._clock_runs():
                break
            stirred |= self.format.go_on(state)
            if state.status == "ending" and state.all_tables_wait():
                closing.close(state)
            if not stirred:
                break
            tables = [table for table in state.open_tables() if table.stage == "waiting"]
        self.attendance.look_for_host()

    def _run(self, table: Table) -> bool:
        self.working_at, self._stirred[table.number], stirred = table.number, table, False
        while True:
            if table.report.hand_changed:
                closing.hear_report(self.state, table)
                stirred = True
            if table.is_closed or not (self._clock_runs() and self._step(table)):
                return stirred
            self.state.news.touch(table.number)
            stirred = stirred or table.stage in stages.BETWEEN_HANDS

    def _step(self, table: Table) -> bool:
        """Do the next thing that is due at a table, if there is one."""
        state, is_playing = self.state, self.state.status == "playing"
        if table.stage not in stages.BETWEEN_HANDS:
            may_deal = (
                table.stage == "shuffling" and is_playing and self.format.can_deal(state, table)
            )
            return stages.do_what_is_due(table, may_deal, state.rng)
        if table.stage == "pause" and not stages.is_late(table):
            return False
        if state.status in ("open", "playing") and self.format.arrange(state, table):
            return True
        is_asked = self.may_deal is None or table.number in self.may_deal
        if not (is_playing and is_asked) or self.format.hold(state, table):
            return stages.stand_by(table)
        has_moved = stages.get_ready(table)
        if self.may_deal and table.stage == "shuffling":
            self.may_deal.remove(table.number)
        return has_moved
