"""The end of a hand and of the event, as they should come and when they cannot."""

from homegame.events import roster
from homegame.events.changes import Finished
from homegame.events.formats import format_of
from homegame.events.state import State
from homegame.table import stages
from homegame.table.table import Table
from homegame.table.text import Refused

FAULT = "The room ran into a fault"


def hear_report(state: State, table: Table) -> None:
    """Do what the end of a table's hand brings, and keep the hand."""
    report, live, format = table.report, table.live, format_of(state)
    assert live
    if report.hand_ended:
        for number in live.players:
            roster.settle_stack(state, state.players[number])
        format.after_hand(state, table, live)
    report.hand_ended = report.hand_changed = False
    if not state.floor.listener:
        standings = {p.id: format.standing(p) for p in state.at(table) if p.stats.hands}
        hand = live.as_past()
        if state.settings.tournament:
            hand.prizes, hand.other_stacks = state.census.at_stake_beside(live.players)
        state.news.finished.append(Finished(hand, standings))
    state.news.touch(table.number)


def close(state: State) -> None:
    format_of(state).pay_out(state)
    for player in state.players.values():
        player.request = None
    state.status, state.paused = "ended", False
    for table in state.tables.values():
        table.notices = []
        stages.stand_by(table)
    state.news.touch(*state.tables)
    state.say("The game is over. The ledger shows who pays whom.")


def get_past_a_fault(state: State, tables: list[Table]) -> None:
    """Void the hands in play there. With none, the fault would come again, so the game pauses."""
    if not void_hands(state, tables, FAULT) and state.status in ("playing", "ending"):
        state.paused = True
        state.announce(
            f"{FAULT} between hands, so the game is paused. No chip has moved. "
            "The host can resume, change the settings or end the game."
        )


def end_abandoned(state: State) -> None:
    """Nobody is there to finish the hands that were in play, so they are void."""
    if any(player.present for player in state.seated()):
        raise Refused("People are still at that table. Its host can end the game.")
    void_hands(state, state.open_tables(), "The night was ended with nobody here")
    if state.status != "ended":
        close(state)


def void_hands(state: State, tables: list[Table], cause: str) -> bool:
    in_play = [(table, live) for table in tables if (live := table.in_play())]
    for table, live in in_play:
        stages.void_hand(table, live, cause)
        hear_report(state, table)
    return bool(in_play)
