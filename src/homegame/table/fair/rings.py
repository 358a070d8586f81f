"""Proof of a shown draw hand that does not tell which of its cards were drawn.

Each card that the seat holds can have come from only some places: its slot. Where that is more
than one, the card gets a new commitment, which a ring proves to stand in for one of them. Another
ring proves each shown card to be in one of the slots. Different cards cannot be in the same one.
"""

from collections.abc import Collection, Sequence
from hashlib import shake_256

from homegame.table.fair import curve
from homegame.table.fair.pack import SALT, Pack, in_dealing_order
from homegame.table.fair.places import SeatPlaces
from homegame.table.story import Rings


def make_rings(
    packs: list[Pack], seat: int, due: SeatPlaces, hole: Sequence[int], shown: Collection[int]
) -> Rings:
    """`hole` is the whole hand, oldest card first."""
    dealt, secret = in_dealing_order(packs), packs[0].secret
    committed = {at: curve.commitment(*dealt[at]) for at in due.all}
    stand_ins, salts, held = [], [], []
    for card, slot in zip(hole, due.slots, strict=True):
        real, members = [dealt[at][1] for at in slot].index(card), [committed[at] for at in slot]
        salt, point = dealt[slot[real]][0], members[real]
        if len(slot) > 1:
            fresh = shake_256(b"stand-in" + secret + point + b"".join(members)).digest(SALT)
            key, salt, point = curve.key_between(salt, fresh), fresh, curve.commitment(fresh, card)
            stand_ins.append(point + curve.prove(point, members, real, key, secret))
        salts.append(salt)
        held.append(point)

    cards = []
    for card in sorted(shown):
        real = hole.index(card)
        key = curve.key_between(salts[real], None)
        cards.append(curve.prove(curve.bare(card), held, real, key, secret))
    return Rings(seat, stand_ins, cards)


def rings_hold(rings: Rings, slots: list[list[bytes]], shown: Collection[int]) -> bool:
    """`slots` has the commitments at each slot's places."""
    stand_ins = list(rings.stand_ins)
    if (len(stand_ins), len(rings.cards)) != (sum(len(slot) > 1 for slot in slots), len(shown)):
        return False
    held = []
    for members in slots:
        point = members[0]
        if len(members) > 1:
            given = stand_ins.pop(0)
            point = given[: curve.POINT]
            if not curve.holds(point, members, given[curve.POINT :]):
                return False
        held.append(point)
    proofs = zip(sorted(shown), rings.cards, strict=True)
    return all(curve.holds(curve.bare(card), held, proof) for card, proof in proofs)
