"""A table as store format 1 has it, made into an event with one table."""

from collections.abc import Iterator
from typing import Any

from msgspec import Raw, convert
from msgspec.json import decode, encode

from homegame.events.changes import EVENT, Entry, Kind, Stored
from homegame.events.entrant import Entrant
from homegame.events.settings import Settings
from homegame.events.state import State
from homegame.events.storing import Moves, StoredTable
from homegame.table.table import Table


def as_event(whole: bytes, moves: bytes) -> tuple[Stored, list[Entry]]:
    """With the ledger's lines that bring each player's totals to what they were."""
    old = decode(whole, type=dict[str, Any])
    lobby = old["lobby"]
    players = [entrant_from(player) for player in lobby["players"].values()]
    settings = convert(lobby["settings"], Settings)
    # A tournament was one table, so no more could enter than it seats.
    lobby["settings"]["most_entrants"] = settings.open_seats
    progress = {name: lobby[name] for name in ("level", "level_ends")}
    if settings.tournament and lobby["status"] != "open" and not lobby["level"]:
        # Its first level was to begin with the first hand.
        progress["level_ends"] = old["clock"]

    totals = enumerate(totals_of(players, settings), 1)
    entries = [Entry(n, old["now"], p.id, p.name, kind, size) for n, (p, kind, size) in totals]
    event = {
        "progress": progress | {"moment": lobby["hands"] + 1},
        "people": {player: key for key, player in old["keys"].items()},
        "companies": {lobby["host"]: [p.id for p in players if p.seat is not None]},
        "entries": len(entries),
    }
    state = convert(old | lobby | event, State, str_keys=True)
    table = convert(old | lobby | {"number": 1}, Table, str_keys=True)

    def with_counts(made: bytes) -> bytes:
        steps = decode(made, type=list[tuple[float, Raw]])
        clock = max([old["clock"], *(clock for clock, _ in steps)])
        return encode(Moves(clock, lobby["hands"], old["notes"], [Raw(encode(s)) for s in steps]))

    kept = encode(StoredTable(table, players))
    return {EVENT: (encode(state), with_counts(b"[]")), 1: (kept, with_counts(moves))}, entries


def entrant_from(fields: dict[str, Any]) -> Entrant:
    player = convert(fields, Entrant)
    # Chips that were to be taken away are a negative `pending`, and already count as adjusted.
    if player.pending < 0:
        player.taking, player.adjusted = -player.pending, player.adjusted - player.pending
        player.pending = 0
    return player


def totals_of(players: list[Entrant], settings: Settings) -> Iterator[tuple[Entrant, Kind, int]]:
    for player in players:
        lines: dict[Kind, int] = {"buy-in": player.bought}
        if settings.tournament:
            lines["prize"] = player.cashed
        else:
            lines |= {"adjustment": player.adjusted, "cash-out": player.cashed}
        yield from ((player, kind, amount) for kind, amount in lines.items() if amount)
