"""Reading what a request asks about."""

from typing import Any, TypeVar

import msgspec
from aiohttp import web

from homegame.server.context import ROOM, refuse
from homegame.table.table import Table

Body = TypeVar("Body")


async def body_of(request: web.Request, kind: type[Body]) -> Body:
    return msgspec.json.decode(await request.read(), type=kind)


async def one_of(request: web.Request, kinds: Any) -> Any:
    """A body that names which of a union's kinds it is."""
    return msgspec.json.decode(await request.read(), type=kinds)


async def table_of(request: web.Request) -> tuple[str, Table]:
    table_id = request.match_info["table"]
    table = await request.app[ROOM].as_stored(table_id)
    if table is None:
        raise refuse(web.HTTPNotFound, "There is no table at this link.")
    return table_id, table


def attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}


def csv_reply(text: str, name: str) -> web.Response:
    # Without the byte order mark, Excel garbles names.
    body = text.encode("utf-8-sig")
    return web.Response(
        body=body, content_type="text/csv", charset="utf-8", headers=attachment(name)
    )
