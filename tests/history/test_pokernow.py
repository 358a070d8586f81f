"""PokerNow's words and rules. Each hand that passes also goes through both written formats."""

import pytest

from homegame import cards
from homegame.history import FORMATS, read_bytes, replay, write_hands
from tests.commands import homegame
from tests.history.pokernow import BLINDS, STEAL, hand, in_cents, log, steals

FOUR = "Ann 100, Bo 100, Cy 100, Di 100"
BOARD = "Flop:  [2c, 7d, 9h]\nTurn: 2c, 7d, 9h [Js]\nRiver: 2c, 7d, 9h, Js [3s]"
ACES = "Ann shows a Ah, Ad."
CHECKED_DOWN = f"""{BLINDS}
    Ann calls 2
    Bo folds
    Cy checks
    {BOARD.replace("]", "]" + chr(10) + "Cy checks" + chr(10) + "Ann checks")}
    {ACES}
    Ann collected 5 from pot with Pair, A's (combination: Ah, Ad, Js, 9h, 7d)"""


def replays(*parts, hero="", **options):
    return list(read_bytes(log(*parts, **options).encode(), hero=hero))


def results(played):
    assert played.status == "ok", played.reason
    record = played.record
    assert replay(record).payoffs == played.hand.payoffs
    for to in FORMATS:
        (back,) = read_bytes("".join(write_hands([record], to)).encode())
        assert (back.status, back.reason, back.record.results) == ("ok", "", record.results), to
    return dict(zip(record.players, record.results, strict=True))


def test_a_hand_has_its_number_nicknames_seats_and_time():
    (played,) = replays(hand(STEAL, number=41))
    report, record = played.report(), played.record
    assert (report["hand"], report["players"]) == ("41", ["Bo", "Cy", "Ann"])
    assert (report["results"], report["finishing_stacks"]) == ([-1, -2, 3], [99, 98, 103])
    assert (record.seats, record.button, record.venue) == ([3, 5, 1], 1, "PokerNow")
    assert record.time.isoformat() == "2025-02-28T20:00:01.250000+00:00"


def test_two_players_may_have_one_nickname():
    (played,) = replays(hand(STEAL), labels={"Bo": "Ann @ b2bbbbbbbb"})
    results(played)
    assert played.record.results == [-1, -2, 3]


def test_a_call_of_nothing_is_no_bet_above_the_least():
    (played,) = replays(hand(CHECKED_DOWN.replace("Cy checks\nAnn", "Cy calls 3\nAnn", 1)))
    assert (played.status, "no bet to call" in played.reason) == ("illegal", True)


def test_cents_are_money():
    (played,) = read_bytes(in_cents(log(hand(STEAL))).encode())
    assert (played.report()["results"], played.record.money(3)) == ([-0.01, -0.02, 0.03], "$0.03")


HANDS = {
    "antes": (
        hand(
            "Ann posts an ante of 1\nBo posts an ante of 1\nCy posts an ante of 1\n"
            + STEAL.replace("collected 5", "collected 8")
        ),
        {"Ann": 5, "Bo": -2, "Cy": -3},
    ),
    "one ante for the table": (
        hand("Cy posts an ante of 2\n" + STEAL.replace("collected 5", "collected 7")),
        {"Ann": 5, "Bo": -1, "Cy": -4},
    ),
    "a straddle and a missed pair of blinds": (
        hand(
            f"""{BLINDS}
            Di posts a straddle of 4
            Ann posts a missing small blind of 1
            Ann posts a missed big blind of 2
            Ann calls 4
            Bo folds
            Cy folds
            Di raises to 12
            Ann folds
            Uncalled bet of 8 returned to Di
            Di collected 12 from pot""",
            FOUR,
        ),
        {"Ann": -5, "Bo": -1, "Cy": -2, "Di": 8},
    ),
    "a straddle by the small blind is his total": (
        hand(
            f"""{BLINDS}
            Bo posts a straddle of 4
            Cy folds
            Uncalled bet of 2 returned to Bo
            Bo collected 4 from pot""",
            "Bo 100, Cy 100",
            "Bo",
        ),
        {"Bo": 2, "Cy": -2},
    ),
    "so is his missed big blind": (
        hand(
            f"""{BLINDS}
            Bo posts a missed big blind of 2
            Ann folds
            Bo checks
            Cy folds
            Bo collected 4 from pot"""
        ),
        {"Ann": 0, "Bo": 2, "Cy": -2},
    ),
    "a dead button and a dead small blind": (
        hand(
            """Dead Small Blind
            Cy posts a big blind of 2
            Ann calls 2
            Bo folds
            Cy checks
            Flop:  [2c, 7d, 9h]
            Cy bets 2
            Ann folds
            Uncalled bet of 2 returned to Cy
            Cy collected 4 from pot""",
            dealer="",
        ),
        {"Ann": -2, "Bo": 0, "Cy": 2},
    ),
    **{
        f"a dead button heads-up, with {first} first": (
            hand(
                f"""{BLINDS}
                Bo calls 2
                Cy checks
                Flop:  [2c, 7d, 9h]
                {first} folds
                {second} collected 4 from pot""",
                "Bo 100, Cy 100",
                dealer="",
            ),
            {first: -2, second: 2},
        )
        for first, second in [("Bo", "Cy"), ("Cy", "Bo")]
    },
    "a short big blind is called in full": (
        hand(
            f"""Bo posts a small blind of 5
            Cy posts a big blind of 3 and go all in
            Ann calls 10
            Bo folds
            {ACES}
            Cy shows a Jh, Jd.
            {BOARD}
            Uncalled bet of 5 returned to Ann
            Cy collected 9 from pot with Three of a Kind, J's (combination: Jh, Jd, Js, 9h, 7d)
            Ann collected 4 from pot with Pair, A's (combination: Ah, Ad, Js, 9h, 7d)""",
            "Ann 100, Bo 100, Cy 3",
        ),
        {"Ann": -1, "Bo": -5, "Cy": 6},
    ),
    **{
        f"a small blind who covers the big one: {asked or 'not asked'}": (
            "The game's big blind was changed from 20 to 10."
            + hand(
                f"""Ann posts a small blind of 5
                Cy posts a big blind of 3 and go all in
                {asked}
                Cy shows a Kh, Kd.
                {ACES}
                {BOARD}
                Uncalled bet of {back} returned to Ann
                Ann collected 6 from pot with Pair, A's (combination: Ah, Ad, Js, 9h, 7d)""",
                "Ann 100, Cy 3",
            ),
            {"Ann": 3, "Cy": -3},
        )
        for asked, back in [("", 2), ("Ann checks", 2), ("Ann calls 10", 7), ("Ann calls 5", 2)]
    },
    "an ante that leaves nothing for the big blind": (
        hand(
            f"""Ann posts an ante of 2
            Bo posts an ante of 2
            Cy posts an ante of 1 and go all in
            Bo posts a small blind of 5
            Cy posts a big blind of 0 and go all in
            Ann calls 10
            Bo folds
            {ACES}
            Cy shows a Jh, Jd.
            {BOARD}
            Uncalled bet of 5 returned to Ann
            Cy collected 3 from pot with Three of a Kind (combination: Jh, Jd, Js, 9h, 7d)
            Ann collected 12 from pot with One Pair (combination: Ah, Ad, Js, 9h, 7d)""",
            "Ann 100, Bo 100, Cy 1",
        ),
        {"Ann": 5, "Bo": -7, "Cy": 2},
    ),
    "a straddle over a big blind who had only his ante": (
        "The game's big blind was changed from 20 to 10."
        + hand(
            f"""Ann posts an ante of 2
            Bo posts an ante of 2
            Cy posts an ante of 2 and go all in
            Bo posts a small blind of 5
            Ann posts a straddle of 20
            Bo folds
            {ACES}
            {BOARD}
            Uncalled bet of 15 returned to Ann
            Ann collected 16 from pot""",
            "Ann 100, Bo 100, Cy 2",
        ),
        {"Ann": 9, "Bo": -7, "Cy": -2},
    ),
    "a dead small blind, and a big blind who had only his ante": (
        hand(
            f"""Ann posts an ante of 2
            Bo posts an ante of 2 and go all in
            Cy posts an ante of 2
            Dead Small Blind
            Cy calls 10
            Ann folds
            Uncalled bet of 10 returned to Cy
            Cy shows a Ah, Ad.
            {BOARD}
            Cy collected 6 from pot""",
            "Ann 100, Bo 2, Cy 100",
        ),
        {"Ann": -2, "Bo": -2, "Cy": 4},
    ),
    "an odd chip is all that a winner gets": (
        hand(
            """Bo posts a small blind of 1 and go all in
            Cy posts a big blind of 10
            Ann folds
            Uncalled bet of 9 returned to Cy
            Bo shows a 3s, 8c, 3c, 6s.
            Cy shows a 8h, 6h, Kc, 7c.
            Flop:  [3h, 6c, Jc]
            Turn: 3h, 6c, Jc [7s]
            River: 3h, 6c, Jc, 7s [4d]
            Bo collected 1 from pot
            Cy collected 1 from pot""",
            "Ann 100, Bo 1, Cy 100",
            game="Pot Limit Omaha Hi/Lo 8 or Better",
        ),
        {"Ann": 0, "Bo": 0, "Cy": 0},
    ),
    "the least bet is written as a call": (
        hand(
            CHECKED_DOWN.replace("Cy checks\nAnn checks", "Cy calls 2\nAnn calls 2", 1).replace(
                "collected 5", "collected 9"
            )
        ),
        {"Ann": 5, "Bo": -1, "Cy": -4},
    ),
    "the last hand's cards are shown once this one has begun": (
        hand(CHECKED_DOWN.replace("Ann calls 2", "Cy shows a Ah, 7d.\nAnn calls 2")),
        {"Ann": 3, "Bo": -1, "Cy": -2},
    ),
    "all in is only what the others can call, run twice": (
        hand(
            f"""{BLINDS}
            Ann raises to 20
            Bo folds
            Cy raises to 25
            Ann calls 25 and go all in
            Remaining players decide whether to run it twice.
            Ann chooses to  run it twice.
            Cy chooses to  run it twice.
            All players in hand choose to run it twice.
            Ann shows a Ah.
            Ann shows a Ad.
            Cy shows a Kh, Kd.
            {BOARD}
            Flop (second run):  [Kc, 4d, 5h]
            Turn (second run): Kc, 4d, 5h [9s]
            River (second run): Kc, 4d, 5h, 9s [Tc]
            Ann collected 26 from pot with Pair, A's (combination: Ah, Ad, Js, 9h, 7d)
            Cy collected 25 from pot with Three of a Kind on the second run  (combination: Kh)""",
            "Ann 25, Bo 100, Cy 100",
        ),
        {"Ann": 1, "Bo": -1, "Cy": 0},
    ),
    "a raise to the same amount is a call": (
        hand(
            f"""{BLINDS}
            Ann raises to 25 and go all in
            Bo folds
            Cy raises to 25
            {ACES}
            Cy shows a Kh, Kd.
            {BOARD}
            Ann collected 51 from pot with Pair, A's (combination: Ah, Ad, Js, 9h, 7d)""",
            "Ann 25, Bo 100, Cy 100",
        ),
        {"Ann": 26, "Bo": -1, "Cy": -25},
    ),
    "a bomb pot on two boards, with a short stack": (
        "The game's big blind was changed from 20 to 2."
        + hand(
            """Ann posts a bet of 4 and go all in  (bomb pot bet)
            Bo calls 10 (bomb pot bet)
            Cy calls 10 (bomb pot bet)
            Flop:  [2c, 7d, 9h]
            Flop (second board):  [Kc, 4d, 5h]
            Bo bets 2
            Cy folds
            Uncalled bet of 2 returned to Bo
            Ann shows a Ah, Ad, 6c, 6d.
            Bo shows a Kh, Kd, Qc, Qd.
            Turn: 2c, 7d, 9h [Js]
            Turn (second board): Kc, 4d, 5h [9s]
            River: 2c, 7d, 9h, Js [3s]
            River (second board): Kc, 4d, 5h, 9s [Tc]
            Ann collected 6 from pot with One Pair (combination: Ah, Ad, Js, 9h, 7d)
            Bo collected 6 from pot with Three of a Kind on the second board  (combination: Kh)
            Bo collected 12 from pot""",
            "Ann 4, Bo 100, Cy 100",
            game="Pot Limit Omaha Hi",
        ),
        {"Ann": 2, "Bo": 8, "Cy": -10},
    ),
    "five-card Omaha hi-lo": (
        hand(
            CHECKED_DOWN.partition(ACES)[0]
            + """Ann shows a Kh, Kd, Qc, Qd, 9c.
            Ann collected 3 from pot with hi hand with a pair of kings (combination: Kh, Kd)
            Cy shows a As, 4h, 5c, 6d, 6h.
            Cy collected 2 from pot with low hand with seven high (combination: As, 4h)""",
            game="Pot Limit Omaha 5 Hi/Lo (8 or Better)",
        ),
        {"Ann": 1, "Bo": -1, "Cy": 0},
    ),
    "a seven-deuce bounty": (
        hand(
            STEAL,
            after="""Ann shows a 7h, 2d.
            Bo paid 6 for the 7-2 bounty to Ann
            Cy paid 4 for the 7-2 bounty to Ann
            Ann collected 10 from the 7-2 bounty""",
        ),
        {"Ann": 13, "Bo": -7, "Cy": -6},
    ),
    "the nit game": (
        "Nit Game activated with 3 players.\nAnn, Bo confirmed the Nit Game using their escrow."
        + hand(STEAL, after="Ann cleared the Nit.\nCy paid 4 each to Ann, Bo as the Nit penalty."),
        {"Ann": 7, "Bo": 3, "Cy": -10},
    ),
    "notices in the middle of the play": (
        hand(
            STEAL.replace(
                "Bo folds",
                """The player Di requested a seat.
                Game Config Changes\\n* Rabbit Hunt: off » on\\n* Allow Straddle: off » on
                WARNING: the admin queued the stack change for the player Bo adding 50 chips.
                Something that the site has only just begun to say
                The player "Bo @ newid" changed the ID from b2bbbbbbbb to newid because login.
                "Bo @ newid" folds""",
            ),
            after="Undealt cards:  [2c, 7d, 9h, Js, 3s]\nThe player Bo rebought. New stack 50.",
        ),
        {"Ann": 3, "Bo": -1, "Cy": -2},
    ),
}
OLD_PLAY = f"""{BLINDS}
    Ann raises with 6
    Bo folds
    Cy calls with 6
    flop:  [2c, 7d, 9h]
    Cy calls with 2
    Ann raises and all in with 44
"""
OLD_TOP = "-- starting hand #7 (dealer: Ann) --\n"
OLD_STACKS = "Players stacks: Cy (100) | Bo (100) | Ann (50)\n"
OLD_SHOWDOWN = """Cy calls with 44
    turn: 2c, 7d, 9h [Js]
    river: 2c, 7d, 9h, Js [3s]
    Ann wins 101 with Pair, A's (hand: Ah, Ad)"""
HANDS |= {
    f"the words of 2020: {name}": (f"{OLD_TOP}{stacks}{OLD_PLAY}{end}\n-- ending hand #7 --", nets)
    for name, stacks, end, nets in [
        ("a showdown", OLD_STACKS, OLD_SHOWDOWN, {"Ann": 51, "Bo": -1, "Cy": -50}),
        ("no stacks", "", OLD_SHOWDOWN, {"Ann": 51, "Bo": -1, "Cy": -50}),
        ("own bet won", OLD_STACKS, "Cy folds\nAnn gained 59", {"Ann": 9, "Bo": -1, "Cy": -8}),
        ("own bet not told", OLD_STACKS, "Cy folds\nAnn gained 17", {"Ann": 9, "Bo": -1, "Cy": -8}),
    ]
}


@pytest.mark.parametrize("name", HANDS)
def test_each_kind_of_hand_gives_its_result(name):
    text, nets = HANDS[name]
    (played,) = replays(text)
    assert results(played) == nets


@pytest.mark.parametrize(
    ("title", "name"),
    [
        (" (No Limit Texas Hold'em)", "nlhe"),
        ("(Texas Hold'em)", "nlhe"),
        ("(Pot Limit Omaha Hi)", "plo"),
        ("(Pot Limit Omaha Hi/Lo 8 or Better)", "plo8"),
        ("Pot Limit Omaha Hi/Lo (8 or Better)", "plo8"),
        ("Pot Limit Omaha 5 Hi", "plo5"),
    ],
)
def test_each_title_names_its_game(title, name):
    assert replays(hand(STEAL, game=title))[0].record.game.name == name


@pytest.mark.parametrize(
    "nickname", ["a @ b", 'say "hi", ok', "all in", "500", 'x" (a) | #2', "🍇) | y", 'q" folds']
)
def test_a_nickname_may_hold_anything(nickname):
    bounty = hand(STEAL, after="Ann paid 1 for the 7-2 bounty to Bo")
    (played,) = replays(bounty, labels={"Ann": f"{nickname} @ a1"})
    assert results(played) == {nickname: 2, "Bo": 0, "Cy": -2}


@pytest.mark.parametrize(
    ("old", "new", "status", "reason"),
    [
        ("Bo folds", "", "illegal", "line 14: '\"Cy @ -c3ccccccc\" checks': out of turn: Bo is"),
        ("Ann calls 2", "Ann calls 3", "illegal", "the call is 2"),
        ("Ann calls 2", "Ann raises to 3", "illegal", "the least raise is to 4"),
        ("Ann calls 2", "Di calls 2", "unreadable", "that player is not in the hand"),
        ("Ann calls 2", "Ann calls two", "unreadable", "does not know these words"),
        ("collected 5", "collected 6", "mismatch", "Ann wins 5 by the rules, but 6 in the file"),
        ("collected 5", "collected 4", "mismatch", "Ann wins 5 by the rules, but 4 in the file"),
        (ACES, f"{ACES}\nCy shows a Jh, Jd.", "mismatch", "Cy wins 5 by the rules, but 0"),
        (ACES, "Ann shows a Ah, Js.", "illegal", "Js"),
        (ACES, "Ann shows a A?, A?.", "unreadable", "the suits are lost"),
        ("Ann collected", "Ann thinks of", "unreadable", "does not know these words"),
        ("Texas Hold'em", "Pineapple", "unsupported", "the game 'No Limit Pineapple'"),
    ],
)
def test_a_wrong_hand_is_named_and_the_next_is_read(old, new, status, reason):
    text = hand(CHECKED_DOWN).replace(old, new, 1)
    assert replays(text)[0].status == status
    assert reason in replays(text)[0].reason
    assert replays(text, hand(STEAL, number=2))[1].status == "ok"


def test_a_fee_counts_where_the_settings_or_the_next_stacks_bear_it_out():
    raked = hand(STEAL.replace("collected 5", "collected 4"))
    announced = "Game Config Changes\\n* Simulated Fee: off » on"
    borne_out = hand(STEAL, "Ann 102, Bo 99, Cy 98", number=2)
    for played in replays(announced, raked)[0], replays(raked, borne_out)[0]:
        assert (results(played)["Ann"], played.record.rake) == (2, 1)


def test_a_log_may_start_and_stop_in_the_middle_of_a_hand():
    lines = "\n".join(steals(3)[1:]).split("Bo folds")
    first, whole, last = replays("Bo folds".join(lines[1:-1]))
    assert (first.number, first.status, first.hand) == ("1", "unfinished", None)
    assert (whole.number, whole.status) == ("2", "ok")
    assert (last.status, last.report()["actor"], last.report()["to_call"]) == ("unfinished", 0, 5)


def test_a_hand_whose_start_is_missing_lends_nothing_to_the_one_before():
    headless = hand(CHECKED_DOWN, number=2).partition("Bo folds")[2]
    first, second = replays(hand(STEAL), headless)
    assert (first.record.hole(2), second.status) == ([None, None], "unfinished")


def test_cards_that_are_shown_afterwards_are_known_and_win_nothing():
    (played,) = replays(hand(CHECKED_DOWN, after="Bo shows a Jh, Jd.\nCy shows a 4c."))
    assert results(played) == {"Ann": 3, "Bo": -1, "Cy": -2}
    assert [played.record.hole(seat) for seat in (0, 1)] == [cards("JhJd"), [*cards("4c"), None]]


def test_all_in_hands_turn_up_before_the_board():
    (played,) = replays(HANDS["a raise to the same amount is a call"][0])
    assert [event.kind for event in played.record.events][-5:] == [*["show"] * 2, *["board"] * 3]


def test_a_bomb_pot_takes_its_blinds_from_a_later_hand():
    bomb = HANDS["a bomb pot on two boards, with a short stack"][0].partition("to 2.")[2]
    first, *_ = replays(bomb, hand(STEAL, number=2), hand(STEAL, number=3))
    assert (first.record.game.min_bet, first.record.game.bomb_pot) == (2, 10)


def test_a_tournament_has_levels():
    entered = "The player Ann is in the tournament with a stack of 100."
    raised = "The game's big blind was changed from 2 to 4."
    first, second = replays(entered, hand(STEAL), raised, hand(STEAL, number=2))
    assert first.record.tournament == second.record.tournament == "1740772802, 0+0"
    assert (first.record.level, second.record.level, results(first)["Ann"]) == (1, 2, 3)


def heroes(*parts, **options):
    records = [played.record for played in replays(*parts, **options)]
    return [None if each.hero is None else each.players[each.hero] for each in records]


YOURS = hand("Your hand is Kh, Qh\n" + STEAL, number=9)


def test_the_order_of_the_rows_tells_whose_hand_it_is():
    assert heroes(hand("+2 Your hand is Kh, Qh\n+2 " + STEAL)) == ["Bo"]
    # Rows that were numbered again leave no room for the other players' own.
    assert heroes(hand("+1 Your hand is Kh, Qh\n+1 " + STEAL)) == [None]


def test_a_hand_that_he_shows_tells_it_for_the_whole_log():
    shown = hand("Your hand is Ah, Ad\n" + CHECKED_DOWN)
    assert heroes(YOURS, shown, hand(STEAL), hero="Bo") == ["Ann", "Ann", None]
    assert replays(YOURS, shown)[0].record.hole(2) == cards("KhQh")


def test_he_is_whoever_is_left_when_the_others_have_shown_other_cards():
    assert heroes(YOURS + "Ann shows a 2c.\nBo shows a 3c.") == ["Cy"]


def test_the_reader_asks_once_if_nothing_tells():
    first, second = replays(YOURS, YOURS)
    assert (first.status, first.record.hero, second.notice) == ("ok", None, "")
    assert heroes(YOURS, hero=" cy") == heroes(YOURS, hero="-c3ccccccc") == ["Cy"]

    asked = homegame("convert", "--to", "pokerstars", input=log(YOURS))
    assert ("--hero" in asked.stderr, "Dealt to" in asked.stdout) == (True, False)
    told = homegame("convert", "--to", "pokerstars", "--hero", "Cy", input=log(YOURS))
    assert (told.stderr, "Dealt to Cy [Kh Qh]" in told.stdout) == ("", True)
    assert "'Zed'" in replays(YOURS, hero="Zed")[0].notice


def test_a_tracker_is_not_told_that_an_opponent_is_its_user():
    (played,) = replays(hand(CHECKED_DOWN))
    assert "Dealt to" not in "".join(write_hands([played.record], "pokerstars"))
