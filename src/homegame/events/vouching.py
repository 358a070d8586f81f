"""Getting a seat back on somebody's word.

The voucher may be lying, so a vouched device gets that seat and its chips, and nothing of the
person's: not his name, and no card that was dealt before.
"""

from typing import Literal

from msgspec import Struct, structs

from homegame.events import commands as c
from homegame.events import identity, roster
from homegame.events.entrant import Entrant
from homegame.events.state import PendingClaim, State, Vouched
from homegame.table.text import Refused, likeness

CLAIM_SECONDS = 600
MOST_CLAIMS = 20
THE_CLUB = "The club"


class Ruling(Struct, frozen=True):
    """What the table's club has decided about a device that stands in for a member."""

    key: str
    people: list[str]  # the member's
    fate: Literal["dropped", "kept", "declined"]
    by: str


def named(state: State, name: str) -> Entrant | None:
    wanted = likeness(" ".join(name.split()))
    people = (player for player in state.players.values() if not player.bot)
    return next((player for player in people if likeness(player.name) == wanted), None)


def open_claims(state: State) -> dict[str, PendingClaim]:
    return {
        key: claim
        for key, claim in state.claims.items()
        if claim.player in state.players and abs(state.now - claim.time) < CLAIM_SECONDS
    }


def check_free(state: State, key: str, player: Entrant) -> None:
    if key in state.keys:
        raise Refused("This browser already has a player at this table.", "name")
    if player.present:
        reason = f"{player.name} is connected on another device. Close the table there first."
        raise Refused(reason, "name")


def check_queue(state: State, key: str) -> None:
    if len(open_claims(state).keys() - {key}) >= MOST_CLAIMS:
        raise Refused("Too many people are waiting for the host. Try again soon.", "name")


def claim(state: State, key: str, command: c.Claim) -> None:
    others = {other: claim for other, claim in open_claims(state).items() if other != key}
    if command.name is not None:
        player = named(state, command.name)
        if player is None:
            raise Refused("Nobody at this table has that name.", "name")
        check_free(state, key, player)
        check_queue(state, key)
        # Two people may claim one seat at once. The number tells the voucher which is which.
        used = {claim.number for claim in others.values()}
        number = state.rng.choice([number for number in range(100, 1000) if number not in used])
        others[key] = PendingClaim(number, player.id, state.now)
        state.fates.pop(key, None)
    earlier, state.claims = state.claims, others
    for old in earlier.values():
        forget_if_unclaimed(state, old.player)


def forget_if_unclaimed(state: State, number: int) -> None:
    """A club's member may have been given a player only so that someone could claim it."""
    player = state.players.get(number)
    held = {claim.player for claim in state.claims.values()}
    held.update(vouch.player for vouch in state.vouched.values())
    if player and not (player.present or player.request or number in held):
        roster.forget_if_blank(state, player)


def may_vouch(state: State, voucher: Entrant, claim: PendingClaim) -> bool:
    """The host vouches; and for a host's own seat, a player who sat with him.

    That holds while another hosts in his place, or a stranger would only have to take over.
    """
    hosts = voucher.id == state.host
    if claim.player not in state.hosts():
        return hosts
    sat_with_him = voucher.id in state.companies[claim.player] - {claim.player}
    return sat_with_him and (hosts or voucher.seat is not None)


def find_claim(state: State, number: int) -> tuple[str, PendingClaim]:
    for key, claim in open_claims(state).items():
        if claim.number == number:
            return key, claim
    raise Refused("That request has been answered or withdrawn.", "turn")


def vouch(state: State, voucher: Entrant, command: c.Vouch) -> None:
    if not may_vouch(state, voucher, find_claim(state, command.claim)[1]):
        raise Refused("You cannot vouch for that seat.")
    answer(state, voucher.name, command.claim, command.approved)


def answer(state: State, voucher: str, number: int, approved: bool) -> None:
    key, claim = find_claim(state, number)
    player = state.players[claim.player]
    if approved:
        let_in(state, key, player, voucher)
    else:
        del state.claims[key]
        state.tell(key, "declined")
        forget_if_unclaimed(state, player.id)


def let_in(state: State, key: str, player: Entrant, voucher: str) -> None:
    check_free(state, key, player)
    # Whoever was vouched for before must not see the cards of whoever is vouched for now.
    for other, vouch in list(state.vouched.items()):
        if vouch.player == player.id and not vouch.kept:
            identity.drop_vouched(state, other)
    identity.admit(state, key, Vouched(player.id, state.floor.hands + 1, voucher, given_to=key))
    player.away = False

    live = state.table_of(player).in_play()
    if live and (seat := live.deal.seat_of(player.id)) is not None:
        live.unseen = [*live.unseen, player.id]
        live.ahead.pop(seat, None)
    state.announce(
        f"{voucher} vouches that a new device is {player.name}'s. "
        "It has the seat, and sees no card that was dealt before.",
        f"seat {player.id}",
    )


def let_in_member(state: State, key: str, people: list[str], name: str, kept: bool) -> None:
    """For a device that an organiser has vouched for as this member of the table's club."""
    player = enrol(state, people, name)
    # Of a merged member's people, one may have kept it and another be dealt the cards.
    kept = kept and len(people) == 1 and is_his_own(state, people[0], player.id)
    if kept and player.present:
        identity.admit(
            state, key, Vouched(player.id, state.floor.hands + 1, THE_CLUB, given_to=key)
        )
    else:
        let_in(state, key, player, THE_CLUB)
    state.vouched[key].kept = kept


def is_his_own(state: State, key: str, player: int) -> bool:
    return state.keys.get(key) == player and key not in state.vouched


def follow_the_club(state: State, rulings: list[Ruling]) -> None:
    for ruling in rulings:
        for key, vouch in list(state.vouched.items()):
            is_the_members = state.people.get(vouch.player) in ruling.people
            if is_the_members and ruling.key in (key, vouch.given_to):
                follow(state, key, vouch, ruling)


def follow(state: State, key: str, vouch: Vouched, ruling: Ruling) -> None:
    if ruling.fate == "kept":
        # Only he whose cards they are can let it see them.
        if is_his_own(state, ruling.by, vouch.player):
            identity.admit(state, key, structs.replace(vouch, kept=True, offer=None))
    elif ruling.fate == "dropped":
        if key in state.keys and not vouch.kept:
            stand_down(state, key)
    else:
        if key in state.keys:
            name = state.players[vouch.player].name
            text = f"The device that was vouched for as {name} has lost the seat."
            state.announce(text, f"seat {vouch.player}")
            identity.hand_back(state, vouch.player)
        identity.drop_vouched(state, key)


def is_held_on_trust(state: State, player: Entrant) -> bool:
    return all(key in state.vouched for key, held in state.keys.items() if held == player.id)


def give_back(state: State, key: str, player: Entrant) -> None:
    """To one of a merged member's people. He has only the organiser's word, so the cut-off too."""
    player.present = False
    let_in(state, key, player, THE_CLUB)


def make_claimable(state: State, key: str, people: list[str], name: str) -> None:
    check_queue(state, key)
    enrol(state, people, name)


def player_of(state: State, people: list[str]) -> Entrant | None:
    """The player whose results are those of one of these people."""
    own = (number for number, person in state.people.items() if person in people)
    return state.players.get(next(own, 0))


def enrol(state: State, people: list[str], name: str) -> Entrant:
    """The player of a club's member, made if he has not been here tonight.

    A merged member is several people, on an organiser's word. None of them is given the player,
    since he could then read the cards of whoever is vouched for.
    """
    if player := player_of(state, people):
        return player
    if roster.is_taken(state, name):
        raise Refused("Someone else at this table has that name.", "name")
    player = roster.add_player(state, name)
    state.people[player.id] = people[0]
    if len(people) == 1 and people[0] not in state.keys:
        identity.bind(state, people[0], player)
    return player


def welcome_back(state: State, keys: set[str]) -> bool:
    """When a person returns, a device that stood in for him is dropped.

    He may return on a device that he has kept. Say whether anything has changed.
    """
    on_trust = {key for key, vouch in state.vouched.items() if not vouch.kept}
    back = {state.keys.get(key) for key in keys - on_trust}
    changed = False
    for key, vouch in state.vouched.items():
        if vouch.player in back and key in state.keys and key in on_trust:
            stand_down(state, key)
            changed = True
    # He can see the hand in play, even if a device that he has kept cannot.
    for player in [p for table in state.tables.values() if table.live for p in table.live.unseen]:
        if any(is_his_own(state, key, player) for key in keys):
            identity.hand_back(state, player)
            changed = True
    return changed


def stand_down(state: State, key: str) -> None:
    """Its vouch stays, for him to keep or not."""
    player = state.players[state.keys.pop(key)]
    state.tell(key, "dropped")
    state.announce(
        f"{player.name} is back, so the device that was vouched for has lost the seat.",
        f"seat {player.id}",
    )
    identity.hand_back(state, player.id)


def awaiting_his_word(state: State, player: Entrant) -> list[str]:
    """The devices that were dropped when he came back, which he may keep."""
    return [k for k, v in state.vouched.items() if v.player == player.id and k not in state.keys]


def answered_by(state: State, player: Entrant, command: c.Keep) -> list[str]:
    """With none waiting for his word, he may still drop those that he has kept."""
    keys = awaiting_his_word(state, player)
    if not (keys or command.keep):
        keys = [key for key, vouch in state.vouched.items() if vouch.player == player.id]
    return keys


def keep(state: State, player: Entrant, command: c.Keep) -> None:
    if not (keys := answered_by(state, player, command)):
        raise Refused("That has been answered.", "turn")
    for key in keys:
        if command.keep:
            identity.admit(state, key, structs.replace(state.vouched[key], kept=True, offer=None))
        else:
            identity.drop_vouched(state, key)


def check_allowed(state: State, key: str, command: c.Command) -> None:
    """What a vouched device may not do."""
    player = state.players[state.keys[key]]
    renames = isinstance(command, c.Sit) and command.name.strip() != player.name
    if renames or isinstance(command, c.Rename | c.Keep):
        reason = f"This device was vouched for as {player.name}, and cannot change that."
        raise Refused(reason, "name")
    is_about_cards = isinstance(command, c.Act | c.Ahead | c.Show | c.Rabbit)
    table = state.table_of(player)
    if is_about_cards and table.live and state.seat_seen(key, table) is None:
        raise Refused("That hand was dealt before this device was vouched for.")
