"""Stud, Omaha, lowball and short deck, as sites and other programs write them."""

import random

import pytest

from homegame import Hand, card_text, cards, game
from homegame.history import read_bytes, record_of
from tests.history.samples import (
    BADUGI,
    COURCHEVEL,
    PHH_DRAW,
    SHORT_DECK,
    STUD,
    changed,
    read,
    stars,
)
from tests.history.test_round_trip import written
from tests.history.test_stars import net

SAMPLES = {"stud": STUD, "badugi": BADUGI, "courchevel": COURCHEVEL, "short deck": SHORT_DECK}
STUD_NET = {"Ann": 95, "Bo": 95, "Cy": -210}
ANTES = "A: posts the ante 2; B: posts the ante 2; C: posts the ante 2; *** 3rd STREET ***;"
THIRD = "Dealt to A [2c]; Dealt to B [9d]; Dealt to C [9s];"


def stud(stacks, play, name="7 Card Stud"):
    """A 10/20 hand among A, B and C, as far as `play` goes."""
    text = stars(stacks, ANTES + play, 0, f" {name} Limit (10/20)")
    return read(text.replace(" Seat #3 is the button", "").partition("*** SUMMARY")[0])


@pytest.mark.parametrize("name", SAMPLES)
def test_a_hand_is_written_as_the_site_wrote_it(name):
    assert written(read(SAMPLES[name]).record, "pokerstars").strip() == SAMPLES[name].strip()


def test_each_sample_has_its_result():
    assert net(STUD) == STUD_NET
    assert net(BADUGI) == {"Ann": 60, "Bo": -60}
    assert net(COURCHEVEL) == {"Ann": 6, "Bo": -6}
    assert net(SHORT_DECK) == {"Ann": 1000, "Bo": -1000}


def test_the_record_has_each_card_in_the_order_dealt():
    assert read(STUD).record.dealt[2] == cards("3d4c3c9cJhTh2c")
    assert read(STUD).record.hero == 0
    assert read(BADUGI).record.dealt[0] == cards("As2hKhQs5d9dTc")


@pytest.mark.parametrize(
    "edits",
    [
        ("brings in for", "brings-in low"),
        ("brings in for", "brings-in low for"),
        ("raises $0.70 to $1", "completes it to $1"),
        ("7 Card Stud Hi/Lo Limit (", "HORSE (7 Card Stud Hi/Lo Limit, "),
        ("7 Card Stud Hi/Lo Limit", "7 CARD STUD HI/LO LIMIT"),
        ("7 Card Stud Hi/Lo Limit", "7-Card Stud H/L Fixed Limit"),
        ("Dealt to Bo [Kc]\n", "Dealt to Bo [Xx Xx Kc]\n"),
        ("7c Qs] [Js]", "7c Qs] [of]"),
        ("Dealt to Cy [3c]\n", ""),
    ],
    ids=lambda edits: edits[1],
)
def test_other_spellings_of_stud_give_the_same_result(edits):
    assert net(changed(STUD, *edits)) == STUD_NET


@pytest.mark.parametrize(
    "edits",
    [
        ("*** PRE-FLOP *** [Kd]", "*** FLOP *** [Kd]"),
        ("*** FLOP *** [Kd 8d 8s]", "*** FLOP *** [Kd] [8d 8s]"),
        ("*** FLOP *** [Kd 8d 8s]", "*** FLOP *** [8d 8s]"),
        ("*** PRE-FLOP *** [Kd]\n", ""),
    ],
)
def test_courchevels_first_card_is_written_in_several_ways(edits):
    assert net(changed(COURCHEVEL, *edits)) == {"Ann": 6, "Bo": -6}


@pytest.mark.parametrize(
    ("sample", "edits", "status", "words"),
    [
        (STUD, ("Cy: brings in", "Ann: brings in"), "illegal", "Cy is to act"),
        (STUD, ("Bo: bets $1\n", "Cy: checks\nBo: bets $1\n"), "illegal", "Bo is to act"),
        (STUD, ("Bo: bets $1", "Bo: bets $2"), "illegal", "in limit the bet is $1"),
        (STUD, ("Stud Hi/Lo", "Stud"), "mismatch", "Ann wins $0"),
        (STUD, ("[3c] [9c]", "[3c] [Kd]"), "illegal", "Kd has already been dealt"),
        (BADUGI, ("[Kh Qs]", "[Kh Qd]"), "illegal", "Qd is not in that hand"),
        (BADUGI, ("[7h 4h", "[Kh 4h"), "illegal", "Kh is not in that hand"),
        (BADUGI, ("[7h 4h", "[7d 4h"), "mismatch", "Ann wins 0"),
        (COURCHEVEL, ("raises 4 to 6", "raises 5 to 7"), "illegal", "the pot limit"),
        (PHH_DRAW, ("'d dh p1 8d'", "'d dh p1 7s'"), "illegal", "action 7, 'd dh p1 7s'"),
        (PHH_DRAW, ("'d dh p1 8d', ", ""), "illegal", "cards are still to be dealt"),
        (PHH_DRAW, ("'p1 sd Ks', 'p2 sd ????'", "'p2 sd ????'"), "illegal", "p1 is to draw"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_altered_hand_is_reported(sample, edits, status, words):
    replay = read(changed(sample, *edits))
    assert replay.status == status
    assert words in replay.reason


def test_phh_deals_after_everyone_has_discarded_or_after_each():
    apart = changed(PHH_DRAW, "'p2 sd ????',\n  'd dh p1 8d'", "'d dh p1 8d', 'p2 sd ????'")
    assert read(PHH_DRAW).hand.stacks == read(apart).hand.stacks == [52, 48]
    assert "'p1 sd Ks', 'p2 sd ????', 'd dh p1 8d'" in written(read(apart).record, "phh")
    assert read(PHH_DRAW.partition("  'd dh p1 8d'")[0] + "]").status == "unfinished"


def test_five_card_draw_as_the_first_release_wrote_it():
    text = changed(PHH_DRAW, "'N2L1D'", "'N5D'\n_variant = 'five-card draw'", "52, 48", "48, 52")
    assert (read(text).status, read(text).record.game.name) == ("ok", "draw")
    assert read(changed(PHH_DRAW, "N2L1D", "N5D")).status == "unsupported"


def test_a_short_deck_may_rank_three_of_a_kind_above_a_straight():
    text = changed(SHORT_DECK, "Ann collected", "Bo collected", "won ($20)", "lost")
    assert net(text) == {"Ann": -1000, "Bo": 1000}
    assert read(text).record.game.rankings == ("short-deck-trips",)


def test_a_draw_hand_that_the_site_garbled_keeps_its_result():
    text = changed(BADUGI, "cards [Kh Qs]", "cards []", "[As 2h] [5d 9d]", "[As] [As 2h Kh Qs]")
    assert net(text) == {"Ann": 60, "Bo": -60}


def test_a_stud_hand_that_lost_a_card_plays_the_others():
    assert net(changed(STUD, "Qd Qh Kc Kd 2d 9h 5s", "Qd Qh Kc")) == STUD_NET


@pytest.mark.parametrize("opener", "BC")
def test_either_of_two_equal_hands_may_open(opener):
    play = f"{THIRD} A: brings in for 3; B: calls 3; C: calls 3; *** 4th STREET ***;"
    play += "Dealt to A [2c] [3c]; Dealt to B [9d] [5d]; Dealt to C [9s] [5s];"
    assert stud([99] * 3, f"{play} {opener}: bets 10").hand.bets["ABC".index(opener)] == 10
    assert stud([99] * 3, f"{play} A: bets 10").status == "illegal"


@pytest.mark.parametrize("opener", "BC")
def test_an_all_in_players_bring_in_passes_left_or_to_the_next_lowest(opener):
    play = f"Dealt to A [2c]; Dealt to B [9d]; Dealt to C [4s]; {opener}: brings in for 3"
    assert stud([2, 99, 99], play).hand.bets["ABC".index(opener)] == 3


@pytest.mark.parametrize("call", [1, 3])
def test_a_short_bring_in_is_called_for_what_it_was_or_in_full(call):
    play = f"{THIRD} A: brings in for 1 and is all-in; B: calls {call}; C: raises {10 - call} to 10"
    assert stud([3, 99, 99], play).hand.bets == [1, call, 10]


@pytest.mark.parametrize(("raised", "again"), [(10, 20), (16, 26)])
def test_a_short_completion_is_made_up_or_raised_by_a_whole_bet(raised, again):
    play = f"{THIRD} A: brings in for 3; B: raises 3 to 6 and is all-in;"
    play += f"C: raises {raised - 6} to {raised}; A: raises 10 to {again}"
    assert stud([99, 8, 99], play).hand.bets == [again, 6, raised]
    assert stud([99, 8, 99], play.replace(f"10 to {again}", f"9 to {again - 1}")).hand is None


@pytest.mark.parametrize(("name", "status"), [("7 Card Stud", "unfinished"), ("Razz", "illegal")])
def test_an_open_pair_allows_the_big_bet_only_in_stud_for_high(name, status):
    first = "A: brings in for 3; B: calls 3; C: folds;"
    if name == "Razz":
        first = "C: brings in for 3; A: calls 3; B: calls 3;"
    play = f"{THIRD} {first} *** 4th STREET ***; Dealt to A [2c] [3d]; Dealt to B [9d] [9h];"
    play += "Dealt to C [9s] [Ks]; A: bets 20" if name == "Razz" else "B: bets 20"
    assert stud([99] * 3, play, name).status == status


def test_studs_last_card_may_be_shared_and_be_written_in_each_hand():
    hand = Hand(game("razz", blinds=(5, 10)), [99] * 8, seed=3)
    while hand.actor is not None:
        hand.check_or_call()
    text, shared = written(record_of(hand.view(0)), "pokerstars"), card_text(hand.board)
    assert f"*** RIVER *** [{shared}]" in text
    assert list(net(text).values()) == hand.payoffs
    assert list(net(text.replace("] (Lo:", f" {shared}] (Lo:")).values()) == hand.payoffs


def test_a_short_blind_counts_in_full_towards_the_pot_limit():
    play = "A: posts small blind 4 and is all-in; B: posts big blind 20; C: raises 50 to 70"
    assert read(stars([4, 500, 500], play, 0, " Omaha Pot Limit (10/20)")).hand.bets[2] == 70


def test_a_tournaments_last_two_may_raise_past_the_cap():
    play = "B: posts small blind 10; A: posts big blind 20;"
    play += "; ".join(f"{'BA'[nth % 2]}: raises 20 to {40 + 20 * nth}" for nth in range(5))
    title = "Tournament #9, $5+$0.50 USD Omaha Hi/Lo Limit - Level I (20/40)"
    assert read(stars([500, 500], play, 0, title)).hand.bets == [100, 120]


def test_an_all_in_hand_that_the_site_folded_does_not_draw():
    play = (
        "A: posts small blind 10; B: posts big blind 15 and is all-in; C: calls 20; A: calls 10;"
        "B: folds; A: discards 1 card; C: stands pat; A: checks; C: checks;"
        "A: shows [2c 3c 4c 5c 7d]; C: mucks hand; A collected 55 from pot"
    )
    text = stars([500, 15, 500], play, 55, " Single Draw 2-7 Lowball No Limit (10/20)")
    assert net(text) == {"A": 35, "B": -15, "C": -20}


def test_fusion_deals_a_card_with_the_flop():
    play = (
        "B: posts small blind 1; A: posts big blind 2; *** HOLE CARDS ***; Dealt to A [As Ks];"
        "B: calls 1; A: checks; *** FLOP *** [2c 7d 9h]; Dealt to A [As Ks] [Qs];"
        "A: bets 4; B: folds; Uncalled bet (4) returned to A; A collected 4 from pot"
    )
    text = stars([50, 50], play, 4, " Fusion Pot Limit (1/2)")
    assert net(text) == {"A": 2, "B": -2}
    assert read(text).record.dealt[0] == cards("AsKsQs")


def test_damaged_text_gets_a_verdict_and_can_be_written_if_it_is_legal():
    own = Hand(game("crazy-pineapple", boards=2), [2, 2], seed=1)
    own.check_or_call()
    texts = [*SAMPLES.values(), PHH_DRAW, written(read(STUD).record, "phh")]
    texts += [written(record_of(own), to) for to in ("phh", "pokerstars")]
    rng, statuses = random.Random(1), set()
    for _ in range(2500):
        gap = rng.choice(["\n", " ", ","])
        pieces = rng.choice(texts).split(gap)
        for _ in range(rng.choice([1, 1, 3])):
            at, other = rng.randrange(len(pieces)), rng.choice(rng.choice(texts).split(gap))
            pieces[at] = rng.choice(["", other, rng.choice(pieces), pieces[at] + gap + other])
        for replay in read_bytes(gap.join(pieces).encode()):
            statuses.add(replay.report()["status"])
            for to in ("phh", "pokerstars") if replay.status == "ok" else ():
                assert read(written(replay.record, to)).status == "ok", gap.join(pieces)
    assert statuses == {"ok", "mismatch", "unfinished", "illegal", "unsupported", "unreadable"}
