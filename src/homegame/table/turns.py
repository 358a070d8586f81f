"""Playing a hand: whose turn it is, his clock, his move, and the moves made for him."""

from itertools import combinations
from random import Random

from msgspec import structs

from homegame.deck.rankings.words import in_order
from homegame.rules import Hand, IllegalAction
from homegame.table import all_in
from homegame.table.commands import Act, Ahead
from homegame.table.finishing import finish_hand
from homegame.table.live import LiveHand, Step
from homegame.table.player import Player
from homegame.table.shuffling import SEED_SECONDS
from homegame.table.story import Turn
from homegame.table.table import Table
from homegame.table.text import Refused, counted, sentence

# Long enough for the table to see whose turn was played for him.
AUTOMATIC_SECONDS = 0.4
RUN_CHOICE_SECONDS = 10
RUNOUT_SECONDS = 1.6
# Each update holds the whole hand, so an endless one would slow the room.
MOST_MOVES = 1000


def actor(table: Table, live: LiveHand) -> Player:
    assert live.turn
    return table.players[live.players[live.turn.seat]]


def play_on(table: Table, live: LiveHand) -> None:
    """Tell the table what has happened, and wait for whatever comes next."""
    hand = live.hand
    live.turn = None
    if hand.phase in ("running", "over") and (streets := all_in.untold_streets(live)):
        live.tell(streets[0])
        all_in.ask_for_odds(live)
        table.wait("runout", RUNOUT_SECONDS)
        return

    live.tell()
    if hand.actor is None:
        finish_hand(table, live)
        return
    if listener := table.floor.listener:
        listener.follow(live)
    if hand.phase == "running":
        all_in.ask_for_odds(live)
    table.turns += 1
    if live.ahead:
        forget_stale_choices(live)
    start_clock(table, live)


def forget_stale_choices(live: LiveHand) -> None:
    """A move chosen ahead is for this round of betting, and a call for the price that was shown."""
    prices, is_betting = prices_of(live.hand), live.hand.phase == "betting"
    for seat, (move, price) in list(live.ahead.items()):
        if not is_betting or (move == "call" and price != prices[seat]):
            del live.ahead[seat]


def run_out(table: Table, live: LiveHand) -> None:
    """Show an all-in's next street."""
    if later := all_in.untold_streets(live)[1:]:
        live.tell(later[0])
        all_in.ask_for_odds(live)
        table.wait("runout", RUNOUT_SECONDS)
    else:
        live.tell()
        play_on(table, live)


def start_clock(table: Table, live: LiveHand) -> None:
    hand, floor = live.hand, table.floor
    assert hand.actor is not None
    seconds = RUN_CHOICE_SECONDS if hand.phase == "running" else floor.stakes.turn_seconds
    may_raise, has_pages = len(live.steps) < MOST_MOVES, floor.listener is None
    live.turn = Turn(
        id=table.turns,
        seat=hand.actor,
        phase=hand.phase,
        to_call=hand.to_call,
        min_raise_to=hand.min_raise_to if may_raise else None,
        max_raise_to=hand.max_raise_to if may_raise else None,
        can_fold=hand.can_fold,
        starts=floor.clock,
        ends=floor.clock + seconds,
        on_bank=False,
        street=hand.street,
        prices=prices_of(hand) if has_pages else [],
        capped=hand.capped,
        hint=hint_for(table, hand) if has_pages else "",
        to_throw=hand.to_throw,
        brings_in=hand.brings_in,
        completes=hand.completes,
    )
    set_alarm(table, live)


def hint_for(table: Table, hand: Hand) -> str:
    if hand.to_throw:
        return f"Choose {counted(hand.to_throw, 'card')} to throw away. You get none back."
    if hand.phase == "drawing":
        streets = hand.game.streets
        which = f"{streets[hand.street].name}: " * (sum(street.draw for street in streets) > 1)
        return sentence(f"{which}tap any cards to swap, or stand pat to keep them all")
    if hand.brings_in:
        choice = ", with the bring-in or a full bet" * hand.completes
        return f"The worst card showing must open{choice}."
    if hand.game.limit and hand.min_raise_to != hand.max_raise_to:
        return "A pair allows either size of bet."
    if hand.phase == "running":
        return "If all agree, the board is dealt twice, for half the pot each."
    if len(hand.in_hand) == 1:
        pot = table.chips(hand.pot)
        return f"All the others folded. Check takes the pot of {pot}; Fold carries it over."
    return sentence(hand.why_no_raise) if hand.why_no_raise else ""


def set_alarm(table: Table, live: LiveHand) -> None:
    assert live.turn
    due = live.turn.ends
    if automatic_step(table, live):
        due = min(due, live.turn.starts + AUTOMATIC_SECONDS * table.floor.pace)
    table.wait_until("turn", due)


def automatic_step(table: Table, live: LiveHand) -> Step | None:
    """The move of an actor who has left, is away, or chose ahead."""
    player = actor(table, live)
    if player.leaving and live.hand.phase == "betting" and not live.hand.brings_in:
        return Step("forfeit")
    if player.leaving or player.away or player.id in live.unseen:
        return out_of_time(live)
    if live.ahead and (chosen := live.ahead.get(live.hand.actor or 0)):
        return Step("call") if chosen[0] == "call" else out_of_time(live)
    return None


def out_of_time(live: LiveHand) -> Step:
    """Check if free, otherwise fold. Stand pat, post a bring-in, and run it once."""
    if live.hand.phase == "running":
        return Step("run", 1)
    if live.hand.drawing:
        return Step("discard", cards=least_missed(live.hand))
    return Step("fold" if live.hand.to_call and live.hand.can_fold else "call")


def least_missed(hand: Hand) -> tuple[int, ...]:
    """Of the cards that must be thrown, those that leave the best hand, and then the lowest."""
    hole = in_order(hand.hole(hand.actor or 0))[::-1]

    def left_by(thrown: tuple[int, ...]) -> int:
        return hand.game.rank([c for c in hole if c not in thrown], hand.board)[0].strength

    return max(combinations(hole, hand.to_throw), key=left_by) if hand.to_throw else ()


def clock_runs_out(table: Table, live: LiveHand, rng: Random) -> None:
    assert live.turn
    player, step = actor(table, live), automatic_step(table, live)
    if step is None and not player.bot and live.turn.phase != "running":
        if player.time_bank >= 1 and not live.turn.on_bank:
            ends = table.clock + player.time_bank
            live.turn = structs.replace(live.turn, starts=table.clock, ends=ends, on_bank=True)
            set_alarm(table, live)
            return
        player.away = True
        table.say(f"{player.name} ran out of time and is away.")
    elif live.turn.phase == "running" and not player.bot:
        table.say(f"{player.name} gave no answer, so the board is run once.")
    make_move(table, live, step or out_of_time(live), rng)


def act(table: Table, player: Player, command: Act, is_paused: bool, rng: Random) -> None:
    live = table.live
    if not live or not live.turn or live.turn.id != command.turn:
        raise Refused("That turn has passed.", "turn")
    if actor(table, live) is not player:
        raise Refused("It is not your turn.")
    if is_paused:
        raise Refused("The game is paused.")
    if player.leaving:
        raise Refused("You have left this hand.")
    if command.move == "raise" and len(live.steps) >= MOST_MOVES:
        raise Refused(f"After {MOST_MOVES:,} moves in one hand, nobody may raise.", "amount")

    amount = command.amount if command.move in ("raise", "run") else 0
    cards = command.cards if command.move == "discard" else ()
    try:
        make_move(table, live, Step(command.move, amount, cards), rng)
    except IllegalAction as refusal:
        field = "amount" if command.move == "raise" else None
        raise Refused(sentence(refusal.worded(table.chips)), field) from None
    player.away = False


def make_move(table: Table, live: LiveHand, step: Step, rng: Random) -> None:
    assert live.turn
    hand, turn = live.hand, live.turn
    street = hand.street
    spare = hand.to_reshuffle(len(step.cards)) if step.kind == "discard" else []
    if spare:
        hand.copy().discard(step.cards)  # refused now, if at all
    else:
        live.take(step)

    if turn.on_bank:
        actor(table, live).time_bank = max(0.0, turn.ends - table.clock)
    if live.ahead:
        live.ahead.pop(turn.seat, None)
        if hand.street != street:
            live.ahead.clear()
    if spare:
        live.turn, live.waiting_discard = None, step
        live.reshuffle = live.new_reshuffle(spare, rng)
        table.say("The pack has run out, so the cards out of play are shuffled.")
        table.wait("reshuffling", SEED_SECONDS)
    else:
        play_on(table, live)


def finish_reshuffle(table: Table, live: LiveHand) -> None:
    assert live.waiting_discard
    live.take(live.waiting_discard, live.reshuffle)
    live.waiting_discard = live.reshuffle = None
    play_on(table, live)


def prices_of(hand: Hand) -> list[int]:
    """What each seat would have to add if the turn came to it now."""
    prices, stacks = hand.bets, hand.stacks
    price = max(max(prices), prices[hand.actor or 0] + hand.to_call)
    for seat, bet in enumerate(prices):
        prices[seat] = price - bet if price - bet < stacks[seat] else stacks[seat]
    return prices


def choose_ahead(table: Table, player: Player, command: Ahead) -> None:
    live = table.in_play()
    seat = live.deal.seat_of(player.id) if live else None
    if not live or seat is None or seat not in live.hand.in_hand:
        raise Refused("You are not in this hand.", "turn")
    now = live.deal.number, live.hand.street, live.hand.phase
    if now != (command.hand, command.street, "betting"):
        raise Refused("That betting round is over.", "turn")
    price = prices_of(live.hand)[seat]
    if command.move == "call" and command.price != price:
        raise Refused("The price has changed.")

    if command.move:
        live.ahead[seat] = command.move, price
    else:
        live.ahead.pop(seat, None)
