"""Who is connected, and how long the host has not been."""

from collections.abc import Collection
from math import inf

from homegame.events import vouching
from homegame.events.entrant import Entrant
from homegame.events.state import State
from homegame.table import turns
from homegame.table.table import Table

HOST_ABSENT_SECONDS = 60


class Attendance:
    """None of this is stored: after a restart, nobody is here yet."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.connected: set[str] = set()
        for player in state.players.values():
            player.present = False
        self._is_host_missed = True
        self._missing = state.host, 0.0  # the host, and for how long

    def take(self) -> list[Table]:
        """Who is here changes with who holds which seat. Return the tables that this may stir."""
        state, news = self.state, self.state.news
        if state.vouched and vouching.welcome_back(state, self.connected):
            news.touch()
            news.touch(*state.tables)
        self._mark(state.players.values())
        for table in state.tables.values():
            if table.live and table.live.turn:
                # The actor may just have left or come back.
                turns.set_alarm(table, table.live)
        return state.open_tables()

    def connect(self, keys: set[str]) -> list[Table]:
        """As `take`, where all that has changed is who is connected."""
        state, before, self.connected = self.state, self.connected, keys
        if state.vouched or not before:
            return self.take()
        players = [player for key in keys ^ before if (player := state.player_for(key))]
        if not players:
            return []
        self._mark(players)
        theirs = {player.table for player in players}
        return [t for t in state.open_tables() if t.number in theirs or t.stage == "waiting"]

    def _mark(self, players: Collection[Entrant]) -> None:
        state = self.state
        here, hosts = set(map(state.keys.get, self.connected)), state.hosts()
        for player in players:
            if player.present != (player.id in here):
                player.present = player.id in here
                state.news.touch(player.table)
            if player.present and player.id in hosts:
                self._note_company(player.id)

    def _note_company(self, host: int) -> None:
        state = self.state
        seated = {player.id for player in state.seated()}
        if not seated <= state.companies[host]:
            state.companies[host] |= seated
            state.news.touch()

    def pass_time(self, seconds: float) -> None:
        if self._is_host_missed:
            self._missing = self._missing[0], self._missing[1] + seconds

    def look_for_host(self) -> None:
        state = self.state
        if (host := state.players.get(state.host)) is None:
            return
        self._is_host_missed = host.away or not host.present or state.host_called
        if self._missing[0] != host.id or not self._is_host_missed:
            self._missing = host.id, 0.0
        gone = self._missing[1] >= HOST_ABSENT_SECONDS
        absent = gone or host.away
        if state.host_absent != absent or state.host_gone != gone:
            state.host_absent, state.host_gone = absent, gone
            state.news.touch()

    def seconds_until_host_is_gone(self) -> float:
        is_counting = self._is_host_missed and self.connected and not self.state.host_gone
        return HOST_ABSENT_SECONDS - self._missing[1] if is_counting else inf
