"""What only the host may do. While he is absent, any seated player may keep the game going."""

from itertools import count

from homegame.table import seating, tournament
from homegame.table.choosing import follow_the_settings
from homegame.table.commands import (
    AddBot,
    Adjust,
    Approve,
    Configure,
    End,
    Pause,
    Remove,
    Start,
)
from homegame.table.games import in_a_sentence, listing
from homegame.table.lobby import Lobby, Player, Request
from homegame.table.setting_words import OF_A_HAND, OF_THE_TABLE, differences
from homegame.table.settings import check_amount, checked
from homegame.table.state import State
from homegame.table.succession import require_host
from homegame.table.text import Refused

BOT_NAMES = ("Acorn", "Biscuit", "Clover", "Domino", "Ember", "Fable", "Gizmo", "Halo", "Indigo")
# Long enough to read new stakes, and to sit out before posting them.
READING_SECONDS = 6


def start(state: State, player: Player, command: Start) -> None:
    require_host(state, player, or_stand_in=True)
    if state.lobby.status != "open":
        raise Refused("The game has started.", "turn")
    if len(state.lobby.seated()) < 2:
        raise Refused("It takes two. Send the link to a friend, or add a bot.")
    state.lobby.status = "playing"
    state.say(f"{player.name} starts the game.")
    if state.lobby.settings.tournament:
        for asker, _ in state.lobby.queue():
            turn_down(state, asker)


def pause(state: State, player: Player, command: Pause) -> None:
    require_host(state, player, or_stand_in=not command.paused)
    if state.lobby.status == "open":
        raise Refused("The game has not started.")
    if state.lobby.paused != command.paused:
        state.lobby.paused = command.paused
        state.say(f"{player.name} {'pauses' if command.paused else 'resumes'} the game.")


def approve(state: State, player: Player, command: Approve) -> None:
    withdraws = command.player == player.id and not command.approved
    if not withdraws:
        require_host(state, player, or_stand_in=True)
    asker = state.player(command.player)
    request = asker.request
    if request is None or request.amount != command.amount:
        raise Refused("That request has changed or has been answered.")
    if asker.removed and command.approved:
        require_host(state, player)

    if withdraws:
        player.request = None
        seating.forget_if_blank(state, player)
    elif not command.approved:
        state.say(f"{player.name} declines the request of {asker.name}.")
        turn_down(state, asker)
    elif reason := obstacle(state, asker, request):
        raise Refused(f"The request of {asker.name} cannot be met now. {reason}")
    elif asker.seat is not None:
        seating.add_chips(state, asker, request.amount)
    else:
        free = seating.free_seats(state.lobby)
        seat = free[0] if request.seat is None or request.seat not in free else request.seat
        seating.take_seat(state, asker, seat, request.amount)


def obstacle(state: State, asker: Player, request: Request) -> str:
    """The table may have changed since he asked."""
    try:
        if asker.seat is None:
            seating.free_seat(state, None)
            seating.checked_buy_in(state, request.amount, 0)
        else:
            seating.check_rebuy(state, asker, request.amount)
    except Refused as refused:
        return refused.reason
    return ""


def turn_down(state: State, asker: Player) -> None:
    asker.request = None
    state.tell_browsers(asker.id, "declined")
    seating.forget_if_blank(state, asker)


def add_bot(state: State, player: Player, command: AddBot) -> None:
    require_host(state, player)
    seat = seating.free_seat(state, None)
    names = (f"{name} {nth}".removesuffix(" 1") for nth in count(1) for name in BOT_NAMES)
    bot = seating.add_player(state, next(n for n in names if not seating.is_taken(state, n)))
    bot.bot = command.level
    seating.take_seat(state, bot, seat, state.lobby.settings.buy_in)


def remove(state: State, player: Player, command: Remove) -> None:
    require_host(state, player)
    other = state.player(command.player)
    if other is player or other.seat is None or other.leaving:
        raise Refused("That player cannot be removed.")
    other.removed = not other.bot
    state.say(f"{player.name} removes {other.name}.")
    seating.leave(state, other)


def adjust(state: State, player: Player, command: Adjust) -> None:
    require_host(state, player)
    other, amount = state.player(command.player), command.amount
    if command.adjustments != other.adjustments:
        raise Refused("That stack has just been adjusted.", "turn")
    if other.seat is None or other.busted:
        raise Refused("That player has no stack.")
    if not amount:
        raise Refused("Type how much to add or take away.", "amount")
    holding = other.stack + other.pending - other.taking
    if -amount > seating.most_to_take(state, holding):
        raise Refused(f"{other.name} has only {state.chips(holding)}.", "amount")
    check_amount(holding + max(amount, 0), 0, state.lobby.settings.chip_currency, "amount")

    other.adjustments += 1
    size, stack = state.chips(abs(amount)), f"the stack of {other.name}"
    change = f"adds {size} to" if amount > 0 else f"takes {size} from"
    if not state.is_dealt_in(other):
        other.stack, other.adjusted = other.stack + amount, other.adjusted + amount
        state.announce(f"{player.name} {change} {stack}.")
        seating.restock_bot(state, other)
    elif amount > 0:
        other.pending, other.adjusted = other.pending + amount, other.adjusted + amount
        state.announce(f"{player.name} {change} {stack}, from hand {state.lobby.hands + 1}.")
    else:
        other.taking -= amount
        text = f"{player.name} will take up to {size} from {stack} after this hand."
        state.announce(text, f"stack {other.id}")


def locked_settings(lobby: Lobby) -> dict[str, str]:
    """The settings that cannot be changed now, each with the reason."""
    counted_by = ["currency", "tournament", *["buy_in"] * lobby.settings.tournament]
    locked = dict.fromkeys(counted_by, "This is fixed, because the ledger counts by it.")
    if lobby.settings.tournament and lobby.status != "open":
        for field in "paid_places", "rebuy_levels":
            locked[field] = "This was fixed when the tournament started."
        if tournament.rebuys_are_open(lobby):
            locked["level_minutes"] = "This is fixed for as long as rebuys are open."
    return locked


def configure(state: State, player: Player, command: Configure) -> None:
    require_host(state, player)
    lobby = state.lobby
    old, new = lobby.settings, checked(command.settings)
    for field, reason in locked_settings(lobby).items():
        if getattr(old, field) != getattr(new, field):
            raise Refused(reason, field)
    if new.open_seats < (seated := len(lobby.seated())):
        why = f" {new.widest.too_many}" * (new.seats >= seated)
        field = "seats" if not why else "game" if new.rotation == "none" else "games"
        raise Refused(f"{seated} players are seated, which is too many.{why}", field)
    if new == old:
        return

    has_moved = follow_the_settings(state, old, new)
    lobby.settings, lobby.stakes = new, tournament.stakes(new, lobby.level)
    for other in lobby.players.values():
        other.time_bank = max(0.0, other.time_bank + new.time_bank - old.time_bank)

    rules = differences(old, new, OF_A_HAND)
    when = f", from hand {lobby.hands + 1}" * bool(rules and lobby.hands)
    now = [f"The next hand is {in_a_sentence(listing(lobby.game).title)}."] * has_moved
    changes = " ".join(rules + differences(old, new, OF_THE_TABLE) + now)
    state.announce(f"{player.name} changes the settings{when}. {changes}", hands=bool(rules))
    if rules and lobby.status != "open":
        state.read_by = state.clock + READING_SECONDS


def end(state: State, player: Player, command: End) -> None:
    require_host(state, player)
    state.lobby.paused = False
    if state.lobby.status != "ending":
        state.lobby.status = "ending"
        state.say(f"{player.name} ends the game{' after this hand' * bool(state.in_play())}.")


def close(state: State) -> None:
    """Everyone cashes out. A pot that is still carried goes back to those who paid it."""
    lobby = state.lobby
    if lobby.settings.tournament:
        tournament.award_prizes(state)
    elif carried := sum(player.carried for player in lobby.players.values()):
        state.say(f"The carried pot of {state.chips(carried)} goes back to those who paid it.")
    for player in lobby.players.values():
        if not lobby.settings.tournament:
            player.cashed += player.stack + player.carried
            player.stack = 0
        player.carried, player.request = 0, None
    lobby.status, lobby.paused, lobby.choosing = "ended", False, False
    lobby.notices = []
    state.wait("waiting", None)
    state.say("The game is over. The ledger shows who pays whom.")
