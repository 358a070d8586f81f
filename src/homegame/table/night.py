"""What the room keeps of a table besides the table itself: who played, and what came of it."""

from msgspec import Struct

from homegame.table.games import title_of_games
from homegame.table.house import title_of
from homegame.table.ledger import ledger
from homegame.table.state import State


class Entry(Struct, frozen=True):
    player: int
    person: str | None  # a bot is nobody
    name: str
    bought: int
    net: int  # nothing until the night has ended
    place: int | None
    biggest_pot: int


class Night(Struct, frozen=True):
    title: str
    game: str
    currency: str
    tournament: bool
    ended: bool
    hands: int
    entries: list[Entry]
    vouched: list[tuple[str, int]]  # a key, and the player that it stands in for


def version_of(state: State) -> object:
    """A night need be stored again only when this has changed."""
    lobby = state.lobby
    names = [(player.name, player.bought > 0) for player in lobby.players.values()]
    return lobby.status, lobby.settings, names, [*state.people.values()], [*state.vouched]


def night_of(state: State) -> Night:
    lobby, settings = state.lobby, state.lobby.settings
    ended, entries = lobby.status == "ended", []
    for row in ledger(state, with_pots=False):
        player = lobby.players[row.player]
        result = row.bought_in, row.net * ended, player.place, player.stats.biggest_pot
        entries.append(Entry(player.id, state.people.get(player.id), player.name, *result))
    vouched = [(key, vouch.player) for key, vouch in state.vouched.items() if key in state.keys]
    about = title_of(lobby), title_of_games(settings), settings.currency, settings.tournament
    return Night(*about, ended, lobby.hands, entries, vouched)
