"""Sitting down, buying chips, sitting out and leaving."""

from homegame.table import identity, succession, tournament
from homegame.table.commands import Chat, Leave, Prefer, Rebuy, Rename, Sit, SitOut
from homegame.table.lobby import Lobby, Player, Request
from homegame.table.settings import check_amount
from homegame.table.state import State
from homegame.table.text import MAX_CHAT, NameTaken, Refused, checked_name, likeness, one_line

MAX_PLAYERS = 200
MAX_REQUESTS = 100


def is_taken(state: State, name: str) -> bool:
    return any(likeness(other.name) == likeness(name) for other in state.lobby.players.values())


def add_player(state: State, name: str) -> Player:
    if len(state.lobby.players) >= MAX_PLAYERS:
        raise Refused(f"{MAX_PLAYERS} players have sat here. Start a new table.", "name")
    state.joined += 1
    player = Player(state.joined, name, time_bank=state.lobby.settings.time_bank)
    state.lobby.players[player.id] = player
    return player


def forget_if_blank(state: State, player: Player) -> None:
    """Someone who never played needs no row in the ledger, and frees his name."""
    blank = not (player.stats.hands or player.adjustments or player.busted or player.removed)
    if blank and player.seat is None and player.id not in state.lobby.hosts():
        del state.lobby.players[player.id]
        identity.unbind(state, player.id)
        state.seeders.discard(player.id)


def why_no_seat(lobby: Lobby) -> str:
    """The host is shown this as well as a guest, so it speaks to neither."""
    if lobby.status in ("ending", "ended"):
        return f"The game is {'over' if lobby.status == 'ended' else 'ending'}."
    if lobby.settings.tournament and lobby.status != "open":
        return "The tournament has started."
    settings = lobby.settings
    if len(lobby.seated()) < settings.open_seats:
        return ""
    if settings.open_seats == settings.seats:
        return "The table is full."
    return f"The table is full. {settings.widest.too_many}"


def free_seats(lobby: Lobby) -> list[int]:
    taken = {player.seat for player in lobby.players.values()}
    return [seat for seat in range(lobby.settings.open_seats) if seat not in taken]


def free_seat(state: State, wanted: int | None) -> int:
    """The seat asked for, or else the first free one."""
    if reason := why_no_seat(state.lobby):
        raise Refused(reason, "name")
    free = free_seats(state.lobby)
    if wanted is not None and wanted not in free:
        raise Refused("That seat is taken. Choose another.", "seat")
    return free[0] if wanted is None else wanted


def checked_buy_in(state: State, amount: int | None, holding: int) -> int:
    settings = state.lobby.settings
    if settings.tournament:
        return settings.buy_in
    amount = settings.buy_in if amount is None else amount
    check_amount(amount, 1 if holding else settings.big_blind, settings.currency, "amount")
    if settings.max_buy_in and holding + amount > settings.max_buy_in:
        room = state.money(max(0, settings.max_buy_in - holding))
        limit = state.money(settings.max_buy_in)
        raise Refused(f"Stacks can be bought up to {limit}, so the most is {room}.", "amount")
    check_amount(holding + amount, 0, settings.currency, "amount")
    return amount


def needs_approval(state: State, player: Player | None) -> bool:
    lobby = state.lobby
    if player is None:
        return lobby.settings.approval and bool(lobby.players)
    return player.id != lobby.host and (lobby.settings.approval or player.removed)


def join_queue(state: State, player: Player, amount: int, seat: int | None) -> None:
    last = max((request.place for _, request in state.lobby.queue()), default=0)
    player.request = Request(amount, seat, last + 1)


def free_name(state: State, player: Player | None, typed: str) -> str:
    name = checked_name(typed)
    if is_taken(state, name) and not (player and likeness(player.name) == likeness(name)):
        raise NameTaken("Someone at this table")
    if player and player.removed and name != player.name:
        raise Refused(f"Ask to come back as {player.name}.", "name")
    return name


def call_by(state: State, player: Player, name: str) -> None:
    if player.name != name and player.bought:
        state.say(f"{player.name} is now called {name}.")
    player.name = name


def rename(state: State, player: Player, command: Rename) -> None:
    call_by(state, player, free_name(state, player, command.name))


def sit(state: State, key: str, command: Sit) -> None:
    lobby = state.lobby
    player = lobby.players.get(state.keys.get(key, 0))
    if player and player.seat is not None:
        raise Refused("You already have a seat.")
    name = free_name(state, player, command.name)
    seat = free_seat(state, command.seat)
    amount = checked_buy_in(state, command.amount, 0)
    waits = needs_approval(state, player)
    if waits and len(lobby.queue()) >= MAX_REQUESTS:
        raise Refused("Too many people are waiting for the host. Try again soon.", "name")

    if player is None:
        player = add_player(state, name)
        identity.bind(state, key, player)
    call_by(state, player, name)
    state.fates.pop(key, None)
    if waits:
        join_queue(state, player, amount, command.seat)
    else:
        take_seat(state, player, seat, amount)


def take_seat(state: State, player: Player, seat: int, amount: int) -> None:
    lobby = state.lobby
    player.seat, player.request = seat, None
    player.sitting_out = player.away = player.removed = False
    # Standing up and sitting down again is no way round the big blind.
    if lobby.hands and (lobby.settings.new_players_post or player.stats.hands):
        player.owes_big = True
    buy_chips(state, player, amount)
    state.say(f"{player.name} sits down with {state.chips(player.stack)}.")


def buy_chips(state: State, player: Player, amount: int) -> None:
    player.bought += amount
    chips = tournament.STARTING_STACK if state.lobby.settings.tournament else amount
    if state.is_dealt_in(player):
        player.pending += chips
    else:
        player.stack += chips
    player.busted = None
    tournament.update_places(state.lobby)


def check_rebuy(state: State, player: Player, amount: int | None) -> int:
    if player.seat is None or player.leaving:
        raise Refused("Take a seat first.")
    if state.lobby.settings.tournament and not tournament.may_rebuy(state, player):
        raise Refused("A rebuy is for a player with no chips, while rebuys are open.")
    return checked_buy_in(state, amount, player.stack + player.pending)


def rebuy(state: State, player: Player, command: Rebuy) -> None:
    if command.bought != player.bought:
        raise Refused("Those chips are already yours.", "turn")
    amount = check_rebuy(state, player, command.amount)
    state.fates = {
        key: fate for key, fate in state.fates.items() if state.keys.get(key) != player.id
    }
    if needs_approval(state, player):
        join_queue(state, player, amount, player.seat)
    else:
        add_chips(state, player, amount)


def add_chips(state: State, player: Player, amount: int) -> None:
    player.request = None
    buy_chips(state, player, amount)
    when = ", from the next hand" if state.is_dealt_in(player) else ""
    state.say(f"{player.name} rebuys for {state.money(amount)}{when}.")


def leave(state: State, player: Player, command: Leave | None = None) -> None:
    player.request = None
    if player.id == state.lobby.host:
        succession.pass_on(state, player)
    if player.seat is None:
        forget_if_blank(state, player)
    elif state.is_dealt_in(player):
        player.leaving = True
    else:
        stand_up(state, player)


def stand_up(state: State, player: Player) -> None:
    lobby = state.lobby
    if not lobby.settings.tournament:
        player.cashed += player.stack
        state.say(f"{player.name} leaves with {state.chips(player.stack)}.")
    elif lobby.status == "open":
        player.bought = 0
        state.say(f"{player.name} leaves.")
    else:
        player.busted = player.busted or tournament.going_out_of_a_leaver(lobby)
        state.say(f"{player.name} leaves the tournament.")
    player.seat, player.stack, player.request = None, 0, None
    player.leaving = player.away = False
    tournament.update_places(lobby)
    forget_if_blank(state, player)


def between_hands(state: State, player: Player, began_hand_with: int) -> None:
    """Carry out what had to wait for the end of a hand."""
    player.stack, player.pending = player.stack + player.pending, 0
    if player.taking:
        take_away(state, player)
    if not player.stack and state.lobby.settings.tournament:
        player.busted = state.lobby.hands, began_hand_with
        state.say(f"{player.name} is out of chips.")
    if player.leaving:
        stand_up(state, player)
    else:
        restock_bot(state, player)


def most_to_take(state: State, holding: int) -> int:
    """A tournament player goes out only by losing a hand or by leaving."""
    return max(0, holding - state.lobby.settings.tournament)


def take_away(state: State, player: Player) -> None:
    taken = min(player.taking, most_to_take(state, player.stack))
    short = f", not {state.chips(player.taking)}: the hand left no more" * (taken < player.taking)
    text = f"{state.chips(taken)} is taken from the stack of {player.name}{short}."
    state.announce(text, f"stack {player.id}")
    player.stack, player.adjusted, player.taking = player.stack - taken, player.adjusted - taken, 0


def restock_bot(state: State, player: Player) -> None:
    settings = state.lobby.settings
    if player.bot and not player.stack and not settings.tournament:
        add_chips(state, player, settings.buy_in)


def sit_out(state: State, player: Player, command: SitOut) -> None:
    if player.seat is None:
        raise Refused("Take a seat first.")
    if state.lobby.settings.tournament:
        player.away = command.out
    else:
        player.sitting_out, player.away = command.out, False


def prefer(state: State, player: Player, command: Prefer) -> None:
    player.straddle, player.colour = command.straddle, command.colour
    player.wait_for_blind = command.wait_for_blind


def may_chat(player: Player) -> bool:
    return not (player.removed or (player.seat is None and player.request))


def chat(state: State, player: Player, command: Chat) -> None:
    if not may_chat(player):
        raise Refused("You can chat once the host has let you in.", "text")
    text = one_line(command.text, "text", MAX_CHAT)
    if not text:
        raise Refused("Type a message.", "text")
    state.say(text, player.name)
