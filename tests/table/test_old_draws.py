"""A draw hand that the first release stored does not tell which shown cards were drawn."""

import pytest
from msgspec import structs
from msgspec.json import decode, encode

from homegame.events import commands as c
from homegame.table.old_hands import OldHand, decode_hand
from homegame.table.past import Reader
from homegame.table.receipt import AnyReceipt, verify
from tests.table.test_fair_deal import first_format_night


def stored(night, order):
    """As format 1 has it, with each shown hand in the order that `order` gives."""
    play = night.shown
    events = [(*row[:3], order(row[3]), *row[4:]) for row in play.events]
    made = [
        structs.replace(each, cards=sorted(order(each.cards), key=lambda card: -(card // 4)))
        for each in play.result.made
    ]
    play = structs.replace(play, events=events, result=structs.replace(play.result, made=made))
    return encode(OldHand(night.live.deal, play, night.live.seen.holdings(), night.live.packs))


@pytest.fixture(scope="module")
def night():
    night = first_format_night(game="draw").play("c c c d2 d5 d0").finish()
    for seat, name in enumerate(night.dealt):
        if not night.hand.shown[seat]:
            night.do(name, c.Show(1, tuple(night.hand.hole(seat))))
    return night


@pytest.mark.parametrize("seat", [0, 1, 2, None])
def test_only_its_holder_is_told_the_places_of_a_hand_that_was_partly_drawn(night, seat):
    hand, holes = decode_hand(stored(night, list)), [night.hand.hole(nth) for nth in range(3)]
    reader = Reader(None if seat is None else hand.players[seat])
    assert len(hand.openings) == 15
    assert {each.card for each in hand.seen_by(reader).play.openings} == {*holes[1], *holes[2]}

    receipt = decode(encode(hand.receipt_for(reader)), type=AnyReceipt)
    verify(receipt)
    proved = {*holes[1], *holes[2], *(holes[0] if seat == 0 else ())}
    assert {each.card for each in receipt.openings} - set(
        night.hand.view(seat or 0).discards
    ) == proved
    assert {card for seen in receipt.seats for card in seen.held} == proved


def test_nor_does_the_order_of_the_cards():
    night = first_format_night(game="draw").play("c c c d2 d1 d0").finish()
    one, other = (decode_hand(stored(night, order)) for order in (list, lambda cards: cards[::-1]))
    assert any(len({card // 4 for card in win.cards}) < 5 for win in one.record.pots[0].wins)
    assert one.record == other.record
