import tomllib

import pytest

from homegame.history import FORMATS, write_hands
from tests.commands import homegame
from tests.history.samples import PHH, changed, read

RESULT = "finishing_stacks = [108, 98, 94]"
BOARD = "d db 2c7d9h, d db Js, d db 3c"


def phh(stacks, actions, blinds=(1, 2), more=""):
    blinds = [*blinds, *[0] * (len(stacks) - len(blinds))]
    deal = [f"d dh p{seat + 1} ????" for seat in range(len(stacks))]
    return (
        f"variant = 'NT'\nantes = {[0] * len(stacks)}\nblinds_or_straddles = {blinds}\n"
        f"min_bet = {blinds[1]}\nstarting_stacks = {stacks}\n"
        f"actions = {deal + actions.split(', ')}\n{more}"
    )


def test_a_hand_with_comments_and_unknown_cards():
    assert read(PHH).report() == {
        "file": "",
        "hand": "1",
        "status": "ok",
        "players": ["Ann", "Bo", "Zoë"],
        "finishing_stacks": [108, 98, 94],
        "net": [8, -2, -6],
        "results": [8, -2, -6],
        "rake": 0,
    }


@pytest.mark.parametrize(
    ("edits", "status", "words"),
    [
        (("108, 98, 94", "94, 98, 108"), "mismatch", "line 18: by finishing_stacks, Ann wins 14"),
        (("108, 98, 94", "107, 98, 94"), "mismatch", "but 13"),
        (("108, 98, 94", "107.5, 98.5, 94"), "mismatch", "Bo wins 0"),
        ((RESULT, "winnings = [0, 0, 14]"), "mismatch", "by winnings"),
        (("  'p2 f',\n", ""), "illegal", "line 10: action 6, 'd db 2c7d9h'"),
        (("'p2 f'", "'p3 f'"), "illegal", "Bo is to act"),
        (("QsQh", "QsQs"), "illegal", "Qs is there twice"),
        (("'p1 sm -'", "'p1 sm KsKh'"), "illegal", "not in that hand"),
        (("'p3 sm',", "'p3 sm', 'p1 cc'"), "illegal", "the hand is over"),
        (("'d db Js', 'p1 cc'", "'d db Js', 'p1 f'"), "illegal", "no bet to fold to"),
        (("  'p3 sm',\n", ""), "unfinished", "Zoë is to show or muck"),
        (("'p2 f'", "'p2 folds'"), "unreadable", "line 10: action 6"),
        (("'p2 f'", "'p9 f'"), "unreadable", "p1 to p3"),
        (("'p2 f'", "[]"), "unreadable", "must be text"),
        (("cbr 6", "cbr nan"), "unreadable", "not a PHH action"),
        (("cbr 6", "cbr 6.0000001"), "unreadable", "decimal places"),
        (("min_bet = 2\n", ""), "unreadable", "min_bet is missing"),
        (("min_bet = 2", "min_bet = "), "unreadable", "line 4: bad TOML"),
        (("[0, 0, 0]", "[0, 0]"), "unreadable", "each of 3 players"),
        (("[100, 100, 100]", "[100, 100, 1e300]"), "unreadable", "an amount is from 0 to"),
        (("[100, 100, 100]", "[100, 100, 0]"), "unreadable", "a stack"),
        (("[100, 100, 100]", "[-1, 100, 100]"), "unreadable", "a stack"),
        (("'NT'", "'PO'"), "illegal", "cards are still to be dealt"),
        (("'NT'", "'NK'"), "unsupported", "'NK'"),
        (("'NT'", "'homegame'"), "unreadable", "_game is missing"),
        (("'p3 cbr 6 # a standard open'", "'p3 pb'"), "illegal", "no bring-in is due"),
    ],
)
def test_an_altered_hand_is_reported(edits, status, words):
    replay = read(changed(PHH, *edits))
    assert replay.status == status
    assert words in replay.reason


def test_only_an_online_hand_may_be_short_by_an_unstated_rake():
    short = changed(PHH, "108, 98", "107.25, 98") + "currency = 'USD'\n"
    assert read(short).status == read(short + "venue = 'The Kitchen'").status == "mismatch"
    assert "rake_inferred" not in read(short + "_rake = 0.75").report()
    raked = short + "venue = 'PokerStars'\n"
    for text in raked, "".join(write_hands([read(raked).record], "phh")):
        report = read(text).report()
        assert (report["status"], report["rake"], report["rake_inferred"]) == ("ok", 0.75, True)
    assert (
        "The rake of 1 hand is not stated, and is inferred"
        in homegame("replay", input=raked).stdout
    )
    assert read(changed(raked, "107.25", "101")).status == "mismatch"


def test_pokerkits_least_raise_over_a_straddle_is_accepted_but_not_offered():
    def after(actions):
        return read(phh([100] * 4, actions, (1, 2, 4)))

    assert after("# nothing yet").report()["min_raise_to"] == 8
    assert after("p4 cbr 5").status == "illegal"
    raised = after("p4 cbr 6, p1 cbr 8, p2 f, p3 f, p4 f")
    assert raised.report()["net"] == [12, -2, -4, -6]
    for to in FORMATS:
        assert read("".join(write_hands([raised.record], to))).hand.payoffs == [12, -2, -4, -6]


@pytest.mark.parametrize(
    ("more", "stacks"),
    [
        ("", [99, 101, 100]),
        ("currency = 'USD'", [99, 101, 100]),
        ("finishing_stacks = [99, 100.5, 100.5]", [99, 101, 100]),
        ("finishing_stacks = [99, 100.5, 100.5]\ncurrency = 'USD'", [99, 100.5, 100.5]),
        ("venue = 'PokerStars'\ncurrency_symbol = '$'", [99, 100.5, 100.5]),
    ],
)
def test_the_odd_chip_is_a_cent_only_where_the_game_has_cents(more, stacks):
    actions = f"p3 cbr 100, p1 f, p2 cc, p2 sm AsKh, p3 sm AdKs, {BOARD}"
    report = read(phh([100] * 3, actions, more=more)).report()
    assert (report["status"], report["finishing_stacks"]) == ("ok", stacks)


def test_cents_are_exact():
    report = read(phh([10.1, 20.2, 1.15], "p3 cbr 0.29, p1 f, p2 f", (0.05, 0.1))).report()
    assert report["finishing_stacks"] == [10.05, 20.1, 1.3]


def test_unknown_stacks_stay_unknown():
    replay = read(phh([float("inf"), 50], "p2 cbr 6"))
    assert replay.report()["finishing_stacks"] == [None, 44]
    assert (replay.report()["min_raise_to"], replay.report()["max_raise_to"]) == (10, None)
    for to in FORMATS:
        back = read("".join(write_hands([replay.record], to))).report()
        assert (back["finishing_stacks"], back["net"]) == ([None, 44], [-2, -6])


def test_a_newcomers_post_is_live_but_does_not_change_who_opens():
    report = read(phh([100] * 5, "p3 f", (1, 2, 0, -2))).report()
    assert (report["actor"], report["to_call"]) == (3, 0)


@pytest.mark.parametrize(
    ("actions", "status"),
    [
        (f"p3 cc, p1 f, {BOARD}", "ok"),
        (f"p3 cc, p1 f, p2 cc, {BOARD}", "ok"),
        (f"p3 cc, p1 f, p2 cc, p2 cc, {BOARD}", "illegal"),
        (f"p3 cc, p1 f, p2 f, {BOARD}", "illegal"),
        ("p3 cc, p1 f, d db 2c7d9h, p2 cc, d db Js, d db 3c", "illegal"),
    ],
)
def test_the_one_player_with_chips_may_have_one_needless_check(actions, status):
    assert read(phh([100, 100, 2], actions + ", p2 sm AsAh, p3 sm KsKh")).status == status


def test_an_online_venue_brings_its_house_rules():
    actions = f"p2 cbr 100, p1 cc, {BOARD}, p2 sm KsKh, p1 sm"
    assert read(phh([100, 100], actions, more="venue = 'Bellagio'")).status == "illegal"
    assert read(phh([100, 100], actions, more="venue = 'PartyPoker'")).status == "ok"


def test_cards_may_be_dealt_one_at_a_time():
    text = changed(
        PHH, "'d dh p1 AsAh', 'd dh p2 ????'", "'d dh p1 As', 'd dh p2 ????', 'd dh p1 Ah'"
    )
    assert read(text).status == "ok"


def test_other_fields_survive_a_conversion():
    extra = 'author = "O\'Neil"\ntime = 20:15:09\nyear = 2024\n[_notes]\nmood = [1.5, true]\n'
    [fields] = tomllib.loads("".join(write_hands([read(PHH + extra).record], "phh"))).values()
    assert tomllib.loads(extra).items() <= fields.items()
