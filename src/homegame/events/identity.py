"""Which person is which player, and moving a seat to another.

An event knows a person by a key. Several keys may hold one player: the person's own, and those of
devices that were vouched for as him.
"""

from hashlib import sha256

from msgspec import structs

from homegame.events.commands import OfferSeat, TakeSeat
from homegame.events.entrant import Entrant
from homegame.events.state import State, Vouched
from homegame.table.text import Refused

OFFER_SECONDS = 600


def hashed(secret: str) -> str:
    """Secrets are long and random, so a plain hash is enough to keep them out of storage."""
    return sha256(secret.encode()).hexdigest()[:32]


def bind(state: State, key: str, player: Entrant) -> None:
    """The player is this person, whose results his are."""
    state.keys[key], state.people[player.id] = player.id, key
    state.vouched.pop(key, None)
    state.claims.pop(key, None)
    state.fates.pop(key, None)


def share(state: State, holder: str, key: str) -> None:
    """One browser has shown that it is both, so `key` holds the seat just as `holder` does."""
    if holder not in state.vouched:
        bind(state, key, state.players[state.keys[holder]])
        return
    admit(state, key, structs.replace(state.vouched[holder], offer=None))


def admit(state: State, key: str, vouch: Vouched) -> None:
    """`key` holds the player on somebody's word."""
    state.keys[key], state.vouched[key] = vouch.player, vouch
    state.claims.pop(key, None)
    state.fates.pop(key, None)


def hand_back(state: State, player: int) -> None:
    """The hand in play is his to play again, since he can see it."""
    if live := state.table_of(state.players[player]).live:
        live.unseen = [other for other in live.unseen if other != player]


def drop_vouched(state: State, key: str) -> None:
    state.keys.pop(key, None)
    del state.vouched[key]
    state.tell(key, "dropped")


def withdraw_offer(state: State, player: int) -> None:
    state.seat_offers = {code: o for code, o in state.seat_offers.items() if o[0] != player}


def unbind(state: State, player: int) -> None:
    """Nobody is this player any more, and no link makes anyone so."""
    state.keys = {key: owner for key, owner in state.keys.items() if owner != player}
    state.vouched = {key: vouch for key, vouch in state.vouched.items() if vouch.player != player}
    state.people.pop(player, None)
    withdraw_offer(state, player)


def offer_seat(state: State, key: str, command: OfferSeat) -> None:
    """Let whoever has the code hold this seat as its maker does, once. It replaces his last."""
    code, until = hashed(command.code), state.now + OFFER_SECONDS
    if key in state.vouched:
        state.vouched[key].offer = code, until
    else:
        withdraw_offer(state, state.keys[key])
        state.seat_offers[code] = state.keys[key], until


def take_offered_seat(state: State, key: str, command: TakeSeat) -> None:
    code, maker = hashed(command.code), None
    number, until = state.seat_offers.get(code, (0, 0.0))
    for other, vouch in state.vouched.items():
        if vouch.offer and vouch.offer[0] == code and other in state.keys:
            number, until, maker = vouch.player, vouch.offer[1], other
    # A clock that has been set back must not give a link a longer life.
    if not 0 <= until - state.now <= OFFER_SECONDS + 1:
        raise Refused("That link has been used or has expired. Make a new one.")
    if state.keys.get(key, number) != number or (maker and key in state.keys):
        raise Refused("This browser already has a player at this table.")

    if maker is None:
        state.tell_browsers(number, "moved")
        unbind(state, number)
        bind(state, key, state.players[number])
        hand_back(state, number)
    else:
        state.vouched[maker].offer = None
        share(state, maker, key)
        drop_vouched(state, maker)
        state.tell(maker, "moved")
