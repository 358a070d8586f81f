"""Getting a seat back on somebody's word.

The voucher may be lying, so a vouched device gets that seat and its chips, and nothing of the
person's: not his name, and no card that was dealt before.
"""

from random import Random

from homegame.table import commands as c
from homegame.table import identity, seating
from homegame.table.lobby import Player
from homegame.table.state import Claim, State, Vouch
from homegame.table.text import Refused, likeness

CLAIM_SECONDS = 600
MOST_CLAIMS = 20


def named(state: State, name: str) -> Player | None:
    wanted = likeness(" ".join(name.split()))
    people = (player for player in state.lobby.players.values() if not player.bot)
    return next((player for player in people if likeness(player.name) == wanted), None)


def open_claims(state: State) -> dict[str, Claim]:
    return {
        key: claim
        for key, claim in state.claims.items()
        if claim.player in state.lobby.players and abs(state.now - claim.time) < CLAIM_SECONDS
    }


def check_free(state: State, key: str, player: Player) -> None:
    if key in state.keys:
        raise Refused("This browser already has a player at this table.", "name")
    if player.present:
        reason = f"{player.name} is connected on another device. Close the table there first."
        raise Refused(reason, "name")


def claim(state: State, key: str, command: c.Claim, rng: Random) -> None:
    others = {other: claim for other, claim in open_claims(state).items() if other != key}
    if command.name is not None:
        player = named(state, command.name)
        if player is None:
            raise Refused("Nobody at this table has that name.", "name")
        check_free(state, key, player)
        if len(others) >= MOST_CLAIMS:
            raise Refused("Too many people are waiting for the host. Try again soon.", "name")
        # Two people may claim one seat at once. The number tells the voucher which is which.
        used = {claim.number for claim in others.values()}
        number = rng.choice([number for number in range(100, 1000) if number not in used])
        others[key] = Claim(number, player.id, state.now)
        state.fates.pop(key, None)
    state.claims = others


def may_vouch(state: State, voucher: Player, claim: Claim) -> bool:
    """The host vouches; and for the host's own seat, a player who sat with him."""
    if claim.player != state.lobby.host:
        return voucher.id == state.lobby.host
    sat_with_him = state.company is None or voucher.id in state.company
    return sat_with_him and voucher.seat is not None and voucher.id != claim.player


def find_claim(state: State, number: int) -> tuple[str, Claim]:
    for key, claim in open_claims(state).items():
        if claim.number == number:
            return key, claim
    raise Refused("That request has been answered or withdrawn.", "turn")


def vouch(state: State, voucher: Player, command: c.Vouch) -> None:
    if not may_vouch(state, voucher, find_claim(state, command.claim)[1]):
        raise Refused("You cannot vouch for that seat.")
    answer(state, voucher.name, command.claim, command.approved)


def answer(state: State, voucher: str, number: int, approved: bool) -> None:
    key, claim = find_claim(state, number)
    player = state.lobby.players[claim.player]
    if approved:
        let_in(state, key, player, voucher)
    else:
        del state.claims[key]
        state.tell(key, "declined")
        if not player.present and not player.request:
            seating.forget_if_blank(state, player)


def let_in(state: State, key: str, player: Player, voucher: str) -> None:
    check_free(state, key, player)
    # Whoever was vouched for before must not see the cards of whoever is vouched for now.
    for other, vouch in list(state.vouched.items()):
        if vouch.player == player.id and not vouch.kept:
            identity.drop_vouched(state, other)
    state.keys[key] = player.id
    state.vouched[key] = Vouch(player.id, state.lobby.hands + 1, voucher)
    state.claims.pop(key, None)
    state.fates.pop(key, None)
    player.away = False

    live = state.in_play()
    if live and (seat := live.deal.seat_of(player.id)) is not None:
        live.unseen = [*live.unseen, player.id]
        live.ahead.pop(seat, None)
    state.announce(
        f"{voucher} vouches that a new device is {player.name}'s. "
        "It has the seat, and sees no card that was dealt before.",
        f"seat {player.id}",
    )


def let_in_member(state: State, key: str, person: str, name: str) -> None:
    """For a device that an organiser has vouched for as this member of the table's club."""
    let_in(state, key, enrol(state, person, name), "The club")


def enrol(state: State, person: str, name: str) -> Player:
    """The player of someone who is known to the club, made if he has not been here tonight."""
    if person not in state.keys:
        if seating.is_taken(state, name):
            raise Refused("Someone else at this table has that name.", "name")
        identity.bind(state, person, seating.add_player(state, name))
    return state.lobby.players[state.keys[person]]


def welcome_back(state: State, keys: set[str]) -> bool:
    """When a person returns, a device that stood in for him is dropped. Say whether one was."""
    back = {state.keys[key] for key in keys if key in state.keys and key not in state.vouched}
    dropped = False
    for key, vouch in state.vouched.items():
        if vouch.player in back and key in state.keys and not vouch.kept:
            del state.keys[key]
            state.tell(key, "dropped")
            name = state.lobby.players[vouch.player].name
            state.announce(
                f"{name} is back, so the device that was vouched for has lost the seat.",
                f"seat {vouch.player}",
            )
            if state.live:
                state.live.unseen = [p for p in state.live.unseen if p != vouch.player]
            dropped = True
    return dropped


def awaiting_his_word(state: State, player: Player) -> list[str]:
    """The devices that were dropped when he came back, which he may keep."""
    return [k for k, v in state.vouched.items() if v.player == player.id and k not in state.keys]


def keep(state: State, player: Player, command: c.Keep) -> None:
    keys = awaiting_his_word(state, player)
    if not keys:
        raise Refused("That has been answered.", "turn")
    for key in keys:
        if command.keep:
            state.keys[key], state.vouched[key].kept = player.id, True
            state.fates.pop(key, None)
        else:
            del state.vouched[key]


def check_allowed(state: State, key: str, command: c.Command) -> None:
    """What a vouched device may not do."""
    player = state.lobby.players[state.keys[key]]
    renames = isinstance(command, c.Sit) and command.name.strip() != player.name
    if renames or isinstance(command, c.Rename | c.Keep):
        reason = f"This device was vouched for as {player.name}, and cannot change that."
        raise Refused(reason, "name")
    is_about_cards = isinstance(command, c.Act | c.Ahead | c.Show)
    if is_about_cards and state.live and state.seat_seen(key) is None:
        raise Refused("That hand was dealt before this device was vouched for.")
