"""Creating a table, and reading its ledger."""

import hmac

import msgspec
from aiohttp import web

from homegame.server import limits
from homegame.server.context import OPTIONS, ROOM, refuse, reply
from homegame.table.commands import Secret
from homegame.table.identity import hashed
from homegame.table.ledger import Row, ledger, ledger_csv
from homegame.table.settings import Settings
from homegame.table.settling import Transfer, settle_up
from homegame.table.table import Table

CHART_POINTS = 200

routes = web.RouteTableDef()
decode_standings = msgspec.json.Decoder(dict[int, int]).decode


class Ledger(msgspec.Struct):
    rows: list[Row]
    transfers: tuple[Transfer, ...]
    chart: list[tuple[int, dict[int, int]]]  # after a hand, each player's standing


class NewTable(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    secret: Secret
    settings: Settings = Settings()
    password: str = ""


@routes.post("/api/tables")
async def create_table(request: web.Request) -> web.Response:
    room, password = request.app[ROOM], request.app[OPTIONS].password
    new = msgspec.json.decode(await request.read(), type=NewTable)
    # Wrong passwords count too, which bounds guessing.
    if not room.clients.spend(request, limits.NEW_TABLES):
        raise refuse(web.HTTPTooManyRequests, "That is a lot of new tables. Wait a minute.")
    if password and not hmac.compare_digest(new.password.encode(), password.encode()):
        raise refuse(web.HTTPForbidden, "That is not this room's password.", "password")
    return reply({"table": await room.create(new.settings, hashed(new.secret), new.name)}, 201)


async def table_of(request: web.Request) -> tuple[str, Table]:
    table_id = request.match_info["table"]
    table = await request.app[ROOM].as_stored(table_id)
    if table is None:
        raise refuse(web.HTTPNotFound, "There is no table at this link.")
    return table_id, table


def attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}


@routes.get("/api/tables/{table}/ledger")
async def read_ledger(request: web.Request) -> web.Response:
    table_id, table = await table_of(request)
    rows, hands = ledger(table.state), table.hands_finished()
    transfers = settle_up({row.player: row.net for row in rows})
    numbers = list(range(hands, 0, -(hands // CHART_POINTS + 1)))
    standings = await request.app[ROOM].store.standings(table_id, numbers)
    chart = [(number, decode_standings(standing)) for number, standing in standings]
    return reply(Ledger(rows, transfers, chart))


@routes.get("/api/tables/{table}/ledger.csv")
async def download_ledger(request: web.Request) -> web.Response:
    _, table = await table_of(request)
    text = ledger_csv(ledger(table.state), in_cents=bool(table.lobby.settings.currency))
    # Without the byte order mark, Excel garbles names.
    return web.Response(
        body=text.encode("utf-8-sig"),
        content_type="text/csv",
        charset="utf-8",
        headers=attachment("ledger.csv"),
    )
