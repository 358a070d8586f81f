"""What a table does next by itself, from the end of one hand to the end of the next."""

from random import Random

from homegame.table import choosing, dealing, shuffling, turns
from homegame.table.live import LiveHand
from homegame.table.story import Result
from homegame.table.table import Table

FIRST_HAND_SECONDS = 0.5
CHOICE_SECONDS = 15
VOID_SECONDS = 4
SHUFFLING = ("shuffling", "reshuffling")
BETWEEN_HANDS = ("waiting", "pause", "choosing")


def is_late(table: Table) -> bool:
    return table.due is not None and table.floor.clock >= table.due


def do_what_is_due(table: Table, may_deal: bool, rng: Random) -> bool:
    """Do what is due in a shuffle or a hand, and return whether there was anything."""
    late = is_late(table)
    if table.stage in SHUFFLING:
        return dealing.shuffle(table, late, may_deal, rng)
    assert table.live
    if late and table.stage == "turn":
        turns.clock_runs_out(table, table.live, rng)
    elif late:
        turns.run_out(table, table.live)
    return late


def stand_by(table: Table) -> bool:
    """Deal nothing for now. Return whether that is a change."""
    was_waiting = table.stage == "waiting" and table.due is None
    table.wait("waiting", None)
    return not was_waiting


def get_ready(table: Table) -> bool:
    """Take a step towards the next shuffle, and return whether there was one to take."""
    before = table.stage, table.due
    if table.clock < table.read_by:
        table.wait_until("pause", table.read_by)
    elif table.stage == "waiting":
        table.wait("pause", FIRST_HAND_SECONDS)
    elif not choosing.awaits_choice(table) or (table.stage == "choosing" and is_late(table)):
        table.wait("shuffling", shuffling.SEED_SECONDS)
    elif table.stage == "pause":
        # A longer list than our three takes a second a game more to read.
        table.wait("choosing", CHOICE_SECONDS + len(table.stakes.games[3:]))
    return (table.stage, table.due) != before


def wake(table: Table) -> None:
    """Pages need a moment to come back, so whoever is waited for gets a fresh clock."""
    if table.live and table.live.turn:
        turns.start_clock(table, table.live)
    elif table.stage in SHUFFLING:
        table.wait(table.stage, shuffling.SEED_SECONDS)


def void_hand(table: Table, live: LiveHand, cause: str) -> None:
    """A hand changes no stack until it ends, so dropping it gives every chip back."""
    table.live = LiveHand(live.deal, live.packs, result=Result([], 0, void=True))
    table.report.hand_ended = table.report.hand_changed = True
    table.announce(f"{cause}, so hand {live.deal.number} is void. Everyone has their chips back.")
    table.wait("pause", VOID_SECONDS)
