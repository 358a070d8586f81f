"""A table, as its server drives it. It does no I/O: time and randomness are passed in."""

from collections.abc import Callable
from math import inf
from random import Random
from typing import Any

import msgspec
from msgspec.json import encode

from homegame.rules import Move, View
from homegame.table import (
    all_in,
    choosing,
    dealing,
    finishing,
    hosting,
    identity,
    readiness,
    seating,
    shuffling,
    succession,
    tournament,
    turns,
    voiding,
    vouching,
)
from homegame.table import commands as c
from homegame.table.changes import Changes, Finished, Moves
from homegame.table.games import variant_for
from homegame.table.ledger import cash_net
from homegame.table.lobby import Lobby, Player
from homegame.table.settings import Settings, checked
from homegame.table.state import State, new_pack
from homegame.table.text import Refused

FIRST_HAND_SECONDS = 0.5
CHOICE_SECONDS = 15
LAST_REBUY_SECONDS = 20
HOST_ABSENT_SECONDS = 60
# While anything is due, a table is to be told the time this often. After a much longer silence
# its computer has slept, or its clock has been set, and none of that time was anyone's to use.
PULSE_SECONDS = 2
LONGEST_SILENCE_SECONDS = 5

HANDLERS: dict[type[c.Command], Callable[[State, Player, Any], None]] = {
    c.Ahead: turns.choose_ahead,
    c.Show: finishing.show,
    c.Rabbit: finishing.rabbit_hunt,
    c.Promise: shuffling.promise,
    c.Seed: shuffling.seed,
    c.Leave: seating.leave,
    c.SitOut: seating.sit_out,
    c.Rebuy: seating.rebuy,
    c.Prefer: seating.prefer,
    c.Choose: choosing.choose,
    c.Chat: seating.chat,
    c.Rename: seating.rename,
    c.Vouch: vouching.vouch,
    c.Keep: vouching.keep,
    c.Start: hosting.start,
    c.Pause: hosting.pause,
    c.Approve: hosting.approve,
    c.AddBot: hosting.add_bot,
    c.Remove: hosting.remove,
    c.Adjust: hosting.adjust,
    c.Configure: hosting.configure,
    c.HandOver: succession.hand_over,
    c.TakeOver: succession.take_over,
    c.CallHost: succession.call_host,
    c.End: hosting.end,
}
COMMANDS: tuple[type[c.Command], ...] = (c.Act, c.Sit, c.Claim, c.OfferSeat, c.TakeSeat, *HANDLERS)
# Nobody is told of these, so they are stored only with the change that they lead to.
UNTOLD = (c.Promise, c.Seed)
# A program sends these by itself, so they do not show that a host has heard a call.
ROUTINE = (c.Ahead, c.SitOut, c.Rebuy, c.Choose)
AFTER_THE_END = (c.Chat, c.Rename, c.Keep, c.OfferSeat, c.TakeSeat, *UNTOLD)
SHUFFLING = ("shuffling", "reshuffling")

_decode = msgspec.json.Decoder(State).decode


class Table:
    """People are known by `key`, which is the same on each of a person's devices.

    After each call, `changed` says whether there is something to store and then to tell.
    """

    def __init__(self, state: State, rng: Random, now: float) -> None:
        self.state, self.lobby, self.rng = state, state.lobby, rng
        self.changed = False
        self._moves: list[bytes] | None = []  # each encoded; None when all must be stored
        self._finished: list[Finished] = []
        self._connected: set[str] = set()
        self._held = False
        for player in self.lobby.players.values():
            player.present = False
        self._is_host_missed = True
        self._missing = self.lobby.host, 0.0  # the host, and for how long
        state.now = now

    @classmethod
    def create(cls, settings: Settings, key: str, name: str, rng: Random, now: float) -> "Table":
        settings = checked(settings)
        lobby = Lobby(settings, tournament.stakes(settings, 0), settings.game)
        table = cls(
            State(lobby, new_pack("1", variant_for(settings, settings.game), rng)), rng, now
        )
        table.apply(key, c.Sit(name), now)
        return table

    @classmethod
    def load(cls, stored: bytes, moves: bytes, rng: Random, now: float) -> "Table":
        """Nobody is present yet, and whoever is to act gets a fresh clock."""
        table = cls(_decode(stored), rng, now)
        state = table.state
        made = msgspec.json.decode(moves, type=Moves)
        table._moves = list(map(encode, made))
        for clock, step in made:
            assert state.live
            state.clock = clock
            turns.make_move(state, state.live, step, rng)
        table._wake()
        return table

    @classmethod
    def salvage(cls, stored: bytes, moves: bytes, rng: Random, now: float) -> "Table":
        """As `load`, for a table that has run into a fault."""
        table = cls(_decode(stored), rng, now)
        table.state.turns += len(msgspec.json.decode(moves))
        voiding.get_past_a_fault(table.state)
        table._change()
        table._keep_hand()
        return table

    def dump(self) -> bytes:
        return encode(self.state)

    def take_changes(self) -> Changes:
        news, whole = self.state.news, self.dump() if self._moves is None else None
        self._moves = self._moves or []
        changes = Changes(whole, b"[%b]" % b",".join(self._moves), news.notes, self._finished)
        news.notes, self._finished, self.changed = [], [], False
        return changes

    def hands_finished(self) -> int:
        return self.lobby.hands - bool(self.state.in_play())

    def player_for(self, key: str) -> Player | None:
        return self.lobby.players.get(self.state.keys.get(key, 0))

    def belongs(self, key: str) -> bool:
        """Whether this is someone with a seat, or who is or may again be the host."""
        player, hosts = self.player_for(key), self.lobby.hosts()
        return player is not None and (player.seat is not None or player.id in hosts)

    def attend(self, keys: set[str], now: float) -> None:
        """Say who is connected, spectators included."""
        self._pass_time(now)
        self._connected = keys
        self._take_attendance()
        self._go_on()

    def decree(self, change: Callable[[State], object], now: float) -> None:
        """Make a change on the room's own authority, or raise `Refused` and change nothing."""
        self._pass_time(now)
        change(self.state)
        self._change()
        self._take_attendance()
        self._go_on()

    def hold(self, held: bool, now: float) -> None:
        """Stop the clock, or start it again, for a reason of the server's."""
        self._pass_time(now)
        self._held = held

    def apply(self, key: str, command: c.Command, now: float) -> None:
        """Carry out a command, or raise `Refused` and change nothing."""
        self._pass_time(now)
        state, player = self.state, self.player_for(key)
        if self.lobby.status == "ended" and not isinstance(command, AFTER_THE_END):
            raise Refused("This game is over.", "name")
        if player and key in state.vouched:
            vouching.check_allowed(state, key, command)
        if player and isinstance(command, c.Act):
            self._act(player, command)
        elif player and isinstance(command, UNTOLD):
            HANDLERS[type(command)](state, player, command)
            if state.stage not in SHUFFLING:
                return
        else:
            self._carry_out(key, player, command)
            self._change()
            self._take_attendance()
        self._go_on()

    def _carry_out(self, key: str, player: Player | None, command: c.Command) -> None:
        state = self.state
        if isinstance(command, c.Sit):
            seating.sit(state, key, command)
        elif isinstance(command, c.TakeSeat):
            identity.take_offered_seat(state, key, command)
        elif isinstance(command, c.Claim):
            vouching.claim(state, key, command, self.rng)
        elif player is None:
            raise Refused("Take a seat first.")
        elif isinstance(command, c.OfferSeat):
            identity.offer_seat(state, key, command)
        else:
            HANDLERS[type(command)](state, player, command)
            if player.id == self.lobby.host and not isinstance(command, ROUTINE):
                self.lobby.host_called = False

    def tick(self, now: float) -> None:
        self._pass_time(now)
        self._go_on()

    def seconds_to_tick(self) -> float | None:
        """How long until `tick` has something to do."""
        state, wait = self.state, inf
        if state.due is not None and self._clock_runs():
            wait = state.due - state.clock
        if self._is_host_missed and self._connected and not (self._held or self.lobby.host_gone):
            wait = min(wait, HOST_ABSENT_SECONDS - self._missing[1])
        return None if wait == inf else max(0.0, wait)

    def bot_to_act(self) -> tuple[int, c.Level, View] | None:
        """The turn, the bot's level and all that it may see."""
        live = self.state.live
        if live and live.turn and self._clock_runs():
            player = turns.actor(self.state, live)
            if player.bot and not player.leaving:
                return live.turn.id, player.bot, live.hand.view(live.turn.seat)
        return None

    def bot_pace(self) -> float:
        """Bots hurry once no person is left in the hand, or if the host wants no pauses."""
        live = self.state.in_play()
        if live is None or not self.lobby.settings.pause_seconds:
            return 0.0
        left = [self.lobby.players[live.deal.players[seat].player] for seat in live.hand.in_hand]
        return 0.4 if all(player.bot for player in left) else 1.0

    def apply_bot(self, turn: int, move: Move, now: float) -> None:
        """A move that is no longer wanted is dropped."""
        due, live = self.bot_to_act(), self.state.live
        if live and due and due[0] == turn:
            self._pass_time(now)
            self._act(turns.actor(self.state, live), c.act(turn, move))
            self._go_on()

    def odds_wanted(self) -> all_in.Question | None:
        return all_in.open_question(self.state.live) if self.state.live else None

    def apply_odds(self, question: all_in.Question, shares: all_in.Shares, now: float) -> None:
        self._pass_time(now)
        if all_in.take_answer(self.state, question, shares):
            self._change()

    def _change(self) -> None:
        self.changed, self._moves = True, None

    def _take_attendance(self) -> None:
        """Who is here changes with who holds which seat, as well as with who is connected."""
        state, lobby = self.state, self.lobby
        if state.vouched and vouching.welcome_back(state, self._connected):
            self._change()
        here = {state.keys.get(key) for key in self._connected}
        for player in lobby.players.values():
            if player.present != (player.id in here):
                player.present = player.id in here
                self._change()
        for host in lobby.hosts():
            if host in here:
                state.companies[host] |= {player.id for player in lobby.seated()}
        if state.live and state.live.turn:
            # The actor may just have left, come back or chosen ahead.
            turns.set_alarm(state, state.live)

    def _act(self, player: Player, command: c.Act) -> None:
        before = player.away, player.time_bank
        turns.act(self.state, player, command, self.rng)
        live = self.state.live
        lobby_is_same = before == (player.away, player.time_bank)
        if self._moves is not None and live and live.turn and lobby_is_same:
            self._moves.append(encode((self.state.clock, live.steps[-1])))
            self.changed = True
        else:
            self._change()

    def _clock_runs(self) -> bool:
        return bool(self._connected) and not (self.lobby.paused or self._held)

    def _wake(self) -> None:
        """Pages need a moment to come back, so whoever is waited for gets a fresh clock."""
        state = self.state
        if state.live and state.live.turn:
            turns.start_clock(state, state.live)
        elif state.stage in SHUFFLING:
            state.wait(state.stage, shuffling.SEED_SECONDS)

    def _pass_time(self, now: float) -> None:
        state = self.state
        passed, state.now = max(0.0, now - state.now), now
        if passed > LONGEST_SILENCE_SECONDS:
            if self._clock_runs() and state.due is not None:
                self._wake()
                self._change()
        else:
            state.clock += passed * self._clock_runs()
            if self._is_host_missed:
                self._missing = self._missing[0], self._missing[1] + passed

    def _go_on(self) -> None:
        self._keep_hand()
        while self._clock_runs() and self._step():
            self._change()
            self._keep_hand()
        self._look_for_host()

    def _look_for_host(self) -> None:
        lobby, host = self.lobby, self.lobby.players[self.lobby.host]
        self._is_host_missed = host.away or not host.present or lobby.host_called
        if self._missing[0] != host.id or not self._is_host_missed:
            self._missing = host.id, 0.0
        gone = self._missing[1] >= HOST_ABSENT_SECONDS
        absent = gone or host.away
        if lobby.host_absent != absent or lobby.host_gone != gone:
            lobby.host_absent, lobby.host_gone = absent, gone
            self._change()

    def _keep_hand(self) -> None:
        state = self.state
        if state.news.hand_changed and state.live:
            state.news.hand_changed = False
            by_chips = self.lobby.settings.tournament
            standings = {
                player.id: player.stack if by_chips else cash_net(player)
                for player in self.lobby.players.values()
                if player.stats.hands
            }
            self._finished.append(Finished(state.live.as_past(), standings))

    def _step(self) -> bool:
        """Do the next thing that is due, if there is one."""
        state, live = self.state, self.state.in_play()
        late = state.due is not None and state.clock >= state.due
        if state.stage in SHUFFLING:
            return dealing.shuffle(state, late, self.rng)
        if live is None:
            return self._between_hands(late)
        if late and state.stage == "turn":
            turns.clock_runs_out(state, live, self.rng)
        elif late:
            turns.run_out(state, live)
        return late

    def _between_hands(self, late: bool) -> bool:
        state, lobby = self.state, self.lobby
        before = state.stage, state.due
        if lobby.status == "ending":
            if late or state.stage != "pause":
                hosting.close(state)
                return True
        elif state.stage == "pause" and not late:
            pass
        elif tournament.is_decided(lobby):
            hopeful = [player for player in lobby.seated() if tournament.may_rebuy(state, player)]
            if not hopeful or (late and state.stage == "waiting"):
                hosting.close(state)
                return True
            if any(player.request for player in hopeful):
                state.wait("waiting", None)
            elif state.stage != "waiting" or state.due is None:
                state.wait("waiting", LAST_REBUY_SECONDS)
        elif not readiness.can_deal(state):
            state.wait("waiting", None)
        elif state.clock < state.read_by:
            state.stage, state.due = "pause", state.read_by
        elif state.stage == "waiting":
            state.wait("pause", FIRST_HAND_SECONDS)
        elif not choosing.awaits_choice(state) or (late and state.stage == "choosing"):
            state.wait("shuffling", shuffling.SEED_SECONDS)
        elif state.stage == "pause":
            # A longer list than our three takes a second a game more to read.
            state.wait("choosing", CHOICE_SECONDS + len(lobby.settings.games[3:]))
        lobby.choosing = state.stage == "choosing"
        return (state.stage, state.due) != before
