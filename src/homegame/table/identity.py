"""Which browser is which player, and moving a player to another device."""

from hashlib import sha256

from homegame.table.commands import OfferSeat, TakeSeat
from homegame.table.lobby import Player
from homegame.table.state import State
from homegame.table.text import Refused

OFFER_SECONDS = 600


def hashed(secret: str) -> str:
    """Secrets are long and random, so a plain hash is enough to keep them out of storage."""
    return sha256(secret.encode()).hexdigest()[:32]


def withdraw_offer(state: State, player: int) -> None:
    state.seat_offers = {code: o for code, o in state.seat_offers.items() if o[0] != player}


def unbind(state: State, player: int) -> None:
    """No browser is this player any more, and no link makes one so."""
    state.keys = {key: owner for key, owner in state.keys.items() if owner != player}
    withdraw_offer(state, player)


def offer_seat(state: State, player: Player, command: OfferSeat) -> None:
    """Let whoever has the code become this player, once. It replaces his earlier offer."""
    withdraw_offer(state, player.id)
    state.seat_offers[hashed(command.code)] = player.id, state.now + OFFER_SECONDS


def take_offered_seat(state: State, key: str, command: TakeSeat) -> None:
    number, until = state.seat_offers.get(hashed(command.code), (0, 0.0))
    # A clock that has been set back must not give a link a longer life.
    if not 0 <= until - state.now <= OFFER_SECONDS + 1:
        raise Refused("That link has been used or has expired. Make a new one.")
    if state.keys.get(key, number) != number:
        raise Refused("This browser already has a player at this table.")
    state.tell_browsers(number, "moved")
    unbind(state, number)
    state.keys[key] = number
    state.fates.pop(key, None)
    state.lobby.players[number].present = True
