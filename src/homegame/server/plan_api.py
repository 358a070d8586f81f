"""A tournament's structure and its likely length, for the host's form."""

from aiohttp import web
from msgspec import Struct

from homegame.events.settings import MOST_LEVELS, Level, Settings
from homegame.events.tournament.planning import PLANNED, Plan, planned, usual_ante
from homegame.events.tournament.structure import level_of
from homegame.server.chores import chore
from homegame.server.context import reply
from homegame.server.requests import body_of
from homegame.table.settings import Antes

routes = web.RouteTableDef()


class Wish(Struct, forbid_unknown_fields=True):
    entrants: int
    minutes: int | None = None  # without it, the settings are only judged
    settings: Settings = Settings()
    keep: list[str] = []  # the names of the settings that are the host's own


class Proposal(Struct):
    plan: Plan
    chosen: list[str]  # the names of those that were planned
    ladder: list[Level]  # its levels and those that would follow, as many as a host may list
    antes: dict[str, list[int]]  # by who pays it, the usual ante in each of those


def propose(wish: Wish) -> Proposal:
    plan = planned(wish.settings, wish.entrants, wish.minutes, wish.keep)
    chosen = [name for name in PLANNED if wish.minutes and name not in wish.keep]
    ladder = [level_of(plan.settings, number) for number in range(1, MOST_LEVELS + 1)]
    payers: tuple[Antes, ...] = "none", "each", "big blind"
    antes = {str(who): [usual_ante(level.big_blind, who) for level in ladder] for who in payers}
    return Proposal(plan, chosen, ladder, antes)


@routes.post("/api/plan")
async def plan_a_tournament(request: web.Request) -> web.Response:
    return reply(await chore(request, propose, await body_of(request, Wish)))
