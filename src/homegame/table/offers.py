"""What one person may do now, and at what price, so that no page has to work it out."""

from msgspec import Struct

from homegame.table import choosing, finishing, hosting, seating, succession, tournament, vouching
from homegame.table.games import Listing, has_blinds, listing
from homegame.table.lobby import Player
from homegame.table.state import State


class BuyIn(Struct, frozen=True):
    amount: int  # the usual one, or as much of it as is allowed
    is_fixed: bool
    needs_approval: bool


class Asker(Struct, frozen=True):
    """A request that waits for an answer. With an `obstacle` it can only be declined."""

    player: int
    amount: int
    is_rebuy: bool
    obstacle: str


class Claimant(Struct, frozen=True):
    """Someone who says that he is `player`. His screen shows the same `number`."""

    number: int
    player: int


class May(Struct, omit_defaults=True):
    sit: BuyIn | None = None
    why_no_seat: str = ""
    free_seats: list[int] = []
    chat: bool = False
    rename: bool = False
    keep: str = ""  # who vouched for a device that was dropped when he came back
    drop_kept: bool = False  # he has kept such a device
    claimants: list[Claimant] = []
    leave: bool = False
    rebuy: BuyIn | None = None
    must_rebuy: bool = False  # he is out of chips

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
    heirs: list[int] = []
    locked: dict[str, str] = {}


def offers(state: State, key: str) -> May:
    lobby, may = state.lobby, May()
    player = lobby.players.get(state.keys.get(key, 0))
    if player and key not in state.vouched:
        may.rename = not player.removed
        if state.vouched:
            offer_to_keep(state, player, may)
    may.chat = player is not None and seating.may_chat(player)
    if player is None or player.seat is None:
        offer_a_seat(state, player, may)
    if player is None or lobby.status == "ended":
        return may

    may.leave = not player.leaving and (player.seat is not None or player.request is not None)
    if player.seat is not None and not player.leaving:
        offer_chips(state, player, may)
        offer_choices(state, player, may)
    if state.live and state.live.result:
        offer_to_show(state, key, may)
    for claim in vouching.open_claims(state).values() if state.claims else ():
        if vouching.may_vouch(state, player, claim):
            may.claimants.append(Claimant(claim.number, claim.player))
    if lobby.host_absent or player.id in lobby.hosts():
        offer_powers(state, player, may)
    return may


def offer_to_keep(state: State, player: Player, may: May) -> None:
    for dropped in vouching.awaiting_his_word(state, player):
        may.keep = state.vouched[dropped].voucher
    may.drop_kept = any(v.kept and v.player == player.id for v in state.vouched.values())


def offer_a_seat(state: State, player: Player | None, may: May) -> None:
    settings = state.lobby.settings
    may.why_no_seat = seating.why_no_seat(state.lobby)
    if not (may.why_no_seat or (player and player.request)):
        may.sit = BuyIn(settings.buy_in, settings.tournament, seating.needs_approval(state, player))
        may.free_seats = seating.free_seats(state.lobby)


def offer_chips(state: State, player: Player, may: May) -> None:
    settings, holding = state.lobby.settings, player.stack + player.pending
    if settings.tournament:
        amount = settings.buy_in * tournament.may_rebuy(state, player)
    else:
        room = settings.max_buy_in - holding if settings.max_buy_in else settings.buy_in
        amount = min(settings.buy_in, room)
    if amount > 0 and not player.request and state.lobby.status != "ending":
        may.rebuy = BuyIn(amount, settings.tournament, seating.needs_approval(state, player))
        may.must_rebuy = not holding


def offer_choices(state: State, player: Player, may: May) -> None:
    lobby, stakes = state.lobby, state.lobby.stakes
    may.sit_out = not player.busted
    may.call_host = succession.may_call_host(lobby, player)
    if has_blinds(stakes, lobby.game):
        may.straddle = 2 * stakes.big_blind * (stakes.straddles > 0)
        may.owed = player.owes_big * stakes.big_blind + player.owes_small * stakes.small_blind
    if "red_black" in listing(lobby.game).uses:
        may.colour = stakes.red_black
    if lobby.chooser == player.id:
        playable = choosing.playable(state)
        may.games = [listing(game) for game in playable]
        may.crowded_out = [listing(game) for game in stakes.played if game not in playable]


def offer_to_show(state: State, key: str, may: May) -> None:
    live = state.live
    if live and (seat := state.seat_seen(key)) is not None:
        shown = live.hand.shown[seat]
        may.show = [card for card in live.hand.hole(seat) if card not in shown]
        may.rabbit = finishing.may_hunt(live)


def offer_powers(state: State, player: Player, may: May) -> None:
    lobby = state.lobby
    may.host = player.id == lobby.host
    may.take_back = player.id in lobby.former_hosts
    may.take_over = not may.take_back and succession.may_take_over(lobby, player)
    if may.host or succession.stands_in(lobby, player):
        may.start, may.resume = lobby.status == "open", lobby.paused
        for asker, request in lobby.queue():
            obstacle = hosting.obstacle(state, asker, request)
            if asker.removed and not may.host:
                obstacle = "Only a host can let back a player who was removed."
            may.askers.append(Asker(asker.id, request.amount, asker.seat is not None, obstacle))
    if may.host:
        may.add_bot = not seating.why_no_seat(lobby)
        may.heirs = [heir.id for heir in succession.heirs(lobby)]
        may.locked = hosting.locked_settings(lobby)
