"""An all-in with cards to come: the percentages, and what each hand would win on average."""

from homegame.rules.odds import equity
from homegame.table.live import LiveHand
from homegame.table.story import boards_of


def untold_boards(live: LiveHand) -> list[int]:
    """Where the log has streets that were dealt after the hands turned up, and not yet shown."""
    log = live.hand.log
    turned_up = next((n for n, event in enumerate(log) if event.kind == "show"), len(log))
    return [n for n in range(max(turned_up, live.told), len(log)) if log[n].kind == "board"]


def work_out_odds(live: LiveHand) -> None:
    """Only cards that the table has seen go into these."""
    view = live.hand.view(None)
    shown, boards = view.shown, boards_of(live.events)
    board = boards[-1]
    gone = [card for card in boards[0] if card not in board]

    def shares(seats: tuple[int, ...]) -> dict[int, float]:
        if len(seats) == 1:
            return {seats[0]: 1.0}
        dead = gone + [card for seat in view.in_hand if seat not in seats for card in shown[seat]]
        odds = equity([shown[seat] for seat in seats], board, dead, exact=True, threads=1)
        return dict(zip(seats, odds.shares, strict=True))

    by_pot = [shares(pot.claimants) for pot in view.pots]
    live.odds, *live.side_odds = ([pot.get(s) for s in range(view.players)] for pot in by_pot)
    if live.expected is None:
        live.expected = [0.0] * view.players
        for pot, for_pot in zip(view.pots, by_pot, strict=True):
            for seat, share in for_pot.items():
                live.expected[seat] += share * pot.amount
