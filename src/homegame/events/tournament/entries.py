"""Buying in: before the start, late, again, and the add-on."""

from homegame.events import roster
from homegame.events.commands import AddOn
from homegame.events.entrant import Entrant
from homegame.events.settings import Settings
from homegame.events.state import State
from homegame.events.terms import Price
from homegame.events.tournament import seats
from homegame.events.tournament.census import Census
from homegame.events.tournament.places import forfeit, tell_of
from homegame.events.tournament.structure import add_on_level
from homegame.table.live import LiveHand
from homegame.table.text import Refused

DRAWN = "You have drawn a seat at table {}."


def most_entrants(settings: Settings) -> int:
    """Tables of two could not be kept even: with an odd number, someone would have no game."""
    return settings.most_entrants if settings.open_seats > 2 else 2


def is_within(state: State, levels: int) -> bool:
    """A level's break is still part of it."""
    return state.status in ("open", "playing") and max(1, state.progress.level) <= levels


def entry_is_open(state: State) -> bool:
    return state.status == "open" or is_within(state, state.settings.late_levels)


def rebuys_are_open(state: State) -> bool:
    return is_within(state, state.settings.rebuy_levels)


def add_on_is_open(state: State) -> bool:
    is_due = state.status == "playing" and state.progress.level == add_on_level(state.settings)
    return is_due and state.settings.add_on > 0


def buying_in_is_open(state: State) -> bool:
    return entry_is_open(state) or rebuys_are_open(state)


def someone_has_asked(state: State) -> bool:
    """To buy back in, and waits for the host."""
    return any(player.request for player in state.census.out)


def field_is_settled(state: State) -> bool:
    """From then on a place, once taken, stands."""
    is_asked = state.status == "playing" and someone_has_asked(state)
    return not (buying_in_is_open(state) or is_asked)


def places_left(state: State) -> int:
    is_open = state.settings.tournament and entry_is_open(state)
    return is_open * (most_entrants(state.settings) - len(state.census.entrants))


def why_no_seat(state: State, player: Entrant | None) -> str:
    if player and player.busted:
        return "" if usual_price(state, player) else "There is no way back into this tournament."
    if not entry_is_open(state):
        is_over = state.settings.late_levels
        return "Late entry is over." if is_over else "The tournament has started."
    return "" if places_left(state) else "The tournament is full."


def usual_price(state: State, player: Entrant | None) -> Price | None:
    settings = state.settings
    if player is None or not player.bought:
        return Price("buy-in", settings.buy_in, settings.stack)
    if state.status != "playing" or player.bot or not player.busted:
        return None
    # What was asked for in time is not lost, nor changed, while it waits for the host.
    level = player.request.level if player.request else state.progress.level
    if settings.rebuy_levels >= max(1, level):
        return Price("rebuy", settings.buy_in, settings.stack)
    if player.request or (player.re_entries < settings.re_entries and entry_is_open(state)):
        return Price("re-entry", settings.buy_in, settings.stack)
    return None


def check_seat(state: State, seat: int | None, amount: int | None) -> int:
    return state.settings.buy_in


def check_rebuy(state: State, player: Entrant, amount: int | None) -> int:
    if not (player.busted and usual_price(state, player)):
        raise Refused("A rebuy is for a player with no chips, while rebuys are open.")
    return state.settings.buy_in


def enter(state: State, player: Entrant, price: Price) -> None:
    """Each buy-in puts a new bounty on his head."""
    roster.book(state, player, price.kind, price.amount)
    player.stack += price.chips
    player.bounty = state.settings.bounty
    state.census.admit(player)
    if len(state.census.left) > 1:
        state.progress.last_call = None


def take_seat(state: State, player: Entrant, seat: int | None, amount: int) -> None:
    if state.status == "open":
        seats.seat_for_now(state, player)
    else:
        seats.draw_a_seat(state, player, DRAWN)
    enter(state, player, Price("buy-in", amount, state.settings.stack))
    tell_of(state, player, f"{player.name} sits down with {state.chips(player.stack)}.")


def rebuy(state: State, player: Entrant, amount: int) -> None:
    """A rebuy keeps its chair, unless that has been needed. A re-entry draws a new one."""
    price = usual_price(state, player)
    assert price
    is_again = price.kind == "re-entry"
    is_full = state.census.counts[player.table] >= state.settings.open_seats
    if is_again or is_full or player.seat is None:
        seats.draw_a_seat(state, player, DRAWN)
    player.re_entries += is_again
    enter(state, player, price)
    verb = "re-enters" if is_again else "rebuys"
    tell_of(state, player, f"{player.name} {verb} for {state.money(amount)}.")


def add_on_price(state: State, player: Entrant) -> Price | None:
    if add_on_is_open(state) and player.is_in_play and not (player.added_on or player.leaving):
        return Price("add-on", state.settings.add_on, state.settings.add_on_chips)
    return None


def add_on(state: State, player: Entrant, command: AddOn) -> None:
    if player.added_on:
        raise Refused("You have had your add-on.", "turn")
    if (price := add_on_price(state, player)) is None:
        raise Refused("There is no add-on to be had now.")
    player.added_on = True
    roster.book(state, player, price.kind, price.amount)
    roster.give_chips(state, player, price.chips)
    if state.is_dealt_in(player):
        state.progress.adding_on.add(player.id)
    chips, cost = state.chips(price.chips), state.money(price.amount)
    tell_of(state, player, f"{player.name} adds on {chips} for {cost}.")


def settle_add_ons(state: State, live: LiveHand) -> None:
    """One that is bought during a hand is no way to outlast that hand."""
    settings, waiting = state.settings, state.progress.adding_on
    for seat, player in enumerate(state.players[number] for number in live.players):
        if player.id not in waiting:
            continue
        waiting.remove(player.id)
        state.news.touch()
        if not (live.is_void or live.hand.stacks[seat]):
            player.stack, player.added_on = max(0, player.stack - settings.add_on_chips), False
            roster.book(state, player, "refund", -settings.add_on)
            state.census.forget()
            tell_of(state, player, f"{player.name} has lost every chip, so the add-on is refunded.")


def sit_out(player: Entrant, out: bool) -> None:
    player.away = out


def stand_up(state: State, player: Entrant) -> None:
    if state.status == "open":
        roster.book(state, player, "refund", -player.bought)
        player.bounty = 0
        state.census = Census(state.players.values(), state.settings)
        tell_of(state, player, f"{player.name} leaves.")
    else:
        if not player.busted:
            forfeit(state, player)
        state.progress.kept.pop(player.id, None)
        tell_of(state, player, f"{player.name} leaves the tournament.")
    player.moved = ""
    roster.vacate(state, player)
    state.news.touch()


def turn_away_latecomers(state: State) -> None:
    for asker, _ in state.queue() if not entry_is_open(state) else ():
        if not asker.bought:
            roster.turn_down(state, asker)
