import json
import random
from collections import Counter
from hashlib import sha256

import msgspec
import numpy as np
import pytest

from homegame import game
from homegame.events import commands as c
from homegame.table.fair.pack import Contribution, Pack, terms_of
from homegame.table.fair.places import Rigged
from homegame.table.past import Reader
from homegame.table.receipt import AnyReceipt, make_receipt, verify
from homegame.table.shuffling import open_pack
from homegame.table.story import Opening
from homegame.table.table import new_pack
from tests.commands import homegame
from tests.table.night import Night
from tests.table.told_hands import CHEATS, every_game, rarities, told_to


def seed_of(name):
    return name.encode() * 32


def promise(night, names):
    for name in names:
        night.do(name, c.Promise(open_pack(night.table).id, sha256(seed_of(name)).digest()))


def reveal(night, names):
    for name in names:
        night.do(name, c.Seed(open_pack(night.table).id, seed_of(name)))


def receipt(night, name):
    hand = night.hands[night.lobby.hands]
    made = make_receipt(
        hand.seen_by(Reader(night[name].id)), [p.after_the_deal() for p in hand.packs]
    )
    return msgspec.json.decode(msgspec.json.encode(made), type=AnyReceipt)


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
    assert [part.seed for part in night.table.pack.before_the_deal().contributions] == [None, None]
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
    assert (night.table.stage, night.live.turn) == ("reshuffling", None)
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


def first_format_night(**settings):
    """As the first release dealt it: its pack names no game, and is committed to by hashes."""
    night = Night(3, **settings).deal()
    parts = [Contribution(1, "A", sha256(seed_of("A")).digest(), seed_of("A"))]
    night.live.packs[0] = Pack("1", b"secret", bytes(range(52)), parts, sealed=True)
    night.event.decree(lambda state: None, night.now)
    night.restart()
    return night


@pytest.mark.parametrize("version", [1, 2])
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
def test_a_cheat_is_caught(cheat, version):
    proof = receipt((seeded() if version == 2 else first_format_night()).play("f c").finish(), "A")
    assert msgspec.to_builtins(proof)["format"] == version
    verify(proof)
    cheat(proof)
    with pytest.raises(Rigged):
        verify(proof)


def test_a_pack_with_a_card_twice_is_caught():
    proof = receipt(Night(2).deal().play("f"), "A")
    pack = Pack("1", b"secret", bytes([51] * 52), game=proof.packs[0].game)
    proof.packs = [pack.after_the_deal()]
    proof.openings = [Opening(at, card, salt) for at, (salt, card) in enumerate(pack.as_dealt[:2])]
    with pytest.raises(Rigged, match="As twice"):
        verify(proof)


def test_honest_hands_of_every_game_check_out():
    for told in every_game(6):
        proof = msgspec.json.encode(make_receipt(told.story, told.packs))
        verify(msgspec.json.decode(proof, type=AnyReceipt))
    assert len(sum(map(rarities, every_game(6)), Counter())) == 6


@pytest.mark.parametrize("name", CHEATS)
def test_a_cheat_in_another_game_is_caught(name):
    make, caught, _ = CHEATS[name]
    told = make()
    with pytest.raises(Rigged, match=caught):
        verify(make_receipt(told.story, told.packs))


def test_a_draw_begun_by_the_first_release_plays_on_and_has_its_receipt():
    night = first_format_night(game="draw").play("c c c d2 d1 d0").finish()
    told = told_to(night, None)
    verify(night.hands[1].receipt_for(Reader()))
    # One that was saved from the first release opens every shown card.
    told.story.play.openings = night.hands[1].openings
    proof = make_receipt(told.story, told.packs)
    verify(proof)
    assert [seen.drew for seen in proof.seats] == [2, 1, 0]
    proof.seats[0].drew, proof.seats[1].drew = 3, 0
    with pytest.raises(Rigged):
        verify(proof)
    assert night.deal().live.packs[0].curve


@pytest.mark.parametrize(
    ("name", "sealed", "dealt"), [("nlhe", 0, "1"), ("draw", 0, "1+1"), ("nlhe", 1, "1+1")]
)
def test_a_pack_that_the_first_release_committed_to_is_dealt_if_it_can_be(name, sealed, dealt):
    night = Night(2, game=name)
    night.table.pack = Pack("1", b"secret", bytes(range(52)), sealed=bool(sealed))
    proof = receipt(night.deal().finish(), "A")
    verify(proof)
    assert proof.packs[0].id == dealt


def test_a_newer_receipt_cannot_pass_for_one_of_the_first_format():
    data = msgspec.to_builtins(receipt(Night(2, game="plo").deal().play("f"), "A"))
    for seen in data["seats"]:
        seen.update(held=seen["held"][:2], drew=0)
    with pytest.raises(Rigged, match="this format"):
        verify(msgspec.convert(data | {"format": 1, "hole_cards": 2}, AnyReceipt))


def test_no_pack_is_dropped_after_its_seeds_through_choices_and_bomb_pots():
    games = ("nlhe", "short-deck", "badugi", "stud")
    night = Night(2, rotation="dealer", games=games, bomb_every=3, bomb_game="plo", bomb_boards=2)
    rng, sealed = random.Random(1), []
    while night.lobby.hands < 24:
        if night.table.stage == "choosing":
            night.do(night.lobby.players[night.lobby.chooser].name, c.Choose(rng.choice(games)))
        promise(night, "AB")
        if night.table.pack.sealed:
            sealed.append(night.table.pack.id)
            reveal(night, "AB")
            assert night.live.packs[0].game == terms_of(night.hand.game)
            night.finish()
        else:
            night.tick()
    assert sealed == [hand.packs[0].id for hand in night.hands.values()]
    assert {hand.game for hand in night.hands.values()} == {*games, "plo"}


def test_a_change_of_game_after_the_seeds_were_asked_for_takes_a_new_pack():
    night = Night(3)
    promise(night, "AB")
    night.tick()
    reveal(night, "A")
    night.do("A", c.Configure(msgspec.structs.replace(night.lobby.settings, game="plo")))
    assert night.deal().live.packs[0].id == "1+1"
    assert "The game changed during the shuffle, so a new pack is shuffled." in night.notes


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"format": 3}, "format"),
        ({"seat": 7}, "its owner's seat"),
        ({"game": {}}, "streets"),
        ({"log": [["fold", 0, 0]] * 301}, "length <= 300"),
        ({"packs": []}, "length >= 1"),
    ],
)
def test_a_malformed_receipt_is_refused_with_the_reason(change, error):
    data = msgspec.to_builtins(receipt(Night(2).deal().play("f"), "A"))
    with pytest.raises(msgspec.ValidationError, match=error):
        msgspec.convert(data | change, AnyReceipt)


def test_a_receipt_with_any_one_value_changed_is_judged_and_never_a_fault():
    night = Night(2, game="badugi").deal().play("c c d2 d1 c c d1 d0 c c d0 d0 c c")
    text, rng, outcomes = msgspec.json.encode(receipt(night, "A")), random.Random(1), Counter()
    odd = [-1, 0, 1, 2, 5, 52, 99, 10**30, "", "AAAA", "run", None, [], [0], True]
    for _ in range(400):
        part = data = json.loads(text)
        while True:
            key = rng.choice(list(part) if isinstance(part, dict) else range(len(part)))
            if not (part[key] and isinstance(part[key], (dict, list))) or rng.random() < 0.1:
                break
            part = part[key]
        part[key] = rng.choice(odd)
        try:
            outcomes[verify(msgspec.convert(data, AnyReceipt))] += 1
        except (Rigged, msgspec.ValidationError) as refusal:
            outcomes[type(refusal)] += 1
    assert len(outcomes) == 3


def test_the_command_checks_a_receipt_offline(tmp_path):
    proof, file = receipt(seeded().play("f c").finish(), "A"), tmp_path / "receipt.json"
    file.write_text(msgspec.json.encode(proof).decode(), encoding="utf-16")
    proven, labels = homegame("verify", file).stdout.split("The proof does not cover these labels")
    assert "deal verified" in proven
    assert [(label in proven, label in labels) for label in ("Hand 1", "'A'")] == [(0, 1)] * 2
    swap_a_hole_card(proof)
    file.write_bytes(msgspec.json.encode(proof))
    caught = homegame("verify", file, "--json")
    assert (caught.returncode, msgspec.json.decode(caught.stdout)["verified"]) == (1, False)
    file.write_text("{}")
    assert "is not a receipt" in homegame("verify", file).stderr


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
    sealed = night.table.pack.before_the_deal()
    night.do("A", c.Promise("1", sha256(seed_of("Z")).digest()))
    promise(night, "C")
    night.refuses("A", c.Seed("1", seed_of("Z")), "not the seed that you promised")
    assert night.table.pack.before_the_deal() == sealed
