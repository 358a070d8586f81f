"""What whoever runs the room may do. None of it shows him a card."""

from functools import partial
from sqlite3 import Connection

from aiohttp import web
from msgspec import Struct

from homegame.club import listings, nights, people
from homegame.club.commands import OWNER
from homegame.events import succession, vouching
from homegame.events.closing import end_abandoned
from homegame.events.offers import Claimant, claimant
from homegame.events.state import State
from homegame.server.callers import require_device
from homegame.server.context import ROOM, refuse, reply
from homegame.server.requests import look, one_of

TABLES_PER_PAGE = 50

routes = web.RouteTableDef()


class Owned(Struct):
    clubs: list[tuple[str, str]]  # an id and a name
    nights: list[listings.Listed]
    has_more: bool
    other_devices: int  # that have opened an owner's link


class Company(Struct):
    """Who is at one table."""

    host: int
    people: list[tuple[int, str, bool]]  # a player, his name, and whether he is connected
    claimants: list[Claimant]


class OwnerCommand(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class AppointHost(OwnerCommand, frozen=True):
    player: int


class AnswerClaim(OwnerCommand, frozen=True):
    claim: int
    approved: bool


class EndTable(OwnerCommand, frozen=True):
    pass


class DeleteTable(OwnerCommand, frozen=True):
    pass


OWNER_COMMANDS: tuple[type[OwnerCommand], ...] = (AppointHost, AnswerClaim, EndTable, DeleteTable)


async def require_owner(request: web.Request) -> None:
    if not await request.app[ROOM].store.read(people.is_owner, require_device(request)):
        reason = "This page is for whoever runs the room. Open the owner's link from its terminal."
        raise refuse(web.HTTPForbidden, reason)


@routes.get("/api/owner/after/{skip:[0-9]{1,9}}")
async def list_everything(request: web.Request) -> web.Response:
    await require_owner(request)

    def job(db: Connection) -> Owned:
        found = listings.nights_where(
            db, "has_table", TABLES_PER_PAGE + 1, int(request.match_info["skip"])
        )
        clubs = db.execute("SELECT id, name FROM clubs ORDER BY name").fetchall()
        others = people.other_owners(db, require_device(request))
        return Owned(clubs, found[:TABLES_PER_PAGE], len(found) > TABLES_PER_PAGE, others)

    return reply(await request.app[ROOM].store.read(job))


@routes.post("/api/owner/only-this-device")
async def drop_other_devices(request: web.Request) -> web.Response:
    await require_owner(request)
    await request.app[ROOM].write(people.make_sole_owner, require_device(request))
    return reply(None)


@routes.get("/api/owner/tables/{table}")
async def read_company(request: web.Request) -> web.Response:
    await require_owner(request)
    connected = request.app[ROOM].people_at(request.match_info["table"])

    def company(state: State) -> Company:
        here = {state.keys.get(person) for person in connected}
        players = [(p.id, p.name, p.id in here) for p in state.players.values() if not p.bot]
        claims = [claimant(state, claim) for claim in vouching.open_claims(state).values()]
        return Company(state.host, players, claims)

    return reply(await look(request, company))


@routes.post("/api/owner/tables/{table}")
async def ask_as_owner(request: web.Request) -> web.Response:
    await require_owner(request)
    room, table = request.app[ROOM], request.match_info["table"]
    await look(request, bool)

    def delete(db: Connection) -> list[str]:
        nights.delete(db, table)
        return [table]

    match await one_of(request, AppointHost | AnswerClaim | EndTable | DeleteTable):
        case AppointHost(player):
            await room.decree(table, partial(succession.appoint, number=player))
        case AnswerClaim(claim, approved):
            await room.decree(
                table, partial(vouching.answer, voucher=OWNER, number=claim, approved=approved)
            )
        case EndTable():
            await room.decree(table, end_abandoned)
        case DeleteTable():
            await room.delete(delete)
    return reply(None)
