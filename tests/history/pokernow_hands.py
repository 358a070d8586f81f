"""One PokerNow hand of each kind, with each player's result."""

from tests.history.pokernow import ACES, BLINDS, BOARD, CHECKED_DOWN, FOUR, STEAL, hand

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
