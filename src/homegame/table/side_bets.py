"""Red-black and seven-deuce. Both settle after the pots, and take no more than a stack holds."""

from homegame.deck.notation import RANKS, SUITS
from homegame.rules import Hand
from homegame.table.story import Deal, Payment

RED_SUITS = {SUITS.index("d"), SUITS.index("h")}
SEVEN_DEUCE = {RANKS.index("7"), RANKS.index("2")}


def pay(
    bet: str, amount: int, payers: list[int], payees: list[int], stacks: list[int]
) -> list[Payment]:
    """A short stack is shared evenly, with odd chips to those nearest the button's left."""
    payments = []
    for payer in payers if payees else []:
        each, odd = divmod(min(stacks[payer], amount * len(payees)), len(payees))
        for nth, payee in enumerate(payees):
            if paid := each + (nth < odd):
                stacks[payer] -= paid
                stacks[payee] += paid
                payments.append(Payment(bet, payer, payee, paid))
    return payments


def red_black(deal: Deal, hand: Hand, stacks: list[int]) -> list[Payment]:
    colours = {"red" if card % 4 in RED_SUITS else "black" for card in hand.board[:3]}
    if len(colours) != 1:
        return []
    picks = {seat: dealt.colour for seat, dealt in enumerate(deal.players) if dealt.colour}
    right = [seat for seat in picks if picks[seat] in colours]
    wrong = [seat for seat in picks if picks[seat] not in colours]
    return pay("red-black", deal.red_black, wrong, right, stacks)


def seven_deuce_winner(deal: Deal, hand: Hand) -> int | None:
    """It takes the sole win of the main pot, on both boards if there are two."""
    if not deal.seven_deuce:
        return None
    # A walk with a dead small blind leaves no pot at all.
    winners = {win.seat for win in hand.pots[0].wins} if hand.pots else set(hand.in_hand)
    if len(winners) == 1 and {card // 4 for card in hand.hole(*winners)} == SEVEN_DEUCE:
        return winners.pop()
    return None


def seven_deuce(deal: Deal, winner: int, stacks: list[int]) -> list[Payment]:
    others = [seat for seat in range(len(stacks)) if seat != winner]
    return pay("seven-deuce", deal.seven_deuce, others, [winner], stacks)
