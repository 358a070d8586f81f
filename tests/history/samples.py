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
