"""A table's public parts as JSON: each encoded once for everyone, and only when it has changed."""

from collections.abc import Collection
from typing import Any

from msgspec import Raw
from msgspec.json import encode

from homegame.events import house
from homegame.events.state import State
from homegame.events.tournament.scoreboard import scoreboard
from homegame.events.views import lobby_of, waiting
from homegame.table.live import LiveHand
from homegame.table.shuffling import open_pack
from homegame.table.story import Holding, event_row, tally_of
from homegame.table.table import Table


def member(name: str, part: object) -> bytes:
    """Of a JSON object, with the comma before it."""
    return b',"%b":%b' % (name.encode(), encode(part))


def extended(array: bytes, rows: list[Any]) -> bytes:
    return b"%b,%b" % (array[:-1], encode(rows)[1:]) if len(array) > 2 else encode(rows)


class Parts:
    """What one audience has been sent of one table."""

    __slots__ = (
        *("parts", "_house", "_shuffle", "_live", "_packs"),
        *("_told", "_events", "_tallies", "_holdings", "_ahead"),
    )

    def __init__(self) -> None:
        self.parts: dict[str, bytes] = {}
        self._house: object = None
        self._shuffle: object = None
        self._start(None)

    def _start(self, live: LiveHand | None) -> None:
        self._live, self._packs, self._told = live, 0, 0
        self._events = self._tallies = b"[]"
        self._holdings: list[Holding] = []
        self._ahead: object = None

    def refresh(self, state: State, table: Table, only_moves: bool) -> list[bytes]:
        """Return the parts that have changed."""
        changed: list[bytes] = []
        if not (only_moves and self.parts):
            self._refresh_table(state, table, changed)
        if live := table.live:
            if live is not self._live:
                self._start(live)
                self._put("deal", live.deal, changed)
            if self._packs != len(live.packs):
                self._packs = len(live.packs)
                self._put("packs", [pack.after_the_deal() for pack in live.packs], changed)
            self._put("play", self._play(live), changed)
        return changed

    def players_with_news(self, table: Table) -> Collection[int]:
        """Those whose own cards or choices have changed since this was last asked."""
        live = table.live
        if live is None:
            return ()
        holdings, ahead, before = live.holdings, live.ahead, self._holdings
        if holdings is before and ahead == self._ahead:
            return ()
        players = live.players
        if len(holdings) == len(before) and ahead == self._ahead:
            players = [players[seat] for seat, own in enumerate(holdings) if own != before[seat]]
        self._holdings, self._ahead = holdings, dict(ahead)
        return players

    def _refresh_table(self, state: State, table: Table, changed: list[bytes]) -> None:
        """All that a plain move leaves as it was."""
        self._put("lobby", lobby_of(state, table), changed)
        self._put("waiting", waiting(state, table), changed)
        if state.settings.tournament:
            self._put("tournament", scoreboard(state), changed)
        if (version := house.version_of(state, table)) != self._house:
            self._house = version
            self._put("house", house.house_of(state, table), changed)
        pack = open_pack(table)
        if (version := (pack.id, pack.sealed)) != self._shuffle:
            self._shuffle = version
            self._put("shuffle", pack.before_the_deal(), changed)

    def _play(self, live: LiveHand) -> object:
        """The log is most of it, and only grows."""
        play: Any = live.play_without_log()
        if self._told < live.told:
            news, self._told = live.log[self._told :], live.told
            self._events = extended(self._events, [*map(event_row, news)])
            self._tallies = extended(self._tallies, [*map(tally_of, news)])
        play.events, play.tallies = Raw(self._events), Raw(self._tallies)
        return play

    def _put(self, name: str, part: object, changed: list[bytes]) -> None:
        encoded = member(name, part)
        if encoded != self.parts.get(name):
            self.parts[name] = encoded
            changed.append(encoded)
