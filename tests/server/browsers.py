"""People's browsers, without the page: each has a cookie, asks the room things and opens tables."""

import asyncio
import json
import secrets

import pytest
from msgspec import to_builtins

from homegame.club.commands import ClaimMember, VouchMember
from homegame.events import commands as c
from homegame.events.views import Update
from homegame.server.callers import COOKIE, COOKIE_HEADER
from homegame.server.client import Client, Closed
from homegame.server.context import OPTIONS
from homegame.table.text import Refused
from tests.server.players import everyone, my_turn

PIN = "2580"


class Tab(Client):
    """A table that is open in a browser."""

    def __init__(self, browser, table, secret=None):
        super().__init__(f"{browser.url}/t/{table}", secret)
        self.browser, self.id = browser, table

    async def connect(self, session):
        self.socket = await session.ws_connect(f"{self.url}/socket", headers=self.browser.headers)
        await self.socket.send_json({"secret": self.secret, "cookie": True})
        self.table, self._answered = Update(), ("", False)
        await self.until(lambda table: table.lobby is not None)

    async def take_in(self, text):
        self.browser.received.append(text)
        return await super().take_in(text)

    async def catch_up(self):
        """These change nothing, and a command is done only after every earlier update."""
        try:
            await self.do(c.Seed("none", bytes(32)))
        except Refused:
            await self.do(c.Claim())
        return self.table

    async def get(self, path):
        return await self.browser.get(f"/api/tables/{self.id}{path}")

    async def close_code(self):
        with pytest.raises(Closed) as closed:
            async with asyncio.timeout(30):
                await self.until(lambda _: False)
        return closed.value.code

    async def leave(self, witness):
        """Return once `witness` has seen him go."""
        player = self.table.you.player
        await witness.catch_up()
        await self.socket.close()
        await everyone([witness], lambda table: not table.lobby.players[player].present)

    async def claim(self, name):
        await self.do(c.Claim(name))
        return self.table.you.claim.number

    async def vouched_as(self, name, voucher):
        await voucher.do(c.Vouch(await self.claim(name), True))
        await everyone([self], lambda table: table.you.vouched)
        return self


class Browser:
    """`received` is every message and every answer that it has had."""

    def __init__(self, session, url, **headers):
        self.session, self.url, self.received = session, url, []
        self.tabs = []  # one that nothing refers to would be closed
        self.cookie = secrets.token_urlsafe(32)
        self.headers = {"Cookie": f"{COOKIE}={self.cookie}", COOKIE_HEADER: "1"}
        self.headers |= {name.replace("_", "-"): value for name, value in headers.items()}

    def another(self, **headers):
        return Browser(self.session, self.url, **headers)

    async def ask(self, method, path, body=None):
        """A refusal is raised, with its status in front."""
        async with self.session.request(
            method, self.url + path, json=body, headers=self.headers
        ) as response:
            text = await response.text()
        self.received.append(text)
        assert response.status < 500
        if not response.ok:
            raise Refused(f"{response.status} {json.loads(text)['reason']}")
        return json.loads(text) if response.content_type == "application/json" else text

    async def get(self, path):
        return await self.ask("GET", path)

    async def post(self, path, command=None, **body):
        return await self.ask("POST", path, to_builtins(command) or body)

    async def follow(self, job, until=lambda job: job["stage"] in ("done", "failed")):
        async with asyncio.timeout(120):
            while not until(job):
                job = await self.get(f"/api/jobs/{job['id']}")
        return job

    async def answer_of(self, path, **body):
        """Start a job, and see it to its end."""
        job = await self.follow(await self.post(path, **body))
        if job["problem"]:
            raise Refused(job["problem"]["reason"])
        return job["answer"]

    async def open(self, table, secret=None):
        await (tab := Tab(self, table, secret)).connect(self.session)
        self.tabs.append(tab)
        return tab

    async def host(self, name="A", club=None, password="", **settings):
        made = await self.post(
            "/api/tables",
            name=name,
            secret=secrets.token_urlsafe(32),
            club=club,
            password=password,
            settings={"pause_seconds": 0} | settings,
        )
        return await self.open(made["table"])

    async def sit(self, table, name):
        await (tab := await self.open(table)).do(c.Sit(name))
        return tab

    async def found_club(self, name="A", password=""):
        made = await self.post("/api/clubs", title="Fridays", name=name, password=password)
        return made["club"]

    async def members(self, club):
        page = await self.get(f"/api/clubs/{club}")
        return {member["name"]: member["id"] for member in page["members"]}

    async def vouch_for(self, other, club, name):
        """As an organiser."""
        path = f"/api/clubs/{club}"
        await other.post(path, ClaimMember(name))
        number = (await other.get(path))["you"]["number"]
        await self.post(path, VouchMember((await self.members(club))[name], number, True))
        return other

    async def become_owner(self, server):
        await self.post("/api/me/owner", code=server.app[OPTIONS].owner_code)
        return self

    async def set_pin(self, name, pin=PIN):
        await self.post("/api/me/pin", name=name, pin=pin)

    async def sign_in(self, name, pin=PIN, **where):
        await self.post("/api/sign-in", name=name, pin=pin, **where)
        return self

    async def link(self, **headers):
        """Another device of the same person."""
        code, other = secrets.token_urlsafe(32), self.another(**headers)
        await self.post("/api/me/link", code=code)
        await other.post("/api/me/link/follow", code=code)
        return other

    async def sign_out(self, other):
        (device,) = (each for each in (await other.get("/api/me"))["devices"] if each["is_this"])
        await self.post(f"/api/me/devices/{device['id']}/sign-out")


async def game_of(browser, names="AB", **options):
    """A started game, with `browser` as its host. Each has been sent the first hand."""
    tabs = [host := await browser.host(names[0], **options)]
    tabs += [await browser.another().sit(host.id, name) for name in names[1:]]
    await host.do(c.Start())
    await everyone(tabs, lambda table: table.play)
    return tabs


async def check_down(tabs):
    """Check, call and draw two, until each has been sent the next hand."""
    number = (await tabs[0].catch_up()).deal.number

    async def play(tab):
        while tab.table.deal.number <= number:
            if (turn := my_turn(tab)) and turn.phase == "drawing":
                await tab.do(c.Act(turn.id, "discard", cards=tuple(tab.table.you.holding.hole[:2])))
            elif turn:
                await tab.do(c.Act(turn.id, "call"))
            else:
                await tab.receive()

    async with asyncio.timeout(30):
        await asyncio.gather(*map(play, tabs))


def refused(reason):
    return pytest.raises(Refused, match=reason)
