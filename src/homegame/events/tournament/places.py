"""Going out: a player's place, his bounty, and at the end his prize."""

from homegame.events import roster
from homegame.events.entrant import Entrant
from homegame.events.state import State
from homegame.history.amounts import ordinal
from homegame.table.live import LiveHand

# With more tables than this, only a player's own hears that he has come or gone.
MOST_TABLES_TOLD = 3
# In place of a stack: it stays negative however many leave after him.
FIRST_TO_LEAVE = -(10**6)


def tell_of(state: State, player: Entrant, text: str) -> None:
    if len(state.census.counts) > MOST_TABLES_TOLD:
        state.table_of(player).say(text)
        state.news.touch(player.table)
    else:
        state.say(text)


def knock_out(state: State, live: LiveHand, seat: int) -> None:
    player = state.players[live.players[seat]]
    state.census.put_out(player, (state.progress.moment, live.deal.players[seat].stack))
    player.away, player.moved = False, ""
    if not player.bounty:
        return
    last_pot = [pot for pot in live.hand.pots if seat in pot.claimants][-1]
    winners = sorted({win.seat for win in last_pot.wins if win.amount})
    each, odd = divmod(player.bounty, len(winners))
    for nth, won in enumerate(winners):
        winner, amount = state.players[live.players[won]], each + (nth < odd)
        pay_bounty(state, player, winner, amount)
        state.table_of(player).say(
            f"{winner.name} collects {state.money(amount)} for knocking out {player.name}."
        )


def pay_bounty(state: State, player: Entrant, winner: Entrant, amount: int) -> None:
    player.bounty, player.bounties_paid = player.bounty - amount, player.bounties_paid + amount
    winner.bounties += amount
    roster.book(state, winner, "bounty", amount)


def forfeit(state: State, player: Entrant) -> None:
    """He has outlasted all who are out so far, and nobody who stays."""
    moment, census = state.progress.moment, state.census
    out = [p.busted for p in census.out if p.busted]
    if player.table in (state.progress.to_play or ()):
        # Hand for hand, he has not outlasted a hand that he has yet to play.
        out = [busted for busted in out if busted < (moment, 0)]
    last = max(out, default=(-1, 0))
    if last[0] >= moment and last[1] < 0:
        census.put_out(player, (last[0], last[1] + 1))
    else:
        census.put_out(player, (max(moment, last[0] + 1), FIRST_TO_LEAVE))
    # The pool has his bounty, unless he is the last.
    player.bounty *= not census.left
    census.forget()


def pay_out(state: State) -> None:
    """An early end is decided by the chips, and those who are left keep their own bounties."""
    census, progress = state.census, state.progress
    progress.to_play, progress.last_call, progress.on_break = None, None, False
    if progress.offer and not progress.offer.is_agreed:
        progress.offer = None
    if not state.floor.hands:
        for player in census.entrants:
            roster.book(state, player, "cash-out", player.bought)
        return

    agreed = progress.offer.amounts if progress.offer else {}
    for player, place, by_place in list(census.results(of_all=True)):
        player.place = place
        pay_bounty(state, player, player, player.bounty)
        if prize := agreed.get(player.id, by_place):
            roster.book(state, player, "prize", prize)
            state.say(f"{player.name} finishes {ordinal(place)} and wins {state.money(prize)}.")
