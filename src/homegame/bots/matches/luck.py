"""What an all-in was worth, rather than how it fell."""

from homegame.bots.families import Family, family_of
from homegame.bots.matches.run_outs import average_winnings, pack_ran_out
from homegame.rules import Hand

# A sample is as fair as a count, and this leaves about a hundredth of the variance.
RUN_OUTS = 100


def fair_payoffs(hand: Hand, seed: int) -> list[float]:
    """A finished hand's payoffs, averaged over the cards that came after its last decision."""
    payoffs: list[float] = list(hand.payoffs)
    if hand.carried:
        return [0.0] * hand.players  # no hand follows, so the pot goes back to those who paid it
    # A pack that ran out brings discards back, and its draws are left as they fell.
    if not hand.all_in or len(hand.in_hand) < 2 or pack_ran_out(hand):
        return payoffs
    known = _known_at_last_decision(hand)
    if known is None:
        return payoffs

    if family := family_of(hand.game):
        worth = _worth_by_equity(hand, family, *known, seed)
    else:
        worth = average_winnings(hand, *known, RUN_OUTS, seed)
    for pot in hand.pots:
        for win in pot.wins:
            payoffs[win.seat] -= win.amount
    return [paid + won for paid, won in zip(payoffs, worth, strict=True)]


def _known_at_last_decision(hand: Hand) -> tuple[list[int], int] | None:
    """How many of each seat's cards, and of a board's, came before it; None if it ended the hand.

    Cards that a later choice depended on must stand, since nobody knows what would have been
    chosen with others. The last draw's new cards are free: nobody sees another's before he draws.
    """
    log = hand.log
    first = 1
    for event in log:
        if event.kind in ("check", "call", "fold", "throw"):
            first = event.street + 1
        elif event.kind == "discard":
            first = event.street
    if first == len(hand.game.streets):
        return None
    held, shared = hand.hand_sizes, len(hand.board)
    for event in log:
        if event.street < first:
            continue
        if event.seat is not None and event.kind in ("deal", "discard"):
            held[event.seat] -= event.amount + len(event.cards)
        elif event.kind == "board" and not event.run:
            shared -= len(event.cards)
    return held, shared


def _worth_by_equity(
    hand: Hand, family: Family, held: list[int], shared: int, seed: int
) -> list[float]:
    seats, worth = range(hand.players), [0.0] * hand.players
    holes = [hand.hole(seat)[: held[seat]] for seat in seats]
    thrown = [card for seat in seats for card in hand.view(seat).discards]
    for pot in hand.pots:
        shares = [1.0]
        if len(pot.claimants) > 1:
            dead = [card for seat in seats if seat not in pot.claimants for card in holes[seat]]
            rivals = [holes[seat] for seat in pot.claimants]
            shares = family.all_in_shares(rivals, hand.board[:shared], dead + thrown, seed)
        for seat, share in zip(pot.claimants, shares, strict=True):
            worth[seat] += share * pot.amount
    return worth
