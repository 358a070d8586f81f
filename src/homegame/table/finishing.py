"""The end of a hand: side bets, stacks, statistics, and what may still be shown."""

from collections import Counter

from homegame.rules import IllegalAction
from homegame.table import all_in, side_bets
from homegame.table.commands import Rabbit, Show
from homegame.table.live import LiveHand, Step
from homegame.table.player import Player
from homegame.table.showing import made_hands
from homegame.table.story import Payment, Result
from homegame.table.table import Table
from homegame.table.text import Refused

# A showdown takes longer to read than a fold, and longer again for each further pot or part.
SHOWDOWN_PAUSE = 1.7
POT_PAUSE = 0.6
MOST_POTS_PAUSED_FOR = 5


def finish_hand(table: Table, live: LiveHand) -> None:
    hand, deal = live.hand, live.deal
    players = [table.players[dealt.player] for dealt in deal.players]
    stacks = hand.stacks
    payments = side_bets.red_black(deal, hand, stacks) if deal.red_black else []
    if (winner := side_bets.seven_deuce_winner(deal, hand)) is not None:
        live.take(Step("show", winner, tuple(hand.hole(winner))))
        live.tell()
        payments += side_bets.seven_deuce(deal, winner, stacks)

    live.result = Result(made_hands(hand.game, hand.players, live.log), hand.carried, payments)
    live.odds, live.side_odds, live.odds_due, live.ahead = None, [], None, {}
    if listener := table.floor.listener:
        listener.follow(live)
    if not hand.carried:
        for player in table.players.values():
            player.carried = 0
    for player, stack, before_side_bets in zip(players, stacks, hand.stacks, strict=True):
        if hand.carried:
            player.carried += player.stack - stack
        player.side_bets += stack - before_side_bets
        player.stack = stack

    if payments:
        tell_of_side_bets(table, payments, players)
    count_stats(live, players)
    all_in.count_luck(table, live)
    table.report.hand_ended = table.report.hand_changed = True

    contested = len(hand.in_hand) > 1 or payments
    awards = sum(len({(win.run, win.half) for win in pot.wins}) for pot in hand.pots)
    more_pots = min(awards - 1, MOST_POTS_PAUSED_FOR)
    length = SHOWDOWN_PAUSE + POT_PAUSE * max(0, more_pots) if contested else 1
    table.wait("pause", table.stakes.pause_seconds * length)


def tell_of_side_bets(table: Table, payments: list[Payment], players: list[Player]) -> None:
    collected = Counter[tuple[int, str]]()
    for payment in payments:
        assert payment.payee is not None
        collected[payment.payee, payment.bet] += payment.amount
    for (seat, bet), amount in collected.items():
        table.say(f"{players[seat].name} collects {table.chips(amount)} on {bet}.")


def count_stats(live: LiveHand, players: list[Player]) -> None:
    count = all_in.count_of(live)
    for seat, (player, won) in enumerate(zip(players, count.won, strict=False)):
        stats = player.stats
        stats.hands += 1
        stats.unasked += not count.could(seat, "vpip")
        stats.vpip += count.did(seat, "vpip")
        stats.raised_first_round += count.did(seat, "pfr")
        stats.showdowns += count.did(seat, "went_to_showdown")
        stats.showdowns_won += count.did(seat, "won_at_showdown")
        stats.biggest_pot = max(stats.biggest_pot, won)


def finished_hand(table: Table, player: Player, number: int) -> tuple[LiveHand, Result, int]:
    live = table.live
    if not live or not live.result or live.is_void or live.deal.number != number:
        raise Refused("That is only possible once a hand is over, and before the next.")
    seat = live.deal.seat_of(player.id)
    if seat is None:
        raise Refused("You were not in that hand.")
    return live, live.result, seat


def show(table: Table, player: Player, command: Show) -> None:
    live, result, seat = finished_hand(table, player, command.hand)
    if set(command.cards) <= set(live.hand.shown[seat]):
        raise Refused("Those cards are already face up.", "turn")
    try:
        live.take(Step("show", seat, command.cards))
    except IllegalAction:
        raise Refused("Those are not your cards.") from None
    live.tell()
    result.made = made_hands(live.hand.game, live.hand.players, live.log)
    linger(table)


def may_hunt(live: LiveHand) -> bool:
    is_unseen = live.result is not None and not live.result.rabbit
    return live.deal.rabbit_hunt and is_unseen and bool(live.hand.rabbit())


def rabbit_hunt(table: Table, player: Player, command: Rabbit) -> None:
    live, result, _ = finished_hand(table, player, command.hand)
    if not live.deal.rabbit_hunt:
        raise Refused("This table does not allow a rabbit hunt.")
    if not may_hunt(live):
        raise Refused("The whole board is out.", "turn")
    result.rabbit = live.hand.rabbit()
    result.second_rabbit = live.hand.rabbit(1) if live.hand.game.boards > 1 else []
    live.seen.hunt_the_rabbit()
    linger(table)


def linger(table: Table) -> None:
    """A card that is shown late is stored with its hand, and gets its moment."""
    table.report.hand_changed = True
    if table.stage == "pause" and table.due is not None:
        moment = table.stakes.pause_seconds * table.floor.pace
        table.wait_until("pause", max(table.due, table.clock + moment))
