"""What a strategy's numbers depend on, so that a file trained on anything else is noticed.

Buckets, spots and sizes are code. Each is known by a checksum of its answers in a fixed set of
hands, which a rewrite that gives the same answers leaves alone.
"""

import json
import random
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from homegame.bots.abstraction.draw import DRAW_COUNTS
from homegame.bots.abstraction.sizes import Menu
from homegame.bots.abstraction.spots import aggression_of
from homegame.bots.families import BIG_BLIND, FAMILIES
from homegame.bots.five_card.grades import grade_of
from homegame.bots.five_card.past import past_of
from homegame.bots.nodes import NODE
from homegame.bots.plans import PLANS, Plan
from homegame.bots.strategy import StaleStrategy, making_of
from homegame.rules import Hand, Move, View

Checksums = dict[str, str]
PROBES = 1500
# What the files of the first release, which do not say, were trained on.
FIRST_RELEASE = Path(__file__).with_name("first_release.json")


def basis_of(plan: Plan) -> Checksums:
    """A heads-up file holds its own tree, so only one for any table depends on the menu."""
    family, fine = plan.family.name, plan.depth is not None
    if plan.is_book:
        return {"game and stacks": plan.name, "discards": _discards(family)} | _book(
            family, plan.menu
        )
    basis = {"game and stacks": plan.name, "buckets": _buckets(family, fine)}
    if any(street.draw for street in plan.game.streets):
        basis["discards"] = _discards(family)
    if fine:
        return basis | {"tree format": checksum(NODE.descr)}
    return basis | {"spots": _spots(family), "bet sizes": _sizes(family, plan.menu)}


def changes_since(path: Path, plan: Plan) -> list[str]:
    """The parts of the plan's basis that a strategy or a checkpoint was not trained on."""
    then, now = making_of(path).get("basis") or _first_release().get(plan.name, {}), basis_of(plan)
    return [part for part in now | then if now.get(part) != then.get(part)]


def check_folder(folder: Path) -> None:
    """Raise `StaleStrategy` if `hard` would misread or pass over a strategy in the folder."""
    faults = []
    for name in sorted({*PLANS, *_first_release()}):
        path = folder / f"{name}.npz"
        if not path.exists():
            continue
        if name not in PLANS:
            faults.append(f"{path} is stale: `hard` no longer plays {name}. Delete it.")
        elif changes := changes_since(path, PLANS[name]):
            faults.append(
                f"{path} is stale: it was trained on other {' and '.join(changes)}. "
                f"Delete it, or run `homegame train {name} --out {folder}`."
            )
    if faults:
        raise StaleStrategy("\n".join(faults))


def checksum(answers: object) -> str:
    return f"{zlib.crc32(json.dumps(answers).encode()):08x}"


@cache
def _first_release() -> dict[str, Checksums]:
    return dict(json.loads(FIRST_RELEASE.read_text(encoding="utf-8")))


@cache
def _buckets(family: str, fine: bool) -> str:
    bucket = FAMILIES[family].abstraction.bucket
    return checksum([bucket(view, fine) for view in _turns(family, betting=False)])


@cache
def _discards(family: str) -> str:
    discards = FAMILIES[family].abstraction.discards
    draws = (view for view in _turns(family, betting=False) if view.drawing)
    return checksum([sorted(discards(view, n % DRAW_COUNTS)) for n, view in enumerate(draws)])


@cache
def _spots(family: str) -> str:
    spot = FAMILIES[family].abstraction.spot
    return checksum([spot(view, aggression_of(view), 3) for view in _turns(family, betting=True)])


@cache
def _sizes(family: str, menu: Menu) -> str:
    bets = (view for view in _turns(family, betting=True) if not view.drawing)
    return checksum([menu.totals(view, aggression_of(view).raises) for view in bets])


@cache
def _book(family: str, menu: Menu) -> Checksums:
    hands = [past_of(view).now() for view in _turns(family, betting=True)]
    return {
        "buckets": checksum([grade_of(view)[0] for view in _turns(family, betting=False)]),
        "spots": checksum([now.spot(n % 97 / 97) for n, now in enumerate(hands)]),
        "bet sizes": checksum([now.totals(menu) for now in hands]),
    }


def _turns(family: str, betting: bool) -> Iterator[View]:
    """The actor's view at each turn of the fixed hands: played at random, or else called down."""
    game, chance = FAMILIES[family].game, random.Random(0).random
    for seed in range(PROBES // 3 if betting else PROBES):
        stacks = [int(3 * BIG_BLIND * 100 ** chance()) for _ in range(2 + seed % 8)]
        hand = Hand(game, stacks if betting else [100 * BIG_BLIND] * 4, seed)
        while hand.actor is not None:
            view = hand.view(hand.actor)
            yield view
            hand.play(_move(view, chance() if betting else 0.5, chance()))


def _move(view: View, kind: float, size: float) -> Move:
    if view.drawing:
        return Move("discard", cards=view.hole[: int(size * DRAW_COUNTS)])
    if kind < 0.3 and view.to_call:
        return Move("fold")
    if kind > 0.75 and view.min_raise_to and view.max_raise_to:
        return Move(
            "raise", min(view.min_raise_to + int(8 * size**6 * view.pot), view.max_raise_to)
        )
    return Move("call")
