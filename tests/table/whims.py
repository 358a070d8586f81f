"""What people do at a table, at random."""

import contextlib

import msgspec

from homegame.events import commands as c
from homegame.table.text import Refused
from tests.rules.random_hands import random_move
from tests.table.night import NAMES

HOUSE = {
    "straddles": 2,
    "red_black": 15,
    "seven_deuce": 25,
    "bomb_every": 13,
    "run_it_twice": True,
    "rabbit_hunt": True,
    "buy_in": 400,
}
PEOPLE = [*NAMES, "K", "L"]


def whim(night, rng, name):
    player = night.state.player_for(name)
    if player is None and rng.random() < 0.3:
        return c.Claim(rng.choice(PEOPLE))
    if player is None or player.seat is None:
        return c.Sit(name, rng.randrange(10), rng.choice([None, 25, 90]))
    if claimants := night.may(name).claimants:
        return c.Vouch(claimants[0].number, rng.random() < 0.7)
    if night.may(name).keep:
        return c.Keep(rng.random() < 0.3)
    if player.away or player.sitting_out:
        return c.SitOut(False)
    if not player.stack:
        return c.Rebuy(player.bought, rng.choice([None, 21]))
    settings = msgspec.structs.replace(
        night.lobby.settings,
        rotation=rng.choice(["none", "orbit", "dealer"]),
        antes=rng.choice(["none", "each", "big blind"]),
        draw_forced=rng.choice(["antes", "both", "blinds"]),
        pass_out=rng.random() < 0.5,
        new_players_post=rng.random() < 0.5,
    )
    own = night.you(name).holding
    return rng.choice(
        [
            c.Leave(),
            c.SitOut(True),
            c.Rebuy(player.bought, 50),
            c.Prefer(rng.random() < 0.5, rng.choice([None, "red", "black"]), rng.random() < 0.5),
            c.Prefer(True, rng.choice(["red", "black"])),
            c.Choose(rng.choice(night.lobby.settings.games)),
            c.Ahead(night.lobby.hands, 0, "check/fold"),
            c.Show(night.lobby.hands, (own.hole[0],) if own else ()),
            c.Rabbit(night.lobby.hands),
            c.Adjust(player.id, rng.randint(-300, 100), player.adjustments),
            c.Configure(settings),
            c.TakeOver(),
            c.CallHost(),
        ]
    )


def something_happens(night, rng):
    chance, name = rng.random(), rng.choice(PEOPLE)
    if chance < 0.004:
        before = night.live and (night.rows, night.live.ahead, night.table.turns)
        night.restart(downtime=rng.random() * 100)
        if before:
            assert night.rows[: len(before[0])] == before[0]
            assert night.table.turns > before[2] or night.live.ahead == before[1]
    elif chance < 0.01 and name != "A":
        night.drop(name)
    elif chance < 0.2 or night.event.seconds_to_tick() is None:
        night.arrive(name)
        before = night.event.dump()
        try:
            night.do(name, whim(night, rng, name))
        except Refused:
            assert night.event.dump() == before
    elif night.live and night.live.turn and night.actor in night.present:
        kind, *arguments = random_move(night.hand, rng, 0.4)
        with contextlib.suppress(Refused):
            if kind == "discard":
                night.act("discard", cards=arguments[0])
            else:
                night.act({"c": "call", "f": "fold"}.get(kind[0]) or kind.split("_")[0], *arguments)
            return
        night.tick()
    else:
        night.tick()
