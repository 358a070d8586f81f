"""What a PokerNow log's amounts are in, and that its hands add up to its ledger."""

import re

import pytest

from homegame import stats
from homegame.history import FORMATS, read_bytes, read_nights, write_hands
from homegame.table.retelling import story_of
from tests.commands import homegame
from tests.history.pokernow import FOUR, IDS, STEAL, hand, in_cents, log, replays, results
from tests.history.samples import CASH

IN_CENTS = in_cents(log(hand(STEAL)))
FOUR_STEAL = hand(STEAL.replace("Ann raises", "Di folds\nAnn raises"), FOUR)


def units(*texts):
    """Ann's, over these files."""
    played = [each for text in texts for each in read_bytes(text.encode())]
    return {each.unit for each in stats(played).players["Ann"].winnings}


def test_cents_are_money_and_no_named_currency():
    (played,) = read_bytes(IN_CENTS.encode())
    assert (played.report()["results"], played.record.money(3)) == ([-0.01, -0.02, 0.03], "¤0.03")
    assert units(IN_CENTS, CASH, log(hand(STEAL))) == {"money", "$", "chips"}


@pytest.mark.parametrize("to", FORMATS)
def test_converting_it_makes_no_dollars(to):
    whole = re.sub(r"0\.0(\d)", r"\1.00", IN_CENTS.replace("(1.00)", "(100.00)"))
    for text in IN_CENTS, whole:
        written = "".join(write_hands([each.record for each in read_bytes(text.encode())], to))
        assert units(written) == {"money"}
        assert "decimals=" not in written  # a tracker would not know that line


def test_replay_adds_it_to_neither_dollars_nor_chips(tmp_path):
    for name, text in ("a.csv", IN_CENTS), ("b.csv", log(hand(STEAL))), ("c.txt", CASH):
        (tmp_path / name).write_text(text, "utf-8")
    rows = [row.split() for row in homegame("replay", tmp_path).stdout.splitlines()]
    nets = [" ".join(row[2:]) for row in rows if row[:2] == ["Ann", "1"]]
    assert (len(nets), {"+3 chips", "+0.03 money"} < set(nets)) == (3, True)


@pytest.mark.parametrize(
    ("payment", "nets"),
    [
        ("Di paid 4 each to Ann, Bo as the Nit penalty.", [10, 2, -4, -8]),
        ("Cy paid 4 each to Ann, Di as the Nit penalty.", [10, -2, -12, 4]),
        ("Di paid 5 for the 7-2 bounty to Ann", [11, -2, -4, -5]),
        ("Di paid 150 for the 7-2 bounty to Ann", [156, -2, -4, -150]),
    ],
)
@pytest.mark.parametrize("unit", [str, in_cents])
def test_a_side_bet_with_one_who_sat_the_hand_out_counts_for_both(payment, nets, unit):
    text = unit(log(FOUR_STEAL, hand(STEAL, number=2, after=payment)))
    hands = [results(played) for played in read_bytes(text.encode())]
    names = "Ann", "Bo", "Cy", "Di"
    assert [sum(each.get(name, 0) for each in hands) for name in names] == nets
    (night,) = read_nights(text.encode())
    assert [night.nets[IDS[name]] for name in names] == nets
    figures = stats(read_bytes(text.encode())).players
    assert (figures["Di"].hands, figures["Di"].net) == (1, nets[3] / (1 if unit is str else 100))


def test_a_payer_whose_hands_are_before_the_log_still_pays():
    (played,) = replays(hand(STEAL, after="Di paid 5 for the 7-2 bounty to Ann"))
    assert results(played) == {"Ann": 8, "Bo": -1, "Cy": -2}
    (told,) = story_of(played.record, 1).play.result.side_bets
    assert (told.payer, told.payee, told.amount) == (None, played.record.players.index("Ann"), 5)
