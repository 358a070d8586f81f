"""The side bets of a log, each put down to the hands that must show it.

A player who sits a hand out can still pay or be paid. His side of that is put down to the last hand
that he was dealt, so that his hands add up to the ledger and lead to the stack he comes back with.
"""

from collections import defaultdict

from homegame.history.formats.pokernow.entries import Entries
from homegame.history.formats.pokernow.table import Table
from homegame.history.formats.pokernow.transcript import transcribe
from homegame.history.record import SideBet


def side_bets_of(entries: Entries) -> dict[int, list[SideBet]]:
    """By the entry at which their hand starts."""
    if not any('" paid ' in text for text in entries.texts):
        return {}
    table = Table()
    hands = [
        (hand.start, [seat.player.id for seat in hand.seats], hand.payments)
        for hand in transcribe(entries, table)
    ]
    bets: dict[int, list[SideBet]] = defaultdict(list)
    last_dealt: dict[str, tuple[int, int]] = {}  # by a player's id: a hand, and his seat in it
    for start, players, payments in hands:
        last_dealt |= {table.last_id(key): (start, seat) for seat, key in enumerate(players)}
        for name, payer, payee, amount in payments:
            paid_in, paid_by = last_dealt.get(table.last_id(payer.id), (None, None))
            got_in, got_by = last_dealt.get(table.last_id(payee.id), (None, None))
            if paid_in is not None:
                same_hand = got_by if got_in == paid_in else None
                bets[paid_in].append(SideBet(name, paid_by, same_hand, amount))
            if got_in is not None and got_in != paid_in:
                bets[got_in].append(SideBet(name, None, got_by, amount))
    return bets
