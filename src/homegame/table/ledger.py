"""Who is up and who is down."""

import csv
import io
from decimal import Decimal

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


def ledger(state: State) -> list[Row]:
    lobby = state.lobby
    in_hand = state.live.in_pot() if state.live else {}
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


def ledger_csv(rows: list[Row], in_cents: bool) -> str:
    columns = Row.__struct_fields__[2:]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["name", *columns])
    for row in rows:
        # A spreadsheet would run a cell that starts like a formula.
        name = f"'{row.name}" if row.name[0] in "=+-@＝＋－＠" else row.name  # noqa: RUF001
        amounts = [getattr(row, column) for column in columns]
        writer.writerow([name, *(Decimal(a).scaleb(-2) if in_cents else a for a in amounts)])
    return text.getvalue()
