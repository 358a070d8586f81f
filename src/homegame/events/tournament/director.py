"""Running the tables together: when each may deal, hand for hand, and the end."""

from math import inf

from homegame.events.entrant import Entrant
from homegame.events.state import State
from homegame.events.terms import Waiting
from homegame.events.tournament import clock, deals, entries, places, seats
from homegame.history.amounts import ordinal
from homegame.table.live import LiveHand
from homegame.table.stages import BETWEEN_HANDS
from homegame.table.table import Table

LAST_CALL_SECONDS = 20
KEPT_SECONDS = 45


def start(state: State) -> None:
    state.progress.level_ends = state.clock
    seats.draw_for_the_start(state)
    clock.begin_level(state)
    watch_for_the_bubble(state)


def may_come_back(state: State, player: Entrant) -> bool:
    return bool(player.busted and entries.usual_price(state, player))


def after_hand(state: State, table: Table, live: LiveHand) -> None:
    progress, players = state.progress, [state.players[number] for number in live.players]
    if seats.is_short(state, table) != (table.number in progress.short):
        progress.short ^= {table.number}
        state.news.touch()
    if progress.to_play is not None:
        progress.to_play.discard(table.number)
        state.news.touch()
    for player in players:
        player.moved = ""
    if progress.adding_on:
        entries.settle_add_ons(state, live)

    if beaten := [seat for seat, player in enumerate(players) if not player.stack]:
        for seat in beaten:
            places.knock_out(state, live, seat)
        progress.kept = {p: until for p, until in progress.kept.items() if until > state.clock}
        for player in (players[seat] for seat in beaten):
            if may_come_back(state, player):
                progress.kept[player.id] = state.clock + KEPT_SECONDS
            places.tell_of(state, player, going_out(state, player))
        progress.moment += progress.to_play is None
        state.news.touch()
    # Of those who leave in one hand, the shorter stack goes first.
    for player in sorted(players, key=lambda player: player.stack):
        if player.leaving:
            entries.stand_up(state, player)
    watch_for_the_bubble(state)
    state.census.forget("stacks")
    state.news.is_everywhere = True


def going_out(state: State, player: Entrant) -> str:
    if player.place and entries.field_is_settled(state) and state.progress.to_play is None:
        return f"{player.name} is out, in {ordinal(player.place)} place."
    return f"{player.name} is out of chips."


def is_the_bubble(state: State) -> bool:
    """While anyone may buy in, nobody knows who is one place from the prizes."""
    census = state.census
    if len(census.counts) < 2 or entries.buying_in_is_open(state):
        return False
    return len(census.left) == len(census.prizes) + 1


def watch_for_the_bubble(state: State) -> bool:
    """The hands that are being played as it comes are the first of hand for hand."""
    if state.progress.to_play is not None or not is_the_bubble(state):
        return False
    state.progress.to_play = {t.number for t in state.open_tables() if t.stage not in BETWEEN_HANDS}
    state.say("One more player goes out before the prizes, so play is hand for hand.")
    return True


def arrange(state: State, table: Table) -> bool:
    """Hand for hand, nobody moves until every table has played."""
    if len(state.tables) == 1 or state.status == "open" or state.progress.to_play is not None:
        return False
    out = [p for p in state.at(table) if p.busted and p.seat is not None]
    gone = [player for player in out if not may_come_back(state, player)]
    if gone and len(state.census.counts) > 1:
        for player in gone:
            player.seat = None
        state.news.touch(table.number)
        return True
    return seats.even_out(state, table)


def can_deal(state: State, table: Table) -> bool:
    return state.census.counts[table.number] > 1


def hold(state: State, table: Table) -> Waiting | None:
    progress = state.progress
    if len(state.census.left) < 2:
        is_asked = progress.last_call is None or entries.someone_has_asked(state)
        return Waiting("approval") if is_asked else Waiting("rebuy", progress.last_call)
    if progress.offer:
        return Waiting("deal", progress.offer.until)
    if progress.on_break:
        return Waiting("break", progress.level_ends)
    if progress.to_play is not None:
        is_due = table.number in progress.to_play and can_deal(state, table)
        return None if is_due else Waiting("tables")
    if seats.is_time_for_the_final_table(state):
        return Waiting("tables")
    has_waited = table.number in progress.short and seats.is_short(state, table)
    return Waiting("balance") if has_waited or not can_deal(state, table) else None


def go_on(state: State) -> bool:
    if state.status == "open":
        return start_on_time(state)
    if state.status != "playing":
        return False
    if clock.keep_time(state) or deals.follow_up(state) or watch_for_the_bubble(state):
        return True
    if not state.all_tables_wait():
        return False
    if len(state.census.left) < 2:
        return call_the_end(state)
    if (to_play := state.progress.to_play) is not None:
        if any(can_deal(state, state.tables[number]) for number in to_play):
            return False
        end_the_round(state)
    elif seats.is_time_for_the_final_table(state):
        seats.draw_the_final_table(state)
    else:
        return False
    state.news.touch()
    return True


def end_the_round(state: State) -> None:
    progress = state.progress
    progress.to_play, is_settled = None, entries.field_is_settled(state)
    for player in state.census.entrants if is_settled else ():
        if player.busted and player.busted[0] == progress.moment and player.busted[1] > 0:
            state.say(going_out(state, player))
    progress.moment += 1
    while any(arrange(state, table) for table in state.open_tables()):
        pass
    if seats.is_time_for_the_final_table(state):
        seats.draw_the_final_table(state)
    if is_the_bubble(state):
        progress.to_play = set(state.census.counts)
    elif is_settled and len(state.census.left) <= len(state.census.prizes):
        state.announce("Everyone who is left wins a prize.", "bubble")


def call_the_end(state: State) -> bool:
    """One player is left. Whoever may buy back in has a moment, and longer if he has asked."""
    progress = state.progress
    has_a_chair = any(p.seat is not None and may_come_back(state, p) for p in state.census.out)
    is_in_time = progress.last_call is None or state.clock < progress.last_call
    if not ((has_a_chair and is_in_time) or entries.someone_has_asked(state)):
        state.status = "ending"
    elif progress.last_call is None:
        progress.last_call = state.clock + LAST_CALL_SECONDS
    else:
        return False
    state.news.touch()
    return True


def start_on_time(state: State) -> bool:
    if seconds_to_start(state) > 0:
        return False
    state.status = "playing"
    state.say("It is time, so the tournament starts.")
    start(state)
    return True


def seconds_to_start(state: State) -> float:
    """With only one entrant when the time comes, it starts as soon as there is a second."""
    is_due = state.settings.starts_at and len(state.census.left) > 1
    return state.settings.starts_at - state.now if is_due else inf


def seconds_to_go_on(state: State) -> float:
    progress = state.progress
    if state.status != "playing":
        return seconds_to_start(state) if state.status == "open" else inf
    is_counting_down = progress.last_call is not None and not entries.someone_has_asked(state)
    times = (
        progress.level_ends,
        progress.last_call if is_counting_down else None,
        progress.offer.until if progress.offer else None,
    )
    kept = (until for until in progress.kept.values() if until > state.clock)
    return min(time for time in (*times, *kept) if time is not None) - state.clock
