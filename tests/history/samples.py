"""Small histories written for these tests."""

from homegame.history import read_bytes

CASH = """\
PokerStars Hand #1001:  Hold'em No Limit ($0.50/$1.00 USD) - 2024/05/03 20:15:09 ET
Table 'Kitchen' 6-max Seat #5 is the button
Seat 1: Ann ($100 in chips)
Seat 2: Bo: [x] (2) ($20.50 in chips)
Seat 5: Zoë ($1,200 in chips)
Ann: posts small blind $0.50
Bo: [x] (2): posts big blind $1
*** HOLE CARDS ***
Dealt to Ann [Kd Kh]
Zoë: raises $2 to $3
Ann: calls $2.50
Zoë said, "Ann: folds"
Bo: [x] (2): raises $17.50 to $20.50 and is all-in
Zoë: calls $17.50
Ann: calls $17.50
*** FLOP *** [2c 7d 9h]
Ann: bets $10
Zoë: calls $10
*** TURN *** [2c 7d 9h] [Js]
Ann: checks
Zoë: checks
*** RIVER *** [2c 7d 9h Js] [3c]
Ann: checks
Zoë: checks
*** SHOW DOWN ***
Ann: shows [Kd Kh] (a pair of Kings)
Zoë: mucks hand
Ann collected $19 from side pot
Bo: [x] (2): shows [As Ah] (a pair of Aces)
Bo: [x] (2) collected $59.50 from main pot
*** SUMMARY ***
Total pot $81.50 Main pot $59.50. Side pot $19. | Rake $3
Board [2c 7d 9h Js 3c]
Seat 1: Ann (small blind) showed [Kd Kh] and won ($19) with a pair of Kings
Seat 2: Bo: [x] (2) (big blind) showed [As Ah] and won ($59.50) with a pair of Aces
Seat 5: Zoë (button) mucked [Qs Qh]
"""

DRAW = """\
PokerStars Game #1002:  5 Card Draw Limit (€1/€2 EUR) - 2011/02/03 9:15:09 CET
Table 'Porch' 6-max Seat #1 is the button
Seat 1: Ann (€30 in chips)
Seat 3: Bo (€40 in chips)
Ann: posts small blind €0.50
Bo: posts big blind €1
*** DEALING HANDS ***
Dealt to Ann [Kd Kh 2c 5d 9s]
Ann: raises €1 to €2
Bo: calls €1
Bo: discards 1 card
Ann: discards 3 cards [2c 5d 9s]
Dealt to Ann [Kd Kh] [Ks 3h 4h]
Bo: checks
Ann: bets €2
Bo: calls €2
*** SHOW DOWN ***
Ann: shows [Ks Kh Kd 4h 3h] (three of a kind, Kings)
Bo: mucks hand
Ann collected €7.75 from pot
*** SUMMARY ***
Total pot €8 | Rake €0.25
Seat 1: Ann (button) (small blind) showed [Ks Kh Kd 4h 3h] and won (€7.75) with three of a kind, Kings
Seat 3: Bo (big blind) mucked [Qc Qd 8c 8d 7s]
"""  # noqa: E501

PHH = """\
variant = 'NT'  # no-limit hold'em
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [100, 100, 100]
actions = [
  'd dh p1 AsAh', 'd dh p2 ????', 'd dh p3 QsQh',
  'p3 cbr 6 # a standard open',
  'p1 cc',
  'p2 f',
  'd db 2c7d9h', 'p1 cc', 'p3 cc',
  'd db Js', 'p1 cc', 'p3 cc',
  'd db 3c', 'p1 cc', 'p3 cc',
  'p1 sm -',
  'p3 sm',
]
players = ['Ann', 'Bo', 'Zoë']
finishing_stacks = [108, 98, 94]
"""


def read(text):
    [replay] = read_bytes(text.encode())
    return replay


def changed(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def stars(stacks, play, total, title=" Hold'em No Limit (10/20)", rake=0):
    """A hand among A, B, C... with the button on the last. `play` has ";" between its lines."""
    lines = [
        f"PokerStars Hand #7: {title} - 2024/05/03 20:15:09 ET",
        f"Table 'T' 9-max Seat #{len(stacks)} is the button",
    ]
    for seat, entry in enumerate(stacks):
        stack, _, remark = str(entry).partition(" ")
        lines.append(f"Seat {seat + 1}: {'ABCDEF'[seat]} ({stack} in chips) {remark}")
    lines += [line.strip() for line in play.split(";")]
    return "\n".join([*lines, "*** SUMMARY ***", f"Total pot {total} | Rake {rake}", ""])


STUD = """\
PokerStars Hand #1003:  7 Card Stud Hi/Lo Limit ($1/$2 USD) - 2024/05/03 20:15:09 ET
Table 'Shed' 8-max
Seat 1: Ann ($20 in chips)
Seat 4: Bo ($20 in chips)
Seat 6: Cy ($20 in chips)
Ann: posts the ante $0.10
Bo: posts the ante $0.10
Cy: posts the ante $0.10
*** 3rd STREET ***
Dealt to Ann [As 2s 6d]
Dealt to Bo [Kc]
Dealt to Cy [3c]
Cy: brings in for $0.30
Ann: raises $0.70 to $1
Bo: calls $1
Cy: calls $0.70
*** 4th STREET ***
Dealt to Ann [As 2s 6d] [4h]
Dealt to Bo [Kc] [Kd]
Dealt to Cy [3c] [9c]
Bo: bets $1
Cy: calls $1
Ann: calls $1
*** 5th STREET ***
Dealt to Ann [As 2s 6d 4h] [7c]
Dealt to Bo [Kc Kd] [2d]
Dealt to Cy [3c 9c] [Jh]
Bo: checks
Cy: checks
Ann: checks
*** 6th STREET ***
Dealt to Ann [As 2s 6d 4h 7c] [Qs]
Dealt to Bo [Kc Kd 2d] [9h]
Dealt to Cy [3c 9c Jh] [Th]
Bo: checks
Cy: checks
Ann: checks
*** RIVER ***
Dealt to Ann [As 2s 6d 4h 7c Qs] [Js]
Bo: checks
Cy: checks
Ann: checks
*** SHOW DOWN ***
Bo: shows [Qd Qh Kc Kd 2d 9h 5s] (HI: two pair, Kings and Queens)
Ann: shows [As 2s 6d 4h 7c Qs Js] (HI: high card Ace; LO: 7,6,4,2,A)
Cy: mucks hand
Bo collected $3.05 from pot
Ann collected $3.05 from pot
*** SUMMARY ***
Total pot $6.30 | Rake $0.20
Seat 1: Ann showed [As 2s 6d 4h 7c Qs Js] and won ($3.05) with HI: high card Ace; LO: 7,6,4,2,A
Seat 4: Bo showed [Qd Qh Kc Kd 2d 9h 5s] and won ($3.05) with HI: two pair, Kings and Queens
Seat 6: Cy mucked [3d 4c 3c 9c Jh Th 2c]
"""

BADUGI = """\
PokerStars Hand #1004:  Badugi Limit (20/40) - 2024/05/03 20:15:09 ET
Table 'Loft' 6-max Seat #2 is the button
Seat 1: Ann (500 in chips)
Seat 2: Bo (500 in chips)
Bo: posts small blind 10
Ann: posts big blind 20
*** DEALING HANDS ***
Dealt to Ann [As 2h Kh Qs]
Bo: calls 10
Ann: checks
*** FIRST DRAW ***
Ann: discards 2 cards [Kh Qs]
Dealt to Ann [As 2h] [5d 9d]
Bo: discards 1 card
Ann: checks
Bo: checks
*** SECOND DRAW ***
Ann: discards 1 card [9d]
Dealt to Ann [As 2h 5d] [Tc]
Bo: discards 1 card
Ann: bets 40
Bo: calls 40
*** THIRD DRAW ***
Ann: stands pat on [As 2h 5d Tc]
Bo: discards 1 card
Ann: checks
Bo: checks
*** SHOW DOWN ***
Ann: shows [As Tc 5d 2h] (Badugi: T,5,2,A)
Bo: shows [7h 4h 3s 2c] (3-card: 4,3,2)
Ann collected 120 from pot
*** SUMMARY ***
Total pot 120 | Rake 0
Seat 1: Ann (big blind) showed [As Tc 5d 2h] and won (120) with a Badugi: T,5,2,A
Seat 2: Bo (button) (small blind) showed [7h 4h 3s 2c] and lost with a 3-card: 4,3,2
"""

COURCHEVEL = """\
PokerStars Hand #1005:  Courchevel Pot Limit (1/2) - 2024/05/03 20:15:09 ET
Table 'Hut' 6-max Seat #2 is the button
Seat 1: Ann (6 in chips)
Seat 2: Bo (50 in chips)
Bo: posts small blind 1
Ann: posts big blind 2
*** HOLE CARDS ***
Dealt to Ann [As Ah 2c 3c 4c]
*** PRE-FLOP *** [Kd]
Bo: raises 4 to 6
Ann: calls 4 and is all-in
*** FLOP *** [Kd 8d 8s]
*** TURN *** [Kd 8d 8s] [Jd]
*** RIVER *** [Kd 8d 8s Jd] [2d]
*** SHOW DOWN ***
Ann: shows [As Ah 2c 3c 4c] (two pair, Aces and Eights)
Bo: shows [Ad Qs Qh 7c 6c] (two pair, Queens and Eights)
Ann collected 12 from pot
*** SUMMARY ***
Total pot 12 | Rake 0
Board [Kd 8d 8s Jd 2d]
Seat 1: Ann (big blind) showed [As Ah 2c 3c 4c] and won (12) with two pair, Aces and Eights
Seat 2: Bo (button) (small blind) showed [Ad Qs Qh 7c 6c] and lost with two pair, Queens and Eights
"""

SHORT_DECK = """\
PokerStars Hand #1006:  6+ Hold'em No Limit (Button Blind $1 - Ante $1  USD) - 2024/05/03 9:15:09 ET
Table 'Attic' 6-max Seat #2 is the button
Seat 1: Ann ($10 in chips)
Seat 2: Bo ($10 in chips)
Ann: posts the ante $1
Bo: posts the ante $1
Bo: posts button blind $1
*** HOLE CARDS ***
Dealt to Ann [As 6h]
Ann: raises $8 to $9 and is all-in
Bo: calls $8 and is all-in
*** FLOP *** [7c 8d 9h]
*** TURN *** [7c 8d 9h] [Kd]
*** RIVER *** [7c 8d 9h Kd] [Qc]
*** SHOW DOWN ***
Ann: shows [As 6h] (a straight, Ace to Nine)
Bo: shows [Ks Kh] (three of a kind, Kings)
Ann collected $20 from pot
*** SUMMARY ***
Total pot $20 | Rake $0
Board [7c 8d 9h Kd Qc]
Seat 1: Ann showed [As 6h] and won ($20) with a straight, Ace to Nine
Seat 2: Bo (button blind) showed [Ks Kh] and lost with three of a kind, Kings
"""

PHH_DRAW = """\
variant = 'N2L1D'
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [50, 50]
actions = [
  'd dh p1 2c3d4h7sKs', 'd dh p2 ??????????', 'p2 cc', 'p1 cc',
  'p1 sd Ks', 'p2 sd ????',
  'd dh p1 8d', 'd dh p2 ????',
  'p1 cc', 'p2 cc', 'p1 sm 2c3d4h7s8d', 'p2 sm 2d3h4s5s6c',
]
finishing_stacks = [52, 48]
"""
