"""A person's own affairs: his name, his PIN and his devices."""

import asyncio
import hmac
import time
from sqlite3 import Connection

from aiohttp import web
from msgspec import Struct

from homegame.club import me, members, nights, people, pins
from homegame.events import vouching
from homegame.events.commands import Secret
from homegame.events.identity import hashed
from homegame.events.state import State
from homegame.server import limits
from homegame.server.callers import label_of, require_device
from homegame.server.chores import admit_chore
from homegame.server.context import OPTIONS, ROOM, refuse, reply
from homegame.server.creating import is_open_to_all
from homegame.server.requests import body_of
from homegame.table.text import Refused

VISIT_SECONDS = 3600

routes = web.RouteTableDef()


class Request(Struct, forbid_unknown_fields=True):
    pass


class NewName(Request):
    name: str


class NewPin(Request):
    name: str  # what he is called where he has set it, if he has no name of his own yet
    pin: str | None  # None takes it away


class Someone(Request):
    """A name, at a table or in a club, or failing those in the whole room."""

    name: str
    table: str | None = None
    club: str | None = None
    pin: str = ""


class DeviceLink(Request):
    code: Secret


@routes.get("/api/me")
async def about_me(request: web.Request) -> web.Response:
    room, device, now = request.app[ROOM], require_device(request), time.time()
    own = await room.store.read(me.me, device)
    own.may_create = (
        is_open_to_all(request) or own.is_owner or any(c.is_organiser for c in own.clubs)
    )
    for this in (each for each in own.devices if each.is_this):
        if this.label != label_of(request) or abs(now - this.seen) > VISIT_SECONDS:
            this.label, this.seen = label_of(request), now
            room.write_later(people.note_visit, device, this.label, now)
    return reply(own)


@routes.post("/api/me/name")
async def rename(request: web.Request) -> web.Response:
    device, new = require_device(request), await body_of(request, NewName)

    def job(db: Connection) -> None:
        person = people.person_of(db, device)
        members.rename_everywhere(db, person, people.rename(db, person, new.name, time.time()))

    await request.app[ROOM].write(job)
    return reply(None)


@routes.post("/api/me/pin")
async def set_pin(request: web.Request) -> web.Response:
    device, new = require_device(request), await body_of(request, NewPin)
    admit_chore(request)
    hashed_pin = None if new.pin is None else await asyncio.to_thread(pins.new_hash, new.pin)

    def job(db: Connection) -> None:
        person = people.person_of(db, device)
        people.name_if_nameless(db, person, new.name, time.time())
        pins.set_pin(db, person, hashed_pin)

    await request.app[ROOM].write(job)
    return reply(None)


@routes.post("/api/me/pin-offered")
async def note_pin_offered(request: web.Request) -> web.Response:
    device, called = require_device(request), await body_of(request, NewName)

    def job(db: Connection) -> None:
        person = people.person_of(db, device)
        people.name_if_nameless(db, person, called.name, time.time())
        pins.note_offered(db, person)

    await request.app[ROOM].write(job)
    return reply(None)


async def people_called(request: web.Request, who: Someone) -> list[str]:
    """Those with a PIN who hold the seat or the member of that name."""
    room = request.app[ROOM]

    def holders(state: State) -> list[str]:
        player = vouching.named(state, who.name)
        return [key for key, held in state.keys.items() if player and held == player.id]

    found = (await room.look(who.table, holders) if who.table else None) or []

    def job(db: Connection) -> list[str]:
        if not (who.table or who.club):
            return pins.called(db, who.name)
        club = who.club or nights.club_of(db, who.table or "")
        member = club and members.named(db, club, who.name)
        held = members.people_of(db, member, members.PLAYS_AS_HIM) if member else []
        return pins.with_pins(db, found + held)[: pins.MOST_OF_ONE_NAME]

    return await room.store.read(job)


@routes.post("/api/has-pin")
async def has_pin(request: web.Request) -> web.Response:
    return reply(bool(await people_called(request, await body_of(request, Someone))))


@routes.post("/api/sign-in")
async def sign_in(request: web.Request) -> web.Response:
    room, device, who = request.app[ROOM], require_device(request), await body_of(request, Someone)
    pin = pins.digits(who.pin)
    admit_chore(request)
    if not room.clients.spend(request, limits.WRONG_PINS):
        raise refuse(
            web.HTTPTooManyRequests, "Too many wrong PINs from here. Wait a minute.", "pin"
        )
    called = await people_called(request, who)
    hashes = await room.write(pins.count_a_guess, called, time.time())
    person = await asyncio.to_thread(pins.first_match, pin, hashes)
    if person is None:
        or_else = ", or there have been too many wrong ones" * (len(hashes) < len(called))
        raise Refused(f"That is not the PIN{or_else}.", "pin")
    # A PIN that is right for a later namesake was still a guess at those before him.
    if person == next(iter(hashes)):
        room.clients.refund(request, limits.WRONG_PINS)

    def job(db: Connection, person: str) -> list[str]:
        pins.note_right(db, person, hashes)
        people.sign_in(db, device, person, time.time())
        return [device]

    await room.change_devices(job, person)
    return reply(None)


@routes.post("/api/me/devices/{device}/sign-out")
async def sign_out(request: web.Request) -> web.Response:
    device = require_device(request)

    def job(db: Connection) -> list[str]:
        return people.sign_out(db, people.person_of(db, device), request.match_info["device"])

    await request.app[ROOM].change_devices(job)
    return reply(None)


@routes.post("/api/me/link")
async def offer_link(request: web.Request) -> web.Response:
    device, link = require_device(request), await body_of(request, DeviceLink)
    await request.app[ROOM].write(people.offer_link, device, hashed(link.code), time.time())
    return reply(None)


@routes.post("/api/me/link/whose")
async def read_link(request: web.Request) -> web.Response:
    """A page asks before it follows one: its maker would see every card dealt to this device."""
    code = hashed((await body_of(request, DeviceLink)).code)

    def job(db: Connection) -> str:
        return people.name_of(db, people.linked_person(db, code, time.time())[0])

    return reply(await request.app[ROOM].store.read(job))


@routes.post("/api/me/link/follow")
async def follow_link(request: web.Request) -> web.Response:
    device, link = require_device(request), await body_of(request, DeviceLink)
    await request.app[ROOM].change_devices(
        people.follow_link, device, hashed(link.code), time.time()
    )
    return reply(None)


@routes.post("/api/me/owner")
async def become_owner(request: web.Request) -> web.Response:
    device, link = require_device(request), await body_of(request, DeviceLink)
    if not hmac.compare_digest(link.code, request.app[OPTIONS].owner_code):
        raise Refused(
            "That link is from before the room was last opened. Its terminal has the new one."
        )
    await request.app[ROOM].write(people.make_owner, device, time.time())
    return reply(None)
