"""Creating a table, and reading its ledger and its past hands."""

import hmac

import msgspec
from aiohttp import web

from homegame.server import histories, limits
from homegame.server.context import OPTIONS, ROOM, refuse, reply
from homegame.server.tools_api import admit_chore
from homegame.table.commands import Secret
from homegame.table.identity import hashed
from homegame.table.ledger import ledger, ledger_csv
from homegame.table.live import PastHand
from homegame.table.receipt import make_receipt
from homegame.table.settings import Settings
from homegame.table.settling import settle_up
from homegame.table.table import Table

HANDS_PER_PAGE = 20
HANDS_PER_EXPORT = 200
CHART_POINTS = 200

routes = web.RouteTableDef()
decode_hand = msgspec.json.Decoder(PastHand).decode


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


def reader_of(request: web.Request, table: Table) -> int | None:
    """Without a player's secret, a reader sees what a spectator saw."""
    secret = request.headers.get("Authorization", "").removeprefix("Bearer ")
    player = table.player_for(hashed(secret)) if secret.isascii() else None
    return player.id if player else None


def attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}


@routes.get("/api/tables/{table}/ledger")
async def read_ledger(request: web.Request) -> web.Response:
    table_id, table = await table_of(request)
    rows, hands = ledger(table.state), table.hands_finished()
    transfers = settle_up({row.player: row.net for row in rows})
    numbers = list(range(hands, 0, -(hands // CHART_POINTS + 1)))
    standings = await request.app[ROOM].store.standings(table_id, numbers)
    chart = [(number, msgspec.Raw(standing)) for number, standing in standings]
    return reply({"rows": rows, "transfers": transfers, "chart": chart})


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


@routes.get(r"/api/tables/{table}/hands")
@routes.get(r"/api/tables/{table}/hands/up-to/{last:[0-9]{1,12}}")
async def read_hands(request: web.Request) -> web.Response:
    table_id, table = await table_of(request)
    last = int(request.match_info.get("last") or table.hands_finished())
    stored = await request.app[ROOM].store.hands(table_id, last - HANDS_PER_PAGE + 1, last)
    reader = reader_of(request, table)
    return reply([decode_hand(hand).seen_by(reader) for hand in reversed(stored)])


@routes.get(r"/api/tables/{table}/hands/{number:[0-9]{1,12}}/receipt")
async def download_receipt(request: web.Request) -> web.Response:
    table_id, table = await table_of(request)
    number = int(request.match_info["number"])
    stored = await request.app[ROOM].store.hands(table_id, number, number)
    if not stored:
        raise refuse(web.HTTPNotFound, "That hand has not been played to its end.")
    hand = decode_hand(stored[0])
    packs = [pack.after_the_deal() for pack in hand.packs]
    response = reply(make_receipt(hand.seen_by(reader_of(request, table)), packs))
    response.headers.update(attachment(f"receipt-{number}.json"))
    return response


@routes.get("/api/tables/{table}/history/{form:phh|pokerstars}")
async def download_history(request: web.Request) -> web.StreamResponse:
    table_id, table = await table_of(request)
    room, form = request.app[ROOM], request.match_info["form"]
    reader, settings = reader_of(request, table), table.lobby.settings
    admit_chore(request)
    response = web.StreamResponse(headers=attachment(f"hands{histories.SUFFIXES[form]}"))
    response.content_type, response.charset = "text/plain", "utf-8"
    await response.prepare(request)
    for first in range(1, table.hands_finished() + 1, HANDS_PER_EXPORT):
        stored = await room.store.hands(table_id, first, first + HANDS_PER_EXPORT - 1)
        text = await room.chores.run(histories.export, stored, reader, table_id, settings, form)
        await response.write(text.encode())
    return response
