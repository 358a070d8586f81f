"""What one person may do now, and at what price, so that no page has to work it out."""

from msgspec import Struct

from homegame.events import hosting, seating, succession, vouching
from homegame.events.entrant import Entrant
from homegame.events.formats import format_of
from homegame.events.state import PendingClaim, State
from homegame.events.terms import Price
from homegame.events.tournament import deals, entries
from homegame.table import choosing, finishing
from homegame.table.games import Listing, has_blinds, listing
from homegame.table.table import Table


class BuyIn(Struct, frozen=True):
    amount: int  # the usual one, or as much of it as is allowed
    is_fixed: bool
    needs_approval: bool
    kind: str = "buy-in"  # or "rebuy", "re-entry" or "add-on"
    chips: int = 0  # what it brings, if it is fixed


class Asker(Struct, frozen=True):
    """A request that waits for an answer. With an `obstacle` it can only be declined."""

    player: int
    amount: int
    kind: str  # as in `BuyIn`
    obstacle: str
    name: str


class Claimant(Struct, frozen=True):
    """Someone who says that he is `player`. His screen shows the same `number`."""

    number: int
    player: int
    name: str


class May(Struct, omit_defaults=True):
    sit: BuyIn | None = None
    why_no_seat: str = ""
    free_seats: list[int] = []  # to choose from: a tournament's are drawn
    chat: bool = False
    rename: bool = False
    keep: str = ""  # who vouched for a device that was dropped when he came back
    drop_kept: bool = False  # he has kept such a device
    claimants: list[Claimant] = []
    leave: bool = False
    rebuy: BuyIn | None = None
    must_rebuy: bool = False  # he is out of chips

    # In a tournament.
    add_on: BuyIn | None = None
    watch: bool = False  # another table
    propose_deal: bool = False
    answer_deal: bool = False

    # Standing choices, from the next hand.
    sit_out: bool = False
    straddle: int = 0  # what the first one costs
    colour: int = 0  # the stake of red-black
    owed: int = 0  # missed blinds, which he posts unless he waits for the big blind
    games: list[Listing] = []  # in dealer's choice
    crowded_out: list[Listing] = []  # those of the host's list that too many are playing for

    # Once a hand is over.
    show: list[int] = []
    rabbit: bool = False

    call_host: bool = False
    take_over: bool = False
    take_back: bool = False
    start: bool = False
    resume: bool = False
    askers: list[Asker] = []
    host: bool = False
    add_bot: bool = False
    add_time: bool = False
    heirs: list[int] = []  # at this table
    locked: dict[str, str] = {}


def claimant(state: State, claim: PendingClaim) -> Claimant:
    return Claimant(claim.number, claim.player, state.players[claim.player].name)


def offers(state: State, table: Table, key: str) -> May:
    """`table` is the one that he is shown."""
    may, player = May(), state.player_for(key)
    if player and key not in state.vouched:
        may.rename = not player.removed
        if state.vouched:
            offer_to_keep(state, player, may)
    may.chat = player is not None and seating.may_chat(player)
    if player is None or not seating.is_a_rebuy(player):
        offer_a_seat(state, player, may)
    if state.status == "ended":
        return may
    if state.settings.tournament:
        offer_in_a_tournament(state, player, may)
    if player is None:
        return may

    may.leave = not player.leaving and (player.seat is not None or player.request is not None)
    if seating.is_a_rebuy(player) and not player.leaving:
        offer_chips(state, player, may)
    if player.seat is not None and not player.leaving:
        offer_choices(state, player, may)
    if table.live and table.live.result and player.table == table.number:
        offer_to_show(state, table, key, may)
    for claim in vouching.open_claims(state).values() if state.claims else ():
        if vouching.may_vouch(state, player, claim):
            may.claimants.append(claimant(state, claim))
    if state.host_absent or player.id in state.hosts():
        offer_powers(state, table, player, may)
    return may


def offer_to_keep(state: State, player: Entrant, may: May) -> None:
    for dropped in vouching.awaiting_his_word(state, player):
        may.keep = state.vouched[dropped].voucher
    may.drop_kept = any(v.kept and v.player == player.id for v in state.vouched.values())


def buy_in(price: Price | None, needs_approval: bool) -> BuyIn | None:
    if price is None:
        return None
    return BuyIn(price.amount, price.chips > 0, needs_approval, price.kind, price.chips)


def offer_a_seat(state: State, player: Entrant | None, may: May) -> None:
    may.why_no_seat = seating.why_no_seat(state, player)
    if not (may.why_no_seat or (player and player.request)):
        format = format_of(state)
        may.sit = buy_in(format.usual_price(state, player), seating.needs_approval(state, player))
        may.free_seats = format.seats_to_choose(state)


def offer_chips(state: State, player: Entrant, may: May) -> None:
    if not player.request and state.status != "ending":
        price = format_of(state).usual_price(state, player)
        may.rebuy = buy_in(price, seating.needs_approval(state, player))
        may.must_rebuy = price is not None and not player.stack + player.pending


def offer_in_a_tournament(state: State, player: Entrant | None, may: May) -> None:
    may.watch = len(state.census.counts) > 1 and not (player and player.is_in_play)
    if player and player.is_in_play:
        may.add_on = buy_in(entries.add_on_price(state, player), needs_approval=False)
        may.propose_deal = not deals.why_no_proposal(state, player)
        may.answer_deal = deals.is_asked(state, player)


def offer_choices(state: State, player: Entrant, may: May) -> None:
    table = state.table_of(player)
    stakes = table.stakes
    may.sit_out = not player.busted
    may.call_host = succession.may_call_host(state, player)
    if has_blinds(stakes, table.game):
        may.straddle = 2 * stakes.big_blind * (stakes.straddles > 0)
        may.owed = player.owes_big * stakes.big_blind + player.owes_small * stakes.small_blind
    if "red_black" in listing(table.game).uses:
        may.colour = stakes.red_black
    if table.chooser == player.id:
        playable = choosing.playable(table)
        may.games = [listing(game) for game in playable]
        may.crowded_out = [listing(game) for game in stakes.played if game not in playable]


def offer_to_show(state: State, table: Table, key: str, may: May) -> None:
    live = table.live
    if live and (seat := state.seat_seen(key, table)) is not None:
        shown = live.hand.shown[seat]
        may.show = [card for card in live.hand.hole(seat) if card not in shown]
        may.rabbit = finishing.may_hunt(live)


def kind_asked(state: State, asker: Entrant) -> str:
    if not seating.is_a_rebuy(asker):
        return "buy-in"
    price = format_of(state).usual_price(state, asker)
    return "re-entry" if price and price.kind == "re-entry" else "rebuy"


def offer_powers(state: State, table: Table, player: Entrant, may: May) -> None:
    may.host = player.id == state.host
    may.take_back = player.id in state.former_hosts
    may.take_over = not may.take_back and succession.may_take_over(state, player)
    if may.host or succession.stands_in(state, player):
        may.start, may.resume = state.status == "open", state.paused
        for asker, request in state.queue():
            obstacle = hosting.obstacle(state, asker, request)
            if asker.removed and not may.host:
                obstacle = "Only a host can let back a player who was removed."
            kind = kind_asked(state, asker)
            may.askers.append(Asker(asker.id, request.amount, kind, obstacle, asker.name))
    if may.host:
        may.add_bot = not seating.why_no_seat(state)
        may.add_time = state.status == "playing" and state.settings.tournament
        may.heirs = [heir.id for heir in state.at(table) if succession.is_heir(state, heir)]
        may.locked = hosting.locked_settings(state)
