import random
import re

import pytest
from msgspec.json import decode

from homegame import Hand, game
from homegame.history import read_bytes, record_of, write_hands
from homegame.server.imports import open_file
from tests.history.samples import changed, read, stars
from tests.history.test_round_trip import read_back, written
from tests.history.test_stars import BLINDS, BOARD, net
from tests.rules.random_hands import make, random_move

HAND = """\
Poker Hand #RC4000000001: Hold'em No Limit ($0.05/$0.1) - 2025/08/08 23:42:24
Table 'RushAndCash77' 6-max Seat #1 is the button
Seat 1: Hero ($10 in chips)
Seat 2: 1a2b3c4d ($1,200.5 in chips)
Seat 3: 99887766 ($5 in chips)
Cash Drop to Pot : total $1
1a2b3c4d: posts small blind $0.05
99887766: posts big blind $0.1
*** HOLE CARDS ***
Dealt to Hero [As Ah]
Dealt to 1a2b3c4d
Dealt to 99887766
Hero: raises $0.2 to $0.3
1a2b3c4d: folds
99887766: calls $0.2
*** FLOP *** [2c 7d 9h]
99887766: bets $4.7 and is all-in
Hero: calls $4.7
99887766: shows [Ks Kh] (Pair of Kings)
Hero: shows [As Ah] (Pair of Aces)
*** TURN *** [2c 7d 9h] [Js]
*** RIVER *** [2c 7d 9h Js] [3c]
*** SHOWDOWN ***
Hero collected $10.45 from pot
*** SUMMARY ***
Total pot $11.05 | Rake $0.3 | Jackpot $0.15 | Bingo $0.05 | Fortune $0.06 | Tax $0.04
Board [2c 7d 9h Js 3c]
Seat 1: Hero (button) showed [As Ah] and won ($10.45) with Pair of Aces
Seat 2: 1a2b3c4d (small blind) received ($0.01) from time bank card, folded before Flop
Seat 3: 99887766 (big blind) showed [Ks Kh] and lost with Pair of Kings"""
THREE_RUNS = changed(
    HAND,
    *("*** FLOP", "*** FIRST FLOP", "*** TURN", "*** FIRST TURN", "*** RIVER", "*** FIRST RIVER"),
    "*** SHOWDOWN ***\nHero collected $10.45 from pot",
    """\
*** SECOND TURN *** [2c 7d 9h] [Kd]
*** SECOND RIVER *** [2c 7d 9h Kd] [4c]
*** THIRD TURN *** [2c 7d 9h] [5s]
*** THIRD RIVER *** [2c 7d 9h 5s] [Qd]
*** FIRST SHOWDOWN ***
Hero collected $3.49 from pot
*** SECOND SHOWDOWN ***
99887766 collected $3.48 from pot
*** THIRD SHOWDOWN ***
Hero collected $3.48 from pot""",
    "Board [2c 7d 9h Js 3c]",
    "Hand was run three times\nFIRST Board [2c 7d 9h Js 3c]\nSECOND Board [Kd 4c]\n"
    "THIRD Board [5s Qd]",
    *("won ($10.45) with Pair of Aces", "won ($3.49) with Aces, and lost, and won ($3.48)"),
    *("lost with Pair of Kings", "lost, and won ($3.48) with Three Kings, and lost"),
)
WALK = f"{BLINDS} C: folds; A: folds; B collected 20 from pot"
RIVER = (
    f"{BLINDS} C: folds; A: calls 10; B: checks; *** FLOP *** [2c 7d 9h]; A: checks; B: checks;"
    "*** TURN *** [2c 7d 9h] [Js]; A: checks; B: checks; *** RIVER *** [2c 7d 9h Js] [3c];"
)


def gg(stacks, play, total, title="Hold'em No Limit (10/20)", summary=""):
    text = changed(stars(stacks, play, total, title), "PokerStars Hand #7", "Poker Hand #HD7")
    return text + summary.replace("; ", "\n")


def test_a_cash_drop_goes_to_the_winner_and_every_fee_is_rake():
    assert net(HAND) == {"1a2b3c4d": -5, "99887766": -500, "Hero": 545}
    record = read(HAND).record
    assert (record.venue, record.number, record.hero) == ("GGPoker", "RC4000000001", 2)
    assert (record.rake, record.carried, record.zone) == (60, 100, "")


@pytest.mark.parametrize(
    ("edits", "status", "words"),
    [
        (("Jackpot $0.15", "Jackpot $0.16"), "mismatch", "rake of $0.61"),
        (("Cash Drop to Pot : total $1\n", ""), "mismatch", "Hero wins $10.05"),
        (("[Ks Kh]", "[9s 9d]"), "mismatch", "99887766 wins"),
        (("won ($10.45)", "won ($10.40)"), "mismatch", "in the summary"),
        (("Hero: calls $4.7", "Hero: calls $4"), "illegal", "the call is $4.70"),
        (("Hero: calls $4.7", "Hero: Bet & Muck Bet & Muck"), "unreadable", "line 18"),
        (("Hold'em No Limit", "Flip Out No Limit"), "unsupported", "Flip Out"),
    ],
)
def test_an_altered_hand_is_reported(edits, status, words):
    replay = read(changed(HAND, *edits))
    assert replay.status == status
    assert words in replay.reason


def test_a_fee_that_an_old_hand_does_not_state_is_inferred():
    old = re.sub(r" \| Jackpot.*", "", HAND)
    report = read(old).report()
    assert (report["status"], report["rake"], report["rake_inferred"]) == ("ok", 0.6, True)
    assert read(changed(old, "$10.45", "$9")).status == "mismatch"


def test_fees_that_did_not_come_out_of_the_pot_are_no_rake():
    assert read(changed(HAND, "$10.45", "$11.05")).record.rake == 0


@pytest.mark.parametrize(
    ("lines", "gains"),
    [
        ("Hero: Chooses to EV Cashout; Hero: Pays Cashout Risk ($1.25)", (0, -125)),
        ("99887766: Chooses to EV Cashout; 99887766: Receives Cashout ($0.9)", (90, 0)),
        ("Hero: Chooses to EV Cashout", (0, 0)),
        (
            "Hero: get an all-in insurance (premium ($0/$0.4/$0) for ($0/$6/$0) - "
            "(Mandatory/Main/Sub)); Hero: pay premium of all-in insurance ($0.4);"
            "Hero: pay premium of all-in insurance ($0.3)",
            (0, -70),
        ),
        ("99887766: get main compensation of all-in insurance ($6)", (600, 0)),
        ("99887766: Receives All-in Insurance compensation ($6)", (600, 0)),
    ],
)
def test_cash_outs_and_insurance_are_settled_outside_the_pot(lines, gains):
    results = net(changed(HAND, "*** RIVER", lines.replace(";", "\n") + "\n*** RIVER"))
    assert results == {"1a2b3c4d": -5, "99887766": gains[0] - 500, "Hero": gains[1] + 545}


def test_a_player_may_pay_for_insurance_and_still_lose():
    play = f"{BLINDS} C: folds; A: raises 80 to 100; B: calls 80; A: shows [Ks Kh];"
    play += f"B: shows [As Ah]; {BOARD} A: pay premium of all-in insurance (9);"
    assert net(gg([500, 100, 500], play + "B collected 200 from pot", 200))["A"] == -109


def test_a_board_is_run_three_times():
    assert net(THREE_RUNS) == {"1a2b3c4d": -5, "99887766": -152, "Hero": 197}
    assert [win.run for win in read(THREE_RUNS).record.pots[0].wins] == [0, 1, 2]
    assert read(changed(THREE_RUNS, "Board [5s Qd]", "Board [5s Qc]")).status == "mismatch"


def test_shares_of_a_pot_may_be_rounded():
    record = read(changed(THREE_RUNS, "$3.49", "$3.48")).record
    assert (record.rake, record.results) == (61, [-5, -152, 196])
    assert read(changed(THREE_RUNS, "$3.49", "$3.45")).status == "mismatch"


@pytest.mark.parametrize(
    ("title", "facts"),
    [
        ("PLO (10/20)", ("plo", "", 0)),
        ("PLO-5 (10/20)", ("plo5", "", 0)),
        ("PLO-6 (10/20/40)", ("plo6", "", 0)),
        ("NLH No Limit (10/20)", ("nlhe", "", 0)),
        ("Tournament #5, Spin&Gold #3 Hold'em No Limit - Level1(10/20)", ("nlhe", "5,", 1)),
        ("Tournament #5, $1,050 Late Omaha Pot Limit   - Level14 (10/20)", ("plo", "5, $1050", 14)),
        (
            "Tournament #5, #7: $25M GTD, $2.50 No Limit Hold'em (Day 1) [8-Max] PLO-5 - "
            "Level3(10/20(5))",
            ("plo5", "5, $2.50", 3),
        ),
    ],
)
def test_headers(title, facts):
    record = read(gg([500] * 3, WALK, 20, title)).record
    assert (record.game.name, record.tournament, record.level) == facts
    assert record.game.blinds == (10, 20)


def test_omaha_that_is_no_limit_after_the_flop():
    record = read(gg([500] * 3, WALK, 20, "Omaha (NL postflop) (10/20)")).record
    assert (record.game.hole_cards, record.game.betting) == (4, "no-limit")
    for to in "phh", "pokerstars":
        record = read_back(record, to).record
        assert "Omaha Pot Limit Pre-Flop, No Limit Post-Flop (" in written(record, "pokerstars")


def test_each_straddle_is_the_players_whole_bet():
    play = (
        "A: posts the ante 2; B: posts the ante 2; C: posts the ante 2; C: posts button blind 2;"
        "C: straddle 4; C: straddle 8; A: calls 8; B: folds; C: raises 8 to 16; A: folds;"
        "Uncalled bet (8) returned to C; C collected 22 from pot"
    )
    assert net(gg([200] * 3, play, 22, "ShortDeck No Limit (2)")) == {"A": -10, "B": -2, "C": 12}


@pytest.mark.parametrize("call", [50, 80])
def test_a_short_straddle_is_called_for_what_it_is_or_in_full(call):
    play = (
        f"{BLINDS} C: straddle 40; C: straddle 50 and is all-in; A: calls {call - 10}; B: folds;"
        f"{BOARD} A: shows [As Ah]; C: shows [Ks Kh]; A collected 120 from pot"
    )
    assert read(gg([500, 500, 50], play, 120)).record.results == [70, -20, -50]


@pytest.mark.parametrize("price", [10, 20])
def test_a_big_blind_who_is_all_in_for_his_ante_is_called_in_full_or_not_at_all(price):
    play = (
        "A: posts the ante 5; B: posts the ante 5; C: posts the ante 5; A: posts small blind 10;"
        f"C: calls {price}; A: raises {100 - price} to 100; C: folds; {BOARD} A: shows [As Ah];"
        f"B: shows [Ks Kh]; A collected {15 + 2 * price} from pot"
    )
    assert net(gg([500, 5, 500], play, 15 + 2 * price))["A"] == 10 + price


@pytest.mark.parametrize("name", ["nlhe", "plo"])
def test_any_hand_whose_big_blind_is_all_in_for_his_ante_is_read(name):
    rng, rules = random.Random(1), game(name, blinds=(10, 20), ante=5, straddle="live")
    for seed in range(200):
        stacks = rng.choices([9, 15, 22, 25, 40, 300, 500], k=rng.randint(3, 6))
        has_small_blind = rng.random() < 0.8
        stacks[has_small_blind] = rng.choice([2, 5])
        posts = rules.posts(len(stacks), rng.randrange(2), has_small_blind)
        hand = Hand(rules, stacks, seed, posts=posts)
        while hand.actor is not None:
            make(hand, random_move(hand, rng, 0.4))
        text = "".join(write_hands([record_of(hand)], "pokerstars"))
        text = re.sub(".*: posts big blind 0 .*\n", "", text)
        replay = read(changed(text, "PokerStars Hand #", "Poker Hand #TM"))
        assert (replay.reason, replay.hand.payoffs) == ("", hand.payoffs), text


def test_a_missed_blind_is_dead():
    play = (
        f"{BLINDS} C: posts missed blind 10; C: posts big blind 20; C: straddle 40; A: folds;"
        "B: folds; Uncalled bet (20) returned to C; C collected 60 from pot"
    )
    assert net(gg([500] * 3, play, 60)) == {"A": -10, "B": -20, "C": 30}


def test_a_small_blind_makes_his_bet_up_to_a_missed_big_one():
    play = (
        f"{BLINDS} A: posts missed blind 10; A: posts big blind 20; C: raises 20 to 40; A: folds;"
        "B: folds; Uncalled bet (20) returned to C; C collected 70 from pot"
    )
    assert net(gg([500] * 3, play, 70)) == {"A": -30, "B": -20, "C": 50}


@pytest.mark.parametrize(("shown", "summed_up"), [("Ah", "Ah"), ("Ah", "Ah Kd"), ("Ah Kd", "Kd")])
def test_a_winner_may_show_only_part_of_his_hand(shown, summed_up):
    summary = f"Seat 1: A folded; Seat 2: B showed [{summed_up}] and collected (20); Seat 3: C x"
    play = WALK.replace("B collected", f"B: shows [{shown}]; B collected")
    assert net(gg([500] * 3, play, 20, summary=summary))["B"] == 10


ANTES = "A: posts the ante 50; B: posts the ante 50; C: posts the ante 50; *** HOLE CARDS ***;"


def test_a_bomb_pot():
    play = (
        f"{ANTES} *** FLOP *** [2c 7d 9h]; A: bets 20; B: folds; C: folds; A collected 150 from pot"
    )
    assert net(gg([500] * 3, play, 150)) == {"A": 100, "B": -50, "C": -50}
    assert read(gg([500] * 3, play, 150)).record.game.bomb_pot == 50


@pytest.mark.parametrize("side_by_side", [True, False])
def test_a_bomb_pot_on_two_boards(side_by_side):
    first = [f"*** FIRST {line.strip()[4:]};" for line in BOARD.split(";")[:3]]
    second = [
        "*** SECOND FLOP *** [Kd 4c 5c];",
        "*** SECOND TURN *** [Kd 4c 5c] [8d];",
        "*** SECOND RIVER *** [Kd 4c 5c 8d] [Td];",
    ]
    bets = ["A: bets 20; B: folds; C: calls 20;", *["A: checks; C: checks;"] * 2]
    streets = zip(first, second if side_by_side else [""] * 3, bets, strict=True)
    play = ANTES + "".join(map("".join, streets)) + "".join(second) * (not side_by_side)
    play += "A: shows [As Ah]; C: shows [Ks Kh]; A collected 95 from pot; C collected 95 from pot"
    assert net(gg([500] * 3, play, 190)) == {"A": 25, "B": -50, "C": 25}


@pytest.mark.parametrize(
    "river",
    [
        "A: Bet & Muck 40; B: calls 40; A: Bet & Muck folds",
        "A: checks; B: bets 20; A: Bet & Muck 20 to 40; B: calls 20; A: folds; B: shows [2s 2h]",
        "A: Bet & Muck 40; B: raises 60 to 100; A: Bet & Muck folds",
    ],
)
def test_a_bluff_that_is_mucked(river):
    assert net(gg([500] * 3, f"{RIVER} {river}; B collected 120 from pot", 120))["B"] == 60


def test_the_winning_cards_may_be_left_out():
    play = f"{RIVER} A: checks; B: checks; A: shows [4s 5s]; B collected 40 from pot"
    summary = "Seat 1: A showed [4s 5s] and lost; Seat 2: B won (40); Seat 3: C folded"
    text = gg([500] * 3, play, 40, summary=summary)
    assert net(text) == {"A": -20, "B": 20, "C": 0}
    assert read(changed(text, "Poker Hand #HD", "PokerStars Hand #")).status == "unfinished"


def test_all_in_or_fold_names_the_board_only_in_the_summary():
    assert net(re.sub(r"\*\*\* (TURN|RIVER).*\n", "", HAND)) == net(HAND)
    play = f"{BLINDS} C: raises 140 to 160; A: calls 150; B: folds; A: shows [As Ah];"
    play += "C: shows [Ks Kh]; C collected 340 from pot"
    assert net(gg([160] * 3, play, 340, summary="Board [2c 7d 9h Js Kc]"))["C"] == 180


def test_files_that_were_joined_with_no_line_break_come_apart():
    text = HAND + changed(HAND, "RC4000000001", "RC4000000002") + "\n\n" + stars([9] * 3, WALK, 20)
    hands = [(replay.number, replay.line) for replay in read_bytes(text.encode())]
    assert hands == [("RC4000000001", 1), ("RC4000000002", 30), ("7", 61)]


def test_another_sites_name_that_ends_in_poker_is_not_ggpoker():
    assert read(changed(HAND, "Poker Hand #RC", "CoinPoker Hand #")).status == "unreadable"


def test_the_replayer_opens_a_hand_under_its_own_number():
    [story] = decode(open_file(THREE_RUNS.encode()))["stories"]
    assert (story["deal"]["number"], story["account"]["rake"]) == (4000000001, 60)


def test_a_hand_that_is_cut_off_anywhere_is_unfinished():
    for end in range(THREE_RUNS.index("\n"), THREE_RUNS.index("*** SUMMARY")):
        assert read(THREE_RUNS[:end]).status == "unfinished", THREE_RUNS[:end]


def test_a_damaged_hand_gets_a_verdict_and_loses_no_chips():
    rng = random.Random(1)
    for _ in range(1500):
        parts = re.split(rng.choice([r"(?<=\n)", r"\b", ""]), rng.choice([HAND, THREE_RUNS]))
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(parts))
            parts[at : at + rng.randrange(2)] = rng.choices(parts, k=rng.randrange(2))
        for replay in read_bytes("".join(parts).encode()):
            if replay.status == "ok":
                record = replay.record
                assert sum(record.results) == record.carried - record.rake, "".join(parts)
            else:
                assert replay.reason.startswith("line ")
