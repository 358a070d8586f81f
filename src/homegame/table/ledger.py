"""Who is up and who is down."""

from msgspec import Struct

from homegame.table.lobby import Player
from homegame.table.state import State


class Row(Struct, frozen=True):
    """net = cashed_out + stack + in_pot - bought_in - adjusted. Side bets are already in it.

    In a tournament, `in_pot` is the player's part of the prize pool and chips count for nothing.
    """

    player: int
    name: str
    bought_in: int
    adjusted: int
    cashed_out: int
    stack: int
    in_pot: int
    side_bets: int
    net: int


def cash_net(player: Player) -> int:
    held = player.stack + player.pending + player.carried
    return held + player.cashed - player.bought - player.adjusted


def ledger(state: State, with_pots: bool = True) -> list[Row]:
    """Without `with_pots`, what is in the hand's pots stands in the stacks that it came from."""
    lobby = state.lobby
    in_hand = state.live.in_pot() if state.live and with_pots else {}
    rows = []
    for player in lobby.players.values():
        if lobby.settings.tournament:
            adjusted, stack, in_pot = 0, 0, 0 if lobby.status == "ended" else player.bought
            net = player.cashed + in_pot - player.bought
        else:
            paid = in_hand.get(player.id, 0)
            adjusted, stack = player.adjusted, player.stack + player.pending - paid
            in_pot, net = paid + player.carried, cash_net(player)
        if player.bought:
            money = player.bought, adjusted, player.cashed, stack, in_pot, player.side_bets, net
            rows.append(Row(player.id, player.name, *money))
    return sorted(rows, key=lambda row: -row.net)
