"""Short nights with random house rules, played to their end and checked all the way.

`python -m tests.table.random_nights 10000` plays that many, on every core.
"""

import contextlib
import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import msgspec

from homegame import GAMES, Move, game
from homegame.events import commands as c
from homegame.events.offers import offers
from homegame.events.parts import Parts
from homegame.events.views import you
from homegame.history import read_bytes
from homegame.server.exports import export
from homegame.table.games import MIXES
from homegame.table.past import Reader, encode_hand
from homegame.table.receipt import make_receipt, verify
from homegame.table.text import Refused
from tests.table.night import Night
from tests.table.whims import PEOPLE, something_happens

STEPS = 300
HOUSE_RULES = {
    "game": ["nlhe", "nlhe", "lhe", "draw"] * 5 + list(GAMES),
    "games": [("nlhe", "lhe", "draw"), *MIXES.values(), tuple(GAMES), ("plo6", "stud", "badugi")],
    "bomb_game": ["", "", "plo", "plo6", "pineapple"],
    "bomb_boards": [1, 2],
    "open_pair": [False, True],
    "rotation": ["none", "none", "orbit", "dealer"],
    "tournament": [False, False, False, True],
    "buy_in": [20, 60, 400, 2000],
    "antes": ["none", "none", "each", "big blind"],
    "straddles": [0, 1, 8],
    "straddle": ["dead", "live"],
    "new_players_post": [False, True],
    "red_black": [0, 15],
    "seven_deuce": [0, 25, 25],
    "bomb_every": [0, 2, 5],
    "run_it_twice": [False, True],
    "rabbit_hunt": [False, True],
    "cap": [1, 4],
    "draw_forced": ["antes", "both", "blinds"],
    "draw_betting": ["no-limit", "limit"],
    "pass_out": [False, True],
    "level_minutes": [1],
    "rebuy_levels": [0, 3],
    "pause_seconds": [0, 3],
    "turn_seconds": [5],
    "time_bank": [0, 4],
}


def hosts_whim(night, rng):
    lobby = night.lobby
    other = rng.choice(list(lobby.players.values()))
    asked = other.request.amount if other.request else 0
    approval = msgspec.structs.replace(lobby.settings, approval=rng.random() < 0.3)
    return rng.choice(
        [
            c.AddBot("easy"),
            c.Remove(other.id),
            c.HandOver(other.id),
            c.Adjust(other.id, -other.stack, other.adjustments),
            c.Approve(other.id, asked, rng.random() < 0.8),
            c.Configure(approval),
        ]
    )


def one_step(night, rng):
    chance, bot = rng.random(), night.event.bot_to_act(night.table)
    if bot:
        turn, _, view = bot
        moves = {
            "drawing": Move("discard", cards=view.hole[: view.to_throw]),
            "running": Move("run", 2),
        }
        folds = view.to_call and view.can_fold and chance < 0.6
        move = moves.get(view.phase, Move("fold" if folds else "call"))
        night.event.apply_bot(night.table.number, turn, move, night.now)
    elif chance < 0.03:
        with contextlib.suppress(Refused):
            night.do(night.lobby.players[night.lobby.host].name, hosts_whim(night, rng))
    elif chance < 0.06:
        with contextlib.suppress(Refused):
            night.do(rng.choice(PEOPLE[:6]), rng.choice([c.SitOut(True), c.Leave()]))
    elif chance < 0.3 and night.live and night.live.turn and night.live.turn.to_call:
        with contextlib.suppress(Refused):
            night.act("fold")
    elif night.present:
        something_happens(night, rng)
    night.collect()


def check_nobody_looks_on(night):
    """A device that is only vouched for never shares a seat with the person himself."""
    state = night.state
    on_trust = {key for key, vouch in state.vouched.items() if not vouch.kept} & state.keys.keys()
    himself = {state.keys.get(key) for key in night.present - on_trust}
    assert not himself & {state.keys[key] for key in on_trust}


def play_a_night(seed):
    """Return a count of the rarer things that happened in it."""
    rng = random.Random(seed)
    rules = {name: rng.choice(values) for name, values in HOUSE_RULES.items()}
    if not rules["bomb_game"] and not game(rules["game"]).board_cards:
        rules["bomb_boards"] = 1
    night, parts = Night(rng.randint(2, 7), seed, **rules), Parts()
    for _ in range(STEPS):
        if night.lobby.status == "ended":
            break
        one_step(night, rng)
        parts.refresh(night.state, night.table, only_moves=False)
        for own_part in you, offers:
            own_part(night.state, night.table, rng.choice(PEOPLE))
        assert sum(night.nets().values()) == 0
        assert all(player.stack >= 0 for player in night.lobby.players.values())
        assert night.event.seconds_to_tick() is not None or not night.table.in_play()
        check_nobody_looks_on(night)

    # Whatever has happened, the night can be ended, with nobody making another move.
    if night.lobby.status != "ended":
        night.do(night.lobby.players[night.lobby.host].name, c.End())
        night.wait(1000)
    assert night.lobby.status == "ended"
    assert (
        sum(
            p.cashed - p.bought - p.adjusted * (not rules["tournament"])
            for p in night.lobby.players.values()
        )
        == 0
    )

    hands = list(night.hands.values())
    for hand in hands:
        verify(
            make_receipt(hand.seen_by(Reader(1)), [pack.after_the_deal() for pack in hand.packs])
        )
    stored = [encode_hand(hand) for hand in hands]
    for form in ("phh", "pokerstars") if hands else ():
        text = export(stored, Reader(1), "abc", night.lobby.settings, form, {}, {})
        faults = [replay.reason for replay in read_bytes(text.encode()) if replay.status != "ok"]
        assert faults == []
    no_pot = [h for h in hands if h.seven_deuce and not h.record.pots]
    return Counter(nights=1, hands=len(hands), walks_with_no_pot=len(no_pot))


def named_if_it_fails(seed):
    try:
        return play_a_night(seed)
    except Exception as fault:
        print(f"Night {seed} failed: {fault!r:.300}")
        return Counter(failed=1)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        seen = sum(pool.map(named_if_it_fails, range(int(sys.argv[1])), chunksize=20), Counter())
    print(dict(seen))
    sys.exit(seen["failed"] > 0)
