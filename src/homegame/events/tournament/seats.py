"""Who sits where: the draw, balancing, breaking and the final table."""

from math import ceil

from homegame.events.entrant import Entrant
from homegame.events.state import State
from homegame.table.button import last_big_blind
from homegame.table.games import has_blinds
from homegame.table.player import clockwise
from homegame.table.settings import MAX_SEATS
from homegame.table.table import Table

FINAL_TABLE_PAUSES = 2


def in_play_at(state: State, table: Table) -> list[Entrant]:
    return [player for player in state.at(table) if player.is_in_play]


def free_seats(state: State, table: Table) -> list[int]:
    taken = {player.seat for player in in_play_at(state, table)}
    return [seat for seat in range(state.settings.open_seats) if seat not in taken]


def move(state: State, player: Entrant, table: Table, seat: int, why: str = "") -> None:
    """Whoever is out gives up the chair. A mover takes his part of a carried pot with him."""
    for other in state.at(table):
        if other.seat == seat and other.busted:
            other.seat = None
    if table.number != player.table:
        player.stack, player.carried = player.chips, 0
    state.census.move(player, table.number)
    state.put(player, table, seat)
    player.moved = why
    state.news.touch()


def seat_for_now(state: State, player: Entrant) -> None:
    """Until the draw, people fill the tables as they come."""
    counts, seats = state.census.counts, state.settings.open_seats
    roomy = (table for table in state.open_tables() if counts[table.number] < seats)
    table = next(roomy, None) or state.open_a_table()
    move(state, player, table, free_seats(state, table)[0])


def seat_all_for_now(state: State) -> None:
    tables = state.open_tables()
    for nth, player in enumerate(state.census.left):
        at, seat = divmod(nth, state.settings.open_seats)
        if at == len(tables):
            tables.append(state.open_a_table())
        move(state, player, tables[at], seat)


def draw(state: State, tables: list[Table], why: str) -> None:
    """Everyone who is left is dealt round these tables, and the rest close."""
    players = list(state.census.left)
    state.rng.shuffle(players)
    for nth, player in enumerate(players):
        seat, at = divmod(nth, len(tables))
        move(state, player, tables[at], seat, why.format(tables[at].number))
    for table in state.open_tables():
        if all(table is not kept for kept in tables):
            close(state, table)


def draw_for_the_start(state: State) -> None:
    needed = ceil(len(state.census.left) / state.settings.open_seats)
    tables = state.open_tables()[:needed]
    draw(state, tables, "Seats have been drawn. You are at table {}." * (needed > 1))
    for table in tables if needed > 1 else ():
        table.give_time_to_read(state.settings.pause_seconds)


def draw_the_final_table(state: State) -> None:
    playing = state.tables[state.census.left[0].table].game
    table = state.open_a_table()
    table.game, state.progress.has_final_table = playing, True
    draw(state, [table], "You have reached the final table. Its seats have been drawn.")
    table.give_time_to_read(FINAL_TABLE_PAUSES * state.settings.pause_seconds)
    state.say(f"The last {len(state.census.left)} players are at the final table.")


def draw_a_seat(state: State, player: Entrant, why: str) -> None:
    """At one of the shortest tables, or a new one if all are full. He is counted at none."""
    counts = state.census.counts
    if counts and min(counts.values()) < state.settings.open_seats:
        table = a_shortest_table(state)
    else:
        table = state.open_a_table() if counts else state.open_tables()[0]
    several = len(counts.keys() | {table.number}) > 1
    seat = state.rng.choice(free_seats(state, table))
    move(state, player, table, seat, why.format(table.number) * several)


def a_shortest_table(state: State) -> Table:
    counts = state.census.counts
    fewest = min(counts.values())
    return state.tables[state.rng.choice([n for n in sorted(counts) if counts[n] == fewest])]


def close(state: State, table: Table) -> None:
    for player in state.at(table):
        player.seat = None
    table.close()
    state.news.touch(table.number)
    state.news.touch()


def tables_needed(state: State) -> int:
    """One who has just gone out and may buy back in still counts, or each rebuy would move many."""
    kept = state.progress.kept.items()
    hoping = sum(until > state.clock and bool(state.players[p].busted) for p, until in kept)
    seats = state.settings.open_seats
    return ceil((len(state.census.left) + min(hoping, seats // 2)) / seats)


def is_time_for_the_final_table(state: State) -> bool:
    return len(state.census.counts) > 1 and tables_needed(state) == 1


def is_short(state: State, table: Table) -> bool:
    counts = state.census.counts
    return max(counts.values()) - counts[table.number] > 1


def even_out(state: State, table: Table) -> bool:
    """Break a table that is between hands, or move players from it. Say whether either was done."""
    counts, needed = state.census.counts, tables_needed(state)
    if not counts or counts.keys() == {table.number} or needed == 1 < len(counts):
        return False
    if not counts[table.number] or needed < len(counts):
        break_up(state, table)
    elif counts[table.number] - min(counts.values()) > 1:
        balance(state, table, a_shortest_table(state))
    else:
        return False
    return True


def break_up(state: State, table: Table) -> None:
    players = in_play_at(state, table)
    state.rng.shuffle(players)
    state.census.counts.pop(table.number, None)
    for player in players:
        draw_a_seat(
            state, player, f"Table {table.number} has broken up. You are now at table {{}}."
        )
        state.table_of(player).say(f"{player.name} comes from table {table.number}.")
    close(state, table)


def balance(state: State, table: Table, short: Table) -> None:
    """The next big blind moves, to the seat that will have the big blind soonest."""
    player = clockwise(in_play_at(state, table), big_blind_at(state, table))[0]
    after = big_blind_at(state, short) + 1
    seat = min(free_seats(state, short), key=lambda seat: (seat - after) % MAX_SEATS)
    table.say(f"{player.name} moves to table {short.number}.")
    short.say(f"{player.name} comes from table {table.number}.")
    why = f"You have been moved to table {short.number}, to keep the tables even."
    move(state, player, short, seat, why)


def big_blind_at(state: State, table: Table) -> int:
    blinds = has_blinds(table.stakes, table.game)
    return last_big_blind(table.positions, list(in_play_at(state, table)), blinds)
