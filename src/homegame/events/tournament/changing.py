"""What the host may change of a tournament, given what people have paid for."""

from homegame.events.settings import Settings
from homegame.events.state import State
from homegame.events.tournament import entries, seats
from homegame.events.tournament.structure import add_on_level, level_of, stakes_of
from homegame.table.text import Refused

AT_THE_START = (
    *("stack", "prizes", "paid_places", "rebuy_levels", "re_entries"),
    *("add_on", "add_on_chips", "starts_at"),
)


def refresh(state: State) -> None:
    state.floor.stakes = stakes_of(state.settings, state.progress.level)
    census = state.census
    census.settings = state.settings
    census.forget()
    if state.status == "ended" and state.floor.hands:
        for player, place, _ in census.results(of_all=True):
            player.place = place


def locked(state: State) -> dict[str, str]:
    locked = dict.fromkeys(("buy_in", "bounty"), "This is fixed, because the ledger counts by it.")
    if state.status != "open":
        locked |= dict.fromkeys(AT_THE_START, "This was fixed when the tournament started.")
        if state.settings.levels:
            locked["antes"] = "This is fixed, because the levels' antes were sized for it."
        if entries.rebuys_are_open(state):
            locked["level_minutes"] = "This is fixed for as long as rebuys are open."
        if state.progress.offer or (state.census.owed and not entries.buying_in_is_open(state)):
            locked["late_levels"] = "This is fixed, because the prizes are being settled."
    return locked


def check_settings(state: State, new: Settings) -> None:
    old, entrants = state.settings, len(state.census.entrants)
    is_new_time = new.starts_at != old.starts_at or not state.tables
    if is_new_time and 0 < new.starts_at < state.now:
        raise Refused("That time has passed.", "starts_at")
    if entrants > entries.most_entrants(new):
        field = "most_entrants" if entrants > new.most_entrants else "seats"
        raise Refused(f"{entrants:,} players have entered, which is too many.", field)
    if state.status != "open":
        new.check_room_for(max(state.census.counts.values(), default=0))
    if new.add_on and add_on_level(new) < state.progress.level <= add_on_level(old):
        raise Refused("This level must stay in it, or the add-on would be lost.", "late_levels")
    for number in range(1, state.progress.level + 1) if new.levels != old.levels else ():
        if level_of(new, number) != level_of(old, number):
            raise Refused(f"Level {number} has begun, so it stays as it is.", f"levels.{number}")


def follow_settings(state: State, old: Settings) -> None:
    new = state.settings
    refresh(state)
    if state.status == "open":
        for player in state.census.left:
            player.stack = max(1, player.stack + new.stack - old.stack)
        if new.open_seats != old.open_seats:
            seats.seat_all_for_now(state)
    entries.turn_away_latecomers(state)
