"""A shown draw hand is proved, and nothing tells which of its cards were drawn."""

import base64
import itertools
import random
from hashlib import sha256

import pytest
from msgspec.json import encode
from nacl.bindings import crypto_core_ed25519_is_valid_point

from homegame import cards
from homegame.events import commands as c
from homegame.events.parts import Parts
from homegame.server.exports import export
from homegame.table.fair import curve
from homegame.table.fair.places import SeatPlaces
from homegame.table.past import Reader, encode_hand
from homegame.table.receipt import make_receipt
from tests.table.night import Night
from tests.table.told_hands import ORDER_TWO, ring_on_a_point_outside_the_group, told_to

# Seat 0's cards in the order that they come, with the discards of each draw. Both ways end with
# the same hand, after draws of the same sizes.
TWO_WAYS = {
    "draw": [("Ah As 9c 3d 4d  Ad 9s", ["3d 4d"]), ("3d 9s Ad 4d 9c  As Ah", ["3d 4d"])],
    "27-triple": [
        ("2c 3d 4h 7s Kd  Qs  Js  7d", ["Kd", "Qs", "Js"]),
        ("7d Kd Qs Js 4h  7s  2c  3d", ["Kd", "Qs", "Js"]),
    ],
    "badugi": [
        ("Ac 2d Kd Qd  Jd Td  3h  4s", ["Kd Qd", "Jd", "Td"]),
        ("Kd Qd Jd Td  4s 3h  Ac  2d", ["Kd Qd", "Jd", "Td"]),
    ],
}


def stack(night, own):
    """Seat 1 stands pat. The pack's own salts and commitments stay."""
    pack, size = night.table.pack, len(own[0].split("  ")[0].split())
    batches = [cards(batch) for batch in own[0].split("  ")]
    rest = iter(card for card in range(52) if card not in cards(own[0]))
    deck = [card for first in batches[0] for card in (first, next(rest))]
    for batch in batches[1:]:
        deck += [next(rest), *batch]
    assert len(deck) > 2 * size
    salts = {card: salt for salt, card in pack.salted}
    pack.as_dealt = [(salts[card], card) for card in [*deck, *rest]]


def all_that_the_other_is_sent(name, own, shows):
    """With each ring's bytes, which look random, put as their number."""
    night, parts, sent, rings = Night(2, game=name), Parts(), [], set()
    stack(night, own)
    draws, (shower, other) = iter(own[1]), night.deal().dealt

    def listen():
        sent.extend(
            [*parts.refresh(night.state, night.table, only_moves=False), encode(night.you(other))]
        )
        rings.update(ring for each in night.shown.rings for ring in each.stand_ins + each.cards)

    while not night.live.result:
        listen()
        turn, is_last = night.live.turn, night.hand.street == len(own[1])
        if turn.phase == "drawing":
            night.act("discard", cards=cards(next(draws)) if turn.seat == 0 else ())
        elif is_last and turn.seat == 0:
            night.act("raise", turn.min_raise_to)
        else:
            night.act("fold" if is_last and shows else "call")
    for count in shows:
        listen()
        held = night.hand.hole(0)
        chosen = sorted(set(held) - set(night.hand.shown[0]))[:count]
        night.do(shower, c.Show(1, tuple(card for card in held if card in chosen)))
    listen()

    told, stored = told_to(night, 1), [encode_hand(night.hands[1])]
    sent += [encode(told), encode(make_receipt(told.story, told.packs))]
    for form in "phh", "pokerstars":
        reader = Reader(night[other].id)
        sent.append(export(stored, reader, "table", night.lobby.settings, form, {}, {}).encode())
    assert night.hand.shown[0]
    assert rings
    for ring in rings:
        sent = [text.replace(base64.b64encode(ring), b"%d" % len(ring)) for text in sent]
    return sent


@pytest.mark.parametrize("name", TWO_WAYS)
@pytest.mark.parametrize("shows", [[], [1], [1, 2, 2]], ids=["whole", "one card", "in turn"])
def test_two_deals_that_differ_in_which_shown_cards_were_drawn_look_the_same(name, shows):
    one, another = (all_that_the_other_is_sent(name, own, shows) for own in TWO_WAYS[name])
    assert one == another


def test_the_slots_allow_exactly_the_hands_that_the_draws_could_leave():
    rng = random.Random(1)
    for _ in range(30):
        due, possible = SeatPlaces(), {(0, 1, 2, 3)}
        due.take(range(4))
        for count in rng.choices(range(5), k=3):
            drawn = range(len(due.all), len(due.all) + count)
            kept = {some for hand in possible for some in itertools.combinations(hand, 4 - count)}
            possible = {(*some, *drawn) for some in kept}
            due.discard(count, 0)
            due.take(drawn)
        allowed = {tuple(sorted(set(hand))) for hand in itertools.product(*due.slots)}
        assert {hand for hand in allowed if len(hand) == 4} == possible


def test_a_restart_makes_the_same_proof_and_no_number_serves_two():
    night = Night(2, game="draw").deal().play("c c d2 d1 20 f")
    rings = set()
    for card in night.hand.hole(0):
        night.do(night.dealt[0], c.Show(1, (card,)))
        (before,) = night.shown.rings
        night.restart()
        assert night.shown.rings == [before]
        rings |= {*before.cards, *(stand_in[32:] for stand_in in before.stand_ins)}
    answers = [ring[at : at + 32] for ring in rings for at in range(16, len(ring), 32)]
    assert len(set(answers)) == len(answers) == 3 * 3 + 5 * 5


def test_the_second_generator_is_the_first_hash_that_is_a_point():
    hashes = (sha256(b"homegame cards %d" % nth).digest() for nth in itertools.count())
    assert next(filter(crypto_core_ed25519_is_valid_point, hashes)) == curve.H


def test_a_ring_holds_only_as_it_was_made():
    salts = [bytes([nth]) * 16 for nth in range(3)]
    members = [curve.commitment(salt, card) for card, salt in enumerate(salts)]
    proof = curve.prove(curve.bare(1), members, 1, curve.key_between(salts[1], None), b"secret")
    assert curve.holds(curve.bare(1), members, proof)
    order = 2**252 + 27742317777372353535851937790883648493
    too_big = (int.from_bytes(proof[-32:], "little") + order).to_bytes(32, "little")
    card, outside, adds_up = ring_on_a_point_outside_the_group()
    for wrong in [
        (curve.bare(2), members, proof),
        (curve.bare(1), members[::-1], proof),
        (curve.bare(1), members, proof[:-1]),
        (curve.bare(1), members, proof[:-32] + too_big),
        (curve.bare(1), members, bytes(len(proof))),
        (curve.bare(1), [ORDER_TWO, *members[1:]], proof),
        (curve.bare(1), [curve.bare(1), *members[1:]], proof),
        (b"short", members, proof),
        (curve.bare(1), [], proof[:16]),
        (curve.bare(card), [outside], adds_up),
    ]:
        assert not curve.holds(*wrong)
