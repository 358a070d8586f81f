import random
from hashlib import sha256

import msgspec
import numpy as np
import pytest

from homegame import game
from homegame.table import commands as c
from homegame.table.fair import Contribution, Pack
from homegame.table.past import Reader
from homegame.table.receipt import Receipt, Rigged, make_receipt, verify
from homegame.table.shuffling import open_pack
from homegame.table.state import new_pack
from homegame.table.story import Opening
from tests.table.night import Night


def seed_of(name):
    return name.encode() * 32


def promise(night, names):
    for name in names:
        night.do(name, c.Promise(open_pack(night.state).id, sha256(seed_of(name)).digest()))


def reveal(night, names):
    for name in names:
        night.do(name, c.Seed(open_pack(night.state).id, seed_of(name)))


def receipt(night, name):
    hand = night.hands[night.lobby.hands]
    made = make_receipt(
        hand.seen_by(Reader(night[name].id)), [p.after_the_deal() for p in hand.packs]
    )
    return msgspec.json.decode(msgspec.json.encode(made), type=Receipt)


def seeded(players=3, **settings):
    night = Night(players, **settings)
    promise(night, "AB")
    night.tick()
    reveal(night, "AB")
    return night


def test_the_deal_comes_with_the_last_seed_and_none_is_published_before():
    night = Night(3)
    promise(night, "AB")
    night.tick()
    reveal(night, "A")
    assert [part.seed for part in night.state.pack.before_the_deal().contributions] == [None, None]
    night.refuses("B", c.Seed("1", seed_of("X")), "not the seed that you promised")
    reveal(night, "B")
    assert night.live.deal.number == 1


def test_every_seed_changes_the_deal():
    decks = set()
    for names in "", "A", "B", "AB":
        parts = [Contribution(0, name, b"", seed_of(name)) for name in names]
        decks.add(tuple(Pack("1", b"secret", bytes(range(52)), parts).deck()))
    assert len(decks) == 4


def test_a_seed_that_does_not_come_is_left_out_named_and_waited_for_once():
    night = Night(3)
    promise(night, "AB")
    night.tick()
    reveal(night, "A")
    asked = night.now
    night.deal().finish()
    assert night.now - asked < 2
    (pack,) = receipt(night, "C").packs
    assert [(part.name, bool(part.seed)) for part in pack.contributions] == [("A", 1), ("B", 0)]
    promise(night, "A")
    night.tick()
    reveal(night, "A")
    assert night.lobby.hands == 2


def test_a_receipt_checks_out_and_opens_no_mucked_card():
    night = seeded().play("f c").finish()
    proof = receipt(night, "A")
    verify(proof)
    face_up = {card for shown in night.hand.shown for card in shown} | set(night.hand.board)
    assert {opening.card for opening in proof.openings} == face_up | set(night.hand.hole(2))


def test_reshuffled_discards_get_new_commitments_and_new_seeds():
    night = seeded(9, game="draw").play("c " * 9 + "d5 d5")
    assert (night.state.stage, night.live.turn) == ("reshuffling", None)
    assert night.notes[-1].startswith("The pack has run out")
    promise(night, "AB")
    night.restart()
    reveal(night, "AB")
    night.finish()
    proof = receipt(night, "C")
    verify(proof)
    assert [(p.id, len(p.commitments) // 32) for p in proof.packs] == [("1", 52), ("1.1", 6)]
    assert all(part.seed for part in proof.packs[1].contributions)


def swap_a_hole_card(proof):
    proof.seats[2].held = (proof.boards[0][0], proof.seats[2].held[1])


def swap_the_turn_and_the_river(proof):
    proof.boards[0][3:] = proof.boards[0][:2:-1]


def open_another_card(proof):
    place, card, salt = msgspec.structs.astuple(proof.openings[0])
    proof.openings[0] = Opening(place, card ^ 1, salt)


def change_a_commitment(proof):
    (pack,) = proof.packs
    proof.packs = [msgspec.structs.replace(pack, commitments=pack.commitments[:-32] + bytes(32))]


def change_a_seed(proof):
    proof.packs[0].contributions[0].seed = bytes(32)


def pad_with_promises(proof):
    proof.packs[0].contributions.extend(Contribution(n, "X", bytes(32)) for n in range(10, 48))


def drop_a_seed(proof):
    proof.packs[0].contributions[0].seed = None


def change_the_hands_number(proof):
    proof.hand = 99


@pytest.mark.parametrize(
    "cheat",
    [
        swap_a_hole_card,
        swap_the_turn_and_the_river,
        open_another_card,
        change_a_commitment,
        change_a_seed,
        drop_a_seed,
        change_the_hands_number,
        pad_with_promises,
    ],
)
def test_a_cheat_is_caught(cheat):
    proof = receipt(seeded().play("f c").finish(), "A")
    cheat(proof)
    with pytest.raises(Rigged):
        verify(proof)


def test_a_pack_with_a_card_twice_is_caught():
    night = Night(2)
    night.state.pack.salted = [(bytes([n]) * 16, 51) for n in range(52)]
    pack = night.state.pack
    openings = [Opening(at, card, salt) for at, (salt, card) in enumerate(pack.as_dealt[:2])]
    with pytest.raises(Rigged, match="As twice"):
        verify(Receipt(1, 1, 2, [], [], [pack.after_the_deal()], openings))


def test_the_command_checks_a_receipt_offline(cli, tmp_path):
    proof, file = receipt(seeded().play("f c").finish(), "A"), tmp_path / "receipt.json"
    file.write_text(msgspec.json.encode(proof).decode(), encoding="utf-16")
    proven, labels = cli("verify", file).stdout.split("The proof does not cover these labels")
    assert "deal verified" in proven
    assert [(label in proven, label in labels) for label in ("Hand 1", "'A'")] == [(0, 1)] * 2
    swap_a_hole_card(proof)
    file.write_bytes(msgspec.json.encode(proof))
    caught = cli("verify", file, "--json")
    assert (caught.returncode, msgspec.json.decode(caught.stdout)["verified"]) == (1, False)
    file.write_text("{}")
    assert "is not a receipt" in cli("verify", file).stderr


def test_every_card_is_as_likely_in_every_place():
    counts, deals, rng = np.zeros((2, 52, 52)), 8000, random.SystemRandom()
    for _ in range(deals):
        pack = new_pack("1", game("nlhe"), rng)
        counts[0, range(52), [card for _, card in pack.salted]] += 1
        counts[1, range(52), pack.deck()] += 1
    expected, freedom = deals / 52, 51 * 51
    for places in counts:
        chi_squared = ((places - expected) ** 2 / expected).sum() * 51 / 52
        assert abs(chi_squared - freedom) < 6 * (2 * freedom) ** 0.5


def test_a_promise_cannot_be_changed_or_broken_once_it_is_sealed():
    night = Night(3)
    promise(night, "AB")
    night.tick()
    sealed = night.state.pack.before_the_deal()
    night.do("A", c.Promise("1", sha256(seed_of("Z")).digest()))
    promise(night, "C")
    night.refuses("A", c.Seed("1", seed_of("Z")), "not the seed that you promised")
    assert night.state.pack.before_the_deal() == sealed
