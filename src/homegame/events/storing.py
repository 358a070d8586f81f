"""An event as bytes, and back."""

from random import Random

from msgspec import Raw, Struct
from msgspec.json import Decoder, encode

from homegame.events.changes import EVENT, Changes, Stored
from homegame.events.entrant import Entrant
from homegame.events.formats import format_of
from homegame.events.state import State
from homegame.table import stages, turns
from homegame.table.live import Step
from homegame.table.table import Table


class StoredTable(Struct):
    table: Table
    players: list[Entrant]


class Moves(Struct, array_like=True):
    """This is stored with every change, so the floor's counts are those of the latest."""

    clock: float
    hands: int
    notes: int
    made: list[Raw]


decode_state, decode_table = Decoder(State).decode, Decoder(StoredTable).decode
decode_moves, decode_move = Decoder(Moves).decode, Decoder(tuple[float, Step]).decode


def whole(state: State, part: int) -> bytes:
    if part == EVENT:
        return encode(state)
    table = state.tables[part]
    return encode(StoredTable(table, list(state.at(table))))


def moves_of(state: State, made: list[Raw]) -> bytes:
    floor = state.floor
    return encode(Moves(floor.clock, floor.hands, floor.notes, made))


def dump(state: State) -> Stored:
    return {part: (whole(state, part), moves_of(state, [])) for part in (EVENT, *state.tables)}


def take_changes(state: State) -> Changes:
    news, floor, states, moves = state.news, state.floor, {}, {}
    for part, is_whole in news.parts.items():
        if is_whole:
            states[part] = whole(state, part)
            news.moves.pop(part, None)
        moves[part] = moves_of(state, news.moves.get(part, []))
    changes = Changes(states, moves, floor.said, news.entries, news.finished, news.is_everywhere)
    news.parts, floor.said, news.entries, news.finished, news.is_everywhere = {}, [], [], [], False
    return changes


def unpack(stored: Stored, rng: Random, now: float) -> State:
    """Each table is as it was at its last whole state. `resume` makes its moves."""
    state = decode_state(stored[EVENT][0])
    state.rng, floor, players = rng, state.floor, []
    for part in sorted(stored):
        moves = decode_moves(stored[part][1])
        floor.clock, floor.hands = max(floor.clock, moves.clock), max(floor.hands, moves.hands)
        floor.notes = max(floor.notes, moves.notes)
        if part != EVENT:
            kept = decode_table(stored[part][0])
            state.tables[part], kept.table.floor = kept.table, floor
            kept.table.players.update({player.id: player for player in kept.players})
            state.news.moves[part] = moves.made
            players += kept.players
    state.players.update({player.id: player for player in sorted(players, key=lambda p: p.id)})
    floor.now = now
    format_of(state).refresh(state)
    return state


def resume(state: State, table: Table) -> None:
    floor, clock = state.floor, state.clock
    try:
        for move in state.news.moves[table.number]:
            assert table.live
            floor.clock, step = decode_move(move)
            turns.make_move(table, table.live, step, state.rng)
    finally:
        floor.clock = clock
    stages.wake(table)
