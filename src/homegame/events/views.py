"""What one person is sent. It is built from the public parts of one table, and his own cards."""

from typing import Literal, cast

from msgspec import Struct

from homegame.events import vouching
from homegame.events.entrant import Entrant
from homegame.events.formats import format_of
from homegame.events.house import House
from homegame.events.offers import Claimant, May, claimant
from homegame.events.settings import Settings
from homegame.events.state import Fate, State, Status
from homegame.events.terms import Waiting
from homegame.events.tournament.scoreboard import Scoreboard, prize_of
from homegame.table.awards import beaten_by, has_mucked
from homegame.table.fair.pack import PublicPack
from homegame.table.floor import Note
from homegame.table.games import GameName
from homegame.table.player import clockwise
from homegame.table.story import Deal, Holding, Play
from homegame.table.table import Notice, Table


class Lobby(Struct):
    """Who is at one table, and how it and its event stand between hands."""

    settings: Settings
    stakes: Settings  # the same, with a tournament's blinds filled in
    game: GameName
    host: int
    host_absent: bool
    host_gone: bool
    host_called: bool
    former_hosts: list[int]
    players: dict[int, Entrant]  # also the host and those in the last hand, wherever they are now
    status: Status
    paused: bool
    hands: int
    orbit: int
    chooser: int | None
    choice: GameName | None
    choosing: bool
    level: int
    level_ends: float
    notices: list[Notice]
    table: int

    def seated(self) -> list[Entrant]:
        here = (p for p in self.players.values() if p.table == self.table and p.seat is not None)
        return clockwise(here, -1)


class You(Struct):
    player: int | None
    holding: Holding | None = None
    ahead: Literal["check/fold", "call"] | None = None
    beaten: str = ""  # the card that his mucked hand lost by, to one of the same name
    fate: Fate | None = None  # what became of this browser's request, or of its seat
    claim: Claimant | None = None  # his own, while it waits
    vouched: bool = False
    elsewhere: Entrant | None = None  # his player, while he watches another table
    rank: int = 0  # by chips, among those who are left in a tournament
    prize: int = 0  # what his place pays, once he is out or it is over


class Refusal(Struct, frozen=True):
    reason: str
    field: str | None = None
    ref: int | None = None
    name_taken: bool = False


class Update(Struct, omit_defaults=True):
    """A message to a browser. A part that has not changed since the last one is left out."""

    clock: float | None = None
    lobby: Lobby | None = None
    tournament: Scoreboard | None = None
    shuffle: PublicPack | None = None
    deal: Deal | None = None
    packs: list[PublicPack] | None = None
    play: Play | None = None
    house: House | None = None
    waiting: Waiting | None = None
    you: You | None = None
    may: May | None = None
    notes: list[Note] = []
    done: list[int] = []
    refused: Refusal | None = None
    trouble: str | None = None


def table_shown(state: State, key: str, wanted: int) -> Table:
    """A player is shown his own. Anyone else has the one that he wants, or the next still open."""
    player = state.player_for(key)
    if player and (player.is_in_play or not wanted):
        wanted = player.table
    table = state.tables.get(wanted)
    if table and not table.is_closed:
        return table
    return min(state.open_tables(), key=lambda table: table.number < wanted)


def lobby_of(state: State, table: Table) -> Lobby:
    players = state.players
    if len(state.tables) > 1:
        named = *table.players, state.host, *(table.live.players if table.live else ())
        players = {number: players[number] for number in named if number in players}
    return Lobby(
        settings=state.settings,
        stakes=cast(Settings, table.stakes),
        game=table.game,
        host=state.host,
        host_absent=state.host_absent,
        host_gone=state.host_gone,
        host_called=state.host_called,
        former_hosts=state.former_hosts,
        players=players,
        status=state.status,
        paused=state.paused,
        hands=table.live.deal.number if table.live else 0,
        orbit=table.orbit,
        chooser=table.chooser,
        choice=table.choice,
        choosing=table.stage == "choosing",
        level=state.progress.level,
        level_ends=state.progress.level_ends,
        notices=table.notices,
        table=table.number,
    )


def you(state: State, table: Table, key: str) -> You:
    own = You(state.keys.get(key), vouched=key in state.vouched and key in state.keys)
    if key in state.fates:
        own.fate = fate_of(state, key)
    if key in state.claims and (claim := vouching.open_claims(state).get(key)):
        own.claim = claimant(state, claim)
    if state.settings.tournament and (player := state.player_for(key)):
        own.elsewhere = player if player.table != table.number else None
        own.rank, own.prize = state.census.rank_of(player), prize_of(state, player)
    live, seat = table.live, state.seat_seen(key, table)
    if live and seat is not None:
        own.holding = live.holdings[seat]
        own.ahead = live.ahead[seat][0] if seat in live.ahead else None
        if live.result and live.result.made and has_mucked(live.log, seat):
            own.beaten = beaten_by(live.hand.game, live.log, live.play_without_log(), own.holding)
    return own


def fate_of(state: State, key: str) -> Fate | None:
    """To someone who plays on, a declined top-up is soon old news."""
    (fate, hand), player = state.fates[key], state.player_for(key)
    return None if player and player.stack and state.floor.hands > hand + 1 else fate


def waiting(state: State, table: Table) -> Waiting:
    if state.status != "playing" or table.in_play():
        return Waiting("start" if state.status == "open" else "")
    if table.stage == "choosing":
        return Waiting("choice", table.due)
    return (table.stage == "waiting" and format_of(state).hold(state, table)) or Waiting("")
